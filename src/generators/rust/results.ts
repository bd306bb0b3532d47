// Counts, lengths, and what else the results of writes hold.
import type { Operator } from '../../ir/operators';
import { snakeCase } from '../../ir/text';
import type { Computed, Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { BSON, collected, unsignedResult } from './held';
import { cast, receiver } from './terms';

/** What has as many items as the list, and spares making it. */
export function counted(list: Value, context: Context): Doc {
  const isView = isOperator(list, 'keys', 'insertedIds');
  return code`${receiver(isView ? list.operands[0]! : list, context)}${isView && list.operator === 'insertedIds' ? '.inserted_ids' : ''}`;
}

/** Whether the driver gives the value as a u64. */
export function isDriversCount(value: Value): boolean {
  if (!isOperator(value, 'countOf')) return typeOf(value) === 'count';
  const type = typeOf(value.operands[0]!);
  return type === 'deleteResult' || (type === 'updateResult' && value.counted !== 'upsertedCount');
}

/** A count or a length as the unsigned number that Rust or the driver gives, where the value is one. */
export function unsigned(value: Value, context: Context): Doc | undefined {
  if (value.kind !== 'computed') return unsignedResult(value, context);
  const [source] = value.operands as [Value];
  switch (value.operator) {
    case 'convert':
      return value.type === 'int64' ? unsigned(source, context) : undefined;
    case 'length':
      return code`${counted(source, context)}.len()`;
    case 'unitCount':
      return code`${receiver(source, context)}.encode_utf16().count()`;
    case 'codePointCount':
      return code`${receiver(source, context)}.chars().count()`;
    case 'countOf':
      if (typeOf(source) === 'insertManyResult') return code`${receiver(source, context)}.inserted_ids.len()`;
      return isDriversCount(value)
        ? code`${receiver(source, context)}.${snakeCase(value.counted!)}`
        : undefined;
    default:
      return undefined;
  }
}

function countOf(node: Computed, context: Context): Expression {
  const count = unsigned(node, context);
  if (count) return cast(count, 'i64');
  const [result] = node.operands as [Value];
  if (typeOf(result) === 'insertOneResult') return '1_i64';
  const name = receiver(result, context);
  if (typeOf(result) === 'updateResult') return code`i64::from(${name}.upserted_id.is_some())`;
  return code`${name}${context.program ? '.summary' : ''}.${snakeCase(node.counted!)}`;
}

const length: OperatorEmitter = (node, context) => cast(unsigned(node, context)!, 'i32');

export const results = {
  length,
  unitCount: length,
  codePointCount: length,
  countOf,
  insertedIds: ({ operands }, context) => {
    const ids = code`::from_iter(&${receiver(operands[0]!, context)}.inserted_ids)`;
    return collected([imported('std::collections', 'BTreeMap', ids), '.into_values()', '.cloned()']);
  },
  upsertedId: ({ operands }, context) => code`${BSON}::from(&${receiver(operands[0]!, context)}.upserted_id)`,
} satisfies Partial<Record<Operator, OperatorEmitter>>;
