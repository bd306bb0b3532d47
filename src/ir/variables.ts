import type { ResultShape } from './operations';
import type { Constant, Value } from './values';

/**
 * `documents` is what insertMany takes and what a collected cursor gives; `pipeline` is what aggregate takes.
 * A free variable is `any` unless its place says more: document, documents, pipeline, string, int32 or boolean.
 */
export type ValueType = Constant['kind'] | 'any' | 'documents' | 'pipeline';
export type VariableType = ValueType | ResultShape | 'database' | 'collection';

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
  /** What it was declared with. Free variables and results have none. */
  readonly value?: Value;
  /** What a free variable stands for. */
  readonly written?: FreePath;
  /** `free` variables come from the application; `generated` names are ours, written in camelCase. */
  readonly origin: 'free' | 'declared' | 'generated';
  /** Set on a free collection whose name does not tell which it is, as with `live.users` and `archive.users`. */
  isAmbiguous?: boolean;
}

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
