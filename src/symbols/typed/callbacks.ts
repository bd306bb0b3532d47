// The lists that a function makes of another, as Java's streams and C#'s LINQ do.
import { call } from '../../evaluator/access';
import { mapped } from '../../evaluator/flow/mapping';
import { truthOf } from '../../evaluator/operators';
import type { Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { listOf } from './documents';

/** These languages run each step only as its item is asked for, so the order of operations would not be the written one. */
function applied(action: Term, item: Term, site: Site): Term {
  const { evaluation } = site;
  const { all } = evaluation.recording.sent;
  const result = call(action, { positional: [item], keywords: [] }, action, evaluation);
  return evaluation.recording.sent.all === all
    ? result
    : applicationLogic(`an operation inside ${site.name}`, site);
}

/** The most items of a list that is written out for which the result is written out too. */
const MAX_FOLDED = 100;

export function eachMapped(list: Term, action: Term, site: Site): Term {
  const { evaluation, start, end } = site;
  const known = evaluation.constant(list);
  if (known.kind === 'array' && known.elements.length <= MAX_FOLDED)
    return listOf(
      known.elements.map((item) => applied(action, item, site)),
      site,
    );
  return mapped(list, (item, _, give) => give(applied(action, item, site)), { start, end }, evaluation);
}

export const eachChosen = (list: Term, action: Term, site: Site): Term =>
  mapped(
    list,
    (item, _, give, where) => where(truthOf(applied(action, item, site), site.evaluation), () => give(item)),
    { start: site.start, end: site.end },
    site.evaluation,
  );
