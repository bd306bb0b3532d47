// The fields of documents, and the items of lists, that exist only at run time.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { isListType, ITEM_TYPES } from '../../ir/operators';
import type { ListType } from '../../ir/operators';
import { resolved } from '../../ir/values';
import type { Value, ValueOf } from '../../ir/values';
import type { Evaluation } from '../vocabulary';
import { choice, isOfType, natively, test } from './conditions';
import { compute, demand, inferType, isOperator, typeOfAll, typeOfHeld } from './types';

const MAX_PATH = 32;

export function longer(path: readonly string[], name: string, at: Span): string[] {
  return path.length < MAX_PATH ? [...path, name] : applicationLogic('a path this long', at);
}

export type IfMissing = ValueOf<'field'>['ifMissing'];

export const asKey = (key: Value, evaluation: Evaluation): Value =>
  demand(
    key,
    'string',
    evaluation,
    'a key is taken to be a string; for an id or a number the output stops, so convert it to text',
  );

/** A field by a key that is a string. */
export function fieldIn(
  holder: Value,
  key: Value,
  ifMissing: IfMissing,
  at: Span,
  evaluation: Evaluation,
): Value {
  const { start, end } = at;
  evaluation.recording.fallible++;
  if (holder.kind === 'variable') {
    const { variable } = holder;
    inferType(variable, 'document', evaluation);
    const id = evaluation.sharing.checkField(variable, key, at);
    if (id) return id;
    if (
      key.kind === 'string' &&
      /^(document|optionalDocument|reply)$/.test(variable.type) &&
      !variable.value
    ) {
      const { isFound, hasLostId } = evaluation.variables.of(variable);
      const field = { kind: 'field' as const, variable, path: [key.value], ifMissing, start, end };
      const isPresent = key.value === '_id' && isFound && !hasLostId && !variable.isAssigned;
      return isPresent ? { ...field, ifMissing: 'null', isPresent } : field;
    }
  }
  if (holder.kind === 'field' && key.kind === 'string')
    return {
      ...holder,
      path: longer(holder.path, key.value, at),
      ifMissing,
      isPresent: undefined,
      start,
      end,
    };
  return compute(
    ifMissing === 'null' ? 'get' : 'require',
    [demand(holder, 'document', evaluation), key],
    'any',
    at,
  );
}

export const hasKey = (holder: Value, key: Value, at: Span, evaluation: Evaluation): Value =>
  test('has', [demand(holder, 'document', evaluation), asKey(key, evaluation)], at);

/** For a field, the test of whether its document has it. */
export function presenceOf(value: Value, evaluation: Evaluation): Value | undefined {
  if (isOperator(value, 'get', 'require')) return test('has', value.operands, value);
  if (value.kind !== 'field') return undefined;
  const { variable, path } = value;
  const holder = path.length > 1 ? { ...value, path: path.slice(0, -1) } : build.reference(variable, value);
  return hasKey(holder, build.string(path.at(-1)!, value), value, evaluation);
}

/** Where hindsight keeps what the uses of a field, or of a variable without a type, show of it. */
function usageKey(written: Value, { variables }: Evaluation): string | undefined {
  const value = resolved(written);
  if (value.kind !== 'field' && (value.kind !== 'variable' || value.variable.isAssigned)) return undefined;
  return JSON.stringify([variables.of(value.variable).key, value.kind === 'field' ? value.path : []]);
}

/** Takes note that a value of no known type is used as a list. */
export function noteList(value: Value, evaluation: Evaluation): void {
  const { hindsight } = evaluation;
  const key = typeOfHeld(value) === 'any' && usageKey(value, evaluation);
  if (key && hindsight.of(key).mayBeText) hindsight.learn(key, { type: 'array' });
  else if (key) hindsight.note(key, { type: 'array' });
}

/** The value as a list, with that list's type. */
export function asList(value: Value, evaluation: Evaluation): [Value, ListType] {
  noteList(value, evaluation);
  const list = isListType(typeOfHeld(value)) ? value : demand(value, 'array', evaluation);
  return [list, typeOfHeld(list) as ListType];
}

export function lengthOf(value: Value, at: Span, evaluation: Evaluation): Value {
  return compute(
    'length',
    [typeOfHeld(value) === 'writes' ? value : asList(value, evaluation)[0]],
    'int32',
    at,
  );
}

export function itemAt(value: Value, index: Value, at: Span, evaluation: Evaluation): Value {
  const [list, type] = asList(value, evaluation);
  if (evaluation.sharing.hasStampedItems(list) && !evaluation.sharing.isLenient)
    applicationLogic('taking an item of this list, after the driver gave its documents ids,', at);
  return compute('at', [list, index], ITEM_TYPES[type], at);
}

export function contains(value: Value, item: Value, at: Span, evaluation: Evaluation): Value {
  const [list, type] = asList(value, evaluation);
  const sought = /^(string|objectId)$/.test(typeOfHeld(item)) ? item : evaluation.toValue(item);
  const isExact = type === 'array' || (type === 'strings' && typeOfHeld(item) === 'string');
  return test('contains', [isExact ? list : demand(list, 'array', evaluation), sought], at);
}

/** What both strings and lists have, for a value that may be either. The source's own language need not ask which. */
export function ofTextOrList(
  value: Value,
  ofText: (text: Value) => Value,
  ofList: (list: Value) => Value,
  at: Span,
  evaluation: Evaluation,
): Value {
  const type = typeOfHeld(value);
  if (type !== 'any') return type === 'string' ? ofText(value) : ofList(value);
  const key = usageKey(value, evaluation);
  if (key && evaluation.hindsight.of(key).type) {
    const assumption =
      'this is used as a list elsewhere, and so is taken to be one; for a text the output stops';
    return ofList(demand(value, 'array', evaluation, assumption));
  }
  if (key) evaluation.hindsight.note(key, { mayBeText: true });
  if (value.kind === 'variable') evaluation.variables.of(value.variable).isUsedUntyped = true;
  const [text, list] = [compute('as', [value], 'string', value), compute('as', [value], 'array', value)];
  const isText =
    value.kind === 'variable'
      ? { ...test('is', [value], at), tested: 'string' as const }
      : isOfType(value, 'string', at, evaluation);
  return natively(choice(isText, ofText(text), ofList(list), at, evaluation), ofList(list));
}

export function joinLists(lists: readonly Value[], at: Span, evaluation: Evaluation): Value {
  const type = typeOfAll(lists, evaluation) as ListType;
  return compute(
    'concatLists',
    lists.map((list) => demand(list, type, evaluation)),
    type,
    at,
  );
}
