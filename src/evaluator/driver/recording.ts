import { applicationLogic } from '../../ir/application-logic';
import { neverEnds } from '../../ir/blocks';
import type { Target } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Warn } from '../../ir/diagnostics';
import { checkStatements } from '../../ir/limits';
import type { Span } from '../../ir/node';
import type { Statement } from '../../ir/statements';
import { resultVariable } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { Tasks } from '../tasks';
import { Frame } from './frame';
import type { Entry } from './frame';
import { isGreeting, isStream, isWrite } from './step';
import type { Connection, Step } from './step';

/** When and where a driver sends an operation. */
export interface DriverHabits {
  /** Whether the operation is sent only when its cursor is first read. */
  isLazy(step: Step): boolean;
  /** Whether the runtime supplies `db`, on a connection of its own. */
  readonly hasOwnDatabase?: boolean;
}

/** What a script does, in the order in which it does it. */
export class Recording {
  readonly outermost = new Frame('script');
  /** The block that the evaluation has reached. */
  frame = this.outermost;
  private readonly innerFrames = new Map<Step, Frame>();
  tick = 0;
  /** How many entries there have been in all frames. */
  size = 0;
  /** The variables that were declared without a value, and those of them that are sure to have one by now. */
  readonly needsValue = new Set<Variable>();
  assigned = new Set<Variable>();
  /** The functions that stay functions. */
  readonly functions: Statement[] = [];
  readonly tasks: Tasks;
  readonly printed = new Set<Variable>();
  /** The client that the operations go through. */
  private connection: Connection | undefined;
  /** The clients that the input makes. */
  readonly clients: Connection[] = [];
  private usesOwnDatabase = false;
  /** The servers of the clients that have been used, as each client names its own. */
  readonly reached = new Set<unknown>();
  private passedClients?: Map<unknown, unknown>;
  /** The step that was last added or read. */
  latest: Step | undefined;
  /** What was last added, to any block. */
  last: Entry | undefined;
  operations = 0;
  /** How often something has been sent, and how often it writes. */
  readonly sent = { all: 0, writes: 0 };
  /** How many things have been done that can fail by themselves. */
  fallible = 0;
  /** Whether an error handler has let the script go on, though what it guards failed. */
  hasSurvivedFailure = false;
  /** How many handlers and `finally` blocks are running that a failure may have led to. */
  recoveries = 0;
  /** An exit by code that is not awaited, which comes after the rest of the script. */
  lateExit: Statement | undefined;
  hasVariables = false;
  /** Whether the input is Python with an async client. */
  isAsync = false;
  awaitedStarts?: Set<'session' | 'transaction'>;
  /** Whether the input uses a library that only its own language has. */
  isUnmistakable = false;

  constructor(
    readonly driver: DriverHabits,
    warn: Warn,
  ) {
    this.tasks = new Tasks(warn);
  }

  /** Whether a call of the application's that only reports may stand for a print. */
  get mayReport(): boolean {
    return this.frame !== this.outermost;
  }

  /** For what changes an object of the driver's that was made in `frame`, which must be sure to happen once. */
  change(frame: Frame, at: Span): void {
    if (frame !== this.frame) applicationLogic('doing this only under a condition, or in a loop,', at);
  }

  add(entry: Entry, frame = this.frame): void {
    checkStatements(++this.size, entry);
    if (entry.kind === 'step') {
      this.operations++;
      this.place(entry, frame);
      this.send(entry);
    }
    frame.entries.set(entry, ++this.tick);
    this.last = entry;
  }

  /** The block in which an operation is sent. */
  frameOf(step: Step): Frame {
    return this.innerFrames.get(step) ?? this.outermost;
  }

  private place(step: Step, frame: Frame): void {
    if (frame !== this.outermost) this.innerFrames.set(step, frame);
  }

  /** Adds a statement, after which nothing of its block may run. */
  addFlow(statement: Statement): void {
    this.add(statement);
    this.frame.hasEnded ||= neverEnds([statement]);
  }

