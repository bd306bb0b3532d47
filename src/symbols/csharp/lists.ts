// The methods that lists have, most of them from LINQ.
import { index } from '../../evaluator/access';
import { branch } from '../../evaluator/flow/branches';
import { raise } from '../../evaluator/flow/throwing';
import { applyBinary } from '../../evaluator/operators';
import { choice } from '../../evaluator/run-time/conditions';
import { asList, joinLists } from '../../evaluator/run-time/documents';
import { isRunTime, valueOf } from '../../evaluator/run-time/types';
import { copied, placed } from '../../evaluator/terms';
import { isMutable } from '../../evaluator/variables';
import type { Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Value } from '../../ir/values';
import { forEach, isNumbered } from '../callbacks';
import { firstOrNull, hasAny } from '../run-time';
import { eachChosen, eachMapped } from '../typed/callbacks';
import { copiedList } from '../typed/changes';
import { toWidth } from '../typed/conversions';
import { valueMethod } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import { elementAt, kindOf, part, sizeOf } from '../typed/values';
import { deferred, settleCaptures } from './lambdas/captures';
import { ofType, staticType } from './static-types';
import { asTask } from './tasks';

export const NO_ELEMENTS = 'Sequence contains no elements';

/** Stops the script where C# would throw. A reading without blocks can only say so. */
export function failWhere(test: Value, message: string, site: Site): void {
  const { evaluation } = site;
  const fail = (): void => raise(build.string(message, site), site, evaluation);
  if (test.kind === 'boolean') return test.value ? fail() : undefined;
  if (evaluation.hindsight.isFlat)
    evaluation.warn('lossy-output', `${site.name} may throw here, and the output goes on`, site);
  else branch(test, fail, () => {}, site, evaluation);
}

/** What is taken from a list has its class. */
function withModelOf(list: Term, item: Value, { evaluation }: Site): Value {
  return ofType(item, list.kind === 'variable' ? evaluation.variables.of(list.variable).model : undefined);
}

export function firstOf(list: Term, mayBeNone: boolean, site: Site): Value {
  const { evaluation } = site;
  const value = valueOf(list, evaluation);
  if (!mayBeNone) return withModelOf(value, itemOf(value, build.int32(0, site), site), site);
  const kind = kindOf(value, evaluation);
  if (kind === 'documents') return withModelOf(value, firstOrNull(value, site), site);
  if (kind !== 'strings') applicationLogic(`${site.name} on a list whose default item is not known`, site);
  return choice(
    hasAny(value, site),
    elementAt(value, build.int32(0, site), site),
    build.bare('null', site),
    site,
    evaluation,
  );
}

export function singleOf(list: Term, mayBeNone: boolean, site: Site): Value {
  const value = valueOf(list, site.evaluation);
  failWhere(
    applyBinary('>', sizeOf(value, site), build.int32(1, site), site, site.evaluation) as Value,
    'Sequence contains more than one element',
    site,
  );
  return firstOf(value, mayBeNone, site);
}

export function itemOf(list: Value, position: Value, site: Site): Value {
  const { evaluation } = site;
  const isKnown = !isRunTime(evaluation.constant(list)) && !isRunTime(evaluation.constant(position));
  return isKnown
    ? part(index(list, position, site, evaluation) as Value, site)
    : withModelOf(list, elementAt(list, position, site), site);
}

/** A method that may be given a predicate, which chooses the items first. */
const choosing = (process: (list: Term, site: Site) => Term): ValueMethod =>
  valueMethod(0, 1, (list, [predicate], site) =>
    process(predicate ? eachChosen(list, predicate, site) : list, site),
  );

/** A list that has a name may be changed, and its copy then is not. */
const COPY = valueMethod(0, 0, (list, _, site) => {
  const { evaluation } = site;
  settleCaptures(site);
  const isChanged = list.kind === 'variable' && isMutable(list.variable);
  return isChanged
    ? ofType(copiedList(list, site), staticType(list, evaluation))
    : copied(placed(list, site));
});

const ITSELF = valueMethod(0, 0, (list, _, site) => placed(list, site));

export const LIST_METHODS: Readonly<Record<string, ValueMethod>> = {
  ToList: COPY,
  ToArray: COPY,
  Cast: ITSELF,
  AsEnumerable: ITSELF,
  ToEnumerable: ITSELF,
  ToListAsync: asTask(ITSELF),
  Select: valueMethod(
    1,
    1,
    deferred((list, action, site) =>
      isNumbered(action)
        ? applicationLogic("using each item's position", action)
        : eachMapped(list, action, site),
    ),
  ),
  Where: valueMethod(1, 1, deferred(eachChosen)),
  ForEach: valueMethod(1, 1, (list, [action], site) => forEach(list, action, false, site)),
  Count: choosing(sizeOf),
  LongCount: choosing((list, site) => toWidth(sizeOf(list, site), 'int64', site, site.evaluation)),
  Any: choosing((list, site) =>
    applyBinary('>', sizeOf(list, site), build.int32(0, site), site, site.evaluation),
  ),
  First: choosing((list, site) => firstOf(list, false, site)),
  FirstOrDefault: choosing((list, site) => firstOf(list, true, site)),
  Single: choosing((list, site) => singleOf(list, false, site)),
  SingleOrDefault: choosing((list, site) => singleOf(list, true, site)),
  ElementAt: valueMethod(1, 1, (list, terms, site) =>
    itemOf(...([list, ...terms].map((each) => valueOf(each, site.evaluation)) as [Value, Value]), site),
  ),
  Concat: valueMethod(1, 1, (list, [other], site) =>
    joinLists(
      [list, other].map((each) => asList(valueOf(each, site.evaluation), site.evaluation)[0]),
      site,
      site.evaluation,
    ),
  ),
};
