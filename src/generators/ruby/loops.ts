import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { constantOf, isNeverNegative, unwidened } from '../families/scripting/numbers';
import { RANK } from '../flow-generator';
import { bodyOf, clause, ended } from './blocks';
import { conditionLine, testOf } from './conditions';
import { receiver } from './operands';

const UPWARD_COUNTERS = new WeakSet<Variable>();

/** Whether the value is the counter of a loop that never gives it a negative one. */
export function isUpwardCounter(index: Value): boolean {
  const value = index.kind === 'computed' && index.operator === 'convert' ? index.operands[0]! : index;
  return value.kind === 'variable' && UPWARD_COUNTERS.has(value.variable);
}

function withBlock(
  head: Doc,
  item: Variable,
  { body }: StatementOf<'forEach' | 'count'>,
  context: Context,
): Doc {
  return context.binding([item], (name) =>
    ended(clause(code`${head} do${context.usesOf(item) ? ` |${name}|` : ''}`, bodyOf(body, context))),
  );
}

export const forEach = (statement: StatementOf<'forEach'>, context: Context): Doc =>
  withBlock(code`${receiver(statement.subject, context)}.each`, statement.item, statement, context);

function counting({ from, to, isInclusive, step }: StatementOf<'count'>, context: Context): Doc {
  if (step === 1 && !isInclusive && constantOf(from) === 0) return code`${receiver(to, context)}.times`;
  if (step > 0) {
    const [first, last] = [from, to].map((end) => context.operand(unwidened(end), RANK.prefix));
    return code`(${first!}${isInclusive ? '..' : '...'}${last!}).${step === 1 ? 'each' : `step(${step})`}`;
  }
  const first = receiver(from, context);
  const last = isInclusive
    ? context.operand(to)
    : to.kind === 'int32' || to.kind === 'int64'
      ? String(BigInt(to.value) + 1n)
      : code`${context.operand(to, RANK.sum)} + 1`;
  return step === -1 ? code`${first}.downto(${last})` : code`${first}.step(${last}, ${step})`;
}

export function count(statement: StatementOf<'count'>, context: Context): Doc {
  if (statement.step > 0 && isNeverNegative(statement.from)) UPWARD_COUNTERS.add(statement.counter);
  return withBlock(counting(statement, context), statement.counter, statement, context);
}

export function whileLoop({ test, body }: StatementOf<'while'>, context: Context): Doc {
  if (test.kind === 'boolean' && test.value) return ended(clause('loop do', bodyOf(body, context)));
  const condition = context.conditionally(() => testOf(test, context));
  return ended(clause(conditionLine('while', 'until', condition), bodyOf(body, context)));
}
