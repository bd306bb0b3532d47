// Expressions that give one of two values.
import type { Computed, Value } from '../../ir/values';
import { code } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { oneLine, repeatable } from '../families/dynamic/checks';
import { constantOf, first, unchecked } from '../families/dynamic/conversions';
import { chosen, continued } from '../families/dynamic/laziness';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { condition, FALSY, isOwnTruth, not, ofEither } from './conditions';
import { SYNTAX } from './suites';
import { choice, compared, either, shortCall } from './wrapping';

const textOf = (expression: Expression): string => oneLine(enclosed(expression, 0)).text;

const isPlain = (value: Value): boolean =>
  /^(string|boolean|null|variable)$/.test(value.kind) || constantOf(value) !== undefined;

/** `document.get(key, other)`, for a choice between a document's field, where it has that, and a plain value. */
function withDefault(test: Value, found: Value, other: Value, context: Context): Expression | undefined {
  if (!isOperator(test, 'has') || found.kind !== 'field' || found.path.length > 1 || !isPlain(other))
    return undefined;
  const [document, key] = [unchecked(first(test)), test.operands[1]!];
  const isThatField =
    document.kind === 'variable' &&
    document.variable === found.variable &&
    key.kind === 'string' &&
    key.value === found.path[0];
  if (!isThatField) return undefined;
  return shortCall(code`${context.operand(document, RANK.atom)}.get`, [
    context.operand(key),
    context.operand(other),
  ]);
}

function choose(node: Computed, context: Context): Expression {
  const membershipTest = context.dialect !== 'python' && ofEither(node, 'contains');
  if (membershipTest) return context.expression(membershipTest);
  const [test, whenTrue, whenFalse] = node.operands as [Value, Value, Value];
  if (!asFallback(node)) {
    const lookup = withDefault(test, whenTrue, whenFalse, context);
    if (lookup) return lookup;
    const written = condition(test, context);
    // int() and float() take a text as they take a number.
    const isForBoth = (yes: Expression, no: Expression): boolean =>
      isOperator(test, 'is') && textOf(yes) === textOf(no) && isOperator(whenTrue, 'parseNumber');
    return chosen(node, written, SYNTAX, context, (yes, no) =>
      isForBoth(yes, no) ? yes : choice(yes, written, no),
    );
  }
  const isOwn = isOwnTruth(test);
  const left = context.expression(isOwn ? whenTrue : repeatable(whenTrue, context));
  return continued(node, SYNTAX, context, {
    left,
    right: () => context.expression(whenFalse),
    join: (right) => (isOwn ? either(left, right) : choice(left, compared(left, 'not in', FALSY), right)),
    goesOn: (name) => (isOwn ? not(name) : compared(name, 'in', FALSY)),
  });
}

function orElse(node: Computed, context: Context): Expression {
  if (node.operands[1]!.kind === 'null') return context.expression(first(node));
  const left = context.expression(repeatable(first(node), context));
  return continued(node, SYNTAX, context, {
    left,
    right: () => context.expression(node.operands[1]!),
    join: (right) => choice(left, compared(left, 'is not', 'None'), right),
    goesOn: (name) => compared(name, 'is', 'None'),
  });
}

export const choiceOperators = { choose, orElse } satisfies Partial<OperatorEmitters>;
