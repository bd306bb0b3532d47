import type { InputReader } from '../ir/meaning';
import { visitJson } from '../visitors/ejson';

/** JSON holds only literals, so there is nothing to evaluate. */
export const ejson: InputReader = (text, warn) => ({
  source: { kind: 'values', values: visitJson(text, warn) },
  hasVariables: false,
});
