import * as build from '../../ir/build';
import { isNumberType } from '../../ir/operators';
import type { Operator, TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code, joined, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator, typedTruth } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { BSON, isWidening, passed } from './held';
import { bson } from './imports';
import { call, choice, textOf } from './literals';
import { beside, isLiteral, numberFrom } from './numbers';
import { counted, isDriversCount, unsigned } from './results';
import { borrowed, inner, lazily, namedTerm, readTwice, receiver } from './terms';
import { falseValues } from './truth';
import { isStaticText } from './variables';

export const VARIANTS: Record<TestedType, string[]> = {
  string: ['String'],
  number: ['Int32', 'Int64', 'Double'],
  boolean: ['Boolean'],
  array: ['Array'],
  document: ['Document'],
  date: ['DateTime'],
  objectId: ['ObjectId'],
};

/** The methods that give an Option of a Bson's content. */
export const GETTERS: Partial<Record<VariableType, string>> = {
  string: 'as_str',
  boolean: 'as_bool',
  objectId: 'as_object_id',
  date: 'as_datetime',
  document: 'as_document',
  array: 'as_array',
};

const negated = (expression: Expression, isSo = true): Expression =>
  isSo ? ranked(RANK.prefix, pair('!', enclosed(expression, RANK.prefix))) : expression;

const matches = (value: Value, variants: readonly string[], context: Context): Doc =>
  call(
    'matches!',
    inner(value, 0, context),
    joined(
      variants.map((variant) => code`${BSON}::${variant}`),
      ' | ',
    ),
  );

const isEmpty = (value: Value, context: Context): Doc => pair(counted(value, context), '.is_empty()');

/** A `<` after a cast would open the type's arguments. */
function comparison(left: Doc, sign: string, right: Doc): Expression {
  const isCast = sign === '<' && / as \w+$/.test(textOf(left));
  return ranked(RANK.comparison, code`${isCast ? code`(${left})` : left} ${sign} ${right}`);
}

/** A count or a length is compared with a whole number in its own type. */
function sizeComparison(first: Value, sign: string, second: Value, context: Context): Expression | undefined {
  if (!isLiteral(second) || second.value < 0 || !Number.isSafeInteger(Number(second.value))) return undefined;
  const size = isWidening(first) ? first.operands[0]! : first;
  const isZero = Number(second.value) === 0;
  // rustc warns of a comparison that an unsigned type decides.
  if (isZero && (sign === '<' || sign === '>=')) return undefined;
  if (isZero && sign === '<=') return sizeComparison(first, '==', second, context);
  if (isOperator(size, 'length', 'unitCount', 'codePointCount') && isZero)
    return negated(isEmpty(size.operands[0]!, context), sign !== '==');
  const own = unsigned(size, context);
  return own && comparison(own, sign, String(second.value));
}

function compared(first: Value, sign: string, second: Value, context: Context): Expression {
  // Two counts of the driver's have one type.
  if ([first, second].every(isDriversCount))
    return comparison(unsigned(first, context)!, sign, unsigned(second, context)!);
  return (
    sizeComparison(first, sign, second, context) ??
    comparison(beside(first, second, RANK.sum, context), sign, beside(second, first, RANK.sum, context))
  );
}

/** Both sides as references, or neither. */
function equalInPlace(first: Value, sign: string, second: Value, context: Context): Expression {
  const terms = [namedTerm(first, context), namedTerm(second, context)];
  const isMixed = terms.filter(({ mode }) => mode === 'reference').length === 1;
  const [left, right] = terms.map((term, index) =>
    isMixed && term.mode === 'reference' && !isStaticText(index ? second : first)
      ? pair('*', enclosed(term, RANK.prefix))
      : enclosed(term, RANK.sum),
  );
  return comparison(left!, sign, right!);
}

/** Bson's own equality tells 1 from 1.0. */
function equalValues(first: Value, second: Value, context: Context): Expression {
  const sides = [readTwice(first, context), readTwice(second, context)] as const;
  const [left, right] = sides.map((side) => receiver(side, context));
  const numbers = [left!, right!].map((side) => numberFrom(pair(side, '.clone()'), 'f64'));
  const isSame = enclosed(equalInPlace(sides[0], '==', sides[1], context), 0);
  const byValue = call('matches!', call('', ...numbers), '(Ok(a), Ok(b)) if a == b');
  return choice(
    code`${left!}.element_type() == ${right!}.element_type()`,
    { result: isSame },
    { result: byValue },
  );
}

export function equal(first: Value, second: Value, isSo: boolean, context: Context): Expression {
  const sign = isSo ? '==' : '!=';
  const type = heldType(second);
  if (heldType(first) !== 'any') {
    if (second.kind === 'boolean') return negated(context.expression(first), second.value !== isSo);
    if (type !== 'string') return compared(first, sign, second, context);
    const isBlank = second.kind === 'string' && second.value === '';
    return isBlank ? negated(isEmpty(first, context), !isSo) : equalInPlace(first, sign, second, context);
  }
  if (type === 'any') return negated(equalValues(first, second, context), !isSo);
  if (
    isLiteral(second) &&
    Math.abs(Number(second.value)) < 2 ** 31 &&
    Number.isInteger(Number(second.value))
  ) {
    const variants = [`Int32(${second.value})`, `Int64(${second.value})`, `Double(${second.value}.0)`];
    return negated(matches(first, variants, context), !isSo);
  }
  if (isNumberType(type)) {
    const number = context.operand(build.computed('convert', [second], 'double', second));
    const own = numberFrom(pair(receiver(first, context), '.clone()'), 'f64');
    return comparison(pair(own, '.ok()'), sign, code`Some(${number})`);
  }
  const getter = GETTERS[type];
  if (!getter) return equalInPlace(first, sign, build.computed('as', [second], 'any', second), context);
  const wanted = type === 'string' || type === 'date' ? borrowed(second, context) : context.operand(second);
  return comparison(code`${receiver(first, context)}.${getter}()`, sign, code`Some(${wanted})`);
}

