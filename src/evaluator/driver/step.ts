import type { Call, Concerns, Option, Request, Target } from '../../ir/calls';
import type { OperationName, ResultShape } from '../../ir/operations';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';

/** An operation while it is being read: a chain of cursor methods goes on changing it until it is consumed. */
export interface Step {
  readonly kind: 'step';
  start: number;
  end: number;
  operation: OperationName;
  target: Target;
  arguments: Value[];
  options: Option[];
  concerns: Concerns;
  requests: Request[];
  explain?: Call['explain'];
  shape: ResultShape;
  variable?: Variable;
  /** Set when this step only reads an earlier step's cursor into a list. */
  cursor?: Variable;
  consumed?: boolean;
}
