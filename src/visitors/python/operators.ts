// A flat chain of operands and operators.
import type { Token } from 'antlr4';
import { refuse } from '../../ir/diagnostics';
import T from '../../parsers/generated/PythonParser';
import type { OperandContext, OperationContext } from '../../parsers/generated/PythonParser';
import { isRepeatable, opaque } from '../../syntax/nodes';
import { refusing } from '../../syntax/opaques';
import { byPrecedence, ranksOf } from '../../syntax/precedence';
import type { Operand, Operator } from '../../syntax/precedence';
import type { Expression } from '../../syntax/tree';

const RANKS = ranksOf([
  'or',
  'and',
  'unot',
  // The `and` that a chain of comparisons stands for.
  'chain',
  '== != < > <= >= is isnot in notin',
  '|',
  '^',
  '&',
  '<< >>',
  '+ -',
  '* / // % @',
  'u+ u- u~',
  '**',
]);

const isOperator = ({ type }: Token): boolean => type !== T.AWAIT;

/** Each binds tighter than the one before: not, then the signs, then a single await. */
export function checkPrefixes(prefixes: readonly Token[]): void {
  const stray = prefixes.find(
    ({ text }, position) =>
      position > 0 &&
      (prefixes[position - 1]!.type === T.AWAIT ||
        (text === 'not' && prefixes[position - 1]!.text !== 'not')),
  );
  if (stray) refuse('syntax', `"${stray.text}" needs parentheses here`, stray);
}

/** Joins `is not` and `not in`. The first takes its `not` from the prefixes of the operand after it. */
function operatorOf(
  { _operator: written, _negation: before }: OperationContext,
  prefixes: Token[],
): Operator {
  if (before && before.text !== 'not') refuse('syntax', '"in" cannot follow "~"', written);
  if (before) return { text: 'notin', start: before.start, end: written.end };
  const after = written.text === 'is' && prefixes[0]?.text === 'not' && prefixes.shift();
  return after ? { text: 'isnot', start: written.start, end: after.end } : written;
}

export function visitOperators(
  first: OperandContext,
  rest: readonly OperationContext[],
  visit: (node: OperandContext) => Expression,
): Expression {
  /** Set where a chain of comparisons has a middle operand that cannot be written twice. */
  let isTangled = false;

  function* operands(): Generator<Operand> {
    let isComparing = false;
    /** The newest operand, where it is the whole right side of a comparison. */
    let middle: Expression | undefined;
    yield { prefixes: first._prefixes.filter(isOperator), value: visit(first) };
    for (const operation of rest) {
      const { _operator: written, _right: right } = operation;
      const prefixes = right._prefixes.filter(isOperator);
      const operator = operatorOf(operation, prefixes);
      const isLogical = operator.text === 'and' || operator.text === 'or';
      if (!isLogical && prefixes[0]?.text === 'not')
        refuse('syntax', `"not" needs parentheses after ${written.text}`, prefixes[0]);
      const compares = /^([<>]|[<>=!]=|is|in)$/.test(written.text);
      if (compares && isComparing) {
        const { start, end } = operator;
        if (middle && isRepeatable(middle))
          yield { operator: { text: 'and', rankedAs: 'chain', start, end }, prefixes: [], value: middle };
        else isTangled = true;
      }
      isComparing = compares || (isComparing && !isLogical);
      const value = visit(right);
      middle = compares && !prefixes.length ? value : undefined;
      yield { operator, prefixes, value };
    }
  }

  const whole = byPrecedence(operands(), RANKS);
  if (rest.some(({ _operator }) => _operator.type === T.AT))
    return opaque('multiplying matrices with @', whole, [whole]);
  const message = 'this chain of comparisons cannot be translated; join them with "and"';
  return isTangled ? refusing('unsupported-syntax', message, whole, [whole]) : whole;
}
