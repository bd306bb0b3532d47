// What a signature can ask of an argument.
import type { DocumentValue, Value } from '../ir/values';
import type { Evaluation, Term } from './vocabulary';

export interface Param<T> {
  /** Also its keyword in Python. */
  readonly name: string;
  readonly expected: string;
  readonly optional?: boolean;
  /** Undefined for a term of the wrong kind. Constants arrive with their variables looked through. */
  read(term: Term, evaluation: Evaluation): T | undefined;
}

const param =
  <T>(expected: string, read: Param<T>['read']) =>
  (name: string): Param<T> => ({ name, expected, read });

export function numberIn(term: Term): number | undefined {
  if (term.kind === 'number' || term.kind === 'int32' || term.kind === 'double') return term.value;
  return term.kind === 'integer' || term.kind === 'int64' || term.kind === 'bigint'
    ? Number(term.value)
    : undefined;
}

/** A whole number with every digit that was written. */
export function integerIn(term: Term): bigint | undefined {
  if (term.kind === 'integer' || term.kind === 'int64' || term.kind === 'bigint') return term.value;
  if (term.kind === 'number' && term.text && /^-?\d+$/.test(term.text)) return BigInt(term.text);
  const value = numberIn(term);
  return value !== undefined && Number.isInteger(value) ? BigInt(value) : undefined;
}

function bytesIn(term: Term): Uint8Array | undefined {
  if (term.kind === 'binary') return term.bytes;
  if (term.kind !== 'array') return undefined;
  const numbers = term.elements.map((element) => numberIn(element) ?? -1);
  return numbers.every((byte) => Number.isInteger(byte) && byte >= 0 && byte < 256)
    ? Uint8Array.from(numbers)
    : undefined;
}

export const anything = param<Term>('a value', (term) => term);

export const text = param('a string', (term) => (term.kind === 'string' ? term.value : undefined));

export const numeric = param('a number', numberIn);

export const whole = param('a whole number', integerIn);

export const flag = param('a boolean', (term) => (term.kind === 'boolean' ? term.value : undefined));

export const bytes = param('bytes', bytesIn);

export const fields = param<DocumentValue>('a document', (term) =>
  term.kind === 'document' ? term : undefined,
);

export const items = param<readonly Value[]>('a list', (term) =>
  term.kind === 'array' ? term.elements : undefined,
);

export function ofKind<K extends Term['kind']>(
  name: string,
  expected: string,
  ...kinds: K[]
): Param<Extract<Term, { kind: K }>> {
  return {
    name,
    expected,
    read: (term) => (kinds.includes(term.kind as K) ? (term as Extract<Term, { kind: K }>) : undefined),
  };
}

export function optional<T>(required: Param<T>): Param<T | undefined> {
  return { ...required, optional: true };
}

export function either<A, B>(first: Param<A>, second: Param<B>): Param<A | B> {
  return {
    name: first.name,
    expected: `${first.expected} or ${second.expected}`,
    read: (term, evaluation) => first.read(term, evaluation) ?? second.read(term, evaluation),
  };
}
