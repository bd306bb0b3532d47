import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { writesOutput } from '../ir/calls';
import { refuse } from '../ir/diagnostics';
import { checkSize, MAX_DEPTH } from '../ir/limits';
import { nothingToRead } from '../ir/meaning';
import type { Span } from '../ir/node';
import { declaration, valuesIn } from '../ir/statements';
import type { Source, Statement, StatementOf } from '../ir/statements';
import { withoutUnused } from '../ir/uses';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import type { SyntaxTree } from '../syntax/tree';
import { withStagesJoined } from '../values/stages';
import { print } from './driver/printing';
import { recordedStatements } from './driver/recorded-statements';
import { checkSessions, withSessionsScoped } from './driver/sessions';
import { isStream } from './driver/step';
import type { Step } from './driver/step';
import type { EvaluationState } from './evaluation';
import { withFreshValuesNamed } from './fresh-values';
import { runTimeValue } from './terms';
import type { Term, TermOf } from './vocabulary';

/** Why an expression stands as a statement: to show a `name`, to be a `value`, or perhaps only for what it does. */
type Purpose = 'name' | 'value' | 'incidental';

/** Collects what the statements come to, and decides whether the input was a value or a script. */
export class Outcome {
  private readonly bare: Value[] = [];
  private readonly incidental = new Set<Value>();
  /** The last builder that stood as a statement, which is the input's value if nothing else is. */
  private builder: Term | undefined;

  constructor(private readonly evaluation: EvaluationState) {}

  /** Whether the input has so far only given names to things. */
  get hasOnlyDeclarations(): boolean {
    const { entries } = this.evaluation.recording.outermost;
    const declares = ({ kind }: { kind: string }): boolean => kind === 'value' || kind === 'target';
    return this.bare.every(({ kind }) => kind === 'string') && [...entries.keys()].every(declares);
  }

  get isScript(): boolean {
    return this.evaluation.recording.operations > 0 || !this.bare.length;
  }

  expression(written: Term, purpose: Purpose): void {
    const { evaluation } = this;
    const settled = written.kind === 'promise' ? written.settled : written;
    const term = settled?.kind === 'printable' ? (settled.instead ?? settled) : settled;
    if (!term || term.kind === 'inert' || term.kind === 'handle') return;
    if (term.kind === 'object' || (term.kind === 'builtin' && term.builtin.instance)) {
      const isValue = term.kind === 'object' ? term.shape && term.isInstance : term.builtin.value;
      if (isValue && evaluation.recording.frame === evaluation.recording.outermost) this.builder = term;
      return;
    }
    if (
      (term.kind === 'printable' && term.isIncidental) ||
      (term.kind === 'builtin' && (term.builtin.transactionOf || term.builtin.isSetUp))
    )
      return;
    if (term.kind === 'result' && purpose !== 'name') return this.bareOperation(term.step);
    const isCall =
      term.kind === 'variable' && !term.variable.value && evaluation.variables.of(term.variable).isNameless;
    if (isCall) return this.bareCall(term);
    if (evaluation.recording.frame !== evaluation.recording.outermost) {
      if (term.kind === 'printable' || term.kind === 'unknown' || term.kind === 'builtin')
        evaluation.toValue(term.kind === 'printable' ? term : runTimeValue('this statement', term));
      return;
    }
    const isOfResults =
      (term.kind === 'computed' && evaluation.recording.operations > 0 && purpose !== 'incidental') ||
      (term.kind === 'variable' &&
        !term.variable.value &&
        term.variable.origin !== 'free' &&
        purpose === 'name') ||
      term.kind === 'result' ||
      term.kind === 'field' ||
      term.kind === 'insertedId' ||
      (term.kind === 'printable' && term.results.length);
    // In a shell, naming a result shows it.
    if (isOfResults) return void print([term], term, evaluation);
    if (term.kind === 'computed' && evaluation.recording.operations > 0) return;
    const value = evaluation.toValue(term);
    this.bare.push(value);
    if (purpose === 'incidental') this.incidental.add(value);
  }

  /** What a function gives is let go, but a cursor is read, as that of a bare operation is. */
  private bareCall(term: TermOf<'variable'>): void {
    const { evaluation } = this;
    const { recording } = evaluation;
    const { last } = recording;
    if (last?.kind !== 'invoke' || last.variable !== term.variable) return;
    if (recording.frame === recording.outermost && !recording.operations)
      applicationLogic('a value that a function makes', term);
    if (/^(cursor|changeStream)$/.test(term.variable.type)) print([term], term, evaluation);
    else Object.assign(last, { variable: undefined });
  }

