import type { ResultShape } from './operations';
import type { HeldType } from './operators';
import type { Constant, Value } from './values';

/**
 * `documents` is what insertMany takes and what a collected cursor gives; `pipeline` is what aggregate takes.
 * A free variable is `any` unless its place says more: document, documents, pipeline, string, int32 or boolean.
 */
export type ValueType = Constant['kind'] | 'any' | 'documents' | 'pipeline';
export type VariableType =
  | ValueType
  | HeldType
  | ResultShape
  | 'client'
  | 'database'
  | 'collection'
  | 'session'
  | 'error'
  | 'function';

/** How the input reaches something that it never defines. */
export interface FreePath {
  /** A name, and the members taken from it. */
  readonly path: readonly string[];
  /** Where the first name came from, if it is not simply the application's: a module, or a value taken apart. */
  readonly origin?: string;
  /** What the input takes where the application supplies nothing. */
  readonly fallback?: string;
}

/** Compared by identity: each assignment in the input makes a new one, so two may share a name. */
export interface Variable {
  readonly name: string;
  /** Narrowed by the variable's uses while the input is read, and fixed after that. */
  type: VariableType;
  /** What it was declared with. Free variables, results and those that are changed have none. */
  readonly value?: Value;
  /** What a free variable stands for. */
  readonly written?: FreePath;
  /** `free` variables come from the application; `generated` names are ours, written in camelCase. */
  readonly origin: 'free' | 'declared' | 'generated';
  /** Set on a free collection whose name does not tell which it is, as with `live.users` and `archive.users`. */
  isAmbiguous?: boolean;
  /** Whether an `assign` gives it another value. */
  isAssigned?: boolean;
  /** Whether the document or the list that it holds is changed in place. No other variable ever sees such a change. */
  isChanged?: boolean;
  /** Set where what it holds may be inserted again, or be seen elsewhere after an insert that gives it no `_id`. */
  isReused?: boolean;
  /** Set on a parameter that only the application gives a value. */
  isSupplied?: boolean;
  readonly isParameter?: boolean;
  /** Set on what a loop binds. */
  readonly isLoopItem?: boolean;
  /** Set on the `item` of a `map`, which no statement declares. */
  readonly isItem?: boolean;
}

/** The one client. It is a variable only as a function's parameter or argument, and is always named `client`. */
export const CLIENT: Variable = { name: 'client', type: 'client', origin: 'generated' };

// Update operators and query operators also start with "$", so a stage is known by not being one of those.
const NOT_A_STAGE =
  /^\$(and|or|nor|not|eq|ne|gte?|lte?|n?in|exists|expr|regex|elemMatch|inc|push|pull|add|sum|multiply|oid|date|number\w+)$/;

function isStage(element: Value): boolean {
  const value = element.kind === 'variable' ? element.variable.value : element;
  if (value?.kind !== 'document' || value.entries.length !== 1) return false;
  const { key } = value.entries[0]!;
  return key.startsWith('$') && !NOT_A_STAGE.test(key);
}

/** The type that a value has when no operation gives it a role. */
export function typeOf(value: Value): VariableType {
  switch (value.kind) {
    case 'array':
      return value.elements.length > 0 && value.elements.every(isStage) ? 'pipeline' : 'array';
    case 'variable':
      return value.variable.type;
    case 'computed':
      return value.type;
    case 'now':
    case 'dateFrom':
      return 'date';
    case 'nowMilliseconds':
    case 'millisecondsFrom':
      return 'double';
    case 'newObjectId':
    case 'objectIdFrom':
      return 'objectId';
    case 'newUuid':
      return 'binary';
    case 'field':
    case 'insertedId':
      return 'any';
    default:
      return value.kind;
  }
}

const HELD_AS: Partial<Record<VariableType, HeldType>> = {
  count: 'int64',
  name: 'string',
  names: 'strings',
  values: 'array',
  reply: 'document',
  pipeline: 'documents',
};

/** A value's type as an operand, where a result counts as what it holds. */
export function heldType(value: Value): VariableType {
  const type = typeOf(value);
  return HELD_AS[type] ?? type;
}

const RESULT_NAMES: Partial<Record<ResultShape, string>> = {
  cursor: 'cursor',
  changeStream: 'changeStream',
  documents: 'results',
  reply: 'reply',
  count: 'count',
  values: 'values',
  name: 'indexName',
  names: 'names',
};

export function resultVariable(type: ResultShape): Variable {
  return { name: RESULT_NAMES[type] ?? 'result', type, origin: 'generated' };
}
