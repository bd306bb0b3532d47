// The types in which the evaluator and a language's tables speak to each other. They refer to one another, so they share a file.
import type { Concerns, Option, Target } from '../ir/calls';
import type { Span } from '../ir/node';
import type { OperationName } from '../ir/operations';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import type { Step } from './driver/step';
import type { Evaluation } from './evaluation';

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
  readonly evaluation: Evaluation;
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

export type Handle = TermOf<'handle'>;
export type Method<Receiver> = (receiver: Receiver, args: Arguments, site: Site) => Term;
export type Methods<Receiver> = Readonly<Record<string, Method<Receiver>>>;

/** A language's names for the operation table. */
export interface DriverSymbols {
  readonly client: Methods<Handle>;
  readonly database: Methods<Handle>;
  readonly collection: Methods<Handle>;
  readonly cursor: Methods<Step>;
  /** The member of a database that is its client, and that of a collection that is its database. */
  readonly parents?: Readonly<{ database: string; collection: string }>;
  /** Whether the operation is sent only when its cursor is first read. */
  isLazy(step: Step): boolean;
  casing(name: string): string;
  /** Turns the language's own spelling of an option into the table's. Undefined where it says only the default. */
  rewriteOption(
    keyword: Keyword,
    request: { operation: OperationName; options: Option[] },
    evaluation: Evaluation,
  ): Keyword | undefined;
}

/** One language's operators. Each gives undefined for operands that it cannot fold. */
export interface Operators {
  /** From the loosest to the tightest. A prefix operator is written with "u" before it. */
  readonly levels: readonly string[];
  unary(operator: string, operand: Term, at: Span, evaluation: Evaluation): Term | undefined;
  binary(operator: string, left: Term, right: Term, at: Span, evaluation: Evaluation): Term | undefined;
  /** Undefined where the term's truth is known only at run time. */
  truth(term: Term): boolean | undefined;
}

/** Everything that makes one input language differ from the next, beyond its syntax. */
export interface LanguageRules {
  readonly globals: Symbols;
  readonly driver: DriverSymbols;
  /** A member of a constant, such as a date's `getTime`. */
  member(receiver: Term, name: string, written: Term): Builtin | undefined;
  /** The value that the language's driver sends for one of its own terms, or undefined where it sends none. */
  toValue(term: Term, evaluation: Evaluation): Value | undefined;
}
