import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { snakeCase } from '../../ir/text';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed, once } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { arithmetic, baseOf, fitsInt32, namedNumber, UNWRITTEN, unwidened } from '../families/c/arithmetic';
import { assumeFound } from '../families/c/facts';
import { aside } from '../families/c/frames';
import type { Aside } from '../families/c/frames';
import { asChoice } from '../families/c/guards';
import { including } from '../families/c/includes';
import { int64Text } from '../families/c/literals';
import { asTest, not, ternary } from '../families/c/logic';
import { conditions } from './conditions';
import { errorCode } from './errors';
import { lists } from './lists';
import { braced, bsonName, bsonType, builder, duration, makeValue, STRING } from './names';
import { named, namedView, owned } from './ownership';
import { as, isNumber, numberIn } from './readers';
import { environment, numbers } from './scalars';
import { concatenation, parseNumber, textLength } from './text';
import { ARRAY, isScalar, lentType, ownedType } from './types';
import { arrayOf } from './values';
import { emptyOf } from './variables';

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
  if (type === 'int32' || numbers.isInt32(value)) return makeValue(context.operand(value));
  const view = type === 'any' ? namedView(value, context) : undefined;
  const number = view
    ? named('number', enclosed(ternary(isNumber(view), numberIn(view, 'double'), '0'), 0), context)
    : namedNumber(value, numbers, context);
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
    `${baseOf(value, 'number')}Value`,
    enclosed(view ? ternary(not(isNumber(view)), makeValue(view), either) : either, 0),
    context,
  );
};

const choose: OperatorEmitter = ({ type, operands }, context) => {
  const [test, first, second] = operands as [Value, Value, Value];
  const condition = context.expression(test);
  const branch = (value: Value, outcome: boolean): Aside<Doc> =>
    aside(() => {
      assumeFound(test, outcome, context);
      if (isScalar(type)) return context.operand(value, RANK.or);
      const result = owned(value, type, context);
      return type === 'optionalDocument' && heldType(value) !== type
        ? braced(ownedType(type), result)
        : result;
    }, context);
  const [yes, no] = [branch(first, true), branch(second, false)];
  if (!yes.setUps.length && !no.setUps.length) return ternary(condition, yes.result, no.result);
  const name = context.fresh('chosen');
  const taking = ({ result, setUps }: Aside<Doc>): Doc[] => [...setUps, code`${name} = ${result};`];
  context.setUp(
    code`${ownedType(type)} ${name}${emptyOf(type)};`,
    lines([block(code`if (${asTest(condition)}) {`, taking(yes)), block('} else {', taking(no), '}')]),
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

export const operators: OperatorEmitters = {
  ...UNWRITTEN,
  ...conditions,
  ...lists,
  ...arithmetic(numbers),
  choose,
  orElse: (node, context) => context.expression(asChoice(node, context)),
  as,
  storeFitted: fitted,
  storeInteger: fitted,
  storeInt64: boxed,
  storeDouble: boxed,
  concat: ({ operands }, context) => concatenation(operands, true, context),
  text: ({ operands }, context) => concatenation(operands, true, context),
  parseNumber,
  unitCount: textLength,
  codePointCount: textLength,
  toObjectId: ({ operands }, context) => braced(ownedType('objectId'), context.operand(operands[0]!)),
  toDate: ({ operands }, context) =>
    bsonType('date', duration('milliseconds', context.operand(operands[0]!))),
  milliseconds: ({ operands }, context) => code`${context.operand(operands[0]!, RANK.atom)}.to_int64()`,
  countOf,
  insertedIds,
  upsertedId: (node, context) => {
    const id = named('upserted', code`${resultOf(node, context)}.upserted_id()`, context);
    const either = ternary(id, `${id}->get_value()`, code`${lentType('any')}{${bsonName('null')}{}}`);
    return named('upsertedId', enclosed(either, 0), context);
  },
  errorCode,
  errorMessage: ({ operands }, context) => code`${context.operand(operands[0]!)}.what()`,
  environment: (node, context) => {
    const setting = environment.named(node, context);
    return ternary(setting, makeValue(setting), makeValue(bsonType('null')));
  },
  environmentOr: environment.withDefault,
  environmentOrIfEmpty: environment.withDefault,
  databaseName: ({ operands }, context) => braced(STRING, code`${context.operand(operands[0]!)}.name()`),
};
