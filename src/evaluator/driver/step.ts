import { mayWrite } from '../../ir/calls';
import type { Call, Concerns, Option, Request, Target } from '../../ir/calls';
import type { Span } from '../../ir/node';
import type { OperationName, ResultShape } from '../../ir/operations';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';

/** A client, as far as the input shows it. */
export interface Connection {
  /** The same for two clients that are known to reach one server. */
  readonly server: unknown;
  readonly uri?: string;
  /** Whether the input makes it, as opposed to the application. */
  readonly isOwn: boolean;
  isClosed?: boolean;
}

/** An operation while it is being read: a chain of cursor methods goes on changing it until it is consumed. */
export interface Step {
  readonly kind: 'step';
  start: number;
  end: number;
  operation: OperationName;
  target: Target;
  /** Absent for a database or a collection that the application supplies. */
  connection?: Connection;
  arguments: Value[];
  options: Option[];
  concerns: Concerns;
  requests: Request[];
  explain?: Call['explain'];
  shape: ResultShape;
  variable?: Variable;
  /** Set when this step only reads an earlier step's cursor into a list. */
  cursor?: Variable;
  /** The text of the type that its documents are mapped to. */
  model?: string;
  /** Set while one that gives a list still takes options, and is sent only when it is read, as a cursor is. */
  isIterable?: boolean;
  /** Set until something subscribes to it, where its driver sends nothing before that. */
  isCold?: boolean;
  consumed?: boolean;
  session?: Variable;
  isInTransaction?: boolean;
  /** Inside a loop over its cursor, gives the loop's item in place of the next document. */
  takeItem?: (at: Span) => Value;
  /** Set where asking its cursor for more also moves on, so that the loop's body may look at the item at will. */
  advances?: boolean;
  /** For a bulkWrite, the list that is filled at run time. */
  writes?: Variable;
  /** Whether the variables in it still hold what they did when it was written. */
  isCurrent?: () => boolean;
  /** It is a statement by itself, which stands for running it and reading its results. */
  isBare?: boolean;
  /** What Python awaits of it: the call that gives its cursor, its result, or both. */
  awaits?: { call?: boolean; result?: boolean };
}

export const isStream = ({ shape }: Step): boolean => shape === 'cursor' || shape === 'changeStream';

function commandOf({ operation, arguments: [body] }: Step): string | undefined {
  const command = operation === 'runCommand' ? resolved(body!) : undefined;
  return command?.kind === 'document' ? command.entries[0]?.key : undefined;
}

/** It fails only where no other operation could succeed. */
export const isGreeting = (step: Step): boolean =>
  /^(ping|hello|isMaster|buildInfo)$/i.test(commandOf(step) ?? '');

export const isWrite = (step: Step): boolean => !step.cursor && mayWrite(step) && !isGreeting(step);
