import { isBoxed, isUndefined, number, placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Evaluation, Operators, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { ARITHMETIC } from '../../values/doubles';
import { checkDivisor, integerOperation } from '../../values/integers';
import { millisecondsFrom } from '../clock';
import { compare } from '../comparisons';

const bigint = (value: bigint, { start, end }: Span): Term => ({ kind: 'bigint', value, start, end });
const isNumber = (term: Term): boolean =>
  term.kind === 'number' || term.kind === 'int32' || term.kind === 'double';

export function toNumber(term: Term): number | undefined {
  switch (term.kind) {
    case 'number':
    case 'int32':
    case 'double':
    case 'int64':
    case 'bigint':
    case 'boolean':
      return Number(term.value);
    case 'string':
      // A long one would be scanned at each use.
      return term.value.length > 1000 ? undefined : Number(term.value);
    case 'decimal128':
      return Number(term.text);
    case 'date':
      return Number(term.milliseconds);
    default:
      return undefined;
  }
}

/** The text of a constant whose text does not depend on the machine. */
export function toText(term: Term): string | undefined {
  // Reading a string as a number would scan it at each step of a long concatenation.
  if (term.kind === 'string') return term.value;
  if (term.kind === 'objectId') return term.hex;
  if (term.kind === 'decimal128') return term.text;
  return term.kind === 'date' || toNumber(term) === undefined || !('value' in term)
    ? undefined
    : String(term.value);
}

const KNOWN_AT_RUN_TIME =
  /^(unknown|variable|computed|result|printable|field|insertedId|nowField|inert|builtin)$/;

function truth(term: Term): boolean | undefined {
  if (term.kind === 'null') return false;
  if (isBoxed(term)) return true;
  // Inside a document, 0n and a Long have become the same, and only one of them is false.
  if (term.kind === 'int64' && !term.value) return undefined;
  // Any unknown member of a client or a database is read as a name, though it may be a flag such as `isConnected`.
  if (term.kind === 'handle') return (term.target.kind === 'client' && term.connection?.isOwn) || undefined;
  if (isNumber(term) || term.kind === 'string' || term.kind === 'boolean' || term.kind === 'bigint')
    return 'value' in term && Boolean(term.value);
  return KNOWN_AT_RUN_TIME.test(term.kind) ? undefined : true;
}

/** Null and undefined equal each other loosely, and nothing else at all. */
function onNull(operator: string, left: Term, right: Term): boolean | undefined {
  if (!/^[=!]=/.test(operator) || truth(left) === undefined || truth(right) === undefined) return undefined;
  const isEqual =
    left.kind === right.kind && (operator.length === 2 || isUndefined(left) === isUndefined(right));
  return isEqual === operator.startsWith('=');
}

function onBigints(operator: string, left: bigint, right: bigint, at: Span): Term | undefined {
  if (operator === '/' || operator === '%') checkDivisor(right, at);
  const value =
    operator === '/'
      ? left / right
      : operator === '%'
        ? left % right
        : integerOperation(operator, left, right, at);
  return value === undefined ? undefined : bigint(value, at);
}

function onTimes(operator: string, left: Term, right: Term, at: Span): Term | undefined {
  const isDate = (term: Term): boolean => term.kind === 'date' || term.kind === 'now';
  if (operator === '+' && (isDate(left) || isDate(right))) {
    return refuse(
      'invalid-value',
      'in JavaScript, adding to a date makes text; write new Date(date.getTime() + milliseconds)',
      at,
    );
  }
  const [time, shift] = operator === '+' && isNumber(left) ? [right, left] : [left, right];
  if (time.kind === 'nowField' && isNumber(shift) && (operator === '+' || operator === '-'))
    return { ...placed(time, at), added: ARITHMETIC[operator]!(time.added, toNumber(shift)!) };
  if (
    (time.kind !== 'now' && time.kind !== 'nowMilliseconds') ||
    !isNumber(shift) ||
    (operator !== '+' && operator !== '-')
  )
    return undefined;
  return millisecondsFrom(time, ARITHMETIC[operator]!(time.offset, toNumber(shift)!), at);
}

function comparison(operator: string, left: Term, right: Term): boolean | undefined {
  if (left.kind === 'null' || right.kind === 'null') return onNull(operator, left, right);
  const kinds = [left.kind, right.kind];
  // A Long or a Decimal128 is compared by its text, and a BigInt with a string by every digit.
  if (
    kinds.includes('int64') ||
    kinds.includes('decimal128') ||
    (kinds.includes('bigint') && kinds.includes('string'))
  )
    return undefined;
  if (left.kind === 'string' && right.kind === 'string' && !isBoxed(left) && !isBoxed(right))
    return compare(operator, left.value, right.value);
  const [a, b] = [toNumber(left), toNumber(right)];
  const isPrimitive = (term: Term): boolean => term.kind !== 'date' && !isBoxed(term);
  if (
    a === undefined ||
    b === undefined ||
    (/^[=!]=/.test(operator) && !(isPrimitive(left) && isPrimitive(right)))
  )
    return undefined;
  const differInType = left.kind !== right.kind && !(isNumber(left) && isNumber(right));
  if (differInType && /^[=!]==$/.test(operator)) return operator === '!==';
  return compare(
    operator,
    left.kind === 'bigint' ? left.value : a,
    right.kind === 'bigint' ? right.value : b,
  );
}

/** `require.main === module` holds in a file that is run, and not in one that is loaded for its entry. */
const isMainCheck = (one: Term, other: Term): boolean =>
  one.kind === 'builtin' &&
  one.name === 'require.main' &&
  other.kind === 'unknown' &&
  other.path.join() === 'module';

function binary(
  operator: string,
  left: Term,
  right: Term,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  if (/^[=!]==?$/.test(operator) && (isMainCheck(left, right) || isMainCheck(right, left)))
    return build.boolean(evaluation.hasEntry === operator.startsWith('!'), at);
  if (operator === 'in' || operator === 'instanceof') return undefined;
  const arithmetic = ARITHMETIC[operator];
  if (!arithmetic) {
    const holds = comparison(operator, left, right);
    return holds === undefined ? undefined : build.boolean(holds, at);
  }
  if (operator === '+' && (left.kind === 'string' || right.kind === 'string'))
    return joinText([left, right], at, evaluation);
  if (left.kind === 'bigint' && right.kind === 'bigint')
    return onBigints(operator, left.value, right.value, at);
  const time = onTimes(operator, left, right, at);
  if (time) return time;
  const [a, b] = [toNumber(left), toNumber(right)];
  if (a === undefined || b === undefined) return undefined;
  if ([left, right].some(({ kind }) => kind === 'bigint' || kind === 'int64' || kind === 'decimal128')) {
    return refuse(
      'invalid-value',
      `JavaScript's ${operator} does not keep a 64-bit or decimal number exact; write the result, or use BigInt on both sides`,
      at,
    );
  }
  return number(arithmetic(a, b), at);
}

function unary(operator: string, operand: Term, at: Span): Term | undefined {
  if (operator === 'typeof' || operator === 'void') return undefined;
  if (operator === '!') return truth(operand) === undefined ? undefined : build.boolean(!truth(operand), at);
  if (operand.kind === 'bigint')
    return operator === '+' ? undefined : bigint(operator === '-' ? -operand.value : ~operand.value, at);
  if (operand.kind === 'now' && operator === '+') return millisecondsFrom(operand, operand.offset, at);
  const value = operand.kind === 'int64' || operand.kind === 'decimal128' ? undefined : toNumber(operand);
  if (value === undefined) return undefined;
  if (operator === '~') return number(~value, at);
  const text = operand.kind === 'number' ? operand.text : undefined;
  if (operator === '+') return number(value, at, text);
  return number(-value, at, text && (text.startsWith('-') ? text.slice(1) : `-${text}`));
}

export const OPERATORS: Operators = {
  textOf: toText,
  unary,
  binary,
  truth,
};
