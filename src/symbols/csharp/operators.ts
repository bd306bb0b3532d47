// The operators that C#'s libraries define: those of filters, of times and of decimals.
import type { Evaluation, Operators, Site, Term } from '../../evaluator/vocabulary';
import { decimal } from '../typed/bson';
import { typeArguments } from '../typed/conversions';
import { operatorsWith } from '../typed/operators';
import { moved } from '../typed/times';
import { definitionOf } from './builders/definitions';
import { allOf, anyOf, noneOf } from './builders/logic';
import { siteOf } from './signatures';
import { hasType, modelOf, ofType, staticType } from './static-types';
import { textOf } from './texts';

const SHARED = operatorsWith(textOf);

const isFilter = (term: Term, evaluation: Evaluation): boolean =>
  hasType(term, 'FilterDefinition', evaluation) ||
  hasType(evaluation.constant(term), 'FilterDefinition', evaluation);

const isLength = (term: Term): boolean =>
  term.kind === 'duration' || (term.kind === 'printable' && Boolean(term.milliseconds));

export function ownOperator(operator: string, left: Term, right: Term, site: Site): Term | undefined {
  const { evaluation } = site;
  if ((operator === '==' || operator === '!=') && left.kind === 'printable')
    return left.compare?.(operator, right);
  if ((operator === '+' || operator === '-') && isLength(right)) {
    if (left.kind !== 'duration' || right.kind !== 'duration') return moved(left, operator, right, site);
    return {
      ...left,
      microseconds:
        operator === '+' ? left.microseconds + right.microseconds : left.microseconds - right.microseconds,
    };
  }
  const filter =
    (operator === '&' || operator === '|') && [left, right].find((term) => isFilter(term, evaluation));
  if (!filter) return undefined;
  const type = staticType(filter, evaluation);
  const sides = [left, right].map((term) =>
    definitionOf(term, { ...site, model: modelOf(typeArguments(type ?? '')[0]) }),
  );
  return ofType((operator === '&' ? allOf : anyOf)(sides, site), type);
}

export const OPERATORS: Operators = {
  ...SHARED,
  unary(operator, operand, at, evaluation) {
    if (operator === '!' && isFilter(operand, evaluation))
      return ofType(noneOf(operand, siteOf(at, evaluation, operator)), staticType(operand, evaluation));
    if (operator === '-' && operand.kind === 'decimal')
      return decimal(operand.digits.startsWith('-') ? operand.digits.slice(1) : `-${operand.digits}`, at);
    if (operator === '-' && operand.kind === 'duration')
      return { ...operand, microseconds: -operand.microseconds };
    return SHARED.unary(operator, operand, at, evaluation);
  },
  binary: (operator, left, right, at, evaluation) =>
    ownOperator(operator, left, right, siteOf(at, evaluation, operator)) ??
    SHARED.binary(operator, left, right, at, evaluation),
};
