import type { Concerns } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { TransactionOptions } from '../../ir/flow';
import type { Variable } from '../../ir/variables';
import type { Connection, Step } from './step';

interface Session {
  readonly connection?: Connection;
  /** What its transactions have unless they say otherwise. */
  readonly defaults: TransactionOptions;
  /** The concerns of its client, for the databases that it gives. */
  readonly concerns: Concerns;
  isInTransaction?: boolean;
  /** The output's variable for that, where the input asks. */
  flag?: Variable;
  /** Set once a `with` has run a transaction of it, which no flag follows. */
  isManaged?: boolean;
  isEnded?: boolean;
}

/** What is known of each session, at the point that the evaluation has reached. */
export class Sessions {
  private readonly all = new Map<Variable, Session>();

  get isUsed(): boolean {
    return this.all.size > 0;
  }

  open(variable: Variable, session: Session): void {
    this.all.set(variable, session);
  }

  of(variable: Variable): Session {
    if (!this.all.has(variable)) this.all.set(variable, { defaults: {}, concerns: {} });
    return this.all.get(variable)!;
  }

  join(step: Step): void {
    const session = step.session && this.of(step.session);
    if (session?.isEnded) refuse('application-logic', 'this comes after its session has ended', step);
    step.isInTransaction = session?.isInTransaction;
  }
}
