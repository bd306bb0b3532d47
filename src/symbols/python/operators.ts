import { placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Evaluation, Operators, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { fitsInt32, isEmpty, someValue } from '../../ir/values';
import { documentOf } from '../../values/documents';
import { checkDivisor, floorDivide, integerOperation } from '../../values/integers';
import { compare } from '../comparisons';
import { onTimes } from './time-arithmetic';

export function int(value: bigint, { start, end }: Span): Term {
  return fitsInt32(value)
    ? build.int32(Number(value), { start, end })
    : { kind: 'integer', value, start, end };
}

/** An int's value. Int64 and bool are kinds of int. */
export function intIn(term: Term): bigint | undefined {
  return term.kind === 'int32' || term.kind === 'int64' || term.kind === 'integer' || term.kind === 'boolean'
    ? BigInt(term.value)
    : undefined;
}

function floatIn(term: Term): number | undefined {
  const whole = intIn(term);
  return whole === undefined ? (term.kind === 'double' ? term.value : undefined) : Number(whole);
}

/** What `str` gives, for the constants whose text is the same in every version of Python. */
export function toText(term: Term): string | undefined {
  switch (term.kind) {
    case 'string':
      return term.value;
    case 'boolean':
      return term.value ? 'True' : 'False';
    case 'null':
      return 'None';
    case 'objectId':
      return term.hex;
    case 'decimal128':
      return term.text;
    case 'double': {
      const size = Math.abs(term.value);
      return size >= 1e-4 && size < 1e16
        ? String(term.value) + (Number.isInteger(size) ? '.0' : '')
        : undefined;
    }
    default:
      return intIn(term)?.toString();
  }
}

function truth(term: Term): boolean | undefined {
  if (term.kind === 'null') return false;
  if (term.kind === 'string') return term.value !== '';
  if (term.kind === 'document' || term.kind === 'array') return !isEmpty(term);
  const value = floatIn(term);
  return value === undefined ? undefined : value !== 0;
}

function onFloats(operator: string, left: number, right: number, at: Span): number | undefined {
  if (operator === '/' || operator === '//' || operator === '%' || (operator === '**' && right < 0))
    checkDivisor(operator === '**' ? left : right, at);
  const remainder = left % right;
  const isOpposite = remainder !== 0 && remainder < 0 !== right < 0;
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    case '//':
      return Math.round((left - remainder) / right) - Number(isOpposite) || 0 * (left / right);
    case '%':
      return isOpposite ? remainder + right : remainder || 0 * right;
    case '**':
      return Number.isFinite(left ** right)
        ? left ** right
        : refuse('invalid-value', 'this power is not a finite real number', at);
    default:
      return undefined;
  }
}

function onNumbers(operator: string, left: Term, right: Term, at: Span): Term | undefined {
  const [a, b] = [intIn(left), intIn(right)];
  const [x, y] = [floatIn(left), floatIn(right)];
  if (x === undefined || y === undefined) return undefined;
  const holds = compare(operator, a ?? x, b ?? y);
  if (holds !== undefined) return build.boolean(holds, at);
  if (a !== undefined && b !== undefined) {
    if (operator === '//' || operator === '%') checkDivisor(b, at);
    const value =
      operator === '//'
        ? floorDivide(a, b)
        : operator === '%'
          ? a - b * floorDivide(a, b)
          : integerOperation(operator, a, b, at);
    const isLogical = left.kind === 'boolean' && right.kind === 'boolean' && '&|^'.includes(operator);
    if (value !== undefined) return isLogical ? build.boolean(value === 1n, at) : int(value, at);
  }
  const value = onFloats(operator, x, y, at);
  return value === undefined ? undefined : build.double(value, at);
}

