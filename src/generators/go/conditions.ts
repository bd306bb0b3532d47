// Each test is written for the outcome that is wanted, so that its negation needs no parentheses.
import type { Operator, TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, typedTruth } from '../conventions/conditions';
import { refuseUnknownType } from '../expressions';
import { RANK } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { attempted, boxed, isNumberLiteral, numberAs } from './conversions';
import { baseOf, field, isLookup, rawValue } from './fields';
import { bson, from, mongo } from './imports';
import { quote } from './literals';
import { failuresOf } from './rehearsal';
import { nameFor, repeatable, scopeOf, spareName } from './scope';
import { applied, atAnyDepth, bare, binary, prefixed, within } from './spacing';
import { goTypeOf, isNumeric, RAW, RAW_VALUE, usualType } from './types';

type Test = (node: Computed, outcome: boolean, context: Context) => Expression;

const so = (expression: Expression, outcome: boolean): Expression =>
  outcome ? expression : prefixed('!', expression);

const compared = (first: Expression, second: Expression, outcome: boolean): Expression =>
  binary(first, outcome ? '==' : '!=', second);

/** The optional documents that must be there for the test to have this outcome. */
function presentIf(test: Value, outcome: boolean): Variable[] {
  if (test.kind !== 'computed') return [];
  const { operator, operands } = test;
  const first = operands[0]!;
  if (operator === 'not') return presentIf(first, !outcome);
  if (operator === (outcome ? 'and' : 'or')) return operands.flatMap((each) => presentIf(each, outcome));
  const shows = outcome ? operator === 'isTruthy' || operator === 'isFilled' : operator === 'isNull';
  return shows && first.kind === 'variable' && !first.variable.isAssigned ? [first.variable] : [];
}

/** Notes what the test's outcome shows, until the block around it ends. */
export function assume(test: Value, outcome: boolean, context: Context): void {
  const scope = scopeOf(context);
  const shown = presentIf(test, outcome);
  if (shown.length) scope.present = new Set([...scope.present, ...shown]);
}

/** Writes code that runs only after the test has had this outcome. */
export function assuming<T>(test: Value, outcome: boolean, context: Context, write: () => T): T {
  const scope = scopeOf(context);
  const { present } = scope;
  assume(test, outcome, context);
  const result = write();
  scope.present = present;
  return result;
}

/** Set-up that can fail must not run unless the first operand leaves the outcome open. */
const junction: Test = (node, outcome, context) => {
  const [first, second] = node.operands as [Value, Value];
  const isAnd = node.operator === 'and';
  const sign = isAnd === outcome ? '&&' : '||';
  const left = condition(first, outcome, context);
  return assuming(first, isAnd, context, () => {
    if (!failuresOf(context, (aside) => condition(second, outcome, aside)).causes.length)
      return binary(left, sign, condition(second, outcome, context));
    const name = outcome ? nameFor(node, 'matches', context) : context.fresh('differs');
    const { result, setUps } = context.apart(() => bare(condition(second, outcome, context)));
    context.setUp(
      code`${name} := ${bare(left)}`,
      block(`if ${sign === '&&' ? '' : '!'}${name} {`, [...setUps, code`${name} = ${result}`], '}'),
    );
    return name;
  });
};

/** Two operands of one type. Where both are literals, the first must bring that type. */
export function sides({ operands }: Computed, context: Context): [Expression, Expression] {
  const [first, second] = operands as [Value, Value];
  const type = usualType(heldType(isNumberLiteral(first) ? second : first));
  if (!isNumeric(type)) return [context.expression(first), context.expression(second)];
  const left = isNumberLiteral(second) && isNumberLiteral(first) && context.expression(first);
  return [left || numberAs(first, type, context), numberAs(second, type, context)];
}

const SIGNS: Partial<Record<Operator, [holds: string, fails: string]>> = {
  less: ['<', '>='],
  lessOrEqual: ['<=', '>'],
  greater: ['>', '<='],
  greaterOrEqual: ['>=', '<'],
};

const ordered: Test = (node, outcome, context) => {
  const [first, second] = sides(node, context);
  const [holds, fails] = SIGNS[node.operator]!;
  const type = heldType(node.operands[0]!);
  // NaN is neither less nor greater.
  if (type === 'double') return so(binary(first, holds, second), outcome);
  const sign = outcome ? holds : fails;
  if (type !== 'date') return binary(first, sign, second);
  const method = sign === '<' || sign === '>=' ? 'Before' : 'After';
  return so(applied(code`${bare(first)}.${method}`, second), sign.length === 1);
};

