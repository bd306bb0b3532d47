// Operands that are worked out only in some cases. One that needs a check before it turns its expression into statements.
import type { Computed } from '../../../ir/values';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { byStatements, enclosed } from '../../expressions';
import type { Expression } from '../../flow-generator';
import { assume } from './narrowing';

/** The statements that stand in for such an expression. */
export interface Syntax {
  /** Empty where the language declares nothing. */
  declare(name: string, value?: Doc): Doc[];
  assign(name: string, value: Doc): Doc;
  when(test: Doc, whenTrue: readonly Doc[], whenFalse?: readonly Doc[]): Doc;
}

/** What `write` gives, unless that needs statements before it. */
export function withoutSetUp<T>(context: Context, write: () => T): T | undefined {
  const { result, setUps } = context.apart(write);
  return setUps.length ? undefined : result;
}

interface Continuation {
  readonly left: Expression;
  right(): Expression;
  join(right: Expression): Expression;
  /** Whether the right operand decides, given the name that holds the left one. */
  goesOn(name: string): Expression;
}

/** An `and`, an `or` or a fallback. */
export function continued(node: Computed, syntax: Syntax, context: Context, parts: Continuation): Expression {
  const { result, setUps } = context.apart(() => {
    if (node.operator === 'and' || node.operator === 'or')
      assume(node.operands[0]!, node.operator === 'and', context);
    return parts.right();
  });
  if (!setUps.length) return parts.join(result);
  const name = context.fresh(node.type === 'boolean' ? 'holds' : 'value');
  context.setUp(
    ...syntax.declare(name, enclosed(parts.left, 0)),
    syntax.when(enclosed(parts.goesOn(name), 0), [...setUps, syntax.assign(name, enclosed(result, 0))]),
  );
  return name;
}

/** A `choose`, whose test has been written. */
export function chosen(
  node: Computed,
  test: Expression,
  syntax: Syntax,
  context: Context,
  join: (whenTrue: Expression, whenFalse: Expression) => Expression,
): Expression {
  const sides = node.operands
    .slice(1)
    .map((side, index) =>
      context.apart(() => (assume(node.operands[0]!, index === 0, context), context.expression(side))),
    );
  if (sides.every(({ setUps }) => !setUps.length)) return join(sides[0]!.result, sides[1]!.result);
  const name = context.fresh(node.type === 'boolean' ? 'holds' : 'value');
  const [yes, no] = sides.map(({ result, setUps }) => [...setUps, syntax.assign(name, enclosed(result, 0))]);
  context.setUp(...syntax.declare(name), syntax.when(enclosed(test, 0), yes!, no));
  return name;
}

/** A `map` as `join` puts together what `write` makes of its item, or else as a loop. */
export function mapped<T>(
  node: Computed,
  context: Context,
  write: (item: string) => T,
  join: (written: T) => Expression,
): Expression {
  const written = withoutSetUp(context, () => context.binding([node.item!], (name) => write(name!)));
  return written === undefined ? context.expression(byStatements(node, 'items', context)) : join(written);
}
