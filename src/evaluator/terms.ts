import type { Span } from '../ir/node';
import type { Value } from '../ir/values';
import type { Builtin, Evaluation, Term, TermOf } from './vocabulary';

export const number = (value: number, { start, end }: Span, text?: string): TermOf<'number'> => ({
  kind: 'number',
  value,
  text,
  start,
  end,
});
export const inert = ({ start, end }: Span): Term => ({ kind: 'inert', start, end });
export const unknown = (
  path: readonly string[],
  { start, end }: Span,
  origin?: string,
): TermOf<'unknown'> => ({
  kind: 'unknown',
  path,
  origin,
  start,
  end,
});
export const builtinTerm = (name: string, builtin: Builtin, { start, end }: Span): Term => ({
  kind: 'builtin',
  name,
  builtin,
  start,
  end,
});

export const isDeferred = (term: Term): boolean => term.kind === 'builtin' && Boolean(term.builtin.begin);

/** Sends what waits to be awaited, and gives its promise or its cursor. Any other term is itself. */
export const begun = (term: Term, at: Span = term, asCursor = false): Term =>
  (term.kind === 'builtin' && term.builtin.begin?.(at, asCursor)) || term;

type Traits = Omit<Partial<TermOf<'printable'>>, 'kind' | 'start' | 'end'>;

/** Something that exists only at run time. `what` says why it cannot be sent. */
export const runTimeValue = (what: string, { start, end }: Span, traits?: Traits): TermOf<'printable'> => ({
  kind: 'printable',
  results: [],
  exact: false,
  what,
  ...traits,
  start,
  end,
});

/** What a language tells apart, and BSON does not. A property, unlike a map's entry, goes with each copy. */
const VARIANT = Symbol('variant');
type Varied<T = Term> = T & { readonly [VARIANT]?: 'undefined' | 'boxed' | 'copied' | 'unordered' };

/** JavaScript's `undefined`, which is sent as null. */
export const undefinedValue = ({ start, end }: Span): Varied<Value> => ({
  kind: 'null',
  start,
  end,
  [VARIANT]: 'undefined',
});
export const isUndefined = (term: Varied): boolean => term[VARIANT] === 'undefined';

/** A number inside an object, such as an Int32, which is true even when it is 0. */
export const boxed = (term: Term): Varied => ({ ...term, [VARIANT]: 'boxed' });
export const isBoxed = (term: Varied): boolean => term[VARIANT] === 'boxed';

/** A variable's content for another variable, which must not become a second name for the first. */
export const copied = (term: Term): Varied =>
  term.kind === 'variable' ? { ...term, [VARIANT]: 'copied' } : term;
export const isCopied = (term: Varied): boolean => term[VARIANT] === 'copied';

export function placed<T extends Term>(term: T, { start, end }: Span): T {
  return { ...term, start, end };
}

const DESCRIPTIONS: Partial<Record<Term['kind'], string>> = {
  int32: 'a number',
  int64: 'a 64-bit integer',
  double: 'a number',
  integer: 'a number',
  null: 'null',
  array: 'an array',
  objectId: 'an ObjectId',
  newObjectId: 'an ObjectId',
  binary: 'binary data',
  regex: 'a regular expression',
  now: 'the current time',
  nowMilliseconds: 'the current time',
  nowField: 'a part of the current time',
  zone: 'a time zone',
  uuid: 'a UUID',
  newUuid: 'a UUID',
  result: "an operation's result",
  field: "a result's field",
  insertedId: "a result's field",
  printable: 'text that is made at run time',
  promise: 'a promise',
  inert: 'set-up code',
  object: 'an object with methods or handles',
  computed: 'a value that is worked out at run time',
};

/** The term in the user's words, for a message. */
export function describe(term: Term): string {
  if (term.kind === 'unknown') return `the variable ${term.path.join('.')}`;
  if (term.kind === 'variable') return `the variable ${term.variable.name}`;
  if (term.kind === 'builtin') return term.builtin.isSetUp ? term.name : `${term.name} itself`;
  if (term.kind === 'handle') return `a ${term.target.kind}`;
  return DESCRIPTIONS[term.kind] ?? `a ${term.kind}`;
}

/** A document that is a map, whose keys have no order. */
export const unordered = <T extends Value>(document: T): Varied<T> => ({
  ...document,
  [VARIANT]: 'unordered',
});
export const isUnordered = (term: Varied): boolean => term[VARIANT] === 'unordered';

const MODEL = Symbol('model');

/** A document, or a list of them, with the text of the type that each is mapped to. */
export const modelled = <T extends Term>(term: T, model: string | undefined): T => ({
  ...term,
  [MODEL]: model,
});
export const modelOf = (
  term: Term & { readonly [MODEL]?: string },
  { variables }: Evaluation,
): string | undefined =>
  term[MODEL] ?? (term.kind === 'variable' ? variables.of(term.variable).model : undefined);