/** Declares an `any` as this type, and unless `needsFlag` is false, whether it has it. */
function tried(
  value: Value,
  type: Exclude<TestedType, 'array'>,
  needsFlag: boolean,
  context: Context,
): [string, string] {
  const attempt = attempted(value, type, context);
  const name = context.fresh(baseOf(value), ` ${type}`);
  const flag = needsFlag ? context.fresh(`is ${type}`) : '_';
  context.setUp(code`${name}, ${flag} := ${attempt}`);
  return [name, flag];
}

/** Numbers are equal by their values, and anything else by its bytes. */
function equalUnknowns(first: Value, second: Value, context: Context): Expression {
  const [left, right] = [first, second].map((value) => {
    const raw = isLookup(value) ? field(value, context) : bare(rawValue(value, context));
    const [number, flag] = [
      context.fresh(`${baseOf(value)} number`),
      context.fresh(`${baseOf(value)} isNumber`),
    ];
    context.setUp(code`${number}, ${flag} := ${raw}.AsFloat64OK()`);
    return { raw, number, flag };
  });
  const areNumbers = binary(left!.flag, '&&', right!.flag);
  const byValue = binary(areNumbers, '&&', binary(left!.number, '==', right!.number));
  return binary(applied(code`${left!.raw}.Equal`, right!.raw), '||', within(byValue, RANK.atom));
}

function equalsUnknown(first: Value, second: Value, outcome: boolean, context: Context): Expression {
  const own = heldType(second);
  const type = isNumeric(usualType(own)) ? 'number' : own;
  if (type !== 'number' && type !== 'date' && type !== 'string' && type !== 'boolean' && type !== 'objectId')
    return so(equalUnknowns(first, second, context), outcome);
  if (type !== 'number' && type !== 'date' && goTypeOf(first, context) !== RAW_VALUE)
    return compared(boxed(first, context), context.expression(second), outcome);
  // A value of another type comes as zero, which only a zero could be taken for.
  const [name, flag] = tried(first, type, !('value' in second && second.value), context);
  if (second.kind === 'boolean' && second.value) return so(name, outcome);
  const other = type === 'number' ? numberAs(second, 'float64', context) : context.expression(second);
  const same =
    type === 'date' ? so(applied(`${name}.Equal`, other), outcome) : compared(name, other, outcome);
  return flag === '_' ? same : binary(so(flag, outcome), outcome ? '&&' : '||', same);
}

export const isDuplicateKey = (error: Doc): Doc => applied(mongo('IsDuplicateKeyError'), error);

const equal: Test = (node, outcome, context) => {
  const [first, second] = node.operands as [Value, Value];
  const type = heldType(first);
  if (second.kind === 'null') return isNull({ ...node, operands: [first] }, outcome, context);
  if (isOperator(first, 'errorCode') && second.kind === 'int32' && second.value === 11000)
    return so(isDuplicateKey(context.operand(first.operands[0]!)), outcome);
  if (isOperator(first, 'environment') && second.kind === 'string' && second.value)
    return compared(environmentText(first, context), quote(second.value), outcome);
  if (type === 'any') return equalsUnknown(first, second, outcome, context);
  if (second.kind === 'boolean') return condition(first, outcome === second.value, context);
  const [left, right] = sides(node, context);
  return type === 'date'
    ? so(applied(code`${bare(left)}.Equal`, right), outcome)
    : compared(left, right, outcome);
};

export const environmentText = ({ operands }: Computed, context: Context): Doc =>
  applied(from('os', 'Getenv'), context.operand(operands[0]!));

const isNull: Test = ({ operands }, outcome, context) => {
  const value = operands[0]!;
  if (goTypeOf(value, context) === RAW_VALUE)
    return compared(code`${context.operand(value)}.Type`, bson('TypeNull'), outcome);
  const isDocument = heldType(value) === 'optionalDocument';
  return compared(isDocument ? context.expression(value) : boxed(value, context), 'nil', outcome);
};

