// Builders<T>.Update.
import { giveValue } from '../../../evaluator/flow/changed-variables';
import { setKey } from '../../../evaluator/flow/changes';
import { eachOf } from '../../../evaluator/flow/loops';
import { orElse } from '../../../evaluator/run-time/conditions';
import { fieldIn } from '../../../evaluator/run-time/documents';
import { compute, demand, isRunTime } from '../../../evaluator/run-time/types';
import type { Site, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import type { Value } from '../../../ir/values';
import { combinedUpdate, documentWith, entriesOf, listOf, nested } from '../../typed/documents';
import type { Pair } from '../../typed/documents';
import { fieldFor } from '../lambdas/paths';
import { itemMember } from '../mapping';
import { stored, storedList } from '../serializers';
import { documentOfGiven, maker } from '../signatures';
import type { Maker } from '../signatures';
import { definitionOf, pipelineOf } from './definitions';

const setting = (operator: string, ...inner: string[]): Maker =>
  maker('field value', ([name, value], site) => {
    const member = fieldFor(name, site);
    return nested([operator, member.place, ...inner], stored(value, member, member.isLambda, site), site);
  });

const marking = (operator: string, mark: number): Maker =>
  maker('field', ([name], site) =>
    nested([operator, fieldFor(name, site).place], build.int32(mark, site), site),
  );

const withItem = (operator: string): Maker =>
  maker('field value', ([name, value], site) => {
    const member = fieldFor(name, site);
    return nested([operator, member.place], stored(value, itemMember(member), member.isLambda, site), site);
  });

/** Of a list of one item the driver makes the update for that item. */
const withItems = (operator: string, modifiers = ''): Maker =>
  maker(`field values${modifiers}`, ([name, values, $slice, $position, sort], site) => {
    const member = fieldFor(name, site);
    const list = storedList(values, member, member.isLambda, site);
    const known = site.evaluation.constant(list);
    const only =
      known.kind === 'array' && known.elements.length === 1 && !($slice ?? $position ?? sort)
        ? known.elements[0]
        : undefined;
    if (only || operator === '$pull')
      return nested([only ? operator : '$pullAll', member.place], only ?? list, site);
    return nested(
      [operator, member.place],
      documentOfGiven({ $each: list, $slice, $position, $sort: sort && definitionOf(sort, site) }, site),
      site,
    );
  });

/** The fields that an update which exists only at run time has under an operator, with more. */
function withFields(update: Value, operator: Value, fields: Value, site: Site): Value {
  const { evaluation } = site;
  const earlier = orElse(
    fieldIn(update, operator, 'null', site, evaluation),
    build.document([], site),
    site,
    evaluation,
  );
  return compute(
    'merge',
    [earlier, fields].map((each) => demand(each, 'document', evaluation)),
    'document',
    site,
  );
}

/** The output goes through the list as the driver would. */
function combinedAtRunTime(updates: Value, site: Site): Value {
  const { evaluation, start, end } = site;
  const variable = evaluation.variables.generate('update', 'document', `combined ${end}`, {
    isChanged: true,
  });
  const whole = build.reference(variable, site);
  giveValue('value', variable, build.document([], site), { start, end: start }, evaluation);
  const add = (update: Term): void =>
    eachOf(
      update,
      (operator) => {
        const fields = fieldIn(update as Value, operator as Value, 'error', site, evaluation);
        setKey(variable, [operator], withFields(whole, operator as Value, fields, site), site, evaluation);
      },
      { start: end, end },
      evaluation,
    );
  eachOf(demand(updates, 'documents', evaluation), add, { start, end }, evaluation);
  evaluation.variables.of(variable).isNameless = true;
  return whole;
}

export function combinedUpdates(updates: readonly Term[] | Value, site: Site): Value {
  const { evaluation } = site;
  if ('kind' in updates) return combinedAtRunTime(updates, site);
  const isKnown = (term: Term): boolean => !isRunTime(evaluation.constant(term));
  if (updates.every(isKnown)) return combinedUpdate(updates, site);
  const [first, ...rest] = updates as [Term, ...Term[]];
  if (first.kind !== 'variable' || !rest.every(isKnown))
    return combinedAtRunTime(listOf(updates, site), site);
  const whole = demand(first, 'document', evaluation);
  const added = entriesOf(combinedUpdate(rest, site), site).map(({ key, value }): Pair => [
    key,
    withFields(whole, build.string(key, site), value, site),
  ]);
  return compute('merge', [whole, documentWith(added, site)], 'document', site);
}

export const UPDATES: Readonly<Record<string, Maker>> = {
  Set: setting('$set'),
  SetOnInsert: setting('$setOnInsert'),
  Inc: setting('$inc'),
  Mul: setting('$mul'),
  Min: setting('$min'),
  Max: setting('$max'),
  BitwiseAnd: setting('$bit', 'and'),
  BitwiseOr: setting('$bit', 'or'),
  BitwiseXor: setting('$bit', 'xor'),
  Unset: marking('$unset', 1),
  PopFirst: marking('$pop', -1),
  PopLast: marking('$pop', 1),
  Rename: maker('field newName', ([name, other], site) =>
    nested(['$rename', fieldFor(name, site).place], other, site),
  ),
  CurrentDate: maker('field type?', ([name, type], site) =>
    nested(
      ['$currentDate', fieldFor(name, site).place],
      type ? nested(['$type'], type, site) : build.boolean(true, site),
      site,
    ),
  ),
  AddToSet: withItem('$addToSet'),
  Push: withItem('$push'),
  Pull: withItem('$pull'),
  AddToSetEach: withItems('$addToSet'),
  PushEach: withItems('$push', ' slice? position? sort?'),
  PullAll: withItems('$pull'),
  PullFilter: maker('field filter', ([name, filter], site) => {
    const member = fieldFor(name, site);
    return nested(['$pull', member.place], definitionOf(filter, site, itemMember(member)), site);
  }),
  Pipeline: maker('pipeline', ([stages], site) => pipelineOf(stages, site)),
};
