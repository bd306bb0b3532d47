// The transpiler without any language.
export type { ErrorCode, WarningCode } from './ir/diagnostics';
export { TranspileError } from './library/diagnostics';
export type { Position, Warning } from './library/diagnostics';
export type { InputLanguage } from './library/input-language';
export type { Language } from './library/languages';
export type { OutputLanguage } from './library/output-language';
export { QueryError } from './library/query';
export type {
  QueryField,
  QueryFields,
  QueryOperation,
  QueryOptions,
  QueryResult,
  QueryWarning,
} from './library/query';
export type {
  EmitOptions,
  Parsed,
  ParseOptions,
  TranspileOptions,
  TranspileResult,
} from './library/transpile';
export { createTranspiler } from './library/transpiler';
export type { Transpiler, TranspilerOptions } from './library/transpiler';
