// Each operator gives what a parameter of its type takes: a scalar, a string, or the address of anything else.
import type { CountName } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { arithmetic, fitsInt32, namedNumber, UNWRITTEN, unwidened } from '../families/c/arithmetic';
import { asChoice } from '../families/c/guards';
import { not, ternary } from '../families/c/logic';
import { counting, parsed } from '../families/c/text';
import { appendEach, bsonOf, entered, holding, iteratorAt, textOf } from './bcon';
import { conditions, errorPart } from './conditions';
import { leaveIf } from './failures';
import type { Message } from './failures';
import { concatenation } from './formats';
import { use } from './functions';
import { chosen } from './ownership';
import { as, checkedDocument, embedded } from './readers';
import { environment, expressionOf, numbers } from './scalars';
import { clientOf, DOCUMENT, MONGOC, scratchIterator, temporary } from './scope';
import {
  addressOf,
  holds,
  isArray,
  isBson,
  isIterated,
  isObject,
  ownedType,
  readScalar,
  SCALARS,
  TEXT,
} from './types';
import { address } from './values';

export function operand(value: Exclude<Value, Computed>, context: Context): Expression {
  const type = heldType(value);
  if (value.kind === 'variable' && (isObject(type) || type === 'error')) {
    if (type === 'client') clientOf(context);
    return type === 'error' ? addressOf(value.variable, context) : context.name(value.variable);
  }
  if (isBson(type)) return bsonOf(value, type === 'document' ? type : 'list', context);
  if (isIterated(type)) return iteratorAt(value, context);
  if (type === 'string') return textOf(value, context);
  if (SCALARS[type]!.addressed)
    return value.kind === 'variable' ? addressOf(value.variable, context) : address(value, 'oid', context);
  const scalar = expressionOf(value, context)!;
  if (!('offset' in value))
    return typeof scalar === 'string' && scalar.startsWith('-') ? ranked(RANK.prefix, scalar) : scalar;
  return type === 'double' ? numbers.cast(type, ranked(RANK.sum, scalar)) : ranked(RANK.sum, scalar);
}

/** A run-time expression as the arguments that BCON takes for it. */
export function stored(node: Computed, context: Context): Doc {
  const [first] = node.operands;
  if (node.operator === 'storeInt64') return code`BCON_INT64(${context.operand(unwidened(first!))})`;
  if (node.operator === 'storeDouble') return code`BCON_DOUBLE(${context.operand(unwidened(first!))})`;
  // libbson writes a null for a string that is NULL.
  if (node.operator === 'environment') return code`BCON_UTF8(${environment.read(node, context)})`;
  const { type } = node;
  if (type === 'any' || type === 'optionalDocument') return `BCON_ITER(${iteratorAt(node, context)})`;
  return code`BCON_${SCALARS[type]?.macro ?? (isArray(type) ? 'ARRAY' : 'DOCUMENT')}(${context.operand(node)})`;
}

const boxed: OperatorEmitter = (node, context) => entered(holding(stored(node, context)), context);

/** BCON's types are fixed where it is compiled, so a number whose type depends on its value gets a holder. */
const fitted: OperatorEmitter = ({ operator, operands }, context) => {
  const value = unwidened(operands[0]!);
  const type = heldType(value);
  if (type === 'int32') return entered(holding(code`BCON_INT32(${context.operand(value)})`), context);
  const iterator = type === 'any' ? iteratorAt(value, context) : undefined;
  const number = iterator ? context.fresh('number') : namedNumber(value, numbers, context);
  if (iterator) context.setUp(code`double ${number} = bson_iter_as_double(${iterator});`);
  const narrow = holding(code`BCON_INT32((int32_t) ${number})`);
  const wide = holding(code`BCON_${operator === 'storeInteger' ? 'INT64' : 'DOUBLE'}(${number})`);
  const either = ternary(fitsInt32(number, iterator ? 'double' : type, numbers), narrow, wide);
  const kept = iterator && ternary(not(holds('double', iterator)), holding(`BCON_ITER(${iterator})`), either);
  return entered(enclosed(kept || either, 0), context);
};

/** The address of an iterator on a key of the document. With no `missing`, it is on a null where there is none. */
function keyed(document: Value, key: string, context: Context, missing?: Message): string {
  const [holder] = isOperator(document, 'as') && document.type === 'document' ? document.operands : [];
  // An embedded document is read where it is, without a copy.
  const outer = holder && heldType(holder) === 'any' && checkedDocument(holder, context);
  const source = outer || bsonOf(document, isArray(heldType(document)) ? 'list' : 'document', context);
  const name = context.fresh(/^"([a-z]\w*)"$/i.exec(key)?.[1] ?? 'field', 'Iter');
  context.setUp(`bson_iter_t ${name};`);
  const start = outer ? `bson_iter_recurse(${outer}, &${name})` : `bson_iter_init(&${name}, ${source})`;
  if (!missing) context.setUp(`${start};`, `${use('find_or_null', context)}(&${name}, ${key});`);
  else if (outer) leaveIf(`!${start} || !bson_iter_find(&${name}, ${key})`, missing, context);
  else leaveIf(`!bson_iter_init_find(&${name}, ${source}, ${key})`, missing, context);
  return `&${name}`;
}

