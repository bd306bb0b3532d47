import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { optionOf } from '../ir/calls';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Block } from '../ir/flow';
import type { Span } from '../ir/node';
import type { Statement } from '../ir/statements';
import { lookUp } from '../ir/tables';
import { fieldOf, resolved, someValue } from '../ir/values';
import type { Value } from '../ir/values';
import type { FreePath, Variable } from '../ir/variables';
import { Frame } from './driver/frame';
import type { FrameKind } from './driver/frame';
import { InsertedIds } from './driver/inserted-ids';
import { recordedStatements } from './driver/recorded-statements';
import { Recording } from './driver/recording';
import { namedResult, resultValue } from './driver/results';
import { Sessions } from './driver/session-states';
import { withSessionsScoped } from './driver/sessions';
import type { Step } from './driver/step';
import { Expansion } from './expansion';
import { Sharing } from './flow/sharing';
import { FreeVariables, identityOf } from './free-variables';
import { withFreshValuesNamed } from './fresh-values';
import { Hindsight } from './hindsight';
import { ScopedNames } from './names';
import { documentIn } from './objects';
import { awaited } from './promises';
import { not } from './run-time/conditions';
import { presenceOf } from './run-time/documents';
import { stored } from './run-time/numbers';
import { inWords, isOperator, isSendable, operandOf, typeOfHeld } from './run-time/types';
import { builtinTerm, describe } from './terms';
import { declareValue } from './values';
import { Variables } from './variables';
import type { Builtin, Evaluation, Handle, LanguageRules, Term, TermOf } from './vocabulary';

const STAYS_A_TERM =
  /^(builtin|function|object|nowField|duration|zone|decimal|uuid|printable|inert|unknown)$/;

export class EvaluationState implements Evaluation {
  readonly names: ScopedNames;
  readonly free = new FreeVariables();
  readonly recording: Recording;
  readonly expansion = new Expansion();
  readonly insertedIds: InsertedIds;
  readonly variables: Variables<Term>;
  readonly sharing: Sharing;
  readonly sessions = new Sessions();
  readonly classes = new Map<string, TermOf<'object'>>();
  readonly unshared = new Set<Variable>();
  entry: Frame | undefined;
  statements: Evaluation['statements'] = [];
  /** The tick at which each operation runs. */
  readonly ticks = new Map<Statement, number>();

  constructor(
    readonly rules: LanguageRules,
    readonly warn: Warn,
    readonly hasEntry = false,
    readonly hindsight = new Hindsight(),
  ) {
    this.recording = new Recording(rules.driver, warn);
    this.names = new ScopedNames(this);
    this.variables = new Variables(this.recording, hindsight);
    this.sharing = new Sharing(this.variables, this.recording);
    this.insertedIds = new InsertedIds(this);
  }

  block(kind: FrameKind, run: (frame: Frame) => void): Block {
    const { recording } = this;
    const frame = (recording.frame = new Frame(kind, recording.frame, recording.fallible));
    run(frame);
    for (const action of frame.atEnd) action();
    recording.frame = frame.parent!;
    frame.isOpen = false;
    if (!frame.entries.size) return [];
    this.hindsight.hasStructure = true;
    const ticks = recordedStatements(frame, recording);
    for (const [statement, tick] of ticks) this.ticks.set(statement, tick);
    return withSessionsScoped(withFreshValuesNamed([...ticks.keys()], (statement) => ticks.get(statement)!));
  }

  /** Records what only a program runs, after the rest. */
  asEntry<T>(run: () => T): T {
    const { recording } = this;
    const outer = recording.frame;
    recording.frame = this.entry ??= new Frame('call', outer);
    const result = run();
    recording.frame = outer;
    return result;
  }

  awaited(term: Term, at: Span): Term {
    return awaited(term, at, this);
  }

  require(term: Term, { start, end }: Span): void {
    const isThere = term.kind === 'field' || isOperator(term, 'require') ? presenceOf(term, this) : undefined;
    const whenTrue: Block = [
      { kind: 'throw', message: build.string('the key is missing', term), start, end },
    ];
    if (isThere) this.recording.add({ kind: 'if', test: not(isThere), whenTrue, whenFalse: [], start, end });
  }

