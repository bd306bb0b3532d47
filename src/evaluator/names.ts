import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import { NOWHERE } from '../ir/node';
import type { Span } from '../ir/node';
import { lookUp } from '../ir/tables';
import type { Variable } from '../ir/variables';
import { Assignments } from './flow/assignments';
import { Scope } from './scope';
import type { Binding } from './scope';
import { placed, undefinedValue, unknown } from './terms';
import type { Evaluation, Names, Term } from './vocabulary';

type Slot = Binding<Term>;

const getterIn = ({ content }: Slot) =>
  content?.kind === 'builtin' && content.builtin.isGetter && content.builtin;

/** What each name stands for, at the point that the evaluation has reached. */
export class ScopedNames implements Names {
  private readonly outermost: Scope<Term>;
  scope: Scope<Term>;
  /** How often a name has been assigned again. */
  changes = 0;
  /** The declared variables that the input mentions again, even where the mention is folded away. */
  readonly mentioned = new Set<Variable>();
  private readonly holders = new Map<Variable, [name: string, slot: Slot]>();
  readonly assignments: Assignments;

  constructor(private readonly evaluation: Evaluation) {
    this.scope = this.outermost = new Scope(-1, evaluation.recording.outermost);
    this.assignments = new Assignments(evaluation);
  }

  get isOutermost(): boolean {
    return this.scope === this.outermost;
  }

  within<T>(parent: Scope<Term>, at: Span, run: () => T): T {
    const before = this.scope;
    this.scope = new Scope(at.start, this.evaluation.recording.frame, parent);
    const result = run();
    this.scope = before;
    return result;
  }

  /** Runs something in a scope that has none of the open blocks' variables. */
  outsideBlocks<T>(run: () => T): T {
    return this.within(this.scope, NOWHERE, () => {
      for (let block = this.scope.parent!; block !== this.outermost; block = block.parent!)
        for (const [name, { content }] of block.bindings)
          if (content?.kind !== 'function' || block !== this.scope.parent)
            this.scope.own(name).isOutOfReach = true;
      return run();
    });
  }

  private find(name: string, at: Span): Slot | undefined {
    const slot = this.scope.find(name);
    if (!slot?.isOutOfReach) return slot;
    const message = `mongosh moves this function out of its block, and so away from ${name}; declare the function with const`;
    return refuse('application-logic', message, at);
  }

  /** Makes the name the current scope's, and so hides any other of that name, before it has a value. */
  hoist(name: string): void {
    this.scope.own(name);
  }

  /** The same for a variable of a whole function, which may be a parameter too. */
  hoistLocal(name: string): void {
    if (this.scope.bindings.has(name)) return;
    const isHoisted = this.evaluation.rules.functions.hoistsAsUndefined;
    this.scope.bindings.set(name, {
      scope: this.scope,
      isHoisted,
      content: isHoisted ? undefinedValue(NOWHERE) : undefined,
    });
  }

  /** From here on the name is the outermost scope's, as after Python's `global`. */
  useGlobal(name: string): void {
    this.scope.bindings.set(name, this.outsideSlot(name));
  }

  /**
   * Comes before the value of an outermost declaration. At mongosh's prompt `const db = db.getSiblingDB(…)` reads
   * the shell's own, and `var limit = limit || 10` may read one that was set before the script.
   */
  approach(name: string): void {
    const slot = this.scope.find(name);
    if (slot?.isHoisted) slot.content = undefined;
    if (slot && !slot.content && name === 'db') slot.isOutside = true;
  }

  private outsideSlot(name: string): Slot {
    const isNew = !this.outermost.bindings.has(name);
    const slot = this.outermost.own(name);
    if (isNew) slot.isOutside = true;
    return slot;
  }

  lookUp(name: string, at: Span): Term {
    const { tasks, mayReport: isInBlock } = this.evaluation.recording;
    const slot =
      this.find(name, at) ?? (tasks.isInBackground || isInBlock ? this.outsideSlot(name) : undefined);
    return slot ? this.read(slot, name, at) : this.global(name, at);
  }

  private read(slot: Slot, name: string, at: Span): Term {
    this.evaluation.recording.tasks.read(slot, name, at);
    this.assignments.read(slot, name, at);
    if (!slot.content) {
      if (!slot.isOutside) refuse('invalid-value', `${name} is used before it is given a value`, at);
      return this.global(name, at);
    }
    if (slot.content.kind === 'variable') this.mentioned.add(slot.content.variable);
    const getter = getterIn(slot);
    return getter ? this.evaluation.builtin(name, getter, at) : placed(slot.content, at);
  }

  /** A name before a dot. One that was only declared, as by `let db;`, is then the application's to set. */
  lookUpReceiver(name: string, at: Span): Term {
    const term = this.lookUp(name, at);
    return term.kind === 'null' && this.scope.find(name)?.isUnassigned ? this.free(name, at) : term;
  }

  /** What the name means where the input does not define it. */
  global(name: string, at: Span): Term {
    const { rules } = this.evaluation;
    // A name with dots is a class's, with its package.
    const builtin =
      lookUp(rules.globals, name) ??
      (name.includes('.') ? rules.imported(name.split('.'), this.evaluation) : undefined);
    return builtin ? this.evaluation.builtin(name, builtin, at) : unknown([name], at);
  }

