// The BSON type of a plain JavaScript number.
import type { Evaluation, Term, TermOf } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { fitsInt32, INT64_MAX, INT64_MIN } from '../../ir/values';
import type { Value } from '../../ir/values';
import { isExactly } from '../../values/decimals';

export function isRounded({ value, text: digits }: TermOf<'number'>): boolean {
  return (
    digits !== undefined &&
    /^-?\d+$/.test(digits) &&
    !Number.isSafeInteger(value) &&
    !isExactly(value, digits)
  );
}

export function warnOfKeptDigits(term: Term, evaluation: Evaluation): void {
  evaluation.warn(
    'exact-number',
    'JavaScript would not keep this number as it is written; every digit is kept here',
    term,
  );
}

/** What the Node driver sends for a number: an int32 where it is whole and fits, else a double. */
export function numberValue(term: TermOf<'number'>, doubleSpelling: string, evaluation: Evaluation): Value {
  const { value, text: digits } = term;
  if (Number.isInteger(value) && fitsInt32(value) && !Object.is(value, -0)) {
    if (digits?.includes('.'))
      evaluation.warn(
        'whole-number',
        `a whole number is sent as an int32 however it is spelled; for a double write ${doubleSpelling}`,
        term,
      );
    return build.int32(value, term);
  }
  if (isRounded(term)) {
    const exact = BigInt(digits!);
    if (exact >= INT64_MIN && exact <= INT64_MAX) {
      warnOfKeptDigits(term, evaluation);
      return build.int64(exact, term);
    }
    evaluation.warn(
      'exact-number',
      'no integer type holds this number, so it is rounded to a double; a Decimal128 keeps 34 digits',
      term,
    );
  }
  return build.double(value, term);
}
