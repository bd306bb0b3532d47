// What the results of writes hold.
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
import { BSON, collected } from './held';
import { cast, receiver } from './terms';

/** A figure that the driver gives as an unsigned number, where the value is one. */
export function unsignedCount(value: Value, context: Context): Doc | undefined {
  if (!isOperator(value, 'countOf')) return undefined;
  const [result] = value.operands as [Value];
  const type = typeOf(result);
  if (type === 'insertManyResult') return code`${receiver(result, context)}.inserted_ids.len()`;
  const isMember = type === 'deleteResult' || (type === 'updateResult' && value.counted !== 'upsertedCount');
  return isMember ? code`${receiver(result, context)}.${snakeCase(value.counted!)}` : undefined;
}

function countOf(node: Computed, context: Context): Expression {
  const count = unsignedCount(node, context);
  if (count) return cast(count, 'i64');
  const [result] = node.operands as [Value];
  if (typeOf(result) === 'insertOneResult') return '1_i64';
  const name = receiver(result, context);
  if (typeOf(result) === 'updateResult') return code`i64::from(${name}.upserted_id.is_some())`;
  return code`${name}${context.program ? '.summary' : ''}.${snakeCase(node.counted!)}`;
}

export const results = {
  countOf,
  insertedIds: ({ operands }, context) => {
    const ids = code`::from_iter(&${receiver(operands[0]!, context)}.inserted_ids)`;
    return collected([imported('std::collections', 'BTreeMap', ids), '.into_values()', '.cloned()']);
  },
  upsertedId: ({ operands }, context) => code`${BSON}::from(&${receiver(operands[0]!, context)}.upserted_id)`,
} satisfies Partial<Record<Operator, OperatorEmitter>>;
