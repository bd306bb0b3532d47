import type { Statement } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import type { Step } from './step';

export type Entry = Statement | Step;

export type FrameKind =
  'script' | 'function' | 'call' | 'branch' | 'loop' | 'try' | 'handler' | 'clean-up' | 'transaction';

/** One block of the output, while it is being recorded. */
export class Frame {
  /** Each with the tick at which it runs. A map keeps its order, and moves an entry to the end cheaply. */
  readonly entries = new Map<Entry, number>();
  /** For a loop, the variables from outside it that its body has read, and that the next turn will read again. */
  readonly carried = new Set<object>();
  /** For a loop, the variables that are sure to have a value at each `break`. */
  readonly atBreaks: ReadonlySet<Variable>[] = [];
  /** What has to be done or checked once all of it is recorded. */
  readonly atEnd: (() => unknown)[] = [];
  /** The ends of sessions that the `finally` being recorded holds, which come after its whole statement. */
  readonly afterTry: Statement[] = [];
  /** For a handler, what it has caught. */
  error?: Variable;
  /** How many loops are being written out turn by turn in it. */
  isUnrolling = 0;
  /** Set on a `try`'s body and handlers, where a `finally` follows. */
  hasCleanUp = false;
  isOpen = true;
  /** Whether nothing after this point in it runs. */
  hasEnded = false;

  constructor(
    readonly kind: FrameKind,
    readonly parent?: Frame,
    /** How many things that can fail had been done when it began. */
    readonly fallibleBefore = 0,
  ) {}

  /** This frame and those around it, up to but without `outer`. */
  upTo(outer?: Frame): Frame[] {
    return this === outer ? [] : [this, ...(this.parent?.upTo(outer) ?? [])];
  }

  nearest(...kinds: FrameKind[]): Frame | undefined {
    return kinds.includes(this.kind) ? this : this.parent?.nearest(...kinds);
  }

  /** Whether this may run many times for each time that `outer` does. */
  repeatsIn(outer: Frame): boolean {
    return this.upTo(outer).some(
      ({ kind }) => kind === 'loop' || kind === 'function' || kind === 'transaction',
    );
  }
}
