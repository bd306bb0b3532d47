import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import { checkSize, MAX_DEPTH } from '../ir/limits';
import type { Span } from '../ir/node';
import { declaration, valuesOf, withoutUnused } from '../ir/statements';
import type { Source, Statement } from '../ir/statements';
import type { Value } from '../ir/values';
import type { Findings } from '../parsers/token-stream';
import { applicationLogic } from '../symbols/application-logic';
import { print } from '../symbols/driver/printing';
import { withCopiesNamed } from '../symbols/fresh-values';
import type { Reading } from '../symbols/reading';
import type { Term } from '../symbols/terms';
import { attachComments } from './comments';
import { withStagesJoined } from './pasted/stages';

export interface Read {
  readonly source: Source;
  readonly hasVariables: boolean;
}

export function nothingToRead(text: string): never {
  return refuse(
    'syntax',
    text.trim() ? 'there is no value or operation here to translate' : 'the input is empty',
    { start: 0, end: 0 },
  );
}

function valuesIn(statement: Statement): readonly Value[] {
  if (statement.kind === 'call') return [statement.call, ...statement.call.requests].flatMap(valuesOf);
  return statement.kind === 'printValue' ? [statement.value] : [];
}

/** Collects what a visitor's statements come to, and decides whether the input was a value or a script. */
export class SourceBuilder {
  private readonly bare: Value[] = [];

  constructor(
    private readonly text: string,
    private readonly reading: Reading,
    private readonly findings: Findings,
  ) {}

  /** An expression that stands as a statement. In a shell, naming a result shows it. */
  expression(term: Term, isName: boolean): void {
    const { reading } = this;
    if (
      term.kind === 'result' ||
      term.kind === 'field' ||
      term.kind === 'insertedId' ||
      (term.kind === 'printable' && term.results.length)
    ) {
      if (isName || term.kind !== 'result') print([term], term, reading);
    } else if (term.kind !== 'inert' && term.kind !== 'handle') {
      if (reading.recording.isPrintingOnly) applicationLogic('this statement', term);
      this.bare.push(reading.toValue(term));
    }
  }

  /** Stages, or any values, pasted without the brackets around them. */
  list(terms: readonly Term[], at: Span): void {
    const values = terms.map((term) => this.reading.toValue(term));
    this.bare.push(build.array(values, at));
  }

  finish(): Read {
    const { reading, findings, text } = this;
    const recorded = reading.recording.finish();
    const source = recorded.length ? this.script(recorded) : this.values();
    if (findings.deepest > MAX_DEPTH || reading.hasVariables) this.checkLimits(source);
    if (findings.comments.length) attachComments(source, findings.comments, text);
    return { source, hasVariables: reading.hasVariables };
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
    const { reading } = this;
    for (const value of this.bare) {
      if (value.kind === 'variable' && !value.variable.value)
        applicationLogic(`the statement ${value.variable.name}`, value);
      // A bare string is a docstring or "use strict".
      if (value.kind !== 'string')
        recorded.push(
          value.kind === 'variable' ? { ...value, kind: 'printValue', value } : declaration(value),
        );
    }
    let statements = withoutUnused(recorded, (variable) => reading.mentioned.has(variable));
    if (reading.mentioned.size) {
      this.checkLimits({ kind: 'script', statements });
      statements = withCopiesNamed(statements, (each) =>
        each.kind === 'value' ? [each.value] : valuesIn(each),
      );
    }
    return statements.length
      ? { kind: 'script', statements, uri: reading.recording.uri }
      : nothingToRead(this.text);
  }

  private checkLimits(source: Source): void {
    let size = 0;
    for (const value of source.kind === 'values' ? source.values : source.statements.flatMap(valuesIn)) {
      size += this.reading.expansion.extentOf(value).size;
      checkSize(size, 'what the input expands to', value);
    }
  }
}
