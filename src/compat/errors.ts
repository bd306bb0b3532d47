import type { ErrorCode } from '../ir/diagnostics';
import { TranspileError } from '../library/diagnostics';
import { QueryError } from '../library/query';

type Kind =
  | 'Argument'
  | 'Attribute'
  | 'Internal'
  | 'Range'
  | 'Reference'
  | 'Runtime'
  | 'Syntax'
  | 'Type'
  | 'Unimplemented';

const KINDS: Partial<Record<ErrorCode, Kind>> = {
  syntax: 'Syntax',
  'unknown-name': 'Reference',
  'free-variable': 'Reference',
  'invalid-argument': 'Runtime',
  'invalid-value': 'Runtime',
  'unknown-option': 'Argument',
  'limit-exceeded': 'Range',
};

/** bson-transpilers tells apart some faults that share one of our codes. */
const FINER_KINDS: readonly [RegExp, Kind][] = [
  [/^the input is empty|^there is no value/, 'Runtime'],
  [/^[\w$]+(\.[\w$]+)+ cannot be translated|^using \.[\w$]+ of /, 'Attribute'],
  [/^[\w .$-]+ cannot be called$/, 'Type'],
  [/^[\w.]+ needs a constant here/, 'Reference'],
  [/^[\w.]+ (takes (at most|no) |needs its |needs .* as its )/, 'Argument'],
];

export function compatError(kind: Kind, message: string, details: object = {}): Error {
  const identity = { name: `BsonTranspilers${kind}Error`, code: `E_BSONTRANSPILERS_${kind.toUpperCase()}` };
  return Object.assign(new Error(message), identity, details);
}

/** Runs a step, and throws its errors as bson-transpilers does, whose columns count from 0. */
export function withCompatErrors<T>(step: () => T): T {
  try {
    return step();
  } catch (cause) {
    if (!(cause instanceof TranspileError)) throw cause;
    const { code, message, line, column } = cause;
    const kind = FINER_KINDS.find(([pattern]) => pattern.test(message))?.[1] ?? KINDS[code];
    const field = cause instanceof QueryError && { field: cause.field.replace('pipeline', 'aggregation') };
    throw compatError(kind ?? 'Unimplemented', message, { line, column: column - 1, ...field, cause });
  }
}
