import type { Adapter } from '../adapter';
import python, { inCoroutine } from './python';

export default {
  bundle: python.bundle,
  embed: (snippets) =>
    python.embed(snippets.map(({ code, imports }) => ({ code: inCoroutine(code), imports }))),
  refusals: python.refusals,
} satisfies Adapter;
