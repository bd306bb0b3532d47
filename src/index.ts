export type { ErrorCode, WarningCode } from './ir/diagnostics';
export { TranspileError } from './library/diagnostics';
export type { Position, Warning } from './library/diagnostics';
export { languages } from './library/languages';
export type { Language } from './library/languages';
export { emit, parse, transpile } from './library/transpile';
export type {
  EmitOptions,
  Parsed,
  ParseOptions,
  TranspileOptions,
  TranspileResult,
} from './library/transpile';
export { QueryError, transpileQuery } from './library/query';
export type {
  QueryField,
  QueryFields,
  QueryOperation,
  QueryOptions,
  QueryResult,
  QueryWarning,
} from './library/query';
export { toBSON } from './library/to-bson';
