import { pascalCase } from '../../ir/text';
import type { Computed } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { as } from './casts';
import { choiceOperators } from './choices';
import { testOf } from './conditions';
import { builtin, cast, checked, truth } from './guards';
import { listOperators } from './lists';
import { call, newBson } from './literals';
import { read, subject } from './lookups';
import { numberOperators } from './numbers';
import { asArray, receiver, whole } from './operands';
import { stringOperators } from './strings';

const test: OperatorEmitter = (node, context) => testOf(node, context).yes;

const method =
  (name: string): OperatorEmitter =>
  ({ operands: [holder] }, context) =>
    code`${receiver(holder!, context)}->${name}()`;

const created = (name: string, ...args: Doc[]): Expression => ranked(RANK.prefix, newBson(name, ...args));

/** PHP also reads an empty string, and words such as 'tomorrow'. */
function parseDate({ operands: [text] }: Computed, context: Context): Expression {
  const each = subject(text!, 'text', context);
  const isIso = truth(
    builtin('preg_match', String.raw`'/^\d{4}-\d\d-\d\d([T ]\d[\d:.]+(Z|[+-][\d:]+)?)?$/'`, each()),
  );
  const date = (): Expression =>
    created('UTCDateTime', call('new \\DateTimeImmutable', [whole(each()), "new \\DateTimeZone('UTC')"]));
  return checked(isIso, 'the text is not an ISO 8601 date', date, context);
}

export const operators: OperatorEmitters = {
  ...numberOperators,
  ...stringOperators,
  ...listOperators,
  ...choiceOperators,
  not: test,
  and: test,
  or: test,
  isTruthy: test,
  isFilled: test,
  isNull: test,
  is: test,
  equal: test,
  less: test,
  lessOrEqual: test,
  greater: test,
  greaterOrEqual: test,
  startsWith: test,
  endsWith: test,
  includes: test,
  contains: test,
  has: test,
  as,
  get: read,
  require: read,
  // An array makes an int of a key such as '2024', and a spread would then number it anew.
  keys: ({ operands: [document] }, context) =>
    code`array_map(strval(...), array_keys(${asArray(document!, context)}))`,
  merge: ({ operands }, context) => {
    const arrays = operands.map((each) => asArray(each, context));
    return arrays.length === 1 ? arrays[0]! : call('array_replace', arrays);
  },
  toObjectId: ({ operands: [hex] }, context) => created('ObjectId', context.operand(hex!)),
  toDecimal: ({ operands: [text] }, context) => created('Decimal128', context.operand(text!)),
  toRegex: ({ operands }, context) =>
    created(
      'Regex',
      ...operands
        .filter((each, index) => !index || each.kind !== 'string' || each.value)
        .map((each) => context.operand(each)),
    ),
  parseDate,
  toDate: ({ operands: [count] }, context) => created('UTCDateTime', context.operand(count!)),
  // A UTCDateTime gives its milliseconds only as a string.
  milliseconds: ({ operands: [date] }, context) => cast('int', cast('string', context.expression(date!))),
  isoText: ({ operands: [date] }, context) =>
    code`${receiver(date!, context)}->toDateTime()->format('Y-m-d\\TH:i:s.v\\Z')`,
  countOf: (node, context) => method(`get${pascalCase(node.counted!)}`)(node, context),
  insertedIds: method('getInsertedIds'),
  upsertedId: method('getUpsertedId'),
  errorCode: method('getCode'),
  errorMessage: method('getMessage'),
  databaseName: method('getDatabaseName'),
};
