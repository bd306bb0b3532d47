// `promise.catch(handler)` and `promise.finally(action)`, which are a `try` around what makes the promise.
import type { Expression, ExpressionOf } from '../../syntax/tree';
import { call, onlyReports } from '../access';
import { print } from '../driver/printing';
import { awaited, checkPromise, started } from '../promises';
import { inert, runTimeValue } from '../terms';
import type { Term, Walker } from '../vocabulary';
import { attempt, leaveOut } from './attempts';
import type { HandlerCode } from './attempts';
import { raise } from './throwing';

export type Guard = ExpressionOf<'call'> & { readonly first: ExpressionOf<'member'> };

export const isGuard = (node: Expression): node is Guard =>
  node.kind === 'call' &&
  node.first.kind === 'member' &&
  (node.first.name === 'catch' || node.first.name === 'finally') &&
  node.arguments.length === 1 &&
  node.arguments[0]!.kind !== 'spread';

/** The application's handlers whose names say that they pass the error on. */
const PASSES_ON = /^(next|done|reject|callback|cb)$/;

export function evaluateGuard(node: Guard, isAwaited: boolean, walker: Walker): Term {
  const { evaluation } = walker;
  const { recording } = evaluation;
  const { first: subject, name } = node.first;
  const action = walker.evaluate(node.arguments[0] as Expression);
  const run = (positional: Term[]): Term =>
    awaited(call(action, { positional, keywords: [] }, action, evaluation), action, evaluation);
  let goesOn = false;
  const handler: HandlerCode = {
    catches: { catches: 'any' },
    start: action.start,
    end: action.end,
    run: (error) => {
      if (action.kind === 'unknown' && PASSES_ON.test(action.path.at(-1)!)) raise(error, action, evaluation);
      else if (action.kind === 'unknown' && onlyReports(action)) print([error], action, evaluation, true);
      else run([error]);
      goesOn = !recording.frame.hasEnded;
    },
  };
  return started(
    () => {
      const outer = recording.frame;
      let result: Term = inert(node);
      const body = (): void => {
        const promise = walker.evaluate(subject);
        checkPromise(promise, name, node.first, evaluation);
        const settled = awaited(promise, node, evaluation);
        if (!recording.frame.hasEnded)
          result =
            recording.frame === outer ? settled : evaluation.names.assignments.carryOut(settled, outer, node);
      };
      // `run().catch(console.error)` does no more than every translation does.
      if (name === 'catch' && action.kind === 'builtin' && !isAwaited && outer === recording.outermost) {
        const { fallible } = recording;
        body();
        leaveOut(handler, recording.fallible > fallible, evaluation);
        return result;
      }
      const { start, end } = node;
      attempt(
        name === 'catch'
          ? { body, handlers: [handler], start, end }
          : { body, handlers: [], cleanUp: () => void run([]), start, end },
        evaluation,
      );
      const isLost = goesOn && result.kind === 'printable' && !evaluation.hindsight.isFlat;
      return isLost
        ? runTimeValue('using a result that an error handler may replace', node, { isIncidental: true })
        : result;
    },
    node,
    evaluation,
  );
}
