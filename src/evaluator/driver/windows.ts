// A limit or a skip that is set only under a condition. Both mean nothing at 0, so each becomes a variable that starts so.
import * as build from '../../ir/build';
import type { Variable } from '../../ir/variables';
import type { Site, Term } from '../vocabulary';
import { inRole } from './roles';
import type { Step } from './step';

const windows = new WeakSet<Variable>();

function windowOf(step: Step, name: 'limit' | 'skip', { evaluation, start }: Site): Variable {
  const { recording, variables } = evaluation;
  const at = { start, end: start };
  const { value = build.int32(0, at) } = step.options.find((option) => option.name === name) ?? {};
  if (value.kind === 'variable' && windows.has(value.variable)) return value.variable;
  const frame = recording.frameOf(step);
  const variable: Variable = { name: `cursor ${name}`, type: 'int32', origin: 'generated', isAssigned: true };
  windows.add(variable);
  variables.add(variable, `${name} ${step.start}`, frame);
  recording.add({ kind: 'value', variable, value, ...at }, frame);
  recording.moveToEnd(step, frame);
  step.options = [
    ...step.options.filter((option) => option.name !== name),
    { name, value: build.reference(variable, at), ...at },
  ];
  return variable;
}

/** False for any other option, cursor or place. */
export function setsWindowInBranch(step: Step, name: string, term: Term, site: Site): boolean {
  const { evaluation, start, end } = site;
  const { recording } = evaluation;
  const between = recording.frame.upTo(recording.frameOf(step));
  const isInBranch = between.length > 0 && between.every(({ kind }) => kind === 'branch');
  const isOpenFind = step.operation === 'find' && step.shape === 'cursor' && step.variable && !step.consumed;
  if (!isInBranch || !isOpenFind || (name !== 'limit' && name !== 'skip')) return false;
  const value = inRole(term, 'int32', name, evaluation);
  recording.add({ kind: 'assign', variable: windowOf(step, name, site), value, start, end });
  return true;
}
