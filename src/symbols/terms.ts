import type { Concerns, Target } from '../ir/calls';
import type { Span } from '../ir/node';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import type { Step } from './driver/step';
import type { Arguments, Builtin } from './signatures';

type Of<Kind extends string, Fields = unknown> = Span & Readonly<{ kind: Kind } & Fields>;

/** What an expression stands for while it is read: a value, or something that is not one yet or never will be. */
export type Term =
  | Value
  /** A JavaScript number, whose BSON type is settled only where it lands. `text` is its literal, if a remarkable one. */
  | Of<'number', { value: number; text?: string }>
  | Of<'bigint', { value: bigint }>
  /** A Python int beyond int32. */
  | Of<'integer', { value: bigint }>
  /** Microseconds since 1970 in UTC. A naive datetime has no offset. */
  | Of<'datetime', { microseconds: bigint; offsetMinutes?: number }>
  /** A number taken from now plus `offset`, as by `getDate` or `time_ns`, with a constant added. It can only become a time again. */
  | Of<'nowField', { field: string; offset: number; added: number }>
  | Of<'duration', { microseconds: bigint }>
  | Of<'zone', { offsetMinutes: number }>
  | Of<'decimal', { digits: string }>
  | Of<'uuid', { value: Value }>
  | Of<'function', { source: () => string; run: (args: Arguments | undefined, at: Span) => Term }>
  | Of<'builtin', { name: string; builtin: Builtin }>
  /** A name that the input never defines, and the members taken from it. */
  | Of<'unknown', { path: readonly string[] }>
  /** `above` has the concerns of the client and the database that it came from. */
  | Of<
      'handle',
      {
        target: Target;
        concerns: Concerns;
        above?: Partial<Record<Target['kind'], Concerns>>;
        explain?: Step['explain'];
      }
    >
  | Of<'result', { step: Step }>
  /** Text or a detail that exists only at run time, and so can only be printed. It is `exact` if it is the whole result. */
  | Of<
      'printable',
      { results: readonly Variable[]; exact: boolean; value?: Value; what?: string; loopsOver?: Step }
    >
  /** What set-up and clean-up calls give: nothing that reaches the server. */
  | Of<'inert'>;

export type TermOf<K extends Term['kind']> = Extract<Term, { kind: K }>;

export const number = (value: number, { start, end }: Span, text?: string): TermOf<'number'> => ({
  kind: 'number',
  value,
  text,
  start,
  end,
});
export const inert = ({ start, end }: Span): Term => ({ kind: 'inert', start, end });
export const unknown = (path: string[], { start, end }: Span): Term => ({
  kind: 'unknown',
  path,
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
  inert: 'set-up code',
};

/** The term in the user's words, for a message. */
export function describe(term: Term): string {
  if (term.kind === 'unknown') return `the variable ${term.path.join('.')}`;
  if (term.kind === 'variable') return `the variable ${term.variable.name}`;
  if (term.kind === 'builtin') return `${term.name} itself`;
  if (term.kind === 'handle') return `a ${term.target.kind}`;
  return DESCRIPTIONS[term.kind] ?? `a ${term.kind}`;
}
