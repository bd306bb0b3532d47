import { createTranspiler } from './core';
import type { Transpiler } from './core';
import { INPUTS, OUTPUTS } from './registry';

export { QueryError, TranspileError } from './core';
export type {
  EmitOptions,
  ErrorCode,
  Language,
  Parsed,
  ParseOptions,
  Position,
  QueryField,
  QueryFields,
  QueryOperation,
  QueryOptions,
  QueryResult,
  QueryWarning,
  TranspileOptions,
  TranspileResult,
  Warning,
  WarningCode,
} from './core';
export { findQueries } from './library/find-queries';
export type { FindOptions, FoundQuery, QueryParameter } from './library/find-queries';
export { toBSON } from './library/to-bson';

const transpiler = createTranspiler({ inputs: INPUTS, outputs: OUTPUTS });

export const languages: Transpiler['languages'] = transpiler.languages;
/** Translates a value, a statement or a script. Throws a `TranspileError` for what it cannot. */
export const transpile: Transpiler['transpile'] = transpiler.transpile;
/** Reads the text once, for any number of calls to `emit`. */
export const parse: Transpiler['parse'] = transpiler.parse;
/** Writes what `parse` read. The warnings are those of both steps. */
export const emit: Transpiler['emit'] = transpiler.emit;
/** Translates the separate fields of a query form into one statement. Throws a `QueryError` for a bad field. */
export const transpileQuery: Transpiler['transpileQuery'] = transpiler.transpileQuery;
