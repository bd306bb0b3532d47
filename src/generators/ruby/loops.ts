import type { StatementOf } from '../../ir/statements';
import { typeOf } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { assuming, forgetChanged } from '../families/scripting/facts';
import { constantOf, noteCounter, unwidened } from '../families/scripting/numbers';
import { RANK } from '../flow-generator';
import { bodyOf, clause, ended } from './blocks';
import { conditionLine, testOf } from './conditions';
import { under } from './errors';
import { receiver } from './operands';

/** The widest subject that leaves room for `.each do` on its line. */
const SUBJECT_WIDTH = 76;

function withBlock(
  head: Doc,
  item: Variable,
  { body }: StatementOf<'forEach' | 'count'>,
  context: Context,
): Doc {
  forgetChanged(body, context);
  return context.binding([item], (name) =>
    under(code`${head} do${context.usesOf(item) ? ` |${name}|` : ''}`, body, context),
  );
}

export function forEach(statement: StatementOf<'forEach'>, context: Context): Doc {
  const { subject, item } = statement;
  const items = context.expression(subject);
  if (widthOf(enclosed(items, 0)) <= SUBJECT_WIDTH)
    return withBlock(code`${enclosed(items, RANK.atom)}.each`, item, statement, context);
  const name = context.fresh(typeOf(subject) === 'cursor' ? 'cursor' : 'items');
  context.setUp(code`${name} = ${enclosed(items, 0)}`);
  return withBlock(`${name}.each`, item, statement, context);
}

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
  noteCounter(statement);
  return withBlock(counting(statement, context), statement.counter, statement, context);
}

export function whileLoop({ test, body }: StatementOf<'while'>, context: Context): Doc {
  forgetChanged(body, context);
  if (test.kind === 'boolean' && test.value) return under('loop do', body, context);
  const condition = context.conditionally(() => testOf(test, context));
  const lines = assuming(test, true, context, () => bodyOf(body, context));
  return ended(clause(conditionLine('while', 'until', condition, context), lines));
}