  /** A find, and in some drivers more, is sent when its cursor is first read, and may use variables that were declared until then. */
  postpone(step: Step): void {
    if (step.consumed) refuse('application-logic', 'this cursor has been read already', step);
    const { frame } = this;
    const own = this.frameOf(step);
    if (!own.isOpen || frame.repeatsIn(own))
      applicationLogic(
        'reading a cursor that was made outside this loop or function, or in another block,',
        step,
      );
    if (step.variable && !this.driver.isLazy(step)) return;
    if (step.isCurrent?.() === false)
      applicationLogic('reading a cursor after a variable of its query has changed', step);
    this.send(step);
    this.moveToEnd(step, frame);
  }

  moveToEnd(step: Step, frame: Frame): void {
    this.frameOf(step).entries.delete(step);
    this.place(step, frame);
    frame.entries.set(step, ++this.tick);
  }

  /** The variable through which a result is read. A cursor can be read only once. */
  consume(step: Step): Variable {
    if (step.isCold && isWrite(step))
      refuse(
        'application-logic',
        'nothing here subscribes to this, so a reactive driver may never send it',
        step,
      );
    if (isStream(step) || step.isIterable) this.postpone(step);
    step.consumed = true;
    step.isIterable = step.isCold = false;
    return this.variableOf(step);
  }

  /** The variable that holds a step's result, with a name of our own if the input gave none. */
  variableOf(step: Step): Variable {
    this.hasVariables = true;
    return (step.variable ??= resultVariable(step.shape));
  }

  /** Declares a database or a collection under this name, unless it has one. */
  named(
    name: string,
    target: Target,
    { start, end }: Span,
    origin: Variable['origin'] = 'declared',
    frame = this.frame,
  ): Target {
    if (target.kind === 'client' || target.variable) return target;
    const variable: Variable = { name, type: target.kind, origin };
    this.add({ kind: 'target', variable, target, start, end }, frame);
    this.hasVariables = true;
    return { ...target, variable };
  }

  /** The call of a function that stays one, and whose operations were recorded at its first call. */
  sendAgain(writes: boolean, at: Span): void {
    this.tasks.send(writes, at);
    this.sent.all++;
    this.fallible++;
    if (writes) this.sent.writes++;
  }

  private send(step: Step): void {
    const writes = isWrite(step);
    if (this.lateExit) applicationLogic('an operation after an exit', step);
    if (writes && this.hasSurvivedFailure)
      applicationLogic('a write that also runs after an earlier error was caught', step);
    this.reach(step);
    this.tasks.send(writes, step);
    this.latest = step;
    this.sent.all++;
    if (!isGreeting(step)) this.fallible++;
    if (writes) this.sent.writes++;
  }

  /** If a function's parameter turns out to be a client, it reaches the server that its argument does. */
  passClient(parameter: string, argument: string): void {
    (this.passedClients ??= new Map()).set(parameter, this.serverOf(argument));
  }

  private serverOf(server: unknown): unknown {
    return this.passedClients?.get(server) ?? server;
  }

  /** The output has one client, so all operations must be known to reach one server. */
  reach({ connection, start, end }: Span & Pick<Step, 'connection'>): void {
    if (connection?.isClosed)
      refuse('application-logic', 'this comes after its client is closed', { start, end });
    this.usesOwnDatabase ||= !connection && Boolean(this.driver.hasOwnDatabase);
    if (connection) this.reached.add(connection.server);
    const first = (this.connection ??= connection);
    const isOther = connection && this.serverOf(connection.server) !== this.serverOf(first!.server);
    if (isOther || (first?.isOwn && this.usesOwnDatabase))
      applicationLogic('using what may be a second server', { start, end });
  }

  /** The connection string of the operations. A database that the input never defines is taken to be of its one client. */
  get uri(): string | undefined {
    const [only, second] = this.clients;
    return this.connection ? this.connection.uri : this.usesOwnDatabase || second ? undefined : only?.uri;
  }
}
