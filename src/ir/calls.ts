import type { Node, Span } from './node';
import { OPERATIONS } from './operations';
import type { OperationName, ResultShape } from './operations';
import type { OptionName } from './options';
import { childrenOf, resolved } from './values';
import type { Value } from './values';
import type { Variable } from './variables';

/** A target with a `variable` is written as that variable. Names are strings or string variables. */
export interface Database {
  readonly kind: 'database';
  /** Absent only for the application's own `db`, or another database variable that the input never defines. */
  readonly name?: Value;
  readonly variable?: Variable;
}

export interface Collection {
  readonly kind: 'collection';
  readonly database: Database;
  readonly name: Value;
  readonly variable?: Variable;
}

export type Target = { readonly kind: 'client' } | Database | Collection;

export interface WriteConcern {
  readonly w?: number | string;
  readonly journal?: boolean;
  readonly wtimeoutMS?: number;
}

export const READ_MODES = [
  'primary',
  'primaryPreferred',
  'secondary',
  'secondaryPreferred',
  'nearest',
] as const;
export const READ_LEVELS = ['local', 'available', 'majority', 'linearizable', 'snapshot'] as const;

export interface ReadPreference {
  readonly mode: (typeof READ_MODES)[number];
  readonly tagSets?: readonly (readonly (readonly [name: string, value: string])[])[];
  readonly maxStalenessSeconds?: number;
}

/** Wherever the input set them (client, database, collection, call), a call holds those that apply to it. */
export interface Concerns {
  readonly readConcern?: (typeof READ_LEVELS)[number];
  readonly writeConcern?: WriteConcern;
  readonly readPreference?: ReadPreference;
}

export interface Option extends Span {
  readonly name: OptionName;
  readonly value: Value;
}

export interface Request extends Node {
  readonly operation: OperationName;
  /** One for each of the operation's parameters. */
  readonly arguments: readonly Value[];
  readonly options: readonly Option[];
}

export const VERBOSITIES = ['queryPlanner', 'executionStats', 'allPlansExecution'] as const;

export interface Call extends Request {
  readonly target: Target;
  readonly concerns: Concerns;
  /** The writes of a bulkWrite, or the indexes of a createIndexes. */
  readonly requests: readonly Request[];
  readonly explain?: (typeof VERBOSITIES)[number];
  /** For a bulkWrite, the variable of `writes` that stands in place of `requests`. An empty one stops the code. */
  readonly writes?: Variable;
  /** The client session to pass. */
  readonly session?: Variable;
  /** Whether the input awaited the call itself, which async drivers disagree on for one that gives a cursor. */
  readonly awaited?: boolean;
}

export function resultOf(call: Call): ResultShape {
  return call.explain ? 'reply' : OPERATIONS[call.operation].result;
}

export function optionOf(request: Request, name: OptionName): Value | undefined {
  return request.options.find((option) => option.name === name)?.value;
}

export function withoutOptions<R extends Request>(request: R, ...names: readonly OptionName[]): R {
  return { ...request, options: request.options.filter((option) => !names.includes(option.name)) };
}

export function hasConcerns({ concerns }: Call): boolean {
  return Boolean(concerns.readConcern ?? concerns.writeConcern ?? concerns.readPreference);
}

/** Whether this is an aggregation that is known to end in `$out` or `$merge`. */
export function writesOutput({ operation, arguments: args }: Request): boolean {
  const last = operation === 'aggregate' ? childrenOf(resolved(args[0]!)).at(-1) : undefined;
  const stage = last && resolved(last);
  return stage?.kind === 'document' && ['$out', '$merge'].includes(stage.entries[0]?.key ?? '');
}

/** Any command counts, as we do not know what it does. */
export const mayWrite = (request: Request): boolean =>
  OPERATIONS[request.operation].access !== 'read' || writesOutput(request);

/** The indexes that a call creates. */
export function indexesOf(call: Call): readonly Request[] {
  if (call.operation === 'createIndex') return [call];
  return call.operation === 'createIndexes' ? call.requests : [];
}
