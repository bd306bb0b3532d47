// The lists that a function makes of another, as Java's streams and C#'s LINQ do.
import { call } from '../../evaluator/access';
import { mapped } from '../../evaluator/flow/mapping';
import { truthOf } from '../../evaluator/operators';
import type { Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';

/** These languages run each step only as its item is asked for, so the order of operations would not be the written one. */
function applied(action: Term, item: Term, site: Site): Term {
  const { evaluation } = site;
  const { all } = evaluation.recording.sent;
  const result = call(action, { positional: [item], keywords: [] }, action, evaluation);
  return evaluation.recording.sent.all === all
    ? result
    : applicationLogic(`an operation inside ${site.name}`, site);
}

export const eachMapped = (list: Term, action: Term, site: Site): Term =>
  mapped(
    list,
    (item, _, give) => give(applied(action, item, site)),
    { start: site.start, end: site.end },
    site.evaluation,
  );

export const eachChosen = (list: Term, action: Term, site: Site): Term =>
  mapped(
    list,
    (item, _, give, where) => where(truthOf(applied(action, item, site), site.evaluation), () => give(item)),
    { start: site.start, end: site.end },
    site.evaluation,
  );
