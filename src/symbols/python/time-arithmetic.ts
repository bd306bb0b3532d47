import { placed } from '../../evaluator/terms';
import type { Term, TermOf } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { checkDivisor } from '../../values/integers';
import { dateFrom } from '../clock';

const YEAR_1 = -62135596800_000_000n;
const YEAR_10000 = 253402300800_000_000n;
const LONGEST_DURATION = 1e9 * 86_400e6;

/** Python rounds a half to the even neighbour. */
export function roundToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

export function duration(microseconds: bigint | number, { start, end }: Span): TermOf<'duration'> {
  if (!(Math.abs(Number(microseconds)) < LONGEST_DURATION))
    refuse('invalid-value', 'this is longer than a timedelta can be', { start, end });
  return {
    kind: 'duration',
    microseconds: typeof microseconds === 'bigint' ? microseconds : BigInt(roundToEven(microseconds)),
    start,
    end,
  };
}

export function wallClock({
  microseconds,
  offsetMinutes = 0,
}: Pick<TermOf<'datetime'>, 'microseconds' | 'offsetMinutes'>): bigint {
  return microseconds + BigInt(offsetMinutes) * 60_000_000n;
}

export function datetime(
  microseconds: bigint,
  offsetMinutes: number | undefined,
  { start, end }: Span,
): TermOf<'datetime'> {
  const term = { kind: 'datetime' as const, microseconds, offsetMinutes, start, end };
  if (wallClock(term) < YEAR_1 || wallClock(term) >= YEAR_10000)
    refuse('invalid-value', 'a datetime holds only the years 1 to 9999; DatetimeMS holds the rest', term);
  return term;
}

function shifted(time: Term, microseconds: bigint, at: Span): Term | undefined {
  if (time.kind === 'datetime') return datetime(time.microseconds + microseconds, time.offsetMinutes, at);
  if (time.kind === 'duration') return duration(time.microseconds + microseconds, at);
  return time.kind === 'now' ? dateFrom(time, time.offset + Number(microseconds / 1000n), at) : undefined;
}

/** `time_ns() // 1_000_000`, and that plus or minus a constant: Python's way to write `Date.now()`. */
function onClock(
  operator: string,
  clock: TermOf<'nowField'>,
  amount: number | undefined,
  at: Span,
): Term | undefined {
  if (clock.field === 'nanoseconds')
    return operator === '//' && amount === 1e6 ? { ...placed(clock, at), field: 'milliseconds' } : undefined;
  if (amount === undefined || (operator !== '+' && operator !== '-')) return undefined;
  return { ...placed(clock, at), added: clock.added + (operator === '+' ? amount : -amount) };
}

export function onTimes(
  operator: string,
  left: Term,
  right: Term,
  at: Span,
  floatIn: (term: Term) => number | undefined,
): Term | undefined {
  if (left.kind === 'nowField') return onClock(operator, left, floatIn(right), at);
  if (right.kind === 'duration' && (operator === '+' || operator === '-'))
    return shifted(left, operator === '+' ? right.microseconds : -right.microseconds, at);
  if (left.kind === 'duration' && operator === '+') return shifted(right, left.microseconds, at);
  if (left.kind === 'datetime' && right.kind === 'datetime' && operator === '-')
    return duration(left.microseconds - right.microseconds, at);

  const [length, other] = operator === '*' && right.kind === 'duration' ? [right, left] : [left, right];
  const factor = floatIn(other);
  if (length.kind !== 'duration' || factor === undefined || (operator !== '*' && operator !== '/'))
    return undefined;
  if (operator === '*')
    return duration(
      Number.isInteger(factor) ? length.microseconds * BigInt(factor) : Number(length.microseconds) * factor,
      at,
    );
  checkDivisor(factor, at);
  return duration(Number(length.microseconds) / factor, at);
}
