// The operators that work out an operand only in some cases.
import { reference } from '../../ir/build';
import type { Computed, Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { chain, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback } from '../conventions/conditions';
import { byStatements, enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import { compared, hasOpposite, negated, series } from '../families/jvm/forms';
import { unguardedItem } from '../families/jvm/lists';
import { chained, isBrief, isConstant, mixesTypes, repeatable } from '../families/jvm/operands';
import { invoke } from '../families/jvm/syntax';
import { insertedIdAt } from '../families/jvm/unwrapping';
import { isRanked, RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { cast } from './casts';
import { needsStatements } from './laziness';
import { syntax } from './literals';

const logical =
  (sign: string, rank: number): OperatorEmitter =>
  (node, context) => {
    const [first, ...rest] = chained(node, node.operator) as [Value, ...Value[]];
    if (rest.some((each) => needsStatements(each, context)))
      return context.operand(byStatements(node, 'matches', context));
    const head = context.expression(first);
    return series(sign, rank, [
      head,
      ...context.conditionally(() => rest.map((each) => context.expression(each))),
    ]);
  };

/** The two sides of a choice. Java would otherwise give both the wider of their types of number. */
function sidesOf(sides: readonly Value[], context: Context): [Expression, Expression] {
  const [first, second] = context.conditionally(() => sides.map((side) => context.expression(side)));
  return [mixesTypes(sides, context) ? cast('Object', enclosed(first!, RANK.atom)) : first!, second!];
}

function choose(node: Computed, context: Context): Expression {
  const id = insertedIdAt(unguardedItem(node) ?? node, { ...syntax, context });
  if (id) return id;
  const [written, ...sides] = node.operands as [Computed, Value, Value];
  const fallback = asFallback(node);
  if (
    fallback &&
    context.isConditional &&
    node.type === 'any' &&
    isConstant(fallback[1]) &&
    !isBrief(fallback[0], context)
  )
    return filtered(node, context);
  const first = fallback ? repeatable(fallback[0], 'value', context) : sides[0];
  const condition = fallback ? { ...written, operands: [first] } : written;
  if ([first, sides[1]].some((side) => needsStatements(side, context)))
    return context.operand(
      byStatements({ ...node, operands: [condition, first, sides[1]] }, 'value', context),
    );
  const test = context.expression(condition);
  const [whenTrue, whenFalse] = sidesOf([first, sides[1]], context);
  return isRanked(test) && test.rank === RANK.prefix && hasOpposite(test)
    ? syntax.choice(negated(test), whenFalse, whenTrue)
    : syntax.choice(test, whenTrue, whenFalse);
}

/** An `a || b` whose first operand can have no name, and is too long to repeat. */
function filtered(node: Computed, context: Context): Doc {
  const [test, first, second] = node.operands as [Computed, Value, Value];
  const item: Variable = { name: 'value', type: 'any', origin: 'generated', isItem: true };
  const start = invoke(syntax, use('Optional', '.<Object>ofNullable'), [context.operand(first)]);
  const isTrue = context.binding(
    [item],
    (name) => code`${name} -> ${context.operand({ ...test, operands: [reference(item, node)] })}`,
  );
  return chain(start, [code`.filter(${isTrue})`, invoke(syntax, '.orElse', [context.operand(second)])]);
}

function orElse(node: Computed, context: Context): Expression {
  const [written, second] = node.operands as [Value, Value];
  if (second.kind === 'null') return context.expression(written);
  if (isConstant(second))
    return invoke(syntax, use('Objects', '.requireNonNullElse'), [
      context.operand(written),
      context.value(second),
    ]);
  if (needsStatements(second, context)) return context.operand(byStatements(node, 'value', context));
  const first = repeatable(written, 'value', context);
  const own = context.operand(first, RANK.atom);
  const other = context.conditionally(() => context.expression(second));
  const kept = mixesTypes([first, second], context) ? cast('Object', own) : own;
  return syntax.choice(compared(own, '!=', 'null'), kept, other);
}

export const choices = {
  and: logical('&&', RANK.and),
  or: logical('||', RANK.or),
  choose,
  orElse,
} satisfies Partial<OperatorEmitters>;
