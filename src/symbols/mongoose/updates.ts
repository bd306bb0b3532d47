// The update that Mongoose sends for the one that it is given.
import { demand, isOperator, isRunTime, typeOfHeld } from '../../evaluator/run-time/types';
import { isUndefined } from '../../evaluator/terms';
import type { Evaluation } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import { fieldOf, isEmpty } from '../../ir/values';
import type { DocumentValue, Entry, Value } from '../../ir/values';
import { documentOf } from '../../values/documents';
import { castValue, currentTime, defaultOf, mapEntries } from './documents';
import { castFilter, castItemCondition, hasOperators, isId } from './filters';
import { isPath, keepsStray, pathAt, pathsOf } from './paths';
import { assumedId, contentOf } from './scalars';
import type { Casting, Path, Schema } from './vocabulary';
import { warnOfWhole } from './warnings';

export interface Updating {
  readonly filter: Value;
  readonly isUpsert: boolean;
  readonly hasTimestamps: boolean;
  readonly setsDefaults: boolean;
}

/** Whether each key that a run-time document is known to get is an operator. */
function operatorsIn(value: Value, evaluation: Evaluation): boolean[] {
  const content = contentOf(value, evaluation);
  if (content.kind === 'document') return content.entries.map(({ key }) => key.startsWith('$'));
  if (isOperator(content, 'merge', 'choose', 'as'))
    return content.operands
      .slice(Number(content.operator === 'choose'))
      .flatMap((each) => operatorsIn(each, evaluation));
  if (content.kind !== 'variable') return [];
  const { paths, source } = evaluation.variables.of(content.variable);
  return source ? operatorsIn(source, evaluation) : [...(paths ?? [])].map((path) => path.startsWith('$'));
}

function atRunTime(value: Value, casting: Casting): Value {
  const { evaluation } = casting;
  const known = operatorsIn(value, evaluation);
  if (known.includes(true) && known.includes(false))
    refuse(
      'application-logic',
      'this update is built of both operators and fields; put the fields under $set',
      value,
    );
  if (known.includes(true)) return (warnOfWhole('update', casting, value), value);
  if (!known.length)
    evaluation.warn(
      'assumed-type',
      'this update is taken to hold fields and no operators, so it goes under $set',
      value,
    );
  return build.record({ $set: demand(value, 'document', evaluation) }, value);
}

/** Mongoose moves the fields that stand outside any operator into `$set`. */
function withSet(value: Value, content: DocumentValue, evaluation: Evaluation): Value {
  const fields = content.entries.filter(({ key }) => !key.startsWith('$'));
  if (!fields.length) return value;
  if (fields.length === content.entries.length) return build.record({ $set: value }, value);
  const given = fieldOf(content, '$set');
  const set = given ? contentOf(given, evaluation) : build.document([], value);
  const $set =
    set.kind === 'document'
      ? documentOf([...set.entries, ...fields], value)
      : build.computed(
          'merge',
          [demand(set, 'document', evaluation), build.document(fields, value)],
          'document',
          value,
        );
  const others = content.entries.filter(({ key }) => key.startsWith('$') && key !== '$set');
  return build.document([build.entry('$set', $set), ...others], value);
}

function castOperand(operator: string, { value }: Entry, path: Path, casting: Casting): Value {
  const content = contentOf(value, casting.evaluation);
  const { item, schema } = path;
  switch (operator) {
    case '$set':
    case '$setOnInsert':
    case '$min':
    case '$max':
      // A nested path is no document of its own, and so gets no defaults.
      return path.type === 'nested' && content.kind === 'document'
        ? castFields(operator, value, schema, casting)
        : castValue(value, path, casting);
    case '$inc':
    case '$mul':
      return castValue(value, path.type === 'other' ? path : { type: 'number' }, casting);
    case '$push':
    case '$addToSet':
      if (!item) return value;
      if (content.kind === 'document' && hasOperators(content))
        return mapEntries(value, content, (each) =>
          each.key === '$each' ? castValue(each.value, path, casting) : each.value,
        );
      if (content.kind !== 'array' || item.type === 'array' || item.type === 'mixed')
        return castValue(value, item, casting);
      return build.record({ $each: castValue(value, path, casting) }, value);
    case '$pull':
      return item ? castItemCondition(value, item, casting) : value;
    case '$pullAll':
      return castValue(value, path, casting);
    default:
      return value;
  }
}

function castFields(operator: string, value: Value, schema: Schema | undefined, casting: Casting): Value {
  const content = contentOf(value, casting.evaluation);
  if (content.kind !== 'document') return (warnOfWhole('update', casting, value), value);
  return mapEntries(value, content, (entry) => {
    if (isUndefined(entry.value)) return undefined;
    if (!schema && isId(entry.key)) return assumedId(entry.value, casting);
    if (!schema) return operator === '$pull' ? castFilter(entry.value, casting) : entry.value;
    const path = pathAt(schema, entry.key);
    if (isPath(path)) return castOperand(operator, entry, path, casting);
    return keepsStray(path, entry.key, entry, casting) ? entry.value : undefined;
  });
}

