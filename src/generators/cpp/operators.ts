import type { Computed, Value, ValueOf } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import { snakeCase } from '../../ir/text';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed, once } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { arithmetic, fitsInt32, UNWRITTEN, unwidened } from '../families/c/arithmetic';
import type { Numbers } from '../families/c/arithmetic';
import { aside } from '../families/c/frames';
import type { Aside } from '../families/c/frames';
import { including } from '../families/c/includes';
import { call, int64Text, quote } from '../families/c/literals';
import { allOf, asChoice, asTest, not, ternary } from '../families/c/logic';
import { conditions, environment, isNumber, numberIn } from './conditions';
import { argument } from './conversions';
import { errorCode } from './errors';
import { use } from './functions';
import { braced, bsonType, builder, DOCUMENTS, duration, makeValue, STRING } from './names';
import { named, namedView, owned, vectorOf, viewOf } from './ownership';
import { concatenation, stringIn } from './text';
import { ARRAY, isAny, isScalar, lentType, ownedType, STRINGS } from './types';
import { arrayOf } from './values';
import { emptyOf } from './variables';

const numbers: Numbers = {
  cast: (type, operand) => call(code`static_cast<${ownedType(type)}>`, [enclosed(operand, 0)]),
  math: (name) => including('cmath', `std::${name}`),
  limit: (name) => including('cstdint', name),
  stopIf: (failed, message, context) => {
    const thrown = including('stdexcept', `throw std::runtime_error{${quote(message)}};`);
    context.setUp(block(code`if (${failed}) {`, [thrown], '}'));
  },
};

export function operand(value: Exclude<Value, Computed>, context: Context): Expression | undefined {
  if (value.kind === 'variable') return context.name(value.variable);
  const isNumber = value.kind === 'int32' || value.kind === 'int64' || value.kind === 'double';
  if (!isNumber) return undefined;
  const literal =
    value.kind === 'int64' ? including('cstdint', int64Text(value.value)) : context.value(value);
  return value.value < 0 || Object.is(value.value, -0) ? ranked(RANK.prefix, literal) : literal;
}

/** A run-time expression as an argument of `kvp` or `make_array`. */
export function stored(node: Computed, context: Context): Doc {
  const [first] = node.operands;
  if (node.operator === 'storeInt64') return braced(ownedType('int64'), context.operand(unwidened(first!)));
  if (node.operator === 'storeDouble') return context.operand(first!);
  if (node.type === 'optionalDocument') return context.value(once(node, 'found', context));
  const isVector = node.type === 'documents' || node.type === 'strings';
  if (!isVector) return context.operand(node);
  const vector = context.operand(node);
  return arrayOf(
    typeof vector === 'string' && /^\w+$/.test(vector) ? vector : named('list', vector, context),
    context,
  );
}

const boxed: OperatorEmitter = (node, context) => makeValue(stored(node, context));

const fitted: OperatorEmitter = ({ operator, operands }, context) => {
  const value = unwidened(operands[0]!);
  const type = heldType(value);
  if (type === 'int32') return makeValue(context.operand(value));
  const view = type === 'any' ? namedView(value, context) : undefined;
  const number = view
    ? named('number', enclosed(ternary(isNumber(view), numberIn(view, 'double'), '0'), 0), context)
    : context.operand(once(value, 'number', context), RANK.prefix);
  const wide =
    operator === 'storeInteger'
      ? braced(ownedType('int64'), number)
      : type === 'int64'
        ? numbers.cast('double', number)
        : number;
  const either = ternary(
    fitsInt32(number, view ? 'double' : type, numbers),
    makeValue(enclosed(numbers.cast('int32', number), 0)),
    makeValue(enclosed(wide, 0)),
  );
  return named(
    'stored',
    enclosed(view ? ternary(not(isNumber(view)), makeValue(view), either) : either, 0),
    context,
  );
};

const GETTERS: Partial<Record<Computed['type'], string>> = {
  boolean: 'get_bool().value',
  objectId: 'get_oid().value',
  date: 'get_date()',
  document: 'get_document().value',
  array: 'get_array().value',
};

const as: OperatorEmitter = (node, context) => {
  const [value] = node.operands as [Value];
  const { type } = node;
  const from = heldType(value);
  if (isOperator(value, 'environment') && type === 'string') {
    const setting = environment(value, context);
    numbers.stopIf(
      code`!${setting}`,
      `${(value.operands[0] as ValueOf<'string'>).value} is not set`,
      context,
    );
    return setting;
  }
  if (!isAny(typeOf(value))) {
    if (type === 'document' || type === 'array') return viewOf(value, type, context);
    return from === type && isScalar(type) ? context.expression(value) : owned(value, type, context);
  }
  if (type === 'double' || type === 'int64') return numberIn(namedView(value, context), type);
  if (type === 'int32') {
    const number = named('number', enclosed(numberIn(namedView(value, context), 'int64'), 0), context);
    numbers.stopIf(
      enclosed(not(fitsInt32(number, 'int64', numbers)), 0),
      'The number does not fit in an int32',
      context,
    );
    return numbers.cast(type, number);
  }
  const view = viewOf(value, 'any', context);
  if (type === 'string') return stringIn(view);
  return GETTERS[type]
    ? code`${view}.${GETTERS[type]}`
    : vectorOf(code`${view}.get_array().value`, type, context);
};

