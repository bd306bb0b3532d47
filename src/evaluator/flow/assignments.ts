// Each assignment makes a new variable of the output, as long as every read knows which one it sees. A name that is
// assigned in a branch and read after it, or carried round a loop, needs one variable for all its values instead.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import type { Frame } from '../driver/frame';
import type { Key } from '../hindsight';
import { noteAbsence } from '../run-time/absence';
import { fit, inWords, operandOf, typeOfHeld } from '../run-time/types';
import type { Binding, Scope } from '../scope';
import { describe, inert, runTimeValue, undefinedValue } from '../terms';
import { held } from '../values';
import type { AssignedNames, Evaluation, Term } from '../vocabulary';
import { giveValue } from './changed-variables';
import { variableType, widen } from './variable-types';

type Slot = Binding<Term>;

/** Where hindsight keeps what it knows of a name. */
export const keyOf = ({ scope }: Pick<Slot, 'scope'>, name: string): string => `${scope.id} ${name}`;

export class Assignments implements AssignedNames {
  pending: Variable[] = [];
  /** The functions that stay functions, by the frames of their bodies. */
  readonly functions = new Map<Frame, Key>();

  constructor(private readonly evaluation: Evaluation) {}

  private dissolve(frame: Frame, what: string, at: Span): never {
    this.evaluation.hindsight.learn(this.functions.get(frame)!, { isDissolved: true });
    return applicationLogic(what, at);
  }

  read(slot: Slot, name: string, at: Span): void {
    const { recording, hindsight, rules, variables } = this.evaluation;
    const { variable, frame = slot.scope.frame } = slot;
    const content = slot.content?.kind === 'variable' ? slot.content.variable : undefined;
    if (!frame.isOpen) {
      if (content?.type === 'session') variables.learn(content, { outlivesBlock: true });
      hindsight.learn(keyOf(slot, name), variable ? { outlivesBlock: true } : { isAssigned: true });
      applicationLogic(`using ${name} outside the block that gives it a value`, at);
    }
    for (const each of recording.frame.upTo(frame)) {
      if (each.kind === 'function') (slot.readers ??= new Set()).add(each);
      else if (each.kind === 'loop' || each.kind === 'transaction') each.carried.add(slot);
    }
    if (content?.isAssigned || content?.isChanged) {
      this.pending.push(content);
      recording.tasks.read(content, name, at);
    }
    const opening = content?.type === 'cursor' && variables.of(content).opening;
    if (opening && opening.writes !== recording.sent.writes)
      hindsight.learn(opening.by, { isDissolved: true });
    if (!variable || !recording.needsValue.has(variable) || recording.assigned.has(variable)) return;
    if (rules.functions.hoistsAsUndefined)
      hindsight.learn(keyOf(slot, name), { startsNull: true, mayBeUndefined: true });
    refuse('invalid-value', `${name} may be used here before it is given a value; give it one first`, at);
  }

  /** An expression that has read a variable has not written it out yet, and so must not see it change. */
  change(variable: Variable, at: Span): void {
    const { recording, variables } = this.evaluation;
    const holding = variables.of(variable);
    if (this.pending.includes(variable))
      applicationLogic(`changing ${variable.name} in an expression that also uses it`, at);
    const crossed = recording.frame.upTo(holding.frame).find(({ kind }) => kind === 'function');
    if (crossed) this.dissolve(crossed, `changing ${variable.name} from inside a function`, at);
    recording.tasks.change(variable, variable.name, at);
    holding.version++;
  }

  isAssignedIn(scope: Scope<Term>, name: string): boolean {
    return Boolean(this.evaluation.hindsight.of(`${scope.id} ${name}`).isAssigned);
  }

  /** What the name stands for from here on. Without a term it is declared, as by `let x;`. */
  assign(slot: Slot, name: string, term: Term | undefined, at: Span): Term {
    const { evaluation } = this;
    const { recording, hindsight } = evaluation;
    const { frame } = recording;
    if (!hindsight.isEmpty && hindsight.of(keyOf(slot, name)).isAssigned)
      return this.assignOne(slot, name, term, at);
    const between = frame.upTo(slot.scope.frame);
    const crossed = between.find(({ kind }) => kind === 'function');
    if (crossed) this.dissolve(crossed, `assigning ${name} from inside a function`, at);
    if (slot.readers || between.some(({ carried }) => carried.has(slot))) {
      const [reader] = slot.readers ?? [];
      if (reader && term?.kind === 'handle')
        this.dissolve(reader, `assigning ${name} after a function has used it`, at);
      hindsight.learn(keyOf(slot, name), { isAssigned: true });
    }
    // A client or a database that a `try` sets up is known after it too, and nothing else can have used the name.
    const isFirst = !slot.content || slot.isUnassigned || slot.isHoisted || slot.content.kind === 'null';
    const settled = term?.kind === 'promise' ? term.settled : term;
    // The `db` that the script was given is still there for a handler, if something before this fails.
    const mayBeSkipped =
      slot.isOutside &&
      name === 'db' &&
      between.some(({ fallibleBefore }) => recording.fallible > fallibleBefore);
    const isSetUp =
      isFirst &&
      !mayBeSkipped &&
      between.length > 0 &&
      between.every(({ kind }) => kind === 'try') &&
      settled;
    if (isSetUp && settled.kind === 'handle' && this.isKnownIn(settled, slot.scope.frame)) {
      slot.frame = slot.scope.frame;
      return { ...settled, target: recording.named(name, settled.target, at, 'declared', slot.frame) };
    }
    const isSession = isSetUp && settled.kind === 'variable' && settled.variable.type === 'session';
    slot.frame = isSession ? evaluation.variables.of(settled.variable).frame : frame;
    if (!term) return undefinedValue(at);
    return slot.scope.holdsValues ? held(name, term, at, evaluation) : evaluation.named(name, term, at);
  }