const ORDERS: Readonly<Record<string, string>> = { '<': 'lt', '<=': 'le', '>': 'gt', '>=': 'ge' };

const ordered =
  (sign: string): OperatorEmitter =>
  ({ operands: [first, second] }, context) =>
    heldType(first!) === 'string'
      ? code`str::cmp(${borrowed(first!, context)}, ${borrowed(second!, context)}).is_${ORDERS[sign]!}()`
      : compared(first!, sign, second!, context);

function isNull(value: Value, isSo: boolean, context: Context): Expression {
  if (value.kind === 'computed' && value.operator === 'environment')
    return code`${setting(value, context)}.is_${isSo ? 'err' : 'ok'}()`;
  if (isOperator(value, 'upsertedId'))
    return code`${receiver(value.operands[0]!, context)}.upserted_id.is_${isSo ? 'none' : 'some'}()`;
  if (heldType(value) !== 'any') return code`${receiver(value, context)}.is_${isSo ? 'none' : 'some'}()`;
  const term = namedTerm(value, context);
  const own = term.mode === 'reference' ? pair('*', enclosed(term, RANK.prefix)) : enclosed(term, RANK.sum);
  return comparison(own, isSo ? '==' : '!=', code`${BSON}::Null`);
}

export const setting = ({ operands }: Computed, context: Context): Doc =>
  imported('std', 'env', code`::var(${context.operand(operands[0]!)})`);

function truth(node: Computed, isSo: boolean, context: Context): Expression {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  const plain = typedTruth(node);
  if (plain) return holds(plain, isSo, context);
  if (node.operator === 'isFilled' && type === 'document') return negated(isEmpty(value, context), isSo);
  if (type === 'optionalDocument')
    return negated(code`${passed(value, type, context)}.is_none_or(${bson('Document')}::is_empty)`, isSo);
  if (isOperator(value, 'environment'))
    return negated(code`${setting(value, context)}.is_ok_and(|value| !value.is_empty())`, !isSo);
  const all = falseValues(node.operator === 'isFilled', context);
  return negated(call(`${all}.contains`, passed(value, 'any', context)), isSo);
}

const OPPOSITES: Partial<Record<Operator, string>> = {
  less: '>=',
  lessOrEqual: '>',
  greater: '<=',
  greaterOrEqual: '<',
};

/** A test, or its opposite. */
export function holds(test: Value, isSo: boolean, context: Context): Expression {
  if (test.kind === 'computed') {
    const [first, second] = test.operands as [Value, Value];
    switch (test.operator) {
      case 'not':
        return holds(first, !isSo, context);
      case 'equal':
        return equal(first, second, isSo, context);
      case 'isNull':
        return isNull(first, isSo, context);
      case 'isTruthy':
      case 'isFilled':
        return truth(test, isSo, context);
    }
    const opposite = !isSo && OPPOSITES[test.operator];
    // NaN fails a comparison and its opposite alike.
    if (opposite && /^(int32|int64|date)$/.test(heldType(first)))
      return compared(first, opposite, second, context);
  }
  return isSo ? context.expression(test) : negated(namedTerm(test, context));
}

/** What follows an `if` or a `while`. */
export const testOf = (test: Value, context: Context): Doc => inner(test, 0, context);

const runOf = (value: Value, operator: Operator): readonly Value[] =>
  isOperator(value, operator) ? value.operands.flatMap((operand) => runOf(operand, operator)) : [value];

const logical =
  (sign: string, rank: number): OperatorEmitter =>
  (node, context) => {
    const [first, ...rest] = runOf(node, node.operator);
    const left = inner(first!, RANK.comparison, context);
    const others = rest.map((operand) =>
      enclosed(
        lazily(() => context.expression(operand), context),
        RANK.comparison,
      ),
    );
    return ranked(rank, joined([left, ...others], ` ${sign} `));
  };

const test: OperatorEmitter = (node, context) => holds(node, true, context);

export const conditions = {
  not: test,
  and: logical('&&', RANK.and),
  or: logical('||', RANK.or),
  isTruthy: test,
  isFilled: test,
  isNull: test,
  is: ({ operands, tested }, context) =>
    matches(
      operands[0]!,
      VARIANTS[tested!].map((variant) => `${variant}(_)`),
      context,
    ),
  equal: test,
  less: ordered('<'),
  lessOrEqual: ordered('<='),
  greater: ordered('>'),
  greaterOrEqual: ordered('>='),
} satisfies Partial<Record<Operator, OperatorEmitter>>;
