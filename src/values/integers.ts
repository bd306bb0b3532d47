import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';

/** Far beyond any BSON number, yet small enough that every step is instant. */
const MAX_BITS = 4096n;

function tooLarge(at: Span): never {
  return refuse('limit-exceeded', `this number has more than ${MAX_BITS} bits`, at);
}

export function checkDivisor(divisor: number | bigint, at: Span): void {
  if (Number(divisor) === 0) refuse('invalid-value', 'this divides by zero', at);
}

export function integerLiteral(digits: string, at: Span): bigint {
  return digits.length > MAX_BITS ? tooLarge(at) : BigInt(digits);
}

function apply(operator: string, left: bigint, right: bigint, at: Span): bigint | undefined {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '&':
      return left & right;
    case '|':
      return left | right;
    case '^':
      return left ^ right;
    case '<<':
    case '>>':
      if (right < 0n) refuse('invalid-value', 'a shift cannot be negative', at);
      if (operator === '>>') return left >> (right > 4n * MAX_BITS ? 4n * MAX_BITS : right);
      return right > MAX_BITS ? tooLarge(at) : left << right;
    case '**':
      if (right < 0n) return undefined;
      if (left >= -1n && left <= 1n) return right === 0n ? 1n : left ** (2n - (right % 2n));
      return BigInt(left.toString(2).length - 1) * right > 2n * MAX_BITS ? tooLarge(at) : left ** right;
    default:
      return undefined;
  }
}

/** The operators that mean the same for JavaScript's BigInt and Python's int. */
export function integerOperation(
  operator: string,
  left: bigint,
  right: bigint,
  at: Span,
): bigint | undefined {
  const result = apply(operator, left, right, at);
  return result !== undefined && (result < 0n ? -result : result) >> MAX_BITS ? tooLarge(at) : result;
}

export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  return dividend % divisor !== 0n && dividend < 0n !== divisor < 0n ? quotient - 1n : quotient;
}
