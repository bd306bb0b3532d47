import type { Change, Filter, Stage } from '../../../idioms';
import type { Option, Request } from '../../../ir/calls';
import type { OperandType } from '../../../idioms';
import type { Value, ValueOf } from '../../../ir/values';
import { chain, list, pair, widthOf } from '../../../layout';
import type { Doc, ListStyle } from '../../../layout';
import type { Context } from '../../context';
import type { Expression, Ranked } from '../../flow-generator';

export type NumberType = 'int32' | 'int64' | 'double';
/** What a parameter asks for. */
export type Wanted =
  | NumberType
  | 'string'
  | 'boolean'
  | 'timestamp'
  | 'objectId'
  | 'date'
  | 'document'
  | 'optionalDocument'
  | 'documents'
  | 'pipeline'
  | 'strings'
  | 'array';

export interface ListLiteral {
  /** Numbers, several to a line. */
  readonly fill?: boolean;
  /** The element type is spelled out as the widest there is, and not left to inference. */
  readonly widened?: boolean;
  /** The place that it goes to says what it holds, so an empty one need not. */
  readonly inferred?: boolean;
}

/** Where a driver that wraps Java's has signatures of its own. Undefined stands for Java's. */
export interface Wrapper {
  argument(value: Value, wanted: Wanted, context: Context): Doc;
  setterArguments(option: Option, request: Request, jvm: Jvm): Doc[] | undefined;
  seconds(amount: number): Doc;
  filter(node: Filter, jvm: Jvm): Doc | undefined;
  change(node: Change, jvm: Jvm): Doc | undefined;
  stage(node: Stage, jvm: Jvm): Doc | undefined;
}

/** Where the languages on the JVM driver differ in how they write an expression. */
export interface JvmSyntax {
  readonly arguments: ListStyle;
  /** How a key and its value break, where that is as any other arguments do. */
  readonly entry?: ListStyle;
  readonly wrapper?: Wrapper;
  string(text: string): Doc;
  pattern(text: string): Doc;
  integer(value: ValueOf<'int32' | 'int64'>): string;
  /** A long literal as the byte or the int that has its low bits. */
  narrowed(literal: string, type: 'byte' | 'int'): string;
  /** The start of a constructor call. A generic class holds what its arguments imply, documents, or anything. */
  constructorOf(name: string, holds?: 'implied' | 'documents' | 'anything'): Doc;
  list(items: readonly Doc[], literal?: ListLiteral): Doc;
  /** A value of no known type as the type wanted. */
  cast(doc: Doc, type: Wanted): Doc;
  /** The same for a builder's operand, which is never converted. Without it, such a value stays in a plain document. */
  readonly narrow?: (value: Value, type: OperandType, context: Context) => Doc;
  /** The same for an option's document, where a null leaves the option out. */
  readonly documentOrNull?: (value: Value, context: Context) => Doc;
  convertNumber(doc: Doc, type: NumberType): Doc;
  /** A value that may be null, for a parameter that is declared not to be. */
  nonNull(value: Value, context: Context): Doc;
  /** What is declared to be nullable but is not null, for a call of one of its methods. */
  present(doc: Doc): Doc;
  choice(test: Expression, whenTrue: Expression, whenFalse: Expression): Ranked;
  /** What a map holds under a key. */
  item(map: Doc, key: Doc): Doc;
  /** Declares a variable that holds anything, or a list of anything. */
  untypedLocal(name: string, value: Doc, isList: boolean): Doc;
  field(node: ValueOf<'field'>, context: Context): Doc;
  /** What reads a property of a Java object, from its dot. */
  getter(property: string): string;
  /** A list with a copy of each document of this one. */
  copies(documents: Doc): Doc;
  /** A method's name, where it may be a keyword. */
  method(name: string): string;
  /** The call to `distinct`, whose values may have any type. */
  distinct(args: readonly Doc[]): Doc;
  readonly getCollection: Doc;
  /** The class of all objects, and what reads a collection's size. */
  readonly anyClass: string;
  readonly size: string;
  /** The links that end a chain in its first document, in a list, and in a change stream's plain documents. */
  readonly first: Doc;
  readonly toList: Doc;
  readonly asDocuments: Doc;
  /** Set where a query or a change stream has no cursor, and starts when it is read. */
  readonly hasColdStreams?: boolean;
}

/** A language's syntax, at work on one emit. */
export interface Jvm extends JvmSyntax {
  readonly context: Context;
}

/** Arguments this short gain nothing from a line of their own. */
const SHORT = 24;

export function invoke(syntax: JvmSyntax, callee: Doc, args: readonly Doc[] = []): Doc {
  const [only] = args;
  const isShort = args.length === 1 && typeof only === 'string' && widthOf(only) <= SHORT;
  return pair(callee, isShort ? `(${only})` : list(syntax.arguments, args));
}

export function create(
  syntax: JvmSyntax,
  name: string,
  args: readonly Doc[] = [],
  links: readonly Doc[] = [],
): Doc {
  return chain(invoke(syntax, syntax.constructorOf(name), args), links);
}

const KEY_BREAK = { close: ')', closeInline: true };

/**
 * The arguments `(first, last)`, where `last` opens on the same line if it is a block that can break by itself.
 * Otherwise nesting would cost two lines and two indents at each level.
 */
export function keyed(first: Doc, last: Doc, isBlock: boolean): Doc {
  if (isBlock || typeof first !== 'string' || widthOf(last) <= SHORT)
    return pair(pair(pair('(', first), ', '), pair(last, ')'));
  return list({ ...KEY_BREAK, open: `(${first}, ` }, [last]);
}

/** A value up to this wide is better whole on the next line than broken on its key's. */
const WIDE = 68;

/** The same, as the language lays them out. */
export function entryArguments(syntax: JvmSyntax, key: string, value: Doc, isBlock: boolean): Doc {
  const first = syntax.string(key);
  if (!syntax.entry || widthOf(value) <= SHORT) return keyed(first, value, isBlock);
  return list(widthOf(value) > WIDE ? syntax.entry : { ...syntax.entry, hug: undefined }, [first, value]);
}