const is: Test = ({ operands, tested }, outcome, context) => {
  const value = operands[0]!;
  if (tested === 'array') return compared(code`${rawValue(value, context)}.Type`, bson('TypeArray'), outcome);
  const attempt = attempted(value, tested!, context);
  const flag = context.fresh(`is ${tested}`);
  context.setUp(code`_, ${flag} := ${attempt}`);
  return so(flag, outcome);
};

const FALSY = '[]any{nil, false, "", 0, int32(0), int64(0), 0.0}';

/** The smallest document and the smallest array are five bytes long. */
const EMPTY_LENGTH = '5';

function isFilledUnknown(value: Value, outcome: boolean, context: Context): Expression {
  const name = repeatable(baseOf(value), boxed(value, context), context);
  const flag = context.fresh('isEmpty');
  const kind = spareName('content', context);
  const isCollection = code`${kind}.Kind() == ${from('reflect', 'Slice')} || ${kind}.Kind() == reflect.Map`;
  context.setUp(
    code`${flag} := ${from('slices', `Contains(${FALSY}, ${name})`)}`,
    block(
      code`if ${kind} := reflect.ValueOf(${name}); ${isCollection} {`,
      [`${flag} = ${kind}.Len() == 0`],
      '}',
    ),
  );
  return so(flag, !outcome);
}

const truth: Test = (node, outcome, context) => {
  const typed = typedTruth(node);
  if (typed) return condition(typed, outcome, context);
  const value = node.operands[0]!;
  if (isOperator(value, 'environment')) return compared(environmentText(value, context), '""', !outcome);
  const goType = goTypeOf(value, context);
  if (node.operator === 'isFilled') {
    if (goType === 'any' || goType === RAW_VALUE) return isFilledUnknown(value, outcome, context);
    if (goType === RAW || goType === 'bson.D') {
      const length = applied('len', context.operand(value));
      if (goType === RAW) return binary(length, outcome ? '>' : '<=', EMPTY_LENGTH);
      return binary(length, outcome ? '>' : '==', '0');
    }
  }
  if (/^(\*|\[\]|bson\.(A|D|Raw)$)/.test(goType)) return compared(context.operand(value), 'nil', !outcome);
  return so(applied(from('slices', 'Contains'), FALSY, boxed(value, context)), !outcome);
};

/** A key that a function literal can compare with each element's. */
export function keyOf(key: Value, context: Context): Doc {
  return key.kind === 'string' ? quote(key.value) : repeatable('key', context.operand(key), context);
}

/** The function that `slices` finds a document's element with. */
export function hasKey(key: Doc, context: Context): Doc {
  const element = spareName('e', context);
  return atAnyDepth(code`func(${element} ${bson('E')}) bool { return ${element}.Key == ${key} }`);
}

const has: Test = ({ operands }, outcome, context) => {
  const [document, key] = operands as [Value, Value];
  const subject = context.operand(document);
  if (goTypeOf(document, context) === RAW)
    return so(code`${subject}.Lookup(${context.operand(key)}).IsZero()`, !outcome);
  return so(applied(from('slices', 'ContainsFunc'), subject, hasKey(keyOf(key, context), context)), outcome);
};

export const TESTS = {
  not: ({ operands }, outcome, context) => condition(operands[0]!, !outcome, context),
  and: junction,
  or: junction,
  isTruthy: truth,
  isFilled: truth,
  isNull,
  is,
  equal,
  less: ordered,
  lessOrEqual: ordered,
  greater: ordered,
  greaterOrEqual: ordered,
  has,
} satisfies Partial<Record<Operator, Test>>;

/** What is true where the test has this outcome. */
export function condition(test: Value, outcome: boolean, context: Context): Expression {
  if (outcome) return context.expression(test);
  if (test.kind === 'boolean') return String(!test.value);
  const write = test.kind === 'computed' && (TESTS as Partial<Record<Operator, Test>>)[test.operator];
  if (!write) return prefixed('!', context.expression(test));
  vouchFor(test as Computed, context);
  return write(test as Computed, false, context);
}

/** A negated test does not pass through the table of operators, which is where these are looked at. */
function vouchFor(node: Computed, context: Context): void {
  if (SIGNS[node.operator] && heldType(node.operands[0]!) === 'any') refuseUnknownType(node, context);
  if (node.assumption) context.warn('assumed-type', node.assumption, node);
}
