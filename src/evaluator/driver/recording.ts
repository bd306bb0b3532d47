import { applicationLogic } from '../../ir/application-logic';
import type { Target } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Warn } from '../../ir/diagnostics';
import { checkStatements } from '../../ir/limits';
import type { Span } from '../../ir/node';
import type { Statement } from '../../ir/statements';
import { resultVariable } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { Tasks } from '../tasks';
import { isGreeting, isStream, isWrite } from './step';
import type { Connection, Step } from './step';

/** A stretch of the input that may or may not run, and so may send nothing. In a loop or a handler it may print. */
export interface Restriction {
  readonly what: 'a loop' | 'an error handler' | 'a condition';
  /** The results that a loop goes through. */
  readonly over?: Variable;
  prints: number;
  isExact: boolean;
  /** Whether a handler ends the script, by an exit or by throwing. */
  ends: boolean;
}

/** When and where a driver sends an operation. */
export interface DriverHabits {
  /** Whether the operation is sent only when its cursor is first read. */
  isLazy(step: Step): boolean;
  /** Whether the runtime supplies `db`, on a connection of its own. */
  readonly hasOwnDatabase?: boolean;
}

export type Entry = Statement | Step;

/** What a script does, in the order in which it does it. */
export class Recording {
  /** Each with the tick at which it runs. A map keeps its order, and moves an entry to the end cheaply. */
  readonly entries = new Map<Entry, number>();
  tick = 0;
  private readonly restrictions: Restriction[] = [];
  readonly tasks: Tasks;
  readonly printed = new Set<Variable>();
  /** The client that the operations go through. */
  private connection: Connection | undefined;
  /** The clients that the input makes. */
  readonly clients: Connection[] = [];
  private usesOwnDatabase = false;
  /** The step that was last added or read. */
  latest: Step | undefined;
  operations = 0;
  /** How often something has been sent, and how often it writes. */
  readonly sent = { all: 0, writes: 0 };
  /** How many things have been done that can fail by themselves. */
  fallible = 0;
  /** Whether an error handler has let the script go on, though what it guards failed. */
  hasSurvivedFailure = false;
  /** How many handlers and `finally` blocks are running that a failure may have led to. */
  recoveries = 0;
  hasExited = false;
  hasVariables = false;
  /** Whether the input is Python with an async client. */
  isAsync = false;

  constructor(
    readonly driver: DriverHabits,
    warn: Warn,
  ) {
    this.tasks = new Tasks(warn);
  }

  get restriction(): Restriction | undefined {
    return this.restrictions.at(-1);
  }

  get isPrintingOnly(): boolean {
    return this.restrictions.some(({ what }) => what !== 'a condition');
  }

  restricted(what: Restriction['what'], run: () => void, over?: Variable): Restriction {
    this.restrictions.push({ what, over, prints: 0, isExact: true, ends: false });
    run();
    return this.restrictions.pop()!;
  }

  /** Anything that changes what is sent, now or later, must say so here first. */
  change(at: Span): void {
    const { what } = this.restriction ?? {};
    if (what)
      applicationLogic(
        what === 'a condition' ? 'doing this only under a condition' : `an operation inside ${what}`,
        at,
      );
  }

  add(entry: Entry): void {
    this.change(entry);
    checkStatements(this.entries.size + 1, entry);
    if (entry.kind === 'step') {
      this.operations++;
      this.send(entry);
    }
    this.entries.set(entry, ++this.tick);
  }

  /** A find, and in some drivers more, is sent when its cursor is first read, and may use variables that were declared until then. */
  postpone(step: Step): void {
    if (step.consumed) refuse('application-logic', 'this cursor has been read already', step);
    if (step.variable && !this.driver.isLazy(step)) return;
    this.send(step);
    this.entries.delete(step);
    this.entries.set(step, ++this.tick);
  }

  /** The variable through which a result is read. A cursor can be read only once. */
  consume(step: Step): Variable {
    if (isStream(step)) this.postpone(step);
    step.consumed = true;
    return this.variableOf(step);
  }

  /** The variable that holds a step's result, with a name of our own if the input gave none. */
  variableOf(step: Step): Variable {
    this.hasVariables = true;
    return (step.variable ??= resultVariable(step.shape));
  }

  /** Declares a database or a collection under this name, unless it has one. */
  named(name: string, target: Target, { start, end }: Span, origin: Variable['origin'] = 'declared'): Target {
    if (target.kind === 'client' || target.variable) return target;
    const variable: Variable = { name, type: target.kind, origin };
    this.add({ kind: 'target', variable, target, start, end });
    this.hasVariables = true;
    return { ...target, variable };
  }

  private send(step: Step): void {
    const writes = isWrite(step);
    if (this.hasExited) applicationLogic('an operation after an exit', step);
    if (writes && this.hasSurvivedFailure)
      applicationLogic('a write that also runs after an earlier error was caught', step);
    this.reach(step);
    this.tasks.send(writes, step);
    this.latest = step;
    this.sent.all++;
    if (!isGreeting(step)) this.fallible++;
    if (writes) this.sent.writes++;
  }

  /** The output has one client, so all operations must be known to reach one server. */
  private reach({ connection, start, end }: Step): void {
    if (connection?.isClosed)
      refuse('application-logic', 'this comes after its client is closed', { start, end });
    this.usesOwnDatabase ||= !connection && Boolean(this.driver.hasOwnDatabase);
    const first = (this.connection ??= connection);
    if ((connection && connection.server !== first!.server) || (first?.isOwn && this.usesOwnDatabase))
      applicationLogic('using what may be a second server', { start, end });
  }

  /** The connection string of the operations. A database that the input never defines is taken to be of its one client. */
  get uri(): string | undefined {
    const [only, second] = this.clients;
    return this.connection ? this.connection.uri : this.usesOwnDatabase || second ? undefined : only?.uri;
  }
}
