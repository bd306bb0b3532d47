import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { lookUp } from '../ir/tables';
import type { Value } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { Variable, VariableType } from '../ir/variables';
import { printable } from './driver/printing';
import { Recording } from './driver/recording';
import { resultValue } from './driver/results';
import { Expansion } from './expansion';
import { isHeld } from './fresh-values';
import { Scope } from './scope';
import type { Reach } from './scope';
import { builtinTerm, describe, placed, unknown } from './terms';
import type { Builtin, LanguageRules, Term, TermOf } from './vocabulary';

const STAYS_A_TERM = /^(builtin|function|nowField|duration|zone|decimal|uuid|printable|inert|unknown)$/;

/** The state of reading one input: its names, its warnings, and the statements found so far. */
export class Evaluation {
  scope = new Scope();
  private readonly free = new Map<string, Variable>();
  private readonly declared = new Map<Variable, Term>();
  /** The declared variables that the input mentions again, even where the mention is folded away. */
  readonly mentioned = new Set<Variable>();
  /** The variables that hold a current time which nothing else holds, so that it may be changed in place. */
  readonly unshared = new Set<Variable>();
  readonly recording = new Recording(this);
  readonly expansion = new Expansion();
  hasVariables = false;

  constructor(
    readonly rules: LanguageRules,
    readonly warn: Warn,
  ) {}

  lookUp(name: string, at: Span): Term {
    const term = this.scope.owner(name, 'declaration').names.get(name);
    if (term?.kind === 'variable') this.mentioned.add(term.variable);
    if (term) return placed(term, at);
    const builtin = lookUp(this.rules.globals, name);
    return builtin ? this.builtin(name, builtin, at) : unknown([name], at);
  }

  builtin(name: string, builtin: Builtin, at: Span): Term {
    const isConstant = builtin.value && !builtin.call && !builtin.members;
    return isConstant
      ? builtin.value!({ name, evaluation: this, start: at.start, end: at.end })
      : builtinTerm(name, builtin, at);
  }

  /** Gives a term a name without a statement of its own. */
  bind(name: string, term: Term, reach: Reach = 'block'): void {
    this.scope.owner(name, reach).names.set(name, term);
  }

  /** Declares a name whose value the input does not give. */
  bindFree(name: string, at: Span): void {
    this.bind(name, name === 'db' ? this.freeDatabase(name, at) : unknown([name], at));
  }

  /** Gives a term a name that the output keeps, where the term is something that the output has. */
  assign(name: string, term: Term, at: Span, reach: Reach = 'block'): void {
    const { restriction } = this.recording;
    if (restriction?.what === 'a loop' && reach !== 'block')
      this.bind(name, { ...printable([], at, this), what: `using ${name} after a loop changed it` }, reach);
    const named = this.recording.named(name, term, at) ?? this.declare(name, term, at);
    this.bind(name, named, restriction ? 'block' : reach);
  }

  private declare(name: string, term: Term, at: Span): Term {
    if (term.kind === 'uuid' && term.value.kind === 'newUuid')
      return { ...term, value: this.declare(name, term.value, at) as Value };
    if (STAYS_A_TERM.test(term.kind) || this.recording.isPrintingOnly) return term;
    const value = this.toValue(term);
    const variable: Variable = { name, type: typeOf(value), value, origin: 'declared' };
    if (value.kind === 'now' && !isHeld(value)) this.unshared.add(variable);
    this.declared.set(variable, this.constant(term));
    this.expansion.declare(variable, value, at);
    this.hasVariables = true;
    this.recording.add({ kind: 'value', variable, value, start: at.start, end: at.end });
    return build.reference(variable, at);
  }

  /** Gives the function that leaves the scope again. A function's scope is inside the one that it was `writtenIn`. */
  enterScope(writtenIn?: Scope): () => void {
    const before = this.scope;
    this.scope = new Scope(writtenIn ?? before, writtenIn !== undefined);
    return () => void (this.scope = before);
  }

  scoped<T>(read: () => T, writtenIn?: Scope): T {
    const leave = this.enterScope(writtenIn);
    const result = read();
    leave();
    return result;
  }

  /** What a declared variable was given, for folding. Any other term is itself. */
  constant(term: Term): Term {
    const known = term.kind === 'variable' && this.declared.get(term.variable);
    return known ? placed(known, term) : term;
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
      case 'variable':
        this.unshared.delete(term.variable);
        return term;
      case 'result':
        return resultValue(term, this);
      case 'builtin':
        // A lower-case name such as `date` or `uuid` is as likely the application's variable as the library's.
        if (!term.builtin.value && /^[a-z]+$/.test(term.name)) return this.unknownValue([term.name], term);
        if (!term.builtin.value) break;
        return this.toValue(
          term.builtin.value({ name: term.name, evaluation: this, start: term.start, end: term.end }),
        );
      case 'printable':
        return applicationLogic(term.what ?? 'working out a value at run time', term);
      case 'nowField':
        return applicationLogic('using a part of the current time', term);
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
        const value = this.rules.toValue(term, this);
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
}
