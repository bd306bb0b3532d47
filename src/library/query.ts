import type { ValueGenerator } from '../generators/generator';
import type { ErrorCode } from '../ir/diagnostics';
import { didYouMean } from '../ir/suggestions';
import { located, TranspileError, warningsOf } from './diagnostics';
import type { Position, Warning } from './diagnostics';
import { QueryForm } from './query-form';
import type { FieldReader } from './query-form';
import { queryScript, VALUE_FIELDS } from './query-script';
import type { OPERATION_NAMES } from './query-script';
import { write } from './transpile';
import type { EmitOptions, TranspileResult } from './transpile';

export type QueryOperation = (typeof OPERATION_NAMES)[number];

/** What a query form holds. A field that is blank, null or undefined is absent. */
export interface QueryFields {
  /** A connection string. With one, the output is a program that connects to it. */
  readonly uri?: string | null;
  readonly database?: string | null;
  readonly collection?: string | null;
  /** By default `aggregate` with a pipeline, `updateMany` with an update, and otherwise `find`. */
  readonly operation?: QueryOperation | null;
  readonly filter?: string | null;
  readonly pipeline?: string | null;
  readonly update?: string | null;
  readonly project?: string | null;
  readonly sort?: string | null;
  readonly collation?: string | null;
  readonly hint?: string | null;
  readonly skip?: string | number | null;
  readonly limit?: string | number | null;
  readonly maxTimeMS?: string | number | null;
}

export type QueryField = keyof QueryFields;

export interface QueryOptions extends EmitOptions {
  /** The language of the fields. Without it, each field's language is detected. */
  readonly from?: string;
}

/** Its position is inside the text of its field. */
export interface QueryWarning extends Warning {
  readonly field: QueryField;
}

export interface QueryResult extends TranspileResult {
  warnings: QueryWarning[];
}

/** An error in one field. Its position is inside the text of that field. */
export class QueryError extends TranspileError {
  constructor(
    readonly field: QueryField,
    code: ErrorCode,
    message: string,
    position?: Position,
  ) {
    super(code, message, position);
  }

  override toJSON(): Position & { code: ErrorCode; message: string; field: QueryField } {
    return { ...super.toJSON(), field: this.field };
  }
}

const FIELDS: readonly QueryField[] = ['uri', 'database', 'collection', 'operation', ...VALUE_FIELDS];

function textOf(field: QueryField, given: unknown): string {
  if (given === undefined || given === null) return '';
  if (Number.isFinite(given)) return String(given);
  if (typeof given === 'string') return given.trim() && given.replace(/^\ufeff/, '');
  throw new QueryError(field, 'invalid-argument', `the ${field} must be text or a finite number`);
}

function formOf(fields: QueryFields): QueryForm<QueryField> {
  // A misspelt filter must not become a delete of everything.
  for (const field of Object.keys(fields) as QueryField[]) {
    if (FIELDS.includes(field)) continue;
    const hint = didYouMean(field, FIELDS) || `; the fields are ${FIELDS.join(', ')}`;
    throw new QueryError(field, 'unknown-option', `a query has no field ${field}${hint}`);
  }
  return new QueryForm(new Map(FIELDS.map((field) => [field, textOf(field, fields[field])])));
}

/** @internal */
export function transpileForm(
  fields: QueryFields,
  reader: FieldReader,
  generator: ValueGenerator,
  options: EmitOptions,
): QueryResult {
  const form = formOf(fields);
  const inField = form.locator();
  const hasUri = form.textOf('uri') !== '';
  try {
    const parsed = located(form.text, () => queryScript(form, reader));
    const program = options.program ?? hasUri;
    const { code, imports, warnings } = write(parsed, generator, { ...options, program });
    if (hasUri && !(program && 'program' in generator)) {
      const message = 'the uri is left out, as this output does not connect';
      const notice = { code: 'ignored-setup', message, at: form.spanOf('uri'), count: 1 } as const;
      warnings.unshift(...warningsOf([notice], form.text));
    }
    return { code, imports, warnings: warnings.map((warning) => ({ ...warning, ...inField(warning)! })) };
  } catch (error) {
    const place = error instanceof TranspileError && inField(error);
    throw place ? new QueryError(place.field, error.code, error.message, place) : error;
  }
}
