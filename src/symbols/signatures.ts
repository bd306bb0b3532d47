import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { DocumentValue, Value } from '../ir/values';
import type { Reading } from './reading';
import { didYouMean } from './suggestions';
import { describe } from './terms';
import type { Term } from './terms';

export interface Keyword extends Span {
  readonly name: string;
  readonly value: Term;
}

export interface Arguments {
  readonly positional: readonly Term[];
  readonly keywords: readonly Keyword[];
}

/** Where a symbol is used, and under what name. */
export interface Site extends Span {
  readonly name: string;
  readonly reading: Reading;
  readonly isNew?: boolean;
}

/** A name that the input language knows: something to call, a constant, a namespace, or several of those. */
export interface Builtin {
  readonly call?: (args: Arguments, site: Site) => Term;
  readonly index?: (key: Term, site: Site) => Term;
  /** What the bare name gives. With `call` too, that holds only where a value is needed, as for `MinKey`. */
  readonly value?: (site: Site) => Term;
  readonly members?: Symbols;
  readonly otherMembers?: (name: string, at: Span) => Term;
}

export type Symbols = Readonly<Record<string, Builtin>>;

export interface Param<T> {
  /** Also its keyword in Python. */
  readonly name: string;
  readonly expected: string;
  readonly optional?: boolean;
  /** Undefined for a term of the wrong kind. Constants arrive with their variables looked through. */
  read(term: Term, reading: Reading): T | undefined;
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
    read: (term, reading) => first.read(term, reading) ?? second.read(term, reading),
  };
}

function plural(count: number): string {
  return count === 1 ? '1 argument' : `${count || 'no'} arguments`;
}

/** Matches arguments to names, by position and then by keyword. Keywords of other names are left in `others`. */
export function bind(
  { positional, keywords }: Arguments,
  names: readonly string[],
  site: Site,
): { bound: (Term | undefined)[]; others: Keyword[] } {
  if (positional.length > names.length) {
    const message = `${site.name} takes ${names.length ? 'at most ' : ''}${plural(names.length)}, and this has ${positional.length}`;
    refuse('invalid-argument', message, positional[names.length]!);
  }
  const bound: (Term | undefined)[] = [...positional];
  const others: Keyword[] = [];
  for (const keyword of keywords) {
    const index = names.indexOf(keyword.name);
    if (index < 0) others.push(keyword);
    else if (bound[index]) refuse('invalid-argument', `${site.name} is given ${keyword.name} twice`, keyword);
    else bound[index] = keyword.value;
  }
  return { bound, others };
}

function checked<T>(param: Param<T>, given: Term | undefined, site: Site): T | undefined {
  const term = given && site.reading.constant(given);
  if (!term)
    return param.optional
      ? undefined
      : refuse('invalid-argument', `${site.name} needs its ${param.name}, ${param.expected}`, site);
  const value = param.read(term, site.reading);
  if (value !== undefined || (param.optional && term.kind === 'null')) return value;
  if (term.kind === 'unknown' || term.kind === 'variable') {
    return refuse(
      'application-logic',
      `${site.name} needs a constant here, and ${describe(term)} is known only at run time`,
      given!,
    );
  }
  return refuse(
    'invalid-argument',
    `${site.name} needs ${param.expected} as its ${param.name}, and this is ${describe(term)}`,
    given!,
  );
}

export type Read<Params> = { [I in keyof Params]: Params[I] extends Param<infer T> ? T : never };

/** A function whose arguments are checked against `params` before `process` sees them. */
export function signature<const Params extends readonly Param<unknown>[]>(
  params: Params,
  process: (args: Read<Params>, site: Site) => Term,
  members?: Symbols,
): Builtin {
  const names = params.map(({ name }) => name);
  const call = (args: Arguments, site: Site): Term => {
    const { bound, others } = bind(args, names, site);
    const [stray] = others;
    if (stray)
      refuse(
        'invalid-argument',
        `${site.name} has no argument named ${stray.name}${didYouMean(stray.name, names)}`,
        stray,
      );
    return process(params.map((each, index) => checked(each, bound[index], site)) as Read<Params>, site);
  };
  return { call, members };
}

export const constant = (value: (site: Site) => Term): Builtin => ({ value });
export const namespace = (members: Symbols): Builtin => ({ members });

/** A name that is known only so that the message can say what to write instead. */
export function mistake(message: string): Builtin {
  const fail = (_: unknown, site: Site): never => refuse('invalid-value', message, site);
  return { call: fail, value: (site) => fail(undefined, site) };
}

export function mapValues<T, U>(
  table: Readonly<Record<string, T>>,
  map: (value: T, name: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, map(value, name)]));
}
