// Moving a run-time date by a length of time.
import { compute, demand } from '../evaluator/run-time/types';
import type { Evaluation, Term } from '../evaluator/vocabulary';
import * as build from '../ir/build';
import type { Span } from '../ir/node';
import type { Value } from '../ir/values';

export function shifted(date: Value, microseconds: bigint, at: Span, evaluation: Evaluation): Value {
  const time = compute('milliseconds', [demand(date, 'date', evaluation)], 'int64', date);
  const amount = build.int64((microseconds < 0n ? -microseconds : microseconds) / 1000n, at);
  return compute(
    'toDate',
    [compute(microseconds < 0n ? 'subtract' : 'add', [time, amount], 'int64', at)],
    'date',
    at,
  );
}

export function onDuration(
  operator: string,
  date: Value,
  length: Term,
  at: Span,
  evaluation: Evaluation,
): Value | undefined {
  if (operator !== '+' && operator !== '-') return undefined;
  if (length.kind === 'duration')
    return shifted(date, operator === '+' ? length.microseconds : -length.microseconds, at, evaluation);
  if (length.kind !== 'printable' || !length.milliseconds) return undefined;
  const time = compute('milliseconds', [demand(date, 'date', evaluation)], 'int64', date);
  return compute(
    'toDate',
    [
      compute(
        operator === '+' ? 'add' : 'subtract',
        [time, demand(length.milliseconds, 'int64', evaluation)],
        'int64',
        at,
      ),
    ],
    'date',
    at,
  );
}
