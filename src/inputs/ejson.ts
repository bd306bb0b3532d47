import { refuseEntry } from '../ir/meaning';
import type { InputReader } from '../ir/meaning';
import { visitJson } from '../visitors/ejson';

/** JSON holds only literals, so there is nothing to evaluate. */
export const ejson: InputReader = (text, warn, options) => {
  // A syntax error comes first, as it tells detection that this is not JSON.
  const values = visitJson(text, warn);
  refuseEntry('JSON', options);
  return { source: { kind: 'values', values }, hasVariables: false };
};
