// Cursors and change streams, and what code waits for where a driver makes them without sending anything.
import { resultOf } from '../../ir/calls';
import type { Call } from '../../ir/calls';
import type { Statement } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';

export const isStream = (type: VariableType): boolean => type === 'cursor' || type === 'changeStream';

/** A test of whether a statement itself waits. `isRunAtOnce` picks the calls that give a stream and wait all the same. */
export const waitsWhere =
  (isRunAtOnce: (call: Call) => boolean) =>
  (statement: Statement): boolean => {
    switch (statement.kind) {
      case 'call':
        return (
          Boolean(statement.collect) || !isStream(resultOf(statement.call)) || isRunAtOnce(statement.call)
        );
      case 'forEach':
        return isStream(heldType(statement.subject));
      case 'printResult':
        return isStream(statement.result.type);
      default:
        return /^(collect|sleep|session|transaction|(commit|abort)Transaction)$/.test(statement.kind);
    }
  };
