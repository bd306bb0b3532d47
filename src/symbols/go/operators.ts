// What Go's operators do beyond those of the other languages with declared types.
import { not } from '../../evaluator/run-time/conditions';
import { isWhole } from '../../evaluator/run-time/numbers';
import type { Evaluation, Operators, RunTimeRules, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import { compare } from '../comparisons';
import { operatorsWith, RUN_TIME_OPERATORS } from '../typed/operators';
import { constantTime } from '../typed/times';
import { asDeclaredText } from './conversions';
import { isCaught, isError } from './errors';
import { isNil } from './nil-slices';
import { isNumeric, onConstants, typeOfNumber, whole, withSign } from './numbers';
import { textOf } from './printing';
import { onRandomByte } from './random-bytes';
import { onDurations } from './times';

const SHARED = operatorsWith(textOf);
const siteOf = (name: string, { start, end }: Span, evaluation: Evaluation): Site => ({
  name,
  evaluation,
  start,
  end,
});
const isEquality = (operator: string): boolean => operator === '==' || operator === '!=';

/** What tells a constant from another of its kind. */
function identityOf(term: Term, site: Site): string | undefined {
  return term.kind === 'objectId' ? term.hex : constantTime(term, site)?.microseconds.toString();
}

export const OPERATORS: Operators = {
  ...SHARED,
  unary(operator, operand, at, evaluation) {
    if (operand.kind === 'duration' && operator === '-')
      return { ...operand, microseconds: -operand.microseconds, start: at.start, end: at.end };
    return isNumeric(operand)
      ? withSign(operator, operand, at)
      : SHARED.unary(operator, operand, at, evaluation);
  },
  binary(operator, left, right, at, evaluation) {
    if (isNumeric(left) && isNumeric(right)) return onConstants(operator, left, right, at);
    if (left.kind === 'inert' || right.kind === 'inert')
      applicationLogic('looking at an error that has no name', at);
    const site = siteOf(operator, at, evaluation);
    const [a, b] = [identityOf(left, site), identityOf(right, site)];
    if (a && b && isEquality(operator)) return build.boolean(compare(operator, a, b)!, at);
    return (
      onRandomByte(operator, left, right) ??
      onDurations(operator, left, right, site) ??
      SHARED.binary(operator, left, right, at, evaluation)
    );
  },
};

/** A constant such as `2.0` is an integer beside one. */
function beside(term: Term, other: Term, evaluation: Evaluation): Term {
  const known = evaluation.constant(term);
  const isUntyped = known.kind === 'double' && !typeOfNumber(known) && Number.isInteger(known.value);
  return isUntyped && (other.kind === 'result' || isWhole(other as Value))
    ? whole(BigInt(known.value), term)
    : term;
}

function equality(first: Term, second: Term, site: Site): Value | undefined {
  const isAnError = (term: Term): boolean =>
    isCaught(term) || (term.kind === 'printable' && Boolean(term.message));
  if (isAnError(first) || isAnError(second))
    return first.kind === 'null' || second.kind === 'null'
      ? build.boolean(false, site)
      : isError(first, second, site);
  const other = second.kind === 'null' ? first : first.kind === 'null' && second;
  return other ? isNil(other, site) : undefined;
}

export const binaryAtRunTime: RunTimeRules['binary'] = (operator, first, second, at, evaluation) => {
  const site = siteOf(operator, at, evaluation);
  const same = isEquality(operator) ? equality(first, second, site) : undefined;
  if (same) return operator === '==' ? same : not(same, at);
  if (first.kind === 'printable' && first.compare)
    return first.compare(operator, evaluation.constant(second));
  const operand = (term: Term, other: Term): Term =>
    beside(operator === '+' ? asDeclaredText(term, evaluation) : term, other, evaluation);
  return (
    onDurations(operator, first, second, site) ??
    RUN_TIME_OPERATORS.binary(operator, operand(first, second), operand(second, first), at, evaluation)
  );
};