  resultOf(step: Step): Variable {
    const variable = this.recording.consume(step);
    variable.type = step.shape;
    if (this.variables.has(variable)) return variable;
    const holding = this.variables.add(variable, `result ${step.start}`, this.recording.frameOf(step));
    holding.isUnacknowledged = step.concerns.writeConcern?.w === 0;
    holding.model = step.model;
    holding.isModified = step.operation.startsWith('findOneAnd');
    holding.isFound = step.operation.startsWith('find') && !hidesId(step);
    return variable;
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
    if (term.kind === 'result') return namedResult(name, term, this);
    if (term.kind === 'handle') return { ...term, target: recording.named(name, term.target, at) };
    if (term.kind === 'promise')
      return { ...term, settled: term.settled && this.named(name, term.settled, at) };
    if (term.kind === 'printable' && term.instead)
      return { ...term, instead: this.named(name, term.instead, at) };
    if (term.kind === 'uuid' && term.value.kind === 'newUuid')
      return { ...term, value: this.named(name, term.value, at) as Value };
    return STAYS_A_TERM.test(term.kind) ? term : declareValue(name, term, at, this);
  }

  constant(term: Term): Term {
    return (term.kind === 'variable' && this.variables.known(term.variable, term)) || term;
  }

  freeDatabase(written: FreePath & Span): Handle {
    const { start, end } = written;
    const variable = this.free.variable(written, 'database', written);
    return { kind: 'handle', target: { kind: 'database', variable }, concerns: {}, start, end };
  }

  toValue(term: Term): Value {
    switch (term.kind) {
      case 'unknown':
        return this.toValue(this.freeValue(term));
      case 'variable':
        this.unshared.delete(term.variable);
        if (!term.variable.value) return this.sent(term);
        this.sharing.checkSent(term.variable, term);
        return term;
      case 'computed':
        return this.sent(term);
      case 'result':
        return this.toValue(resultValue(term, this));
      case 'object':
        return (term.shape && this.rules.toValue(term, this)) || documentIn(term, this);
      case 'builtin': {
        const { name, builtin, start, end } = term;
        if (builtin.value) return this.toValue(builtin.value({ name, evaluation: this, start, end }));
        // A lower-case name such as `date` or `uuid` is as likely the application's variable as the library's.
        if (/^[a-z]+$/.test(name) && lookUp(this.rules.globals, name) === builtin)
          return this.toValue({ kind: 'unknown', path: [name], start, end });
        break;
      }
      case 'printable':
        operandOf(term, this);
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

  /** A run-time value as it stands in a document. */
  private sent(value: Value): Value {
    const type = typeOfHeld(value);
    if (!isSendable(type) && type !== 'session')
      refuse('application-logic', `${inWords(type)} cannot be used inside another operation`, value);
    if (value.kind === 'variable') this.sharing.checkSent(value.variable, value);
    else if (!this.sharing.isLenient && someValue(value, (each) => isOperator(each, 'errorMessage')))
      this.warn(
        'lossy-output',
        "drivers word their errors differently, so this text is not the input's to the letter",
        value,
      );
    return stored(value, this);
  }

  freeValue(term: TermOf<'unknown'>): Value {
    const { path, origin, start, end } = term;
    const owner = path.at(-1) === '_id' && this.free.existingValue({ path: path.slice(0, -1), origin });
    const insert = owner && this.insertedIds.insertOf(owner, term);
    if (insert) return { kind: 'insertedId', variable: this.resultOf(insert), start, end };
    const variable = this.free.variable(term, 'any', term);
    if (!this.variables.has(variable)) {
      const key = `free ${identityOf(term)}`;
      this.variables.add(variable, key, this.recording.outermost).isOpen = true;
      variable.type = this.hindsight.of(key).type ?? variable.type;
    }
    return build.reference(variable, term);
  }
}

function hidesId(step: Step): boolean {
  const projection = optionOf(step, 'projection');
  const fields = projection && resolved(projection);
  return fields !== undefined && (fields.kind !== 'document' || Boolean(fieldOf(fields, '_id')));
}
