// The methods of lists and cursors that take a function.
import { eachOf } from '../../../evaluator/flow/loops';
import { mapped } from '../../../evaluator/flow/mapping';
import { truthOf } from '../../../evaluator/operators';
import { awaited } from '../../../evaluator/promises';
import { choice, not } from '../../../evaluator/run-time/conditions';
import { itemAt } from '../../../evaluator/run-time/documents';
import { inert, isDeferred, undefinedValue } from '../../../evaluator/terms';
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import type { Value } from '../../../ir/values';
import { apply, forEach, isNumbered } from '../../callbacks';
import { hasAny } from '../../run-time';

export function map(subject: Term, action: Term, site: Site): Term {
  const { evaluation, start, end } = site;
  const { hindsight, recording } = evaluation;
  const key = `promises ${start} ${end}`;
  const at = { start, end, isNumbered: isNumbered(action) };
  // A list of promises is only ever waited for, so it is a loop that waits for each.
  if (hindsight.of(key).isDissolved) {
    const run = (): Term => {
      const { writes } = recording.sent;
      eachOf(
        subject,
        (item, position) => void awaited(apply(action, item, position, site), site, evaluation),
        at,
        evaluation,
      );
      if (recording.sent.writes > writes) recording.tasks.warnOfRace(site);
      return inert(site);
    };
    return { kind: 'promise', run, start, end, isList: true };
  }
  return mapped(
    subject,
    (item, position, give) => {
      const result = apply(action, item, position, site);
      if (result.kind === 'promise' || isDeferred(result)) hindsight.learn(key, { isDissolved: true });
      give(result);
    },
    at,
    evaluation,
  );
}

/** A list of promises is only ever waited for, so each is waited for where it is added. */
export const ADD_PROMISE: Builtin = {
  call: ({ positional }, site) => {
    for (const term of positional) awaited(term, site, site.evaluation);
    site.evaluation.recording.tasks.warnOfRace(site);
    return inert(site);
  },
};

function filter(subject: Term, action: Term, isNegated: boolean, site: Site): Value {
  const { evaluation, start, end } = site;
  const { size } = evaluation.recording.frame.entries;
  const { all } = evaluation.recording.sent;
  const list = mapped(
    subject,
    (item, position, give, where) => {
      const isTruth = action.kind === 'builtin' && action.name === 'Boolean';
      const holds = truthOf(isTruth ? item : apply(action, item, position, site), evaluation);
      where(isNegated ? not(holds) : holds, () => give(item));
    },
    { start, end, isNumbered: isNumbered(action) },
    evaluation,
  );
  // `some`, `every` and `find` stop at the first item that settles them.
  if (
    site.name !== 'filter' &&
    evaluation.recording.sent.all > all &&
    evaluation.recording.frame.entries.size > size
  )
    applicationLogic(`an operation inside ${site.name}`, site);
  return list as Value;
}

const withAction = (process: (action: Term, site: Site) => Term): Builtin => ({
  call: ({ positional: [action, extra] }, site) =>
    action && !extra
      ? process(action, site)
      : refuse('invalid-argument', `${site.name} needs a function`, site),
});

export function callbackMethods(list: Value): Symbols {
  return {
    forEach: withAction((action, site) => forEach(list, action, false, site)),
    map: withAction((action, site) => map(list, action, site)),
    filter: withAction((action, site) => filter(list, action, false, site)),
    some: withAction((action, site) => hasAny(filter(list, action, false, site), site)),
    every: withAction((action, site) => not(hasAny(filter(list, action, true, site), site))),
    find: withAction((action, site) => {
      const { evaluation, end } = site;
      const found = evaluation.named('matches', filter(list, action, false, site), {
        start: end,
        end,
      }) as Value;
      return choice(
        hasAny(found, site),
        itemAt(found, build.int32(0, site), site, evaluation),
        undefinedValue(site),
        site,
        evaluation,
      );
    }),
  };
}
