// Which statements of some shell syntax a workload runs.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements } from '../../ir/blocks';
import type { Call } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { valuesIn } from '../../ir/statements';
import type { Source, Statement } from '../../ir/statements';
import { withoutUnused } from '../../ir/uses';
import { checkTarget } from './confinement';
import { refuseComputed } from '../data/template';

/** All of some shell syntax. */
export const WHOLE: Span = { start: 0, end: Infinity };

export function callsIn(statements: readonly Statement[]): Call[] {
  return statements.flatMap((statement) => (statement.kind === 'call' ? [statement.call] : []));
}

const isWork = ({ kind }: Statement): boolean => kind === 'call' || kind === 'value' || kind === 'target';

const onlyShows = (statement: Statement): boolean =>
  allStatements([statement]).every(({ kind }) => /^(print\w+|collect|value|if|forEach)$/.test(kind));

const IN_WORDS: Partial<Record<Statement['kind'], string>> = {
  if: 'a condition',
  forEach: 'a loop',
  count: 'a loop',
  while: 'a loop',
  session: 'a session',
  sleep: 'a pause',
  exit: 'an exit',
};

/** The statements that do work. What the input prints or collects is left out: a harness counts it instead. */
export function workOf(source: Source): Statement[] {
  const all = source.kind === 'script' ? source.statements : [];
  const other = all.find((statement) => !isWork(statement) && !onlyShows(statement));
  if (other) applicationLogic(IN_WORDS[other.kind] ?? 'this statement', other);
  const work = withoutUnused(all.filter(isWork), () => true);
  if (!work.some(({ kind }) => kind === 'call')) {
    refuse('unsupported-operation', 'expected a call, such as db.orders.find()', WHOLE);
  }
  for (const statement of work) {
    if (statement.kind === 'target') checkTarget(statement.target, statement);
    if (statement.kind === 'call' && statement.call.session)
      refuse('unsupported-option', 'a workload makes its own sessions; set session: true instead', statement);
    valuesIn(statement).forEach(refuseComputed);
  }
  return work;
}
