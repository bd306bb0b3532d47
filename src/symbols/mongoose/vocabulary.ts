import type { Evaluation, Handle, Site } from '../../evaluator/vocabulary';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';

export type ScalarType = 'string' | 'number' | 'boolean' | 'date' | 'objectId';

/** What a schema says of one field. A `mixed` one takes anything, and an `other` has casts that we do not know. */
export interface Path {
  type: ScalarType | 'mixed' | 'other' | 'array' | 'nested' | 'subdocument';
  /** An array's items. */
  item?: Path;
  /** The fields of a nested path or a subdocument. */
  schema?: Schema;
  /** `fresh` is a new id or the current time, by the path's type. */
  fallback?: Value | 'fresh' | 'computed' | 'none';
  /** The built-in setters of a string, in their order. */
  setters?: ('lower' | 'upper' | 'trim')[];
  isSelected?: boolean;
  isRequired?: boolean;
  /** What else changes its values, in words. */
  leftOut?: string;
}

export interface Schema {
  readonly paths: Map<string, Path>;
  /** Set where it may have paths that the text does not show. */
  isPartial?: boolean;
  /** Set where it may have options that the text does not show. */
  hasUnseenOptions?: boolean;
  strict: boolean | 'throw';
  strictQuery?: boolean;
  minimizes: boolean;
  collection?: Value;
  versionKey?: string;
  createdAt?: string;
  updatedAt?: string;
  hasValidators?: boolean;
  hasIndexes?: boolean;
  /** The events that have hooks. An empty name stands for any. */
  readonly hooks: Set<string>;
  readonly virtuals: Set<string>;
  /** What may change any operation, in words. */
  readonly leftOut: Set<string>;
}

export interface Model {
  readonly name: string;
  /** Absent where the text does not show it. */
  readonly schema?: Schema;
  /** It is worked out at each use, as a script may connect after it has declared its models. */
  collection(site: Site): Handle;
  client(site: Site): Handle;
}

/** What casting a value needs to know. */
export interface Casting {
  readonly model: Model;
  readonly evaluation: Evaluation;
  /** The option that takes the place of the schema's `strict`. */
  readonly strict?: boolean;
  /** Whether the values are stored, as opposed to being compared. */
  readonly isWrite?: boolean;
}

export const siteAt = (name: string, { start, end }: Span, evaluation: Evaluation): Site => ({
  name,
  evaluation,
  start,
  end,
});
