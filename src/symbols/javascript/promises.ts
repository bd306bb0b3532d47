import { call } from '../../evaluator/access';
import { closeHandler, openHandler } from '../../evaluator/driver/printing';
import { placed } from '../../evaluator/terms';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';

const invoke = (callback: Term, args: Term[], { evaluation }: Site): Term =>
  call(callback, { positional: args, keywords: [] }, callback, evaluation);

function handle(handler: Term | undefined, site: Site): void {
  // `run().catch(console.error)` only reports, as every translation does.
  if (handler?.kind !== 'function') return;
  openHandler(site.evaluation);
  invoke(handler, [], site);
  closeHandler(handler, site.evaluation);
}

/** A promise's methods, read as if the promise had been awaited. */
export function promiseMethod(settled: Term, name: string): Builtin | undefined {
  const isPromise =
    settled.kind === 'result' ||
    settled.kind === 'inert' ||
    (settled.kind === 'handle' && settled.target.kind === 'client');
  if (!isPromise || (name !== 'then' && name !== 'catch' && name !== 'finally')) return undefined;
  return {
    call: ({ positional: [first, second] }, site) => {
      const outcome =
        first && name !== 'catch' ? invoke(first, name === 'then' ? [settled] : [], site) : settled;
      handle(name === 'catch' ? first : second, site);
      return placed(name === 'then' ? outcome : settled, site);
    },
  };
}
