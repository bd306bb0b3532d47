import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { writesOutput } from '../ir/calls';
import { refuse } from '../ir/diagnostics';
import { checkSize, MAX_DEPTH } from '../ir/limits';
import { nothingToRead } from '../ir/meaning';
import type { Span } from '../ir/node';
import { declaration, valuesIn } from '../ir/statements';
import { withoutUnused } from '../ir/uses';
import type { Source, Statement } from '../ir/statements';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import type { SyntaxTree } from '../syntax/tree';
import { withStagesJoined } from '../values/stages';
import { print } from './driver/printing';
import { recordedStatements } from './driver/recorded-statements';
import { isStream } from './driver/step';
import type { Step } from './driver/step';
import type { EvaluationState } from './evaluation';
import { withFreshValuesNamed } from './fresh-values';
import type { Term } from './vocabulary';

/** Why an expression stands as a statement: to show a `name`, to be a `value`, or perhaps only for what it does. */
type Purpose = 'name' | 'value' | 'incidental';

/** Collects what the statements come to, and decides whether the input was a value or a script. */
export class Outcome {
  private readonly bare: Value[] = [];
  private readonly incidental = new Set<Value>();

  constructor(private readonly evaluation: EvaluationState) {}

  /** Whether the input has so far only given names to things. */
  get hasOnlyDeclarations(): boolean {
    const { entries } = this.evaluation.recording;
    const declares = ({ kind }: { kind: string }): boolean => kind === 'value' || kind === 'target';
    return this.bare.every(({ kind }) => kind === 'string') && [...entries.keys()].every(declares);
  }

  expression(written: Term, purpose: Purpose): void {
    const { evaluation } = this;
    const term = written.kind === 'promise' ? written.settled : written;
    if (!term || term.kind === 'inert' || term.kind === 'handle') return;
    if (term.kind === 'result' && purpose !== 'name') return this.bareOperation(term.step);
    const isOfResults =
      term.kind === 'result' ||
      term.kind === 'field' ||
      term.kind === 'insertedId' ||
      (term.kind === 'printable' && term.results.length);
    // In a shell, naming a result shows it.
    if (isOfResults) return void print([term], term, evaluation);
    if (evaluation.recording.restriction) applicationLogic('this statement', term);
    const value = evaluation.toValue(term);
    this.bare.push(value);
    if (purpose === 'incidental') this.incidental.add(value);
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
    const source = evaluation.recording.entries.size ? this.script(text) : this.values(text);
    if (source.kind === 'values' && (depth > MAX_DEPTH || evaluation.hasVariables))
      this.checkLimits(source.values);
    else if (depth > MAX_DEPTH && source.kind === 'script')
      this.checkLimits(source.statements.flatMap(valuesIn));
    return source;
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
    const ticks = recordedStatements(recording);
    const all = [...ticks.keys()].concat(this.bareStatements());
    if (hasVariables) this.checkLimits(all.filter(({ kind }) => kind !== 'value').flatMap(valuesIn));
    insertedIds.finish(ticks);
    const mayGo = (variable: Variable): boolean => names.mentioned.has(variable) && !mayFail(variable);
    const kept = withoutUnused(all, mayGo);
    if (!kept.length) nothingToRead(text);
    const statements = withFreshValuesNamed(kept, (statement) => ticks.get(statement)!);
    return {
      kind: 'script',
      statements,
      uri: recording.uri,
      isAsync: recording.isAsync || undefined,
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
