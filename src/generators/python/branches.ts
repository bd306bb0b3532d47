// Conditions and loops as statements.
import { outerVariables } from '../../ir/blocks';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { block, code, joined, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf, isOperator } from '../conventions/conditions';
import { isStream } from '../conventions/streams';
import { enclosed } from '../expressions';
import { constantOf, first } from '../families/dynamic/conversions';
import { withoutSetUp } from '../families/dynamic/laziness';
import { assumeAfter, assuming } from '../families/dynamic/narrowing';
import { noteCounter } from '../families/dynamic/surroundings';
import { RANK } from '../flow-generator';
import type { FlowEmitters } from '../flow-generator';
import { builtin } from './builtins';
import { asyncIf } from './clients';
import type { Client } from './clients';
import { condition, negated } from './conditions';
import { clause, suite } from './suites';
import { outermost } from './wrapping';

const test = (value: Value, context: Context): Doc => outermost(enclosed(condition(value, context), 0));

function branches(head: Doc, statement: StatementOf<'if'>, context: Context): Doc[] {
  const under = <T>(holds: boolean, write: () => T): T => assuming(statement.test, holds, context, write);
  const own = under(true, () => clause(head, statement.whenTrue, context));
  const next = elseIf(statement);
  const nextTest = next && withoutSetUp(context, () => test(next.test, context));
  if (nextTest) return [own, ...under(false, () => branches(code`elif ${nextTest}:`, next, context))];
  return statement.whenFalse.length
    ? [own, under(false, () => clause('else:', statement.whenFalse, context))]
    : [own];
}

function range({ from, to, isInclusive, step }: StatementOf<'count'>, context: Context): Doc {
  const start = constantOf(from) === 0 && step === 1 ? [] : [context.operand(from)];
  const beyond = isInclusive ? Math.sign(step) : 0;
  const end = (): Doc => {
    if (to.kind === 'int32' || to.kind === 'int64') return String(BigInt(to.value) + BigInt(beyond));
    return beyond ? code`${context.operand(to, RANK.sum)} ${step > 0 ? '+' : '-'} 1` : context.operand(to);
  };
  return code`${builtin('range', context)}(${joined([...start, end(), ...(step === 1 ? [] : [String(step)])])})`;
}

type Branching = Pick<FlowEmitters, 'if' | 'forEach' | 'count' | 'while' | 'break' | 'continue'>;

export const branchStatements = (client: Client): Branching => ({
  if: (statement, context) => {
    const all = branches(code`if ${test(statement.test, context)}:`, statement, context);
    assumeAfter(statement, context);
    return lines(all);
  },
  forEach: ({ item, subject, body }, context) => {
    // A dict gives its own keys, as long as nothing changes it meanwhile.
    const isDict = isOperator(subject, 'keys') && !outerVariables(body).changed.length;
    const items = context.operand(isDict ? first(subject) : subject);
    const prefix = asyncIf(client.isAsync && isStream(heldType(subject)));
    return context.binding([item], (name) => clause(code`${prefix}for ${name!} in ${items}:`, body, context));
  },
  count: (statement, context) => {
    noteCounter(statement);
    const numbers = range(statement, context);
    return context.binding([statement.counter], (name) =>
      clause(code`for ${name!} in ${numbers}:`, statement.body, context),
    );
  },
  while: (statement, context) => {
    const head = withoutSetUp(context, () => test(statement.test, context));
    if (head) return clause(code`while ${head}:`, statement.body, context);
    const { result, setUps } = context.apart(() => [
      block(code`if ${outermost(enclosed(negated(statement.test, context), 0))}:`, ['break']),
      ...suite(statement.body, context),
    ]);
    return block('while True:', [...setUps, ...result]);
  },
  break: () => 'break',
  continue: () => 'continue',
});