  /** Whether the names that lead to a database or a collection exist in that block already. */
  private isKnownIn({ target }: Extract<Term, { kind: 'handle' }>, frame: Frame): boolean {
    const { recording, variables } = this.evaluation;
    const inner = recording.frame.upTo(frame);
    const isOuter = (variable: Variable | undefined): boolean =>
      !variable ||
      !inner.some(({ entries }) =>
        [...entries.keys()].some((entry) => 'variable' in entry && entry.variable === variable),
      );
    for (let each = target; each.kind !== 'client'; each = each.database) {
      const { name, variable } = each;
      if (variable) return isOuter(variable);
      if (
        name?.kind === 'variable'
          ? !isOuter(name.variable) || variables.mutableIn(name)
          : name?.kind !== 'string'
      )
        return false;
      if (each.kind === 'database') break;
    }
    return true;
  }

  private assignOne(slot: Slot, name: string, term: Term | undefined, at: Span): Term {
    const { evaluation } = this;
    const { recording, hindsight, variables } = evaluation;
    const key = keyOf(slot, name);
    if (
      slot.variable &&
      (!slot.frame!.isOpen ||
        recording.frame
          .upTo(slot.scope.frame)
          .some((each) => each.carried.has(slot) && !each.upTo().includes(slot.frame!)))
    )
      hindsight.learn(key, { outlivesBlock: true });
    const value = term && this.valueOf(name, term);
    if (value) widen(key, value, Boolean(slot.variable), at, evaluation);
    if (!slot.variable) {
      const facts = hindsight.of(key);
      const between = recording.frame.upTo(slot.scope.frame);
      if (between.some(({ carried }) => carried.has(slot)))
        hindsight.learn(key, { outlivesBlock: true, wasRead: true });
      slot.frame = facts.outlivesBlock || slot.readers ? slot.scope.frame : recording.frame;
      const before = slot.content ?? (slot.isOutside ? evaluation.names.global(name, at) : undefined);
      const earlier =
        slot.frame !== recording.frame && facts.wasRead && before ? this.valueOf(name, before) : undefined;
      if (earlier) widen(key, earlier, false, at, evaluation);
      slot.variable = { name, type: variableType(hindsight.of(key)), origin: 'declared', isAssigned: true };
      variables.add(slot.variable, key, slot.frame);
      if (value && slot.frame === recording.frame) return this.give('value', slot.variable, value, at);
      this.declare(
        slot.variable,
        earlier ?? (facts.startsNull ? undefinedValue(at) : undefined),
        slot.frame,
        at,
      );
    }
    return value ? this.give('assign', slot.variable, value, at) : build.reference(slot.variable, at);
  }

  private valueOf(name: string, term: Term): Value {
    const value = operandOf(term, this.evaluation);
    const what = value
      ? inWords(typeOfHeld(value))
      : term.kind === 'printable' && term.what
        ? `the result of ${term.what}`
        : describe(term);
    if (value && !/^(cursor|changeStream|session|error)$/.test(typeOfHeld(value))) return value;
    return applicationLogic(
      `giving ${name} ${what}, where it is assigned under a condition or in a loop,`,
      term,
    );
  }

  private declare(variable: Variable, first: Value | undefined, frame: Frame, { start }: Span): void {
    const { recording } = this.evaluation;
    const at = { start, end: start };
    if (!first) recording.needsValue.add(variable);
    const value = first && fit(first, variable.type, this.evaluation);
    recording.add(
      value ? { kind: 'value', variable, value, ...at } : { kind: 'declare', variable, ...at },
      frame,
    );
  }

  private give(kind: 'value' | 'assign', variable: Variable, value: Value, at: Span): Term {
    const { evaluation } = this;
    this.change(variable, at);
    giveValue(kind, variable, fit(value, variable.type, evaluation), at, evaluation);
    if (evaluation.recording.needsValue.has(variable)) evaluation.recording.assigned.add(variable);
    return build.reference(variable, at);
  }

  /** The result has a variable only if something uses it. */
  carryOut(term: Term, outer: Frame, at: Span): Term {
    const { evaluation } = this;
    const isCursor = term.kind === 'result' && /^(cursor|changeStream)$/.test(term.step.shape);
    if (
      term.kind === 'handle' ||
      term.kind === 'inert' ||
      (term.kind === 'result' && term.step.shape === 'none')
    )
      return inert(at);
    const key = `carried ${at.end}`;
    if (!evaluation.hindsight.of(key).isAssigned || isCursor)
      return runTimeValue('using what this block gives', at, {
        isIncidental: true,
        wanted: isCursor ? undefined : key,
      });
    const value = this.valueOf('its result', term);
    const variable: Variable = {
      name: 'outcome',
      type: typeOfHeld(value),
      origin: 'generated',
      isAssigned: true,
    };
    evaluation.variables.add(variable, key, outer).isNameless = true;
    noteAbsence(variable, [value], evaluation);
    this.declare(variable, undefined, outer, at);
    return this.give('assign', variable, value, term);
  }
}
