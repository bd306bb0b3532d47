// The ways in which a script ends its process.
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Value } from '../../ir/values';
import { isText, print } from '../driver/printing';
import { numberIn } from '../params';
import { isOperator } from '../run-time/types';
import { inert } from '../terms';
import type { Builtin, Site, Term } from '../vocabulary';
import { branch } from './branches';

export const EXIT: Builtin = {
  call: ({ positional: [given] }, site) => {
    const { evaluation, start, end } = site;
    const { recording } = evaluation;
    const written = given && evaluation.constant(given);
    if (written && isOperator(written, 'choose')) {
      const [test, ...sides] = written.operands as [Value, Value, Value];
      const [first, second] = sides.map(
        (side) => () => void EXIT.call!({ positional: [side], keywords: [] }, site),
      );
      branch(test, first!, second!, site, evaluation);
      return inert(site);
    }
    const status = !written || written.kind === 'null' ? 0 : numberIn(written);
    const isMessage =
      status === undefined && evaluation.rules.runTime.hasIntegers && isText(given!, evaluation);
    if (isMessage) print([given!], site, evaluation, true);
    else if (status === undefined)
      refuse('application-logic', 'the status of an exit must be a constant number', given!);
    recording.tasks.cutShort('ending the script', site);
    const exit = { kind: 'exit' as const, status: (status ?? 1) & 255, start, end };
    // Code that is not awaited exits only after the rest of the script has run.
    if (recording.frame === recording.outermost && recording.tasks.isInBackground) recording.lateExit = exit;
    else recording.addFlow(exit);
    return inert(site);
  },
};

/** A handler that sets the status ends the process at its own end, which is the same if nothing is written later. */
export function exitAfterHandler(given: Term, { evaluation, start, end }: Site): true {
  const { recording } = evaluation;
  const { frame } = recording;
  const status = numberIn(evaluation.constant(given));
  if (!status || frame.kind !== 'handler' || frame.nearest('loop', 'transaction'))
    applicationLogic('setting the exit status anywhere but in an error handler', { start, end });
  frame.atEnd.push(
    () => frame.hasEnded || recording.addFlow({ kind: 'exit', status: status & 255, start, end }),
  );
  recording.hasSurvivedFailure = true;
  return true;
}