const overlaps = (a: string, b: string): boolean =>
  `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

/** The fields that an upsert takes from its filter. */
function equalitiesIn(filter: Value, evaluation: Evaluation): string[] {
  const content = contentOf(filter, evaluation);
  if (content.kind === 'array') return content.elements.flatMap((each) => equalitiesIn(each, evaluation));
  if (content.kind !== 'document') return [];
  return content.entries.flatMap(({ key, value }) => {
    if (key === '$and') return equalitiesIn(value, evaluation);
    const condition = contentOf(value, evaluation);
    return condition.kind === 'document' && hasOperators(condition) && !fieldOf(condition, '$eq') ? [] : key;
  });
}

/** Adds the timestamps, and what an upsert inserts. An operator whose fields are not written out could clash with them. */
function withAdditions(
  update: DocumentValue,
  schema: Schema,
  how: Updating,
  casting: Casting,
): DocumentValue {
  const { evaluation } = casting;
  const operators = new Map<string, Entry[]>();
  for (const { key, value } of update.entries) {
    const fields = contentOf(value, evaluation);
    if (fields.kind !== 'document') return update;
    operators.set(key, [...fields.entries]);
  }
  const at = { start: update.end - 1, end: update.end - 1 };
  const remove = (operator: string, key: string): unknown =>
    operators.has(operator) &&
    operators.set(
      operator,
      operators.get(operator)!.filter((entry) => entry.key !== key),
    );
  const add = (operator: string, key: string, value: Value): void => {
    remove(operator, key);
    operators.set(operator, [...(operators.get(operator) ?? []), build.entry(key, value)]);
  };
  const isChanged = (key: string): boolean =>
    [...operators.values()].flat().some((entry) => overlaps(entry.key, key));
  const { createdAt, updatedAt, versionKey } = schema;
  const now = currentTime(at, evaluation);
  if (how.hasTimestamps) {
    if (updatedAt && !operators.get('$currentDate')?.some(({ key }) => key === updatedAt))
      add('$set', updatedAt, now);
    if (createdAt) remove('$set', createdAt);
    if (createdAt && how.isUpsert) add('$setOnInsert', createdAt, { ...now });
  }
  if (how.isUpsert && versionKey && !isChanged(versionKey))
    add('$setOnInsert', versionKey, build.int32(0, at));
  // A default would replace what a filter that is not written out gives the new document.
  const setsDefaults = how.isUpsert && how.setsDefaults && !isRunTime(contentOf(how.filter, evaluation));
  const matched = equalitiesIn(how.filter, evaluation);
  for (const [key, path] of setsDefaults ? pathsOf(schema, false) : []) {
    if (key === '_id' || isChanged(key) || matched.some((each) => overlaps(each, key))) continue;
    const value = defaultOf(key, path, at, casting);
    if (value) add('$setOnInsert', key, value);
  }
  const entries = [...operators].map(([key, fields]) => build.entry(key, build.document(fields, update)));
  return build.document(entries, update);
}

export const isPipeline = (update: Value): boolean =>
  isListType(typeOfHeld(update)) || (update.kind === 'variable' && update.variable.type === 'pipeline');

function castPipeline(value: Value, { hasTimestamps }: Updating, casting: Casting): Value {
  const { model, evaluation } = casting;
  const stages = contentOf(value, evaluation);
  const updatedAt = hasTimestamps && model.schema?.updatedAt;
  if (!updatedAt) return value;
  if (stages.kind !== 'array') return (warnOfWhole('update', casting, value), value);
  const $set = build.record({ [updatedAt]: currentTime(value, evaluation) }, value);
  return build.array([...stages.elements, build.record({ $set }, value)], value);
}

export function castUpdate(given: Value, how: Updating, casting: Casting): Value {
  const { model, evaluation } = casting;
  const { schema } = model;
  if (isPipeline(given)) return castPipeline(given, how, casting);
  const written = contentOf(given, evaluation);
  if (written.kind !== 'document' && !isRunTime(written)) return given;
  const value = written.kind === 'document' ? withSet(given, written, evaluation) : atRunTime(given, casting);
  const content = contentOf(value, evaluation);
  if (content.kind !== 'document') return value;
  const cast = mapEntries(value, content, (entry) => castFields(entry.key, entry.value, schema, casting));
  const adds = schema && (how.isUpsert || (how.hasTimestamps && (schema.updatedAt ?? schema.createdAt)));
  const whole = adds
    ? withAdditions(contentOf(cast, evaluation) as DocumentValue, schema, how, casting)
    : cast;
  const update = mapEntries(whole, contentOf(whole, evaluation) as DocumentValue, (entry) =>
    isEmpty(contentOf(entry.value, evaluation)) ? undefined : entry.value,
  );
  if (!isEmpty(contentOf(update, evaluation))) return update;
  return how.isUpsert
    ? build.record({ $setOnInsert: update }, given)
    : refuse('invalid-argument', 'this update changes nothing, so Mongoose does not send it', given);
}
