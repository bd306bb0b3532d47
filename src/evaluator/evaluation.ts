import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { lookUp } from '../ir/tables';
import type { Value } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { FreePath, Variable } from '../ir/variables';
import { InsertedIds } from './driver/inserted-ids';
import { Recording } from './driver/recording';
import { namedResult, resultValue } from './driver/results';
import { Expansion } from './expansion';
import { FreeVariables } from './free-variables';
import { isHeld, markHeld, noteName } from './fresh-values';
import { ScopedNames } from './names';
import { builtinTerm, describe, placed } from './terms';
import type { Builtin, Evaluation, Handle, LanguageRules, Term, TermOf } from './vocabulary';

const STAYS_A_TERM = /^(builtin|function|nowField|duration|zone|decimal|uuid|printable|inert|unknown)$/;

export class EvaluationState implements Evaluation {
  readonly names: ScopedNames = new ScopedNames(this);
  readonly free = new FreeVariables();
  readonly recording: Recording;
  readonly expansion = new Expansion();
  readonly insertedIds = new InsertedIds(this.expansion);
  readonly unshared = new Set<Variable>();
  private readonly declared = new Map<Variable, Term>();

  constructor(
    readonly rules: LanguageRules,
    readonly warn: Warn,
    readonly hasEntry = false,
  ) {
    this.recording = new Recording(rules.driver, warn);
  }

  get hasVariables(): boolean {
    return this.recording.hasVariables || this.free.size > 0;
  }

  builtin(name: string, builtin: Builtin, at: Span): Term {
    const isConstant = builtin.value && !builtin.call && !builtin.members;
    return isConstant
      ? builtin.value!({ name, evaluation: this, start: at.start, end: at.end })
      : builtinTerm(name, builtin, at);
  }

  named(name: string, term: Term, at: Span): Term {
    const { recording } = this;
    if (recording.restriction) return term;
    if (term.kind === 'result') return namedResult(name, term, this);
    if (term.kind === 'handle') return { ...term, target: recording.named(name, term.target, at) };
    if (term.kind === 'promise')
      return { ...term, settled: term.settled && this.named(name, term.settled, at) };
    if (term.kind === 'uuid' && term.value.kind === 'newUuid')
      return { ...term, value: this.named(name, term.value, at) as Value };
    if (STAYS_A_TERM.test(term.kind)) return term;
    const written = this.toValue(term);
    const isUnshared = written.kind === 'now' && !isHeld(written);
    // One term may be named twice, as a Python default is, and each variable needs a copy of its own.
    markHeld(written);
    const value = { ...written };
    const variable: Variable = { name, type: typeOf(value), value, origin: 'declared' };
    if (isUnshared) this.unshared.add(variable);
    noteName(value, name);
    this.declared.set(variable, this.constant(term));
    this.expansion.declare(variable, value, at);
    recording.hasVariables = true;
    recording.add({ kind: 'value', variable, value, start: at.start, end: at.end });
    return build.reference(variable, at);
  }

  constant(term: Term): Term {
    const known = term.kind === 'variable' && this.declared.get(term.variable);
    return known ? placed(known, term) : term;
  }

  freeDatabase(written: FreePath & Span): Handle {
    const { start, end } = written;
    const variable = this.free.variable(written, 'database', written);
    return { kind: 'handle', target: { kind: 'database', variable }, concerns: {}, start, end };
  }

  toValue(term: Term): Value {
    switch (term.kind) {
      case 'unknown':
        return this.unknownValue(term);
      case 'variable':
        this.unshared.delete(term.variable);
        return term;
      case 'result':
        return resultValue(term, this);
      case 'builtin': {
        const { name, builtin, start, end } = term;
        if (builtin.value) return this.toValue(builtin.value({ name, evaluation: this, start, end }));
        // A lower-case name such as `date` or `uuid` is as likely the application's variable as the library's.
        if (/^[a-z]+$/.test(name) && lookUp(this.rules.globals, name) === builtin)
          return this.unknownValue({ kind: 'unknown', path: [name], start, end });
        break;
      }
      case 'printable':
        return applicationLogic(term.what ?? 'working out a value at run time', term);
      case 'nowField':
        return applicationLogic('using a part of the current time', term);
      case 'promise':
        return refuse('invalid-value', 'this is a promise, and not its result; await it', term);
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

  private unknownValue(term: TermOf<'unknown'>): Value {
    const { path, origin, start, end } = term;
    const owner = path.at(-1) === '_id' && this.free.existingValue({ path: path.slice(0, -1), origin });
    const insert = owner && this.insertedIds.insertOf(owner, term);
    if (insert) return { kind: 'insertedId', variable: this.recording.consume(insert), start, end };
    return build.reference(this.free.variable(term, 'any', term), term);
  }
}
