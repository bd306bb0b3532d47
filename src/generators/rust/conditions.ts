import * as build from '../../ir/build';
import { isNumberType } from '../../ir/operators';
import type { Operator, TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code, joined, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator, typedTruth } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { filled } from '../conventions/lists';
import { enclosed, once } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { BSON, isWidening, owned, ownedExpression, passed, unsigned } from './held';
import { bson } from './imports';
import { call, choice, ELEMENTS, matching } from './literals';
import { beside, isLiteral, numberFrom } from './numbers';
import { unsignedCount } from './results';
import { borrowed, lazily, receiver, reference, taken, termOf, textOf, wordFor } from './terms';
import { isStaticText } from './variables';

const VARIANTS: Record<TestedType, string[]> = {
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
    context.operand(value),
    joined(
      variants.map((variant) => code`${BSON}::${variant}`),
      ' | ',
    ),
  );

const isEmpty = (value: Value, context: Context): Doc => pair(receiver(value, context), '.is_empty()');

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
  if (isZero && (sign === '<' || sign === '>=' || sign === '<=')) return undefined;
  if (isOperator(size, 'length', 'unitCount', 'codePointCount') && isZero)
    return negated(isEmpty(size.operands[0]!, context), sign !== '==');
  const own = isOperator(size, 'length')
    ? pair(receiver(size.operands[0]!, context), '.len()')
    : (unsigned(size, context) ?? unsignedCount(size, context));
  return own && comparison(own, sign, String(second.value));
}

function compared(first: Value, sign: string, second: Value, context: Context): Expression {
  return (
    sizeComparison(first, sign, second, context) ??
    comparison(beside(first, second, RANK.sum, context), sign, beside(second, first, RANK.sum, context))
  );
}

/** A value for code that only reads it more than once. A field costs less to look up again than to clone. */
const readTwice = (value: Value, context: Context): Value =>
  value.kind === 'field' ? value : once(value, wordFor(value) ?? 'value', context);

/** Both sides as references, or neither. */
function equalInPlace(first: Value, sign: string, second: Value, context: Context): Expression {
  const terms = [termOf(first, context), termOf(second, context)];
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
  return choice(code`${left!}.element_type() == ${right!}.element_type()`, isSame, byValue);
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
  const term = termOf(value, context);
  const own = term.mode === 'reference' ? pair('*', enclosed(term, RANK.prefix)) : enclosed(term, RANK.sum);
  return comparison(own, isSo ? '==' : '!=', code`${BSON}::Null`);
}

export const setting = ({ operands }: Computed, context: Context): Doc =>
  imported('std', 'env', code`::var(${context.operand(operands[0]!)})`);

const FALSY = [code`${BSON}::Null`, 'false.into()', '0.into()', '0_i64.into()', '0.0.into()', '"".into()'];
const UNFILLED = [...FALSY, bson('bson', '!([])'), bson('bson', '!({})')];

function truth(node: Computed, isSo: boolean, context: Context): Expression {
  const [value] = node.operands as [Value];
  const type = heldType(value);
  const plain = typedTruth(node);
  if (plain) return holds(plain, isSo, context);
  if (node.operator === 'isFilled' && type === 'document') return negated(isEmpty(value, context), isSo);
  if (type === 'optionalDocument')
    return negated(code`${passed(value, type, context)}.is_none_or(${bson('Document')}::is_empty)`, isSo);
  const empty = list(filled(ELEMENTS), node.operator === 'isTruthy' ? FALSY : UNFILLED);
  return negated(code`${empty}.contains(${passed(value, 'any', context)})`, isSo);
}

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
      case 'greater': {
        const isSize = !isSo && isLiteral(second) && Number(second.value) === 0;
        const none = isSize && sizeComparison(first, '==', second, context);
        if (none) return none;
      }
    }
  }
  return negated(context.expression(test), !isSo);
}

const logical =
  (sign: string, rank: number): OperatorEmitter =>
  ({ operands: [first, second] }, context) => {
    const left = context.operand(first!, rank);
    const right = lazily(() => context.expression(second!), context);
    return ranked(rank, code`${left} ${sign} ${enclosed(right, rank)}`);
  };

/** A branch, with its set-up inside it. */
function branch(write: () => Doc, context: Context): Doc[] {
  const { result, setUps } = context.apart(write);
  return [...setUps, result];
}

function choose(node: Computed, context: Context): Expression {
  const [written, given, second] = node.operands as [Computed, Value, Value];
  const isFallback = Boolean(asFallback(node));
  const first = isFallback ? readTwice(given, context) : given;
  const isText = isStaticText(node);
  const test = context.operand(isFallback ? { ...written, operands: [first] } : written);
  const [whenTrue, whenFalse] = [first, second].map((value) =>
    branch(() => (isText ? context.operand(value) : owned(value, node.type, context)), context),
  );
  const chosen = choice(test, whenTrue!, whenFalse!);
  return isText ? reference(chosen.code, chosen.rank) : chosen;
}

function orElse({ operands, type }: Computed, context: Context): Expression {
  const [first, second] = operands as [Value, Value];
  const isOptional = heldType(first) === 'optionalDocument';
  const subject = isOptional ? enclosed(taken(first, context), 0) : borrowed(first, context);
  const other = enclosed(
    lazily(() => ownedExpression(second, type, context), context),
    0,
  );
  if (!isOptional) return matching(subject, [code`${BSON}::Null => ${other}`, 'value => value.clone()']);
  if (type === 'document' && !/\?|return/.test(textOf(other)))
    return second.kind === 'document' && !second.entries.length
      ? code`${subject}.unwrap_or_default()`
      : code`${subject}.unwrap_or(${other})`;
  const found = type === 'any' ? 'found.into()' : type === 'document' ? 'found' : 'Some(found)';
  return matching(subject, [`Some(found) => ${found}`, code`None => ${other}`]);
}

const test: OperatorEmitter = (node, context) => holds(node, true, context);

export const conditions = {
  not: test,
  and: logical('&&', RANK.and),
  or: logical('||', RANK.or),
  choose,
  orElse,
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