function repeated(
  sequence: Term,
  count: bigint | undefined,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  if (
    count === undefined ||
    (sequence.kind !== 'string' && sequence.kind !== 'array' && sequence.kind !== 'binary')
  )
    return undefined;
  if (sequence.kind === 'array' && someValue(sequence, (value) => value.kind.startsWith('new')))
    refuse('invalid-value', 'this repeats one id, not a new one each time; write the list out', at);
  const times = Math.max(Number(count), 0);
  evaluation.expansion.grow(Math.max(evaluation.expansion.extentOf(sequence).size - 1, 1) * times, at);
  if (sequence.kind === 'string') return build.string(sequence.value.repeat(times), at);
  const items = sequence.kind === 'array' ? sequence.elements : sequence.bytes;
  const all = { length: items.length * times };
  if (sequence.kind === 'array')
    return build.array(
      Array.from(all, (_, index) => sequence.elements[index % items.length]!),
      at,
    );
  return build.binary(
    0,
    Uint8Array.from(all, (_, index) => sequence.bytes[index % items.length]!),
    at,
  );
}

/** Python orders by code point. Moving the surrogates above all other units makes JavaScript's order the same. */
const byCodePoint = (text: string): string =>
  text.replace(/[\ud800-\uffff]/g, (unit) =>
    String.fromCharCode(unit.charCodeAt(0) + (unit < '\ue000' ? 0x2000 : -0x800)),
  );

function onSequences(
  operator: string,
  left: Term,
  right: Term,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  if (operator === '*')
    return repeated(left, intIn(right), at, evaluation) ?? repeated(right, intIn(left), at, evaluation);
  if (left.kind === 'string' && right.kind === 'string') {
    const holds =
      operator === '+' ? undefined : compare(operator, byCodePoint(left.value), byCodePoint(right.value));
    if (holds !== undefined) return build.boolean(holds, at);
    return operator === '+' ? joinText([left, right], at, evaluation) : undefined;
  }
  if (operator === '+' && left.kind === 'binary' && right.kind === 'binary') {
    evaluation.expansion.grow(left.bytes.length + right.bytes.length, at);
    const bytes = new Uint8Array(left.bytes.length + right.bytes.length);
    bytes.set(left.bytes);
    bytes.set(right.bytes, left.bytes.length);
    return build.binary(0, bytes, at);
  }
  if (operator === '+' && left.kind === 'array' && right.kind === 'array') {
    evaluation.expansion.growBy(left.elements.length + right.elements.length, at);
    return build.array(left.elements.concat(right.elements), at);
  }
  if (operator !== '|' || left.kind !== 'document' || right.kind !== 'document') return undefined;
  evaluation.expansion.growBy(left.entries.length + right.entries.length, at);
  return documentOf(left.entries.concat(right.entries), at);
}

function onNone(operator: string, left: Term, right: Term, at: Span): Term | undefined {
  const isKnown = truth(left) !== undefined && truth(right) !== undefined;
  if (!isKnown || (left.kind !== 'null' && right.kind !== 'null') || !/^(is|isnot|[=!]=)$/.test(operator))
    return undefined;
  return build.boolean((left.kind === right.kind) === (operator === 'is' || operator === '=='), at);
}

function binary(
  operator: string,
  left: Term,
  right: Term,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  if (operator === '/' && left.kind === 'builtin' && left.builtin.isSetUp) return placed(left, at);
  if (/^([^<>=!]+|<<|>>)=$/.test(operator)) {
    // On a list or a dict this changes the value itself, under every name that it has.
    if (left.kind === 'array' || left.kind === 'document') return undefined;
    return binary(operator.slice(0, -1), left, right, at, evaluation);
  }
  return (
    onNone(operator, left, right, at) ??
    onNumbers(operator, left, right, at) ??
    onSequences(operator, left, right, at, evaluation) ??
    onTimes(operator, left, right, at, floatIn)
  );
}

function unary(operator: string, operand: Term, at: Span): Term | undefined {
  if (operator.length > 1 && operator !== 'not') return undefined;
  if (operator === 'not')
    return truth(operand) === undefined ? undefined : build.boolean(!truth(operand), at);
  const whole = intIn(operand);
  if (whole !== undefined) return int(operator === '-' ? -whole : operator === '~' ? ~whole : whole, at);
  if (operator === '~') return undefined;
  if (operand.kind === 'duration')
    return {
      ...placed(operand, at),
      microseconds: operator === '-' ? -operand.microseconds : operand.microseconds,
    };
  return operand.kind === 'double'
    ? build.double(operator === '-' ? -operand.value : operand.value, at)
    : undefined;
}

export const OPERATORS: Operators = {
  textOf: toText,
  unary,
  binary,
  truth,
};
