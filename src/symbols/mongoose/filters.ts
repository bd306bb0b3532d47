// Casts a filter as a schema does.
import { isOperator, isRunTime } from '../../evaluator/run-time/types';
import * as build from '../../ir/build';
import type { Entry, Value } from '../../ir/values';
import { castValue, mapEntries, mapItems } from './documents';
import { isPath, pathAt } from './paths';
import { assumedId, contentOf } from './scalars';
import { stateOf } from './state';
import type { Casting, Path, Schema } from './vocabulary';
import { warnOfWhole } from './warnings';

const LOGICAL = /^\$(and|or|nor)$/;
const COMPARISON = /^\$(eq|ne|gte?|lte?)$/;
const MEMBERSHIP = /^\$(in|nin|all)$/;

export const hasOperators = (value: Value): boolean =>
  value.kind === 'document' && value.entries.some(({ key }) => key.startsWith('$'));

/** Without a path it is the `_id` of a schema that is not shown. */
function castOperand(value: Value, path: Path | undefined, casting: Casting): Value {
  if (!path) return assumedId(value, casting);
  if (path.type === 'nested') return value;
  const isWhole = contentOf(value, casting.evaluation).kind === 'array';
  return castValue(value, path.item && !isWhole ? path.item : path, casting);
}

function castList(value: Value, path: Path | undefined, casting: Casting): Value {
  const content = contentOf(value, casting.evaluation);
  if (content.kind === 'array')
    return mapItems(value, content.elements, (item) => castCondition(item, path, casting, false));
  if (!isRunTime(content)) return build.array([castOperand(value, path, casting)], value);
  return path
    ? castValue(value, { type: 'array', item: path.item ?? path }, casting)
    : assumedId(value, casting, true);
}

/** What one field is compared with. A list for a field that holds none means `$in`. */
export function castCondition(
  value: Value,
  path: Path | undefined,
  casting: Casting,
  isOutermost = true,
): Value {
  const content = contentOf(value, casting.evaluation);
  const takesList = path && /^(array|mixed|other|nested)$/.test(path.type);
  if (content.kind === 'array' && isOutermost && !takesList)
    return build.record({ $in: castList(value, path, casting) }, value);
  if (content.kind !== 'document' || !hasOperators(content)) return castOperand(value, path, casting);
  return mapEntries(value, content, ({ key, value: operand }) => {
    if (COMPARISON.test(key)) return castOperand(operand, path, casting);
    if (MEMBERSHIP.test(key)) return castList(operand, path, casting);
    if (key === '$not') return castCondition(operand, path, casting, false);
    if (key === '$exists')
      return contentOf(operand, casting.evaluation).kind === 'int32' && path
        ? castValue(operand, { type: 'boolean' }, casting)
        : operand;
    return key === '$elemMatch' && path?.item ? castItemCondition(operand, path.item, casting) : operand;
  });
}

/** What `$elemMatch` and `$pull` ask of a list's item. */
export const castItemCondition = (value: Value, item: Path, casting: Casting): Value =>
  item.schema ? castFilter(value, casting, item.schema) : castCondition(value, item, casting, false);

export const isId = (key: string): boolean => /(^|\.)_id$/.test(key);

/** Subdocuments have ids too, unless their schema says otherwise. */
function withItemIds(condition: Value, casting: Casting): Value {
  const content = contentOf(condition, casting.evaluation);
  if (content.kind !== 'document') return condition;
  return mapEntries(condition, content, ({ key, value }) =>
    key === '$elemMatch' ? castFilter(value, casting) : value,
  );
}

/** Each name in them stands for an item of the list that the update has before `$[name]`. */
export function castArrayFilters(filters: Value, update: Value, casting: Casting): Value {
  const { model, evaluation } = casting;
  const keysIn = (value: Value): readonly Entry[] => {
    const content = contentOf(value, evaluation);
    return content.kind === 'document' ? content.entries : [];
  };
  const items = new Map<string, Path>();
  for (const { key } of keysIn(update).flatMap(({ value }) => keysIn(value)))
    for (const { 0: whole, 1: name, index } of key.matchAll(/\$\[(\w+)\]/g)) {
      const path = model.schema && pathAt(model.schema, key.slice(0, index + whole.length));
      if (path && isPath(path)) items.set(name!, path);
    }
  const schema = model.schema && { ...model.schema, paths: items, isPartial: true };
  const list = contentOf(filters, evaluation);
  if (list.kind !== 'array') return (warnOfWhole('filter', casting, filters), filters);
  return mapItems(filters, list.elements, (filter) => castFilter(filter, casting, schema));
}

/** A filter that is built in steps is a variable of the output, whose values were stored before they reached Mongoose. */
function warnOfStoredId(filter: Value, { evaluation }: Casting): void {
  if (filter.kind === 'variable' && evaluation.variables.of(filter.variable).paths?.has('_id'))
    evaluation.warn(
      'lossy-output',
      'the _id in this filter is not cast; where it is text, make it an ObjectId',
      filter,
    );
}

function dropsStrays(schema: Schema, { evaluation }: Casting): boolean {
  const setting = stateOf(evaluation).settings.get('strictQuery');
  return !schema.isPartial && (schema.strictQuery ?? (setting?.kind === 'boolean' && setting.value));
}

export function castFilter(value: Value, casting: Casting, schema = casting.model.schema): Value {
  const { model, evaluation } = casting;
  const content = contentOf(value, evaluation);
  const each = (part: Value): Value => castFilter(part, casting, schema);
  if (isOperator(content, 'merge')) return { ...content, operands: content.operands.map(each) };
  if (isOperator(content, 'choose'))
    return { ...content, operands: [content.operands[0]!, ...content.operands.slice(1).map(each)] };
  if (content.kind !== 'document') {
    warnOfWhole('filter', casting, value);
    warnOfStoredId(content, casting);
    return value;
  }
  return mapEntries(value, content, (entry) => {
    const { key, value: condition } = entry;
    const clauses = LOGICAL.test(key) && contentOf(condition, evaluation);
    if (clauses)
      return clauses.kind === 'array' ? mapItems(condition, clauses.elements, each) : each(condition);
    if (!schema)
      return isId(key) ? castCondition(condition, undefined, casting) : withItemIds(condition, casting);
    if (key.startsWith('$')) return condition;
    const path = pathAt(schema, key);
    if (isPath(path)) return castCondition(condition, path, casting);
    if (!dropsStrays(schema, casting)) return condition;
    const message = `${model.name}'s schema has no path ${key}, so strictQuery leaves it out of the filter`;
    return void evaluation.warn('lossy-output', message, entry);
  });
}
