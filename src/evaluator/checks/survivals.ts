// The output stops at an error whose handler is left out. Where the input goes on to write, the handler must stay.
import type { FunctionNode } from '../../syntax/tree';
import { Rethink } from '../hindsight';
import type { Key } from '../hindsight';
import type { Statements } from '../statements';
import { failuresOf } from './table';

/**
 * Takes note of a failure after which the input goes on: at once or, where it `leaves`, after the call of its function.
 * If a write may follow, the next walk finds `isAssigned` under the key.
 */
export function noteSurvival(key: Key, leaves: boolean, { evaluation, functions }: Statements): void {
  const { recording, hindsight } = evaluation;
  const failures = failuresOf(evaluation);
  const [outermost, own] = [functions.running[0], functions.running.at(-1)];
  if (leaves && !own) return;
  const { writes } = recording.sent;
  const isRepeated = Boolean((leaves ? own!.frame : recording.frame).nearest('loop'));

  const isCalled = (node: FunctionNode): boolean =>
    (failures.called ??= new Set(functions.callees.values())).has(node);
  const learns = (): boolean => {
    // What follows a function that only the application calls is not in the text.
    const last = outermost && !isCalled(outermost.node) ? outermost.writesAtEnd! : recording.sent.writes;
    const first = isRepeated ? 0 : leaves ? own!.writesAtEnd! : writes;
    if (last <= first) return false;
    hindsight.note(key, { isAssigned: true });
    return true;
  };
  // They are all learnt at once, or a long script would be walked again for each.
  if (failures.survivals.push(learns) === 1)
    recording.outermost.atEnd.push(() => {
      if (failures.survivals.filter((each) => each()).length) throw new Rethink();
    });
}
