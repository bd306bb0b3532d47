// Python's operators on values that exist only at run time.
import { append, changedVariable } from '../../../evaluator/flow/changes';
import { eachOf } from '../../../evaluator/flow/loops';
import { equal, isNull, not } from '../../../evaluator/run-time/conditions';
import { asKey, asList, fieldIn, itemAt, joinLists } from '../../../evaluator/run-time/documents';
import { arithmetic, constantIn, isWhole } from '../../../evaluator/run-time/numbers';
import { compute, demand, operandOf, typeOfHeld } from '../../../evaluator/run-time/types';
import { inert } from '../../../evaluator/terms';
import { joinText } from '../../../evaluator/texts';
import type { Evaluation, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { Span } from '../../../ir/node';
import { isListType, isNumberType } from '../../../ir/operators';
import type { Operator } from '../../../ir/operators';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { ordering, ORDERS, toNumber } from '../../arithmetic';
import { onDuration } from '../../moved-dates';
import { position } from '../../run-time';
import { membership } from './membership';

const ARITHMETIC: Readonly<Record<string, Operator>> = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '%': 'modulo',
  '//': 'floorDivide',
};
/** `"%s of %d" % (a, b)`, with none but the plainest of formats. */
function formatted(format: string, given: Term, at: Span, evaluation: Evaluation): Term | undefined {
  const terms =
    given.kind === 'array'
      ? given.elements
      : given.kind === 'printable' && given.items
        ? given.items
        : [given];
  const pieces = format.split(/%[sd]/);
  if (pieces.length !== terms.length + 1 || pieces.some((piece) => piece.replaceAll('%%', '').includes('%')))
    return undefined;
  const isExact = [...format.matchAll(/%[sd]/g)].every(
    ([sign], place) =>
      sign === '%s' ||
      (terms[place]!.kind !== 'printable' &&
        isWhole(operandOf(terms[place]!, evaluation) ?? build.bare('null', at))),
  );
  return isExact || evaluation.sharing.isLenient
    ? joinText(
        pieces.flatMap((piece, place) => [piece.replaceAll('%%', '%'), ...terms.slice(place, place + 1)]),
        at,
        evaluation,
      )
    : undefined;
}

function calculation(
  operator: string,
  left: Value,
  right: Value,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  const types = [typeOfHeld(left), typeOfHeld(right)];
  if (operator === '|')
    return types.includes('document')
      ? compute(
          'merge',
          [left, right].map((each) => demand(each, 'document', evaluation)),
          'document',
          at,
        )
      : undefined;
  const name = ARITHMETIC[operator];
  if (!name || (name !== 'add' && types.some((type) => type !== 'any' && !isNumberType(type))))
    return undefined;
  if (types.includes('string'))
    return joinText(
      [left, right].map((each) => demand(each, 'string', evaluation)),
      at,
      evaluation,
    );
  if (types.some(isListType))
    return joinLists(
      [left, right].map((each) => asList(each, evaluation)[0]),
      at,
      evaluation,
    );
  if (name === 'add' && types.every((type) => type === 'any')) {
    for (const each of [left, right])
      if (each.kind === 'variable') evaluation.variables.of(each.variable).isUsedUntyped = true;
    return compute('add', [left, right], 'any', at);
  }
  const result = arithmetic(name, [toNumber(left, evaluation), toNumber(right, evaluation)], at, evaluation);
  const mayBeZero =
    /^(divide|modulo|floorDivide)$/.test(name) && !constantIn(right) && result.kind === 'computed';
  return mayBeZero
    ? { ...result, assumption: 'the divisor is taken not to be zero, for which Python would raise an error' }
    : result;
}

export function binary(
  written: string,
  first: Term,
  second: Term,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  const isInPlace = /^[^<>=!]+=$/.test(written);
  const operator = isInPlace ? written.slice(0, -1) : written;
  const format = evaluation.constant(first);
  if (operator === '%' && format.kind === 'string') return formatted(format.value, second, at, evaluation);
  if (second.kind === 'printable' && second.compare) return second.compare(operator, first);
  const [left, right] = [first, second].map((term) => operandOf(term, evaluation));
  if (first.kind === 'handle' && right?.kind === 'null' && /^(is|isnot|[=!]=)$/.test(operator))
    return build.boolean(operator === 'isnot' || operator === '!=', at);
  if (
    operator === '+' &&
    (!left || !right) &&
    [first, second].some((term) => term.kind === 'printable' && (term.isText || term.exact))
  )
    return joinText([first, second], at, evaluation);
  if (left && !right) return onDuration(operator, left, second, at, evaluation);
  if (!left || !right) return undefined;
  if (isInPlace && (isListType(typeOfHeld(left)) || isListType(typeOfHeld(right)) || operator === '|')) {
    if (operator !== '+' || first.kind !== 'variable')
      applicationLogic(`changing a value with ${written}`, at);
    evaluation.names.assignments.pending = [];
    const variable = changedVariable(first, at, evaluation);
    eachOf(
      second,
      (item) => append(variable, [], item, at, evaluation),
      { start: second.start, end: second.end },
      evaluation,
    );
    return inert(at);
  }
  if (operator === 'in' || operator === 'notin') {
    const holds = membership(left, right, at, evaluation);
    return operator === 'in' ? holds : not(holds, at);
  }
  if (/^(is|isnot|[=!]=)$/.test(operator)) {
    const [a, b] = [resolved(left), resolved(right)];
    const isIdentity = operator.startsWith('is');
    if (isIdentity && ![a, b].some(({ kind }) => kind === 'null' || kind === 'boolean')) return undefined;
    let holds =
      a.kind === 'null' || b.kind === 'null'
        ? isNull(a.kind === 'null' ? right : left, at, evaluation)
        : equal(left, right, at, evaluation);
    if (!isIdentity && b.kind === 'boolean' && holds.kind === 'computed' && typeOfHeld(left) === 'any')
      holds = {
        ...holds,
        assumption:
          'this is compared with a boolean only, where Python would also take 1 for True and 0 for False',
      };
    return operator === 'is' || operator === '==' ? holds : not(holds, at);
  }
  return ORDERS[operator]
    ? ordering(ORDERS[operator], left, right, at, evaluation)
    : calculation(operator, left, right, at, evaluation);
}

export function unary(operator: string, operand: Value, at: Span, evaluation: Evaluation): Term | undefined {
  if (operator === '-') return arithmetic('negate', [toNumber(operand, evaluation)], at, evaluation);
  return operator === '+' ? toNumber(operand, evaluation) : undefined;
}

export function index(receiver: Value, key: Value, at: Span, evaluation: Evaluation): Term | undefined {
  const type = typeOfHeld(receiver);
  if (type === 'string') return undefined;
  if (!isListType(type) && !(type === 'any' && isNumberType(typeOfHeld(key))))
    return fieldIn(receiver, asKey(key, evaluation), 'error', at, evaluation);
  const [list] = asList(receiver, evaluation);
  return itemAt(list, position(list, key, true, evaluation), at, evaluation);
}
