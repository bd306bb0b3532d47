// Running a function for each item of a list or a cursor.
import { call } from '../evaluator/access';
import { eachOf, jump } from '../evaluator/flow/loops';
import { inert } from '../evaluator/terms';
import type { Site, Term } from '../evaluator/vocabulary';
import { applicationLogic } from '../ir/application-logic';
import { refuse } from '../ir/diagnostics';

export const isNumbered = (action: Term): boolean =>
  action.kind === 'function' && action.node.parameters.length > 1;

function argumentsFor(action: Term, item: Term, position: () => Term): Term[] {
  if (action.kind === 'function' && action.node.parameters.length > 2)
    applicationLogic("a callback's third parameter", action);
  return isNumbered(action) ? [item, position()] : [item];
}

export const apply = (action: Term, item: Term, position: () => Term, { evaluation }: Site): Term =>
  call(action, { positional: argumentsFor(action, item, position), keywords: [] }, action, evaluation);

/** A cursor's loop ends where its function gives false. */
export function forEach(subject: Term, action: Term | undefined, isCursor: boolean, site: Site): Term {
  const { evaluation, start, end } = site;
  if (!action) return refuse('invalid-argument', `${site.name} needs a function`, site);
  const leave = (returned: Term, at: { start: number; end: number }): void => {
    const { recording } = evaluation;
    const mayStop = isCursor && action.kind === 'function' && !action.node.isAsync;
    if (mayStop && returned.kind === 'computed' && /^(boolean|any)$/.test(returned.type))
      applicationLogic('a result that may end the loop', returned);
    if (recording.frame === frame && !(mayStop && returned.kind === 'boolean' && !returned.value))
      return void (frame.hasEnded = true);
    if (recording.frame.nearest('loop') !== frame.nearest('loop'))
      applicationLogic('returning from a loop inside this function', at);
    jump(mayStop && returned.kind === 'boolean' && !returned.value ? 'break' : 'continue', at, evaluation);
  };
  let frame = evaluation.recording.frame;
  eachOf(
    subject,
    (item, position) => {
      ({ frame } = evaluation.recording);
      const isInline =
        action.kind === 'function' && action.start >= start && action.node.start === action.start;
      if (!isInline) return void apply(action, item, position, site);
      action.run({ positional: argumentsFor(action, item, position), keywords: [] }, action, { leave });
      if (frame.isUnrolling) frame.hasEnded = false;
    },
    { start, end, isNumbered: isNumbered(action) },
    evaluation,
  );
  if (isCursor) evaluation.recording.tasks.wait();
  return inert(site);
}