const choose: OperatorEmitter = ({ type, operands }, context) => {
  const [test, first, second] = operands as [Value, Value, Value];
  const condition = context.expression(test);
  const branch = (value: Value): Aside<Doc> =>
    aside(() => {
      if (isScalar(type)) return context.operand(value, RANK.or);
      const result = owned(value, type, context);
      return type === 'optionalDocument' && heldType(value) !== type
        ? braced(ownedType(type), result)
        : result;
    }, context);
  const [yes, no] = [branch(first), branch(second)];
  if (!yes.setUps.length && !no.setUps.length) return ternary(condition, yes.result, no.result);
  const name = context.fresh('chosen');
  const taking = ({ result, setUps }: Aside<Doc>): Doc[] => [...setUps, code`${name} = ${result};`];
  context.setUp(
    code`${ownedType(type)} ${name}${emptyOf(type)};`,
    lines([block(code`if (${asTest(condition)}) {`, taking(yes)), block('} else {', taking(no), '}')]),
  );
  return name;
};

const element = ({ operands: [document, key] }: Computed, context: Context): Doc =>
  code`${viewOf(document!, 'document', context)}[${argument(key!, context)}]`;

const isVector = (list: Value): boolean => [DOCUMENTS, STRINGS].includes(ownedType(typeOf(list)));

const length: OperatorEmitter = ({ operands: [list] }, context) => {
  if (isVector(list!)) return numbers.cast('int32', code`${context.operand(list!, RANK.atom)}.size()`);
  const view = viewOf(list!, 'array', context);
  const array = list!.kind === 'variable' ? view : named('list', view, context);
  return numbers.cast('int32', including('iterator', code`std::distance(${array}.begin(), ${array}.end())`));
};

const at: OperatorEmitter = ({ type, operands: [list, index] }, context) => {
  if (isVector(list!) && type !== 'any')
    return code`${context.operand(list!, RANK.atom)}.at(${context.operand(index!)})`;
  const item = code`${viewOf(list!, 'array', context)}[${context.operand(index!)}]`;
  if (type === 'string') return stringIn(item);
  return type === 'any'
    ? code`${item}.get_value()`
    : braced(ownedType(type), code`${item}.get_document().value`);
};

const keys: OperatorEmitter = ({ operands }, context) => {
  const [document, name] = [viewOf(operands[0]!, 'document', context), context.fresh('keys')];
  context.setUp(
    code`${STRINGS} ${name};`,
    block(code`for (const auto& element : ${document}) {`, [`${name}.emplace_back(element.key());`], '}'),
  );
  return name;
};

/** A write's result is empty only when the write is not acknowledged. */
const resultOf = ({ operands }: Computed, context: Context): Doc =>
  code`${context.operand(operands[0]!, RANK.atom)}.value()`;

const countOf: OperatorEmitter = (node, context) => {
  const type = heldType(node.operands[0]!);
  const isOfBulk =
    type === 'insertOneResult' || (type === 'updateResult' && node.counted === 'upsertedCount');
  return code`${resultOf(node, context)}${isOfBulk ? '.result()' : ''}.${snakeCase(node.counted!)}()`;
};

const insertedIds: OperatorEmitter = (node, context) => {
  const name = context.fresh('ids');
  const loop = code`for (const auto& element : ${resultOf(node, context)}.inserted_ids()) {`;
  context.setUp(
    code`${builder('array')} ${name};`,
    block(loop, [`${name}.append(element.second.get_value());`], '}'),
  );
  return braced(ARRAY, `${name}.view()`);
};

const environmentOr: OperatorEmitter = (node, context) => {
  const setting = environment(node, context);
  const isSet = node.operator === 'environmentOr' ? setting : allOf(setting, code`*${setting}`);
  return ternary(isSet, setting, context.expression(node.operands[1]!));
};

export const operators: OperatorEmitters = {
  ...UNWRITTEN,
  ...conditions,
  ...arithmetic(numbers),
  choose,
  orElse: (node, context) => context.expression(asChoice(node, once(node.operands[0]!, 'given', context))),
  as,
  storeFitted: fitted,
  storeInteger: fitted,
  storeInt64: boxed,
  storeDouble: boxed,
  concat: ({ operands }, context) => concatenation(operands, true, context),
  text: ({ operands }, context) => concatenation(operands, true, context),
  get: (node, context) => code`${use('value_or_null', context)}(${element(node, context)})`,
  require: (node, context) => code`${element(node, context)}.get_value()`,
  keys,
  length,
  at,
  toObjectId: ({ operands }, context) => braced(ownedType('objectId'), context.operand(operands[0]!)),
  toDate: ({ operands }, context) =>
    bsonType('date', duration('milliseconds', context.operand(operands[0]!))),
  milliseconds: ({ operands }, context) => code`${context.operand(operands[0]!, RANK.atom)}.to_int64()`,
  countOf,
  insertedIds,
  upsertedId: (node, context) => {
    const id = named('upserted', code`${resultOf(node, context)}.upserted_id()`, context);
    return ternary(id, `${id}->get_value()`, braced(lentType('any'), bsonType('null')));
  },
  errorCode,
  errorMessage: ({ operands }, context) => code`${context.operand(operands[0]!)}.what()`,
  environment: (node, context) => {
    const setting = environment(node, context);
    return ternary(setting, makeValue(setting), makeValue(bsonType('null')));
  },
  environmentOr,
  environmentOrIfEmpty: environmentOr,
  databaseName: ({ operands }, context) => braced(STRING, code`${context.operand(operands[0]!)}.name()`),
};
