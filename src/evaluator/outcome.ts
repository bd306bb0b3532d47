import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import { checkSize, MAX_DEPTH } from '../ir/limits';
import { nothingToRead } from '../ir/meaning';
import type { Meaning } from '../ir/meaning';
import type { Span } from '../ir/node';
import { declaration, valuesOf, withoutUnused } from '../ir/statements';
import type { Source, Statement } from '../ir/statements';
import type { Value } from '../ir/values';
import type { Findings } from '../parsers/token-stream';
import { withStagesJoined } from '../values/stages';
import { attachComments } from './comments';
import { print } from './driver/printing';
import type { Evaluation } from './evaluation';
import { withCopiesNamed } from './fresh-values';
import type { Term } from './vocabulary';

function valuesIn(statement: Statement): readonly Value[] {
  if (statement.kind === 'call') return [statement.call, ...statement.call.requests].flatMap(valuesOf);
  return statement.kind === 'printValue' ? [statement.value] : [];
}

/** Collects what a visitor's statements come to, and decides whether the input was a value or a script. */
export class SourceBuilder {
  private readonly bare: Value[] = [];

  constructor(
    private readonly text: string,
    private readonly evaluation: Evaluation,
    private readonly findings: Findings,
  ) {}

  /** An expression that stands as a statement. In a shell, naming a result shows it. */
  expression(term: Term, isName: boolean): void {
    const { evaluation } = this;
    if (
      term.kind === 'result' ||
      term.kind === 'field' ||
      term.kind === 'insertedId' ||
      (term.kind === 'printable' && term.results.length)
    ) {
      if (isName || term.kind !== 'result') print([term], term, evaluation);
    } else if (term.kind !== 'inert' && term.kind !== 'handle') {
      if (evaluation.recording.isPrintingOnly) applicationLogic('this statement', term);
      this.bare.push(evaluation.toValue(term));
    }
  }

  /** Stages, or any values, pasted without the brackets around them. */
  list(terms: readonly Term[], at: Span): void {
    const values = terms.map((term) => this.evaluation.toValue(term));
    this.bare.push(build.array(values, at));
  }

  finish(): Meaning {
    const { evaluation, findings, text } = this;
    const recorded = evaluation.recording.finish();
    const source = recorded.length ? this.script(recorded) : this.values();
    if (findings.deepest > MAX_DEPTH || evaluation.hasVariables) this.checkLimits(source);
    if (findings.comments.length) attachComments(source, findings.comments, text);
    return { source, hasVariables: evaluation.hasVariables };
  }

  private values(): Source {
    const { bare } = this;
    if (!bare.length) nothingToRead(this.text);
    if (bare.length === 1) return { kind: 'values', values: bare };
    const stray = bare.find(({ kind }) => kind !== 'document' && kind !== 'array');
    if (stray) refuse('syntax', 'several values in a row must all be documents or arrays', stray);
    return { kind: 'values', values: withStagesJoined(bare) };
  }

  private script(recorded: Statement[]): Source {
    const { evaluation } = this;
    for (const value of this.bare) {
      if (value.kind === 'variable' && !value.variable.value)
        applicationLogic(`the statement ${value.variable.name}`, value);
      // A bare string is a docstring or "use strict".
      if (value.kind !== 'string')
        recorded.push(
          value.kind === 'variable' ? { ...value, kind: 'printValue', value } : declaration(value),
        );
    }
    let statements = withoutUnused(recorded, (variable) => evaluation.mentioned.has(variable));
    if (evaluation.mentioned.size) {
      this.checkLimits({ kind: 'script', statements });
      statements = withCopiesNamed(statements, (each) =>
        each.kind === 'value' ? [each.value] : valuesIn(each),
      );
    }
    return statements.length
      ? { kind: 'script', statements, uri: evaluation.recording.uri }
      : nothingToRead(this.text);
  }

  private checkLimits(source: Source): void {
    let size = 0;
    for (const value of source.kind === 'values' ? source.values : source.statements.flatMap(valuesIn)) {
      size += this.evaluation.expansion.extentOf(value).size;
      checkSize(size, 'what the input expands to', value);
    }
  }
}
