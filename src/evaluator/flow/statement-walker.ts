import type { Span } from '../../ir/node';
import type { Statement } from '../../syntax/tree';
import type { Declarations } from '../declarations';
import type { EvaluationState } from '../evaluation';
import type { Expressions } from '../expressions';
import type { Term } from '../vocabulary';

/** What a statement with a block needs of the rest of the walk. */
export interface StatementWalker {
  readonly evaluation: EvaluationState;
  readonly expressions: Expressions;
  readonly declarations: Declarations;
  /** Gives what the statement is sure to return from its function. */
  run(node: Statement): Term | undefined;
  /** Runs a statement of a block that may run never or many times. */
  runInside(node: Statement): void;
  scoped(at: Span, run: () => void): void;
}
