// A limit or a skip that is set only under a condition. Both mean nothing at 0, so each becomes a variable that starts so.
import * as build from '../../ir/build';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import type { Evaluation, Site, Term } from '../vocabulary';
import type { Frame } from './frame';
import { inRole } from './roles';
import type { Step } from './step';

const windows = new WeakSet<Variable>();

export const isWindow = (term: Term | undefined): boolean =>
  term?.kind === 'variable' && windows.has(term.variable);

/** Whether only conditions stand between the current block and that one. */
export function isInBranchOf(frame: Frame, { recording }: Evaluation): boolean {
  const between = recording.frame.upTo(frame);
  return between.length > 0 && between.every(({ kind }) => kind === 'branch');
}

/** Assigns the window, which is declared in `frame` with its `earlier` value unless that is the window already. */
export function assignWindow(
  name: 'limit' | 'skip',
  earlier: Term | undefined,
  term: Term,
  frame: Frame,
  { evaluation, start, end }: Site,
): Value {
  const { recording, variables } = evaluation;
  const at = { start, end: start };
  const value = inRole(term, 'int32', name, evaluation);
  let variable = earlier?.kind === 'variable' && isWindow(earlier) ? earlier.variable : undefined;
  if (!variable) {
    variable = { name: `cursor ${name}`, type: 'int32', origin: 'generated', isAssigned: true };
    windows.add(variable);
    variables.add(variable, `${name} ${start}`, frame);
    const first =
      earlier?.kind === 'int64'
        ? earlier
        : earlier
          ? inRole(earlier, 'int32', name, evaluation)
          : build.int32(0, at);
    recording.add({ kind: 'value', variable, value: first, ...at }, frame);
  }
  recording.add({ kind: 'assign', variable, value, start, end });
  return build.reference(variable, at);
}

/** False for any other option, cursor or place. */
export function setsWindowInBranch(step: Step, name: string, term: Term, site: Site): boolean {
  const { evaluation, start } = site;
  const { recording } = evaluation;
  const frame = recording.frameOf(step);
  const isOpenFind = step.operation === 'find' && step.shape === 'cursor' && step.variable && !step.consumed;
  if (!isInBranchOf(frame, evaluation) || !isOpenFind || (name !== 'limit' && name !== 'skip')) return false;
  const earlier = step.options.find((option) => option.name === name)?.value;
  const value = assignWindow(name, earlier, term, frame, site);
  if (isWindow(earlier)) return true;
  recording.moveToEnd(step, frame);
  step.options = [
    ...step.options.filter((option) => option.name !== name),
    { name, value, start, end: start },
  ];
  return true;
}
