// What the search for queries must know of a language, besides how it is parsed and evaluated.
import type { LanguageRules } from '../evaluator/vocabulary';
import type { ClassMember, Statement, SyntaxTree } from '../syntax/tree';
import type { NodeOf } from './places';

/** What a receiver may be. A `model` and its `document` are Mongoose's, and a `template` is Spring's. */
export type Role = 'client' | 'database' | 'collection' | 'model' | 'document' | 'template';

/** A call that has the name of an operation, on a receiver whose origin the file does not show. */
export interface Doubt {
  readonly method: string;
  /** The method that is called on its result, if any. */
  readonly next: string;
  /** The receiver as it is written, and the last name in that. */
  readonly receiver: string;
  readonly name: string;
  /** The receiver's declared type, and the module that it comes from. */
  readonly type?: string;
  readonly module?: string;
  /** Whether it is a member of something that is named like a database, as `db.users` is. */
  readonly isOfDatabase: boolean;
  /** Whether the file makes it with `new`. */
  readonly isMade: boolean;
  /** The text of the arguments, and how many there are. */
  readonly written: string;
  readonly count: number;
  /** Whether the file has it anywhere. */
  readonly mentions: (pattern: RegExp) => boolean;
}

export interface Clue {
  readonly role: Role | 'other';
  readonly holds: (doubt: Doubt) => unknown;
}

export interface SiteRules {
  readonly visit: (text: string) => SyntaxTree;
  readonly rulesFor: (text: string) => LanguageRules;
  /** A statement that does nothing, and that can stand nowhere but among statements. */
  readonly filler: string;
  /** The methods that send something, for each kind of receiver. */
  readonly operations: Readonly<Partial<Record<Role, readonly string[]>>>;
  /** An intrinsic whose call is a query by itself, and what shows in a file that has one. */
  readonly annotated?: { readonly intrinsic: string; readonly sign: RegExp };
  /** The driver's method that gives a database by its name, and the one that gives a collection. */
  readonly openers: Readonly<Record<'database' | 'collection', string>>;
  /** Whether `db.users` and `db["users"]` are collections. */
  readonly hasCollectionMembers?: boolean;
  /** The members that lead from a collection to the same one with other options, or to its indexes. */
  readonly keepers?: RegExp;
  readonly types: Readonly<Partial<Record<Role, RegExp>>>;
  /** What a receiver of unknown origin is, going by names and arguments. The first clue that holds decides. */
  readonly clues: readonly Clue[];
  /** The calls that are plainly something else, by their text from the method's name on. A file with no others is not parsed. */
  readonly lookAlikes: RegExp;
  /** What a file must have somewhere for those to count after all. */
  readonly sign?: RegExp;
  /** Whether the call may be an operation, whatever its receiver. */
  fits(call: NodeOf<'call'>, method: string): boolean;
  /** Whether later calls may add to what the operation sends. */
  givesQuery(call: NodeOf<'call'>, role: Role): boolean;
  /** Whether a method after the operation adds to what is sent, or is how the query is sent. */
  goesOn(method: string, role: Role): boolean;
  /** The methods that end a query, after which the chain only works on its results. */
  readonly ends: RegExp;
  /** The methods that only take a query's results. Any other that is left out gets a warning. */
  readonly consumes: RegExp;
  /** The modules whose names the evaluator knows. */
  readonly libraries: RegExp;
  /** The names with which a part of a query starts, such as `Filters`. */
  readonly builders: RegExp;
  /** Those of them whose results no call can change. */
  readonly immutable?: RegExp;
  /** Code that may or may not be compiled. */
  readonly unsure?: RegExp;
  /** Whether a class's members are in scope without `this`. */
  readonly hasImplicitThis?: boolean;
  /** Whether a lambda in a query describes it, and is never run. */
  readonly hasPredicates?: boolean;
  /** Whether an operation's first argument is its context. */
  readonly takesContext?: boolean;
  /** Whether an operation may be given a function to call with its result. */
  readonly takesCallback?: boolean;
  /** The statements that declare these classes. */
  declare?(classes: readonly ClassMember[]): Statement[];
  /** Something in a file that changes what all of its queries send, and what to say of it. */
  readonly caveat?: { readonly sign: RegExp; readonly message: string };
}