const entry: OperatorEmitter = ({ operator, operands: [document, name] }, context) => {
  const key = textOf(name!, context);
  const missing = operator === 'require' ? { format: '"There is no field %s"', args: [key] } : undefined;
  return keyed(document!, key, context, missing);
};

const at: OperatorEmitter = ({ type, operands: [list, index] }, context) => {
  const key = index!.kind === 'int32' ? `"${index!.value}"` : context.fresh('key');
  if (index!.kind !== 'int32')
    context.setUp(
      `char ${key}[16];`,
      code`bson_snprintf(${key}, sizeof ${key}, "%d", ${context.operand(index!)});`,
    );
  const iterator = keyed(list!, key, context, { format: '"The list has no item %s"', args: [key] });
  if (type === 'any') return iterator;
  return type === 'string' ? readScalar(type, iterator) : embedded(iterator, 'item', context);
};

const keys: OperatorEmitter = ({ operands }, context) => {
  const source = bsonOf(operands[0]!, 'document', context);
  const list = temporary(DOCUMENT, context.fresh('keys'), 'bson_new()', context);
  const iterator = scratchIterator('key', context);
  context.setUp(
    `bson_iter_init(${iterator}, ${source});`,
    appendEach(
      `bson_iter_next(${iterator})`,
      (key) => `BSON_APPEND_UTF8(${list}, ${key}, bson_iter_key(${iterator}));`,
    ),
  );
  return list;
};

const BULK_KEYS: Record<CountName, string> = {
  insertedCount: 'nInserted',
  matchedCount: 'nMatched',
  modifiedCount: 'nModified',
  deletedCount: 'nRemoved',
  upsertedCount: 'nUpserted',
};

const insertedIds: OperatorEmitter = ({ operands }, context) => {
  const copied = `${use('copy_field', context)}(${bsonOf(operands[0]!, 'result', context)}, "insertedIds")`;
  return temporary(DOCUMENT, context.fresh('ids'), copied, context);
};

const countOf: OperatorEmitter = (node, context) => {
  const [result] = node.operands as [Value];
  const type = heldType(result);
  if (type === 'insertOneResult') return 'INT64_C(1)';
  if (type === 'insertManyResult')
    return numbers.cast('int64', code`bson_count_keys(${enclosed(insertedIds(node, context), 0)})`);
  const key = type === 'bulkWriteResult' ? BULK_KEYS[node.counted!] : node.counted!;
  const iterator = scratchIterator(node.counted!.replace('Count', ''), context);
  const finds = `bson_iter_init_find(${iterator}, ${bsonOf(result, 'result', context)}, "${key}")`;
  return ternary(finds, readScalar('int64', iterator), '0');
};

const textLength: OperatorEmitter = (node, context) => {
  const text = context.operand(node.operands[0]!);
  const length = context.fresh('length');
  context.setUp(
    code`${ownedType('int32')}${length} = 0;`,
    context.binding([], () => {
      const byte = context.fresh('byte');
      return counting(node, code`const char *${byte} = ${text}; *${byte}; ${byte}++`, `*${byte}`, length);
    }),
  );
  return length;
};

const joined: OperatorEmitter = (node, context) =>
  temporary(TEXT, context.fresh('text'), concatenation(node, context), context);

export const operators: OperatorEmitters = {
  ...UNWRITTEN,
  ...conditions,
  ...arithmetic(numbers),
  choose: chosen,
  orElse: (node, context) => context.expression(asChoice(node, context)),
  as,
  storeFitted: fitted,
  storeInteger: fitted,
  storeInt64: boxed,
  storeDouble: boxed,
  concat: joined,
  text: joined,
  unitCount: textLength,
  codePointCount: textLength,
  parseNumber: (node, context) => parsed(node, textOf(node.operands[0]!, context), numbers, context),
  get: entry,
  require: entry,
  keys,
  length: ({ operands }, context) =>
    numbers.cast('int32', `bson_count_keys(${bsonOf(operands[0]!, 'list', context)})`),
  at,
  toObjectId: (node, context) => address(node, 'oid', context),
  toDate: ({ operands }, context) => context.expression(operands[0]!),
  milliseconds: ({ operands: [date] }, context) =>
    date!.kind === 'date' ? numbers.cast('int64', context.expression(date!)) : context.expression(date!),
  countOf,
  insertedIds,
  upsertedId: ({ operands }, context) => keyed(operands[0]!, '"upsertedId"', context),
  errorCode: (node, context) => numbers.cast('int32', errorPart(node, 'code', context)),
  errorMessage: (node, context) => errorPart(node, 'message', context),
  environment: boxed,
  environmentOr: environment.withDefault,
  environmentOrIfEmpty: environment.withDefault,
  databaseName: ({ operands }, context) =>
    needs(MONGOC, code`mongoc_database_get_name(${context.operand(operands[0]!)})`),
};
