import type { Node } from './node';
import type { CountName, HeldType, Operator, TestedType } from './operators';
import type { Variable } from './variables';

type Of<Kind extends string, Fields = unknown> = Node & Readonly<{ kind: Kind } & Fields>;

export interface Entry extends Node {
  readonly key: string;
  readonly value: Value;
}

export interface DocumentValue extends Node {
  readonly kind: 'document';
  readonly entries: readonly Entry[];
}

export interface ArrayValue extends Node {
  readonly kind: 'array';
  readonly elements: readonly Value[];
}

/** One kind per BSON type. */
export type Constant =
  | DocumentValue
  | ArrayValue
  /** With `lacksDatabase`, it is a collection's name in a command that needs the name of `db` before it. */
  | Of<'string', { value: string; lacksDatabase?: true }>
  | Of<'int32', { value: number }>
  | Of<'int64', { value: bigint }>
  | Of<'double', { value: number }>
  | Of<'decimal128', { text: string }>
  | Of<'boolean', { value: boolean }>
  | Of<'null'>
  | Of<'date', { milliseconds: bigint }>
  | Of<'objectId', { hex: string }>
  /** For subtype 2, `bytes` leaves out the inner length. */
  | Of<'binary', { subtype: number; bytes: Uint8Array }>
  /** `flags` is a sorted subset of "ilmsux". */
  | Of<'regex', { pattern: string; flags: string }>
  | Of<'timestamp', { seconds: number; increment: number }>
  | Of<'code', { source: string; scope?: DocumentValue }>
  | Of<'minKey'>
  | Of<'maxKey'>
  | Of<'symbol', { value: string }>
  | Of<'undefined'>
  | Of<'dbPointer', { namespace: string; hex: string }>;

/** Values known only when the output runs. */
export type Symbolic =
  | Of<'variable', { variable: Variable }>
  /** A date: the current time plus `offset` milliseconds. */
  | Of<'now', { offset: number }>
  /** The same instant as a double of whole milliseconds, which is what `Date.now()` sends. */
  | Of<'nowMilliseconds', { offset: number }>
  /** A date: the one that the variable holds, plus `offset` milliseconds. The variable's value is a `now`. */
  | Of<'dateFrom', { variable: Variable; offset: number }>
  /** The same instant as a double of whole milliseconds since 1970. */
  | Of<'millisecondsFrom', { variable: Variable; offset: number }>
  | Of<'newObjectId'>
  | Of<'newUuid'>
  /** The ObjectId whose hex digits a string variable holds. */
  | Of<'objectIdFrom', { variable: Variable }>
  /**
   * A field of a variable that holds a `document`, an `optionalDocument` or a `reply`. `ifMissing` is the source
   * language's rule for the last key. No document, or a missing or null key before the last, is always an error.
   * One that `isPresent` is the `_id` of a document that was found, and needs no check.
   */
  | Of<
      'field',
      { variable: Variable; path: readonly string[]; ifMissing: 'null' | 'error'; isPresent?: boolean }
    >
  /** The `_id` of an `insertOneResult`. */
  | Of<'insertedId', { variable: Variable }>;

/** A run-time expression. */
export interface Computed extends Node {
  readonly kind: 'computed';
  readonly operator: Operator;
  readonly operands: readonly Value[];
  readonly type: HeldType;
  readonly tested?: TestedType;
  readonly counted?: CountName;
  readonly item?: Variable;
  /** What is taken for granted of an operand. Only the source's own language is sure to agree where that is wrong. */
  readonly assumption?: string;
  /** A plainer expression that means the same in the source's own language, and only there. */
  readonly native?: Value;
  /** Set on a `parseNumber` that reads the number which its text starts with, as `parseFloat` does. */
  readonly ignoresRest?: boolean;
  /** Set where JavaScript's value, if it is empty, is known to be just one of these. */
  readonly absence?: 'null' | 'undefined';
}

export type Value = Constant | Symbolic | Computed;
export type Kind = Value['kind'];
export type ValueOf<K extends Kind> = Extract<Value, { kind: K }>;

export const INT32_MIN = -(2 ** 31);
export const INT32_MAX = 2 ** 31 - 1;
export const INT64_MIN = -(2n ** 63n);
export const INT64_MAX = 2n ** 63n - 1n;

export function fitsInt32(value: number | bigint): boolean {
  return value >= INT32_MIN && value <= INT32_MAX;
}

/** What a declared variable stands for; any other value is itself. */
export function resolved(value: Value): Value {
  let current = value;
  while (current.kind === 'variable' && current.variable.value) current = current.variable.value;
  return current;
}

/** Whether the value comes from the application, under its own name or another. */
export function isFree(value: Value): boolean {
  const source = resolved(value);
  return source.kind === 'variable' && source.variable.origin === 'free';
}

export function fieldOf(document: DocumentValue, key: string): Value | undefined {
  return document.entries.find((entry) => entry.key === key)?.value;
}

export function childrenOf(value: Value): readonly Value[] {
  if (value.kind === 'document') return value.entries.map((entry) => entry.value);
  if (value.kind === 'array') return value.elements;
  return value.kind === 'code' && value.scope ? [value.scope] : [];
}

/** A container's children, or an expression's operands. */
export const partsOf = (value: Value): readonly Value[] =>
  value.kind === 'computed' ? value.operands : childrenOf(value);

/** Whether the value or any inside it passes the test, looking through declared variables. */
export function someValue(value: Value, test: (value: Value) => boolean): boolean {
  const actual = resolved(value);
  return test(actual) || partsOf(actual).some((child) => someValue(child, test));
}

export function isEmpty(value: Value): boolean {
  return (
    (value.kind === 'document' && !value.entries.length) || (value.kind === 'array' && !value.elements.length)
  );
}
