import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import { checkDepth, checkSize } from '../ir/limits';
import type { Span } from '../ir/node';
import { childrenOf } from '../ir/values';
import type { Value } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { Variable, VariableType } from '../ir/variables';
import { resultValue } from './driver/results';
import { applicationLogic } from './application-logic';
import { Recording } from './driver/recording';
import type { DriverSymbols } from './driver/methods';
import type { Builtin, Symbols } from './signatures';
import { lookUp } from './suggestions';
import { builtinTerm, describe, placed } from './terms';
import type { Term, TermOf } from './terms';

/** Everything that makes one input language differ from the next, beyond its syntax. */
export interface Dialect {
  readonly globals: Symbols;
  readonly driver: DriverSymbols;
  /** A member of a constant, such as a date's `getTime`. */
  member(receiver: Term, name: string): Builtin | undefined;
  /** The value that the language's driver sends for one of its own terms, or undefined where it sends none. */
  toValue(term: Term, reading: Reading): Value | undefined;
}

export interface Extent {
  readonly size: number;
  readonly depth: number;
}

const ITEM_SIZE = 12;

/** The state of reading one input: its names, its warnings, and the statements found so far. */
export class Reading {
  private readonly scopes = [new Map<string, Term>()];
  private readonly free = new Map<string, Variable>();
  private readonly declared = new Map<Variable, { term: Term; extent: Extent }>();
  /** The declared variables that the input mentions again, even where the mention is folded away. */
  readonly mentioned = new Set<Variable>();
  readonly recording = new Recording(this);
  hasVariables = false;
  private expanded = 0;

  constructor(
    readonly dialect: Dialect,
    readonly warn: Warn,
  ) {}

  lookUp(name: string, at: Span): Term {
    for (let index = this.scopes.length - 1; index >= 0; index--) {
      const term = this.scopes[index]!.get(name);
      if (term?.kind === 'variable') this.mentioned.add(term.variable);
      if (term) return placed(term, at);
    }
    const builtin = lookUp(this.dialect.globals, name);
    return builtin
      ? this.builtin(name, builtin, at)
      : { kind: 'unknown', path: [name], start: at.start, end: at.end };
  }

  builtin(name: string, builtin: Builtin, at: Span): Term {
    const isConstant = builtin.value && !builtin.call && !builtin.members;
    return isConstant
      ? builtin.value!({ name, reading: this, start: at.start, end: at.end })
      : builtinTerm(name, builtin, at);
  }

  /** Gives a term a name without a statement of its own. An assignment reaches the scope that has the name. */
  bind(name: string, term: Term, isAssignment = false): void {
    const owner = isAssignment
      ? (this.scopes.findLast((scope) => scope.has(name)) ?? this.scopes[0])
      : this.scopes.at(-1);
    owner!.set(name, term);
  }

  /** Gives a term a name that the output keeps, where the term is something that the output has. */
  assign(name: string, term: Term, at: Span, isAssignment = false): void {
    this.bind(name, this.recording.named(name, term, at) ?? this.declare(name, term, at), isAssignment);
  }

  private declare(name: string, term: Term, at: Span): Term {
    const staysATerm = [
      'builtin',
      'function',
      'duration',
      'zone',
      'decimal',
      'uuid',
      'printable',
      'inert',
      'unknown',
    ].includes(term.kind);
    if (staysATerm || this.recording.isPrintingOnly) return term;
    const value = this.toValue(term);
    const variable: Variable = { name, type: typeOf(value), value, origin: 'declared' };
    this.declared.set(variable, { term: this.constant(term), extent: this.extentOf(value) });
    this.hasVariables = true;
    this.recording.add({ kind: 'value', variable, value, start: at.start, end: at.end });
    return build.reference(variable, at);
  }

  /** Gives the function that leaves the scope again. */
  enterScope(): () => void {
    this.scopes.push(new Map());
    return () => void this.scopes.pop();
  }

  scoped<T>(read: () => T): T {
    const leave = this.enterScope();
    const result = read();
    leave();
    return result;
  }

  /** What a declared variable was given, for folding. Any other term is itself. */
  constant(term: Term): Term {
    const known = term.kind === 'variable' && this.declared.get(term.variable);
    return known ? placed(known.term, term) : term;
  }

  freeVariable(name: string, type: VariableType): Variable {
    const key = type === 'database' || type === 'collection' ? `${type} ${name}` : name;
    let variable = this.free.get(key);
    if (!variable) this.free.set(key, (variable = { name, type, origin: 'free' }));
    this.hasVariables = true;
    return variable;
  }

  freeDatabase(name: string, { start, end }: Span): TermOf<'handle'> {
    return {
      kind: 'handle',
      target: { kind: 'database', variable: this.freeVariable(name, 'database') },
      concerns: {},
      start,
      end,
    };
  }

  toValue(term: Term): Value {
    switch (term.kind) {
      case 'unknown':
        return this.unknownValue(term.path, term);
      case 'result':
        return resultValue(term, this);
      case 'builtin':
        // A lower-case name such as `date` or `uuid` is as likely the application's variable as the library's.
        if (!term.builtin.value && /^[a-z]+$/.test(term.name)) return this.unknownValue([term.name], term);
        if (!term.builtin.value) break;
        return this.toValue(
          term.builtin.value({ name: term.name, reading: this, start: term.start, end: term.end }),
        );
      case 'printable':
        return applicationLogic(term.what ?? 'working out a value at run time', term);
      case 'handle':
      case 'inert':
        break;
      case 'number':
      case 'bigint':
      case 'integer':
      case 'datetime':
      case 'duration':
      case 'zone':
      case 'decimal':
      case 'uuid':
      case 'function': {
        const value = this.dialect.toValue(term, this);
        if (value) return value;
        break;
      }
      default:
        return term;
    }
    return refuse('invalid-value', `${describe(term)} is not a value that can be sent to MongoDB`, term);
  }

  private unknownValue(path: readonly string[], at: Span): Value {
    const name = path.join('_');
    if (path.length > 1) this.warn('renamed-variable', `${path.join('.')} becomes the variable ${name}`, at);
    return build.reference(this.freeVariable(name, 'any'), at);
  }

  /** Counts what spreads and concatenation make, so that many large copies are refused as one would be. */
  grow(size: number, at: Span): void {
    checkSize(size, 'what this expands to', at);
    this.expanded += size;
    checkSize(this.expanded / 2, 'what the input expands to', at);
  }

  /** The same for copied entries or elements, each of which takes at least this much BSON in a large list. */
  growBy(items: number, at: Span): void {
    this.grow(items * ITEM_SIZE, at);
  }

  /** The least size and the depth of a value with its variables written out. Past a limit it is refused. */
  extentOf(value: Value, above = 0): Extent {
    const known = value.kind === 'variable' && this.declared.get(value.variable)?.extent;
    if (known) {
      checkDepth(above + known.depth, value);
      return known;
    }
    const isContainer = value.kind === 'document' || value.kind === 'array';
    if (isContainer) checkDepth(above + 1, value);
    let size =
      1 + (value.kind === 'string' ? value.value.length : value.kind === 'binary' ? value.bytes.length : 0);
    let depth = 0;
    for (const child of childrenOf(value)) {
      const extent = this.extentOf(child, above + Number(isContainer));
      size += extent.size + 1;
      depth = Math.max(depth, extent.depth);
      checkSize(size, 'what this expands to', value);
    }
    return { size, depth: depth + Number(isContainer) };
  }
}