  /** What the application supplies under this name. `origin` tells it from another of the same name. */
  free(name: string, at: Span, origin?: string): Term {
    const term = unknown([name], at, origin);
    return name === 'db' ? this.evaluation.freeDatabase(term) : term;
  }

  /** The names of the outermost scope that hold something of the input's own. */
  get outermostNames(): string[] {
    return [...this.outermost.bindings].flatMap(([name, { content }]) =>
      content && content.kind !== 'builtin' ? name : [],
    );
  }

  outermostTerm(name: string): Term | undefined {
    return this.outermost.bindings.get(name)?.content;
  }

  bind(name: string, term: Term): void {
    const { scope } = this;
    scope.bindings.set(name, { scope, content: this.typed(scope, name, term), frame: scope.frame });
  }

  private typed({ types }: Scope<Term>, name: string, term: Term): Term {
    const { evaluation } = this;
    const rules = evaluation.rules.types;
    const written = types?.get(name);
    if (!written) return term;
    const type = written === 'var' ? rules!.inferred(term, evaluation) : written;
    types!.set(name, type ?? '');
    return type ? rules!.converted(term, type, evaluation) : term;
  }

  /** Runs a declaration. Without a term it is one such as `let x;`. */
  declare(name: string, term: Term | undefined, at: Span, isConstant = false): void {
    const slot = this.scope.own(name);
    this.give(slot, name, term, at);
    slot.isConstant = isConstant;
    slot.isUnassigned = !term;
  }

  /** The same for a variable of the whole function, which `var x;` leaves as it is. */
  declareLocal(name: string, term: Term | undefined, at: Span): void {
    const slot = this.scope.find(name) ?? this.outsideSlot(name);
    if (!term && !slot.isHoisted) return;
    if (!term && this.evaluation.recording.frame !== slot.scope.frame) return;
    this.give(slot, name, term, at);
    slot.isUnassigned = !term;
  }

  /** Assigns the nearest variable of that name, or else makes a global. */
  assign(name: string, term: Term, at: Span): Term {
    const slot = this.find(name, at) ?? this.outsideSlot(name);
    if (slot.isConstant) refuse('invalid-value', `${name} is a const, so it cannot be assigned again`, at);
    if (slot.isPointedTo) applicationLogic(`assigning ${name} while a pointer leads to it`, at);
    this.changes++;
    this.give(slot, name, term, at);
    this.assignments.read(slot, name, at);
    return slot.content!;
  }

  setGlobal(name: string, term: Term, at: Span): void {
    const slot = this.outsideSlot(name);
    if (slot.isConstant) refuse('invalid-value', `${name} is a const, so this cannot change it`, at);
    this.give(slot, name, term, at);
  }

  replace(variable: Variable, term: Term, at: Span): void {
    const { recording, variables } = this.evaluation;
    recording.change(variables.of(variable).frame, at);
    this.reassign(variable, term, at);
  }

  reassign(variable: Variable, term: Term, at: Span): void {
    const [name, slot] =
      this.holders.get(variable) ?? applicationLogic(`changing what ${variable.name} holds`, at);
    this.changes++;
    this.give(slot, name, term, at);
  }

  latest(variable: Variable, at: Span): Term {
    const content = this.holders.get(variable)?.[1].content;
    return placed(variable.isChanged || !content ? build.reference(variable, at) : content, at);
  }

  /** Gives a name a term, under a variable of the output where it is a value. */
  private give(slot: Slot, name: string, written: Term | undefined, at: Span): void {
    const { content, scope } = slot;
    if (getterIn(slot)) applicationLogic(`setting ${name}, a property with code of its own,`, at);
    if (scope.isFrozen) applicationLogic(`changing ${name} of an object that a list or a document holds`, at);
    const term = written && this.typed(scope, name, written);
    const { frame } = this.evaluation.recording;
    // What a handler assigns before it ends the script is not seen after the handler.
    if (this.evaluation.hindsight.isFlat && frame.kind === 'handler' && slot.scope.frame !== frame) {
      const before = { ...slot, frame: slot.frame };
      frame.atEnd.unshift(() => frame.hasEnded && Object.assign(slot, before));
    }
    // A cursor's method gives that very cursor.
    if (content?.kind === 'result' && term?.kind === 'result' && content.step === term.step) return;
    const site = { name, evaluation: this.evaluation, start: at.start, end: at.end };
    if (
      content?.kind === 'builtin' &&
      term?.kind === 'builtin' &&
      content.builtin.renew?.(term.builtin, site)
    )
      return;
    this.set(slot, name, this.assignments.assign(slot, name, term, at), at);
  }

  private set(slot: Slot, name: string, term: Term, at: Span): void {
    this.evaluation.recording.tasks.change(slot, name, at);
    const variable =
      term.kind === 'variable'
        ? term.variable
        : term.kind === 'result' && term.step.shape === 'documents' && term.step.variable;
    if (variable) this.holders.set(variable, [name, slot]);
    slot.content = term;
    slot.isUnassigned = slot.isHoisted = false;
  }

  /** A member of an object or of a class's instance, which is kept as a name in a scope of its own. */
  memberOf(scope: Scope<Term>, name: string, at: Span): Term | undefined {
    const slot = scope.bindings.get(name);
    return slot?.content && this.read(slot, name, at);
  }

  assignMember(scope: Scope<Term>, name: string, term: Term, at: Span): void {
    this.give(scope.own(name), name, term, at);
  }
}
