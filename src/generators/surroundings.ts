import type { Call } from '../ir/calls';
import type { Statement } from '../ir/statements';
import { CLIENT } from '../ir/variables';
import type { Variable } from '../ir/variables';
import type { Doc } from '../layout';
import { Budget } from './budget';
import { Names } from './names';
import type { Naming } from './names';
import { topicsOf } from './topics';

/** What a name takes in the tables that keep it apart from the others, in bytes. */
const NAME = 100;

/** What stands around the statement being written: the names in scope, and the code that runs before and after it. */
export class Surroundings {
  /** Whether the operand being written may never be worked out, so that it can have no set-up. */
  isConditional = false;
  /** What the blocks and the statements around the current one have deferred, or have to clean up, the outermost first. */
  enclosingDeferred: Doc[][] = [];
  enclosingCleanUps: Doc[][] = [];
  deferred: Doc[] = [];
  /** The statements of the block being written, and the one after the current. */
  script: readonly Statement[] = [];
  next: Statement | undefined;
  /** The call that the statement being written makes, or whose result it reads. */
  protected subject?: { readonly call: Call; readonly result?: Variable };
  protected setUps: Doc[] = [];
  protected cleanUps: Doc[] = [];
  // Most emits are of one constant value, which needs none of these, so each is made when it is first written to.
  protected givenNames?: Names;
  protected handles?: Map<string, string>;
  private definitions?: Map<string, Doc>;

  constructor(
    protected readonly naming: Naming,
    protected readonly budget: Budget,
  ) {}

  protected get names(): Names {
    return (this.givenNames ??= this.newNames());
  }

  protected newNames(): Names {
    return new Names(this.naming, (base) =>
      this.subject ? topicsOf(base, this.subject.call, this.subject.result) : [],
    );
  }

  name(variable: Variable): string {
    return variable === CLIENT ? variable.name : this.names.of(variable);
  }

  /** Makes an identifier that exists already stand for the variable from here on. */
  alias(variable: Variable, name: string): void {
    this.names.alias(variable, name);
  }

  /** An identifier that nothing else has, from a camelCase base. Where that is taken, `qualifier` is tried after it. */
  fresh(base: string, qualifier?: string): string {
    this.budget.keep(NAME);
    return this.names.fresh(base, qualifier);
  }

  /** The identifier that `declare` gave when this key was first asked for, such as that of an unnamed collection. */
  handle(key: string, declare: () => string): string {
    this.handles ??= new Map();
    if (!this.handles.has(key)) this.handles.set(key, declare());
    return this.handles.get(key)!;
  }

  /** What `handle` has given for the key in this scope, if anything. */
  recalled(key: string): string | undefined {
    return this.handles?.get(key);
  }

  /** Goes on from the handles of other surroundings, without an effect on those. */
  takeHandlesOf(other: Surroundings): void {
    this.handles = new Map(other.handles);
  }

  /** Adds statements before the one being written. */
  setUp(...statements: Doc[]): void {
    for (const statement of statements) this.budget.holdSetUp(statement);
    this.setUps.push(...statements);
  }

  /** Adds a statement after the one being written. The last added runs first. */
  cleanUp(statement: Doc): void {
    this.budget.holdSetUp(statement);
    this.cleanUps.push(statement);
  }

  /** The statement's clean-up so far, in the order it runs, for an early exit to repeat. */
  get pendingCleanUps(): Doc[] {
    this.budget.expect(this.cleanUps.length);
    return this.cleanUps.toReversed();
  }

  /** Runs the statement's clean-up so far at this point instead of at its end. */
  cleanUpNow(): void {
    for (const statement of this.cleanUps.splice(0).reverse()) this.setUp(statement);
  }

  /** Adds a statement after all the others. The last added runs first. */
  defer(statement: Doc): void {
    this.budget.keep(NAME);
    this.deferred.push(statement);
  }

  get hasSetUp(): boolean {
    return this.setUps.length > 0;
  }

  /** Adds a function that the code calls, once however often it is asked for, and gives its name back. */
  define(name: string, definition: Doc): string {
    (this.definitions ??= new Map()).set(name, definition);
    return name;
  }

  isDefined(name: string): boolean {
    return Boolean(this.definitions?.has(name));
  }

  /** For the generator's `program` to place. Outside a program they come before the code. */
  get defined(): Doc[] {
    return this.definitions ? [...this.definitions.values()] : [];
  }

  /** The user's variables choose their names before ours, and the free ones first: they exist already. */
  reserveNames(variables: readonly Variable[]): void {
    this.budget.keep(variables.length * NAME);
    for (const origin of ['free', 'declared']) {
      for (const variable of variables) if (variable.origin === origin) this.name(variable);
    }
  }

  takeDeferred(): Doc[] {
    return this.deferred.splice(0).reverse();
  }

  /** Writes an operand that is worked out only in some cases, or many times. */
  conditionally<T>(write: () => T, isSo = true): T {
    const { isConditional } = this;
    this.isConditional = isSo;
    const result = write();
    this.isConditional = isConditional;
    return result;
  }

  /** What `write` gives, with the set-up and clean-up that it asks for kept apart from the statement's. */
  apart<T>(write: () => T): { result: T; setUps: Doc[]; cleanUps: Doc[] } {
    const { setUps, cleanUps, handles, script, next, subject, isConditional } = this;
    this.enclosingCleanUps.push(cleanUps);
    [this.setUps, this.cleanUps, this.handles, this.isConditional] = [[], [], new Map(handles), false];
    const written = {
      result: this.names.inBlock(write),
      setUps: this.setUps,
      cleanUps: this.cleanUps.reverse(),
    };
    this.enclosingCleanUps.pop();
    Object.assign(this, { setUps, cleanUps, handles, script, next, subject, isConditional });
    return written;
  }

  /** Names a variable that a loop, a handler or a `map` binds, for as long as `write` runs. */
  binding<T>(variables: readonly Variable[], write: (...names: string[]) => T): T {
    return this.names.inBlock(() => write(...variables.map((variable) => this.names.anew(variable))));
  }
}
