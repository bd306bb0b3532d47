// Conditions and loops as statements.
import type { StatementOf } from '../../../../ir/statements';
import type { Value } from '../../../../ir/values';
import { code } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { elseIf } from '../../../conventions/conditions';
import { enclosed, once } from '../../../expressions';
import { RANK } from '../../../flow-generator';
import type { FlowEmitters } from '../../../flow-generator';
import { isCount, unconverted } from '../../dynamic/conversions';
import { withoutSetUp } from '../../dynamic/laziness';
import { assumeAfter, assuming } from '../../dynamic/narrowing';
import { noteCounter } from '../../dynamic/surroundings';
import { guarded, tested } from '../breaking';
import type { Conditions } from './conditions';
import type { Host } from './host';
import { braced, clauses, linesOf } from './syntax';

/** Whether it is cheap to work out for each turn of a loop, and the same each time. */
function isSteady(value: Value): boolean {
  if (value.kind !== 'computed') return !/^now/.test(value.kind);
  return (
    isCount(value) || (/^(as|convert|add|subtract)$/.test(value.operator) && value.operands.every(isSteady))
  );
}

function count(statement: StatementOf<'count'>, context: Context): Doc {
  const { counter, from, to, isInclusive, step, body } = statement;
  noteCounter(statement);
  const start = context.operand(from);
  const end = context.operand(isSteady(to) ? to : once(unconverted(to), 'end', context), RANK.sum);
  const [comparison, sign] = step > 0 ? ['<', '+'] : ['>', '-'];
  const advance = Math.abs(step) === 1 ? sign + sign : ` ${sign}= ${Math.abs(step)}`;
  return context.binding([counter], (name) =>
    braced(
      code`for (let ${name!} = ${start}; ${name!} ${comparison}${isInclusive ? '=' : ''} ${end}; ${name!}${advance})`,
      linesOf(body, context),
    ),
  );
}

export function branchStatements(
  host: Host,
  conditions: Conditions,
): Pick<FlowEmitters, 'if' | 'forEach' | 'count' | 'while' | 'break' | 'continue'> {
  const test = (value: Value, context: Context): Doc => enclosed(conditions.test(value, context), 0);
  const branches = (head: Doc, statement: StatementOf<'if'>, context: Context): [Doc, Doc[]][] => {
    const under = <T>(holds: boolean, write: () => T): T => assuming(statement.test, holds, context, write);
    const own: [Doc, Doc[]] = [head, under(true, () => linesOf(statement.whenTrue, context))];
    const next = elseIf(statement);
    const nextTest = next && withoutSetUp(context, () => test(next.test, context));
    if (nextTest) return [own, ...under(false, () => branches(tested('else if', nextTest), next, context))];
    return statement.whenFalse.length
      ? [own, ['else', under(false, () => linesOf(statement.whenFalse, context))]]
      : [own];
  };
  return {
    if: (statement, context) => {
      const all = branches(tested('if', test(statement.test, context)), statement, context);
      assumeAfter(statement, context);
      return clauses(all);
    },
    forEach: ({ item, subject, body }, context) => {
      const items = host.itemsOf(subject, context);
      return context.binding([item], (name) =>
        host.loop(subject, items, name!, linesOf(body, context), context),
      );
    },
    count,
    while: (statement, context) => {
      const head = withoutSetUp(context, () => test(statement.test, context));
      if (head) return braced(tested('while', head), linesOf(statement.body, context));
      const { result, setUps } = context.apart(() => {
        const ends = enclosed(conditions.opposite(statement.test, context, true), 0);
        return [guarded(ends, 'break;'), ...linesOf(statement.body, context)];
      });
      return braced('while (true)', [...setUps, ...result]);
    },
    break: () => 'break;',
    continue: () => 'continue;',
  };
}
