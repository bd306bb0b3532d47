// The several results of one call. An error is never among them.
import { inert, runTimeValue } from '../../evaluator/terms';
import type { Symbols, Term } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { method } from '../typed/methods';

export const results = (items: readonly Term[], at: Span): Term =>
  runTimeValue('using several results as one', at, { items, isIncidental: true });

/** The mask has a 1 for each result that is kept. */
const PICK = method(2, 2, ([whole, written], site) => {
  const { value: mask } = written as Term & { kind: 'string' };
  const items = (whole.kind === 'printable' && whole.items) || [whole];
  // A last result that is left out may have been no error.
  if (items.length !== mask.length && items.length !== mask.length + 1)
    refuse(
      'application-logic',
      'nothing shows what these results are; if the last is an error, name it err',
      site,
    );
  const kept = items.filter((_, place) => mask[place] === '1');
  return kept.length > 1 ? results(kept, site) : (kept[0] ?? inert(site));
});

export const RESULTS: Symbols = {
  '(results)': method(2, Infinity, results),
  '(pick)': PICK,
  '(discard)': method(1, 1, ([term], site) => (term.kind === 'result' ? term : inert(site))),
};