  private bareOperation(step: Step): void {
    const { recording, warn } = this.evaluation;
    if (!isStream(step) || step.variable) return;
    step.isBare = true;
    if (!recording.driver.isLazy(step) || !writesOutput(step)) return;
    recording.postpone(step);
    warn(
      'unread-cursor',
      'the driver would send nothing until this cursor is read; it is read here, and so writes',
      step,
    );
  }

  /** Stages, or any values, pasted without the brackets around them. */
  list(terms: readonly Term[], at: Span): void {
    const values = terms.map((term) => this.evaluation.toValue(term));
    this.bare.push(build.array(values, at));
  }

  finish({ text, depth }: SyntaxTree): Source {
    const { evaluation } = this;
    const { outermost, functions } = evaluation.recording;
    if (!evaluation.recording.operations && !functions.length && !this.bare.length) this.takeBuilt();
    if (this.builder && !this.bare.length && !evaluation.recording.operations)
      this.bare.push(evaluation.toValue(this.builder));
    const source = outermost.entries.size || functions.length ? this.script(text) : this.values(text);
    if (source.kind === 'values' && (depth > MAX_DEPTH || evaluation.hasVariables))
      this.checkLimits(source.values);
    else if (depth > MAX_DEPTH && source.kind === 'script')
      this.checkLimits(source.statements.flatMap(valuesIn));
    return source;
  }

  /** A text that only builds a query under a name means that query. */
  private takeBuilt(): void {
    const terms = [...this.evaluation.names.scope.bindings.values()].map(({ content }) => content);
    const built = terms.findLast((term) => term?.kind === 'builtin' && term.builtin.isOperand);
    if (built) this.bare.push(this.evaluation.toValue(built));
  }

  private values(text: string): Source {
    const { bare } = this;
    if (!bare.length) nothingToRead(text);
    if (bare.length === 1) return { kind: 'values', values: bare };
    const stray = bare.find(({ kind }) => kind !== 'document' && kind !== 'array');
    if (stray) refuse('syntax', 'several values in a row must all be documents or arrays', stray);
    return { kind: 'values', values: withStagesJoined(bare) };
  }

  private bareStatements(): Statement[] {
    const sends = this.evaluation.recording.operations > 0;
    return this.bare.flatMap((value): Statement | [] => {
      if (value.kind === 'variable' && !value.variable.value && !this.incidental.has(value))
        applicationLogic(`the statement ${value.variable.name}`, value);
      // A bare string is a docstring or "use strict".
      if (value.kind === 'string' || (sends && this.incidental.has(value))) return [];
      return value.kind === 'variable' ? { ...value, kind: 'printValue', value } : declaration(value);
    });
  }

  private script(text: string): Source {
    const { recording, names, insertedIds, hasVariables } = this.evaluation;
    const { evaluation } = this;
    if (recording.lateExit) recording.add(recording.lateExit);
    const ticks = recordedStatements(recording.outermost, recording);
    const entry = evaluation.entry && [...recordedStatements(evaluation.entry, recording).keys()];
    const functions = recording.functions.toSorted((a, b) => a.start - b.start);
    const all = [...functions, ...ticks.keys()].concat(this.bareStatements());
    const last = all.at(-1);
    if (last?.kind === 'exit' && !last.status) all.pop();
    if (hasVariables) this.checkLimits(all.filter(({ kind }) => kind !== 'value').flatMap(valuesIn));
    insertedIds.finish(evaluation.ticks.size ? new Map([...evaluation.ticks, ...ticks]) : ticks);
    const mayGo = (variable: Variable): boolean => names.mentioned.has(variable) && !mayFail(variable);
    for (const { routine } of functions as StatementOf<'function'>[])
      routine.body = withoutUnused(routine.body, mayGo);
    const kept = withoutUnused(all, mayGo);
    if (!kept.length) nothingToRead(text);
    const statements = withSessionsScoped(withFreshValuesNamed(kept, (statement) => ticks.get(statement)!));
    if (evaluation.sessions.isUsed) checkSessions(statements);
    return {
      kind: 'script',
      statements,
      uri: recording.uri,
      isAsync: recording.isAsync || undefined,
      awaitedStarts: recording.awaitedStarts,
      dialect: evaluation.rules.runTime.dialect,
      keepsLongs: evaluation.rules.driver.keepsLongs,
      entry,
    };
  }

  private checkLimits(values: readonly Value[]): void {
    let size = 0;
    for (const value of values) {
      size += this.evaluation.expansion.extentOf(value).size;
      checkSize(size, 'what the input expands to', value);
    }
  }
}

/** Taking a result's field may stop the script, so it stays even where nothing uses it. */
function mayFail({ value }: Variable): boolean {
  return value?.kind === 'field';
}
