// What the evaluator knows of each variable of the output.
import type { Span } from '../ir/node';
import { eachVariableIn } from '../ir/statements';
import { someValue } from '../ir/values';
import type { Computed, Value } from '../ir/values';
import type { Variable, VariableType } from '../ir/variables';
import type { Frame } from './driver/frame';
import type { Recording } from './driver/recording';
import type { Facts, Hindsight, Key } from './hindsight';

export interface Holding<Term = unknown> {
  /** Where hindsight keeps its facts. */
  readonly key: Key;
  frame: Frame;
  /** What it was declared with, for folding. */
  known?: Term;
  /** The variables in that which change, each with its `version` at the time. */
  depends?: readonly (readonly [Variable, number])[];
  /** Whether that holds a new id or a reading of the clock. */
  isFresh?: boolean;
  /** How often it has been assigned or changed. */
  version: number;
  /** The largest size that its number can have. */
  bound?: number;
  /** Whether its uses decide its type, as the application supplies it. */
  isOpen?: boolean;
  /** Whether anything has been written that depends on its having no type. */
  isUsedUntyped?: boolean;
  /** For a document that is changed, all the paths that it may have so far. Absent where it may have any. */
  paths?: Set<string>;
  /** Set on a document as the server gave it, which has its `_id`. */
  isFound?: boolean;
  /** Set on a loop's item or a function's result, where what it comes from has a name by which it may be used again. */
  isLent?: boolean;
  hasLostId?: boolean;
  isUnacknowledged?: boolean;
  startsEmpty?: boolean;
  hasId?: boolean;
  /** The run-time expression that it was declared with. */
  source?: Value;
  /** The variables that it has been assigned, and whose type it has so taken. */
  givers?: Set<Variable>;
  /** For a loop's item, the variable that holds the list. */
  list?: Variable;
  /** For a variable that the input does not assign, which empty values it may hold. */
  absence?: Pick<Facts, 'mayBeNull' | 'mayBeUndefined'>;
  /** For a cursor that a function gives, which the input opens only when it reads it: that function, and the writes so far. */
  opening?: { readonly by: Key; readonly writes: number };
  /** The keys under which a document has been given what may be JavaScript's `undefined`. */
  undefinedAt?: Set<string>;
  /** The text of the type that its document, or each of its documents, is mapped to. */
  model?: string;
  /** Set on a document that may have been missing, once a check has shown that it is there. */
  isThere?: boolean;
  /** Set where it holds a map whose keys have no order. */
  isUnordered?: boolean;
  /** Set on what findOneAndUpdate and the like give. */
  isModified?: boolean;
  /** Whether its name is only ours, until the input gives it one. */
  isNameless?: boolean;
}

export const isMutable = ({ isAssigned, isChanged }: Variable): boolean => Boolean(isAssigned || isChanged);

export class Variables<Term extends Span = Span> {
  private readonly holdings = new Map<Variable, Holding<Term>>();
  /** The variables that hold nothing but a database's name. */
  readonly databaseNames = new Map<Variable | undefined, Computed>();
  /** Until a walk has learnt something, nothing changes, and nobody needs to keep track of what would see it. */
  hasMutable: boolean;

  constructor(
    private readonly recording: Recording,
    private readonly hindsight: Hindsight,
  ) {
    this.hasMutable = !hindsight.isEmpty;
  }

  add(variable: Variable, key: Key, frame = this.recording.frame): Holding<Term> {
    const holding: Holding<Term> = { key, frame, version: 0 };
    this.holdings.set(variable, holding);
    if (this.hindsight.of(key).isChanged) variable.isChanged = true;
    this.hasMutable ||= isMutable(variable);
    this.recording.hasVariables = true;
    return holding;
  }

  /** A variable that no statement of the input's declares by name. */
  generate(name: string, type: VariableType, key: Key, traits: Partial<Variable> = {}): Variable {
    const variable: Variable = { name, type, origin: 'generated', ...traits };
    this.add(variable, key);
    return variable;
  }

  /** For something else than a change that what shares a value would see. */
  needSharing(): void {
    if (this.hindsight.isEmpty) this.hindsight.learn('sharing', { isChanged: true });
  }

  has(variable: Variable): boolean {
    return this.holdings.has(variable);
  }

  of(variable: Variable): Holding<Term> {
    return this.holdings.get(variable) ?? this.add(variable, `of ${variable.name}`, this.recording.outermost);
  }

  factsOf(variable: Variable): Facts {
    return this.hindsight.of(this.of(variable).key);
  }

  learn(variable: Variable, facts: Facts): void {
    this.hindsight.learn(this.of(variable).key, facts);
  }

  /** The variables in a value that may hold something else later, or undefined where there are none. */
  mutableIn(value: Value): Holding['depends'] {
    if (!this.hasMutable) return undefined;
    const found = new Map<Variable, number>();
    eachVariableIn(value, (variable) => {
      if (isMutable(variable)) found.set(variable, this.of(variable).version);
    });
    return found.size ? [...found] : undefined;
  }

  isUnchanged(depends: Holding['depends']): boolean {
    return !depends?.some(([variable, version]) => this.of(variable).version !== version);
  }

  /** What a variable was declared with, where writing that again here would give the same. */
  known(variable: Variable, at: Span): Term | undefined {
    const holding = this.holdings.get(variable);
    if (!holding?.known) return undefined;
    const { frame } = this.recording;
    if (holding.depends && (frame.repeatsIn(holding.frame) || !this.isUnchanged(holding.depends)))
      return undefined;
    if (frame !== holding.frame && (holding.isFresh ??= isFresh(holding.known))) return undefined;
    return { ...holding.known, start: at.start, end: at.end };
  }
}

const isFresh = (term: Span): boolean => someValue(term as Value, ({ kind }) => /^(new|now)/.test(kind));
