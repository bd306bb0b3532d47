// The types in which the evaluator and a language's tables speak to each other. They refer to one another, so they share a file.
import type { Concerns, Option, Target } from '../ir/calls';
import type { Warn } from '../ir/diagnostics';
import type { Block, Handler } from '../ir/flow';
import type { Span } from '../ir/node';
import type { OperationName } from '../ir/operations';
import type { Dialect, Script } from '../ir/statements';
import type { Value } from '../ir/values';
import type { FreePath, Variable, VariableType } from '../ir/variables';
import type {
  ClassHead,
  ClassMember,
  Expression,
  ExpressionOf,
  FunctionNode,
  LanguageNumber,
  Statement,
  StatementOf,
} from '../syntax/tree';
import type { Frame, FrameKind } from './driver/frame';
import type { DriverHabits, Recording } from './driver/recording';
import type { Sessions } from './driver/session-states';
import type { Connection, Step } from './driver/step';
import type { Expansion } from './expansion';
import type { Sharing } from './flow/sharing';
import type { FreeVariables } from './free-variables';
import type { Hindsight } from './hindsight';
import type { Scope } from './scope';
import type { Task } from './tasks';
import type { Variables } from './variables';

type Of<Kind extends string, Fields = unknown> = Span & Readonly<{ kind: Kind } & Fields>;

/** What an expression stands for while it is read: a value, or something that is not one yet or never will be. */
export type Term =
  | Value
  | LanguageNumber
  /** Microseconds since 1970 in UTC. A naive datetime has no offset. */
  | Of<'datetime', { microseconds: bigint; offsetMinutes?: number }>
  /** A number taken from now plus `offset`, as by `getDate` or `time_ns`, with a constant added. It can only become a time again. */
  | Of<'nowField', { field: string; offset: number; added: number }>
  | Of<'duration', { microseconds: bigint }>
  | Of<'zone', { offsetMinutes: number }>
  | Of<'decimal', { digits: string }>
  | Of<'uuid', { value: Value }>
  | Of<
      'function',
      {
        node: FunctionNode;
        source: () => string;
        /** Its text, without taking it as a value. */
        peek: () => string;
        run: (caller: Caller, at: Span, how?: CallSettings) => Term;
        /** Evaluates a part of it in the scope around it, for a library that translates the function and never runs it. */
        evaluate: (part: Expression) => Term;
        /** The object whose method it is. */
        self?: Term;
        /** Set on a method that takes no object. */
        isStatic?: boolean;
      }
    >
  /** An object that is no document, as it holds methods, a client or a cursor. A class is one that `makes` others, which may have `shared` members with it. */
  | Of<
      'object',
      {
        members: Scope<Term>;
        isInstance?: boolean;
        shared?: Scope<Term>;
        makes?: (caller: Caller, at: Span) => Term;
        /** Its class, or the class that it is, in a language with declared types. */
        shape?: Shape;
      }
    >
  /** One that has started has `settled` and its `task`. A coroutine has `run` instead, as awaiting it starts it. */
  | Of<
      'promise',
      { settled?: Term; task?: Task; failsIn?: Frame; isList?: boolean; run?: (at: Span) => Term }
    >
  | Of<'builtin', { name: string; builtin: Builtin }>
  /** A name that the input never defines, and the members taken from it. */
  | Of<'unknown', FreePath & { isModule?: boolean }>
  /** `above` has the concerns of the client and the database that it came from. */
  | Of<
      'handle',
      {
        target: Target;
        concerns: Concerns;
        connection?: Connection;
        above?: Partial<Record<Target['kind'], Concerns>>;
        explain?: Step['explain'];
        /** The session that mongosh has tied it to. */
        session?: Variable;
        /** The text of the type that its documents are mapped to. */
        model?: string;
      }
    >
  | Of<'result', { step: Step }>
  /** Text or a detail that exists only at run time, and so can only be printed. It is `exact` if it is the whole result. */
  | Of<
      'printable',
      {
        results: readonly Variable[];
        exact: boolean;
        value?: Value;
        what?: string;
        /** What stands for it in a line of text. */
        parts?: readonly Value[];
        /** For an error that is not thrown yet, its message. */
        message?: Value;
        /** A sequence that only a loop can go through. */
        sequence?: Sequence;
        /** The key under which hindsight learns that it is needed as a value after all. */
        wanted?: string;
        isText?: boolean;
        /** What a statement or a print takes in its place. */
        instead?: Term;
        /** What a comparison with a constant comes to, where nothing else can be made of it. */
        compare?: (operator: string, other: Term) => Value | undefined;
        /** A list that is spread as arguments. */
        spread?: Term;
        /** A length of time. */
        milliseconds?: Value;
        /** A list of things of which some are no values. */
        items?: readonly Term[];
        /** Set where it may stand as a statement, for what working it out does. */
        isIncidental?: boolean;
        /** A key and its value, or a position and its item, which only a pattern can take. */
        pair?: readonly [Term, Term];
        /** The cursor of which it asks whether there is more. */
        loopsOver?: Step;
        member?: string;
      }
    >
  /** What set-up and clean-up calls give: nothing that reaches the server. */
  | Of<'inert'>;

/** A list with each item's position, a document's entries, or a range of integers. */
export type Sequence =
  | { readonly kind: 'numbered'; readonly list: Term; readonly start: number }
  | { readonly kind: 'entries' | 'keys' | 'values'; readonly document: Value }
  | { readonly kind: 'range'; readonly from: Value; readonly to: Value; readonly step: number };

/** A class as its declaration shows it. */
export interface Shape extends ClassHead {
  /** Its instances' fields, after those of the bases that the input declares. */
  readonly fields: readonly ClassMember[];
  readonly members: readonly ClassMember[];
  /** Evaluates something in the class's own scope, such as an attribute's argument. */
  evaluate(node: Expression): Term;
  /** Gives its static fields their values, unless that has been done. */
  prepare(): void;
}

export interface CallSettings {
  readonly self?: Term;
  readonly isInline?: boolean;
  /** Takes the place of a `return`, for a function that is the body of a loop. */
  readonly leave?: (returned: Term, at: Span) => void;
}

export type TermOf<K extends Term['kind']> = Extract<Term, { kind: K }>;

export interface Keyword extends Span {
  readonly name: string;
  readonly value: Term;
}

export interface Arguments {
  readonly positional: readonly Term[];
  readonly keywords: readonly Keyword[];
  /** The texts of the type arguments. */
  readonly types?: readonly string[];
}

/** A call's arguments, or why a function runs without a call: it is the `entry`, all that a `paste` holds, or part of a `library`. */
export type Caller = Arguments | 'entry' | 'paste' | 'library';

/** Where a symbol is used, and under what name. */
export interface Site extends Span {
  readonly name: string;
  readonly evaluation: Evaluation;
  readonly isNew?: boolean;
}

/** A name that the input language knows: something to call, a constant, a namespace, or several of those. */
export interface Builtin {
  readonly call?: (args: Arguments, site: Site) => Term;
  /** Takes the place of `call` where the arguments may hold what we cannot evaluate, as a schema's do. */
  readonly callUnread?: (args: ExpressionOf<'call'>['arguments'], walker: Walker, site: Site) => Term;
  /** Set on what sends nothing until it is awaited, or a loop reads it. It then sends, and gives a promise or a cursor. */
  readonly begin?: (at: Span, asCursor?: boolean) => Term;
  /** Whether assigning at this path of members changes nothing that is sent, so that the value need not be read. */
  readonly ignoresChange?: (path: readonly string[]) => boolean;
  readonly index?: (key: Term, site: Site) => Term;
  /** What the bare name gives. With `call` too, that holds only where a value is needed, as for `MinKey`. */
  readonly value?: (site: Site) => Term;
  /** Set where its `value` may stand for it in a choice, a variable or an argument, and for a text that only builds it. */
  readonly isOperand?: boolean;
  /** Set where a call only prints its arguments. */
  readonly onlyPrints?: boolean;
  /** Set where a call needs no more of a list than its length. */
  readonly onlyCounts?: boolean;
  /** Set on what a script needs only to set itself up, and which may so stand as a statement. */
  readonly isSetUp?: boolean;
  /** Set on a class's property, whose `value` is worked out each time that its name is read. */
  readonly isGetter?: boolean;
  /** Gives a member a value, where that means something. False for any other member. */
  readonly assign?: (name: string, value: Term, site: Site) => boolean;
  /** Takes the place of what its name is assigned next, where that is one of its own kind. */
  readonly renew?: (next: Builtin, site: Site) => boolean;
  /** Set on what starting a transaction gives, which Python's `with` takes. */
  readonly transactionOf?: Variable;
  /** For an object whose keys are positions, its values. */
  readonly listOf?: (site: Site) => Term;
  /** For an object of a library's class, such as a builder, what its own table keeps of it. */
  readonly instance?: object;
  readonly members?: Symbols;
  readonly otherMembers?: (name: string, at: Span, evaluation: Evaluation) => Term;
}

export type Symbols = Readonly<Record<string, Builtin>>;

export type Handle = TermOf<'handle'>;
export type Method<Receiver> = (receiver: Receiver, args: Arguments, site: Site) => Term;
export type Methods<Receiver> = Readonly<Record<string, Method<Receiver>>>;

/** How a driver gives a new document its `_id`. */
export interface IdRules {
  /** Whether the driver writes the id into the caller's document. */
  changesDocuments(step: Step): boolean;
  /** Whether it takes an `_id` of null for none. */
  readonly replacesNull: boolean;
}

/** A language's names for the operation table. */
export interface DriverSymbols extends DriverHabits {
  readonly client: Methods<Handle>;
  readonly database: Methods<Handle>;
  readonly collection: Methods<Handle>;
  readonly cursor: Methods<Step>;
  readonly session: Methods<Variable>;
  /** The member of a database that is its client, and that of a collection that is its database. */
  readonly parents?: Readonly<{ database: string; collection: string }>;
  /** The member that gives a database's or a collection's name. */
  readonly nameMember?: Readonly<Partial<Record<Target['kind'], string>>>;
  /** The member of a cursor that is the item of the loop over it. */
  readonly itemMember?: string;
  /** Whether `client.shop` is the database of that name. */
  readonly hasDatabaseMembers?: boolean;
  /** Whether only a method gives a database or a collection, and no member does. */
  readonly hasOnlyMethods?: boolean;
  /** A member that is no method, such as C#'s `Indexes`. */
  property?(handle: Handle, name: string): Builtin | undefined;
  /** Methods that the driver has dropped, with what to write instead. */
  readonly successors?: Readonly<Record<string, string>>;
  readonly ids: IdRules;
  readonly keepsLongs?: Script['keepsLongs'];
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
  unary(operator: string, operand: Term, at: Span, evaluation: Evaluation): Term | undefined;
  binary(operator: string, left: Term, right: Term, at: Span, evaluation: Evaluation): Term | undefined;
  /** Undefined where the term's truth is known only at run time. */
  truth(term: Term): boolean | undefined;
  /** What a constant becomes inside a string. */
  textOf(term: Term): string | undefined;
}

/** What one language makes of values that exist only at run time. Each gives undefined for what it cannot translate. */
export interface RunTimeRules {
  readonly dialect: Dialect;
  /** Whether it tells integers from doubles. */
  readonly hasIntegers: boolean;
  /** How the input could show a value's type. */
  readonly advice: string;
  unary(operator: string, operand: Value, at: Span, evaluation: Evaluation): Term | undefined;
  binary(operator: string, left: Term, right: Term, at: Span, evaluation: Evaluation): Term | undefined;
  truth(value: Value, evaluation: Evaluation): Value;
  /** The test of whether a default takes the value's place. */
  isMissing?(value: Value, evaluation: Evaluation): Value;
  /** A member that is no field. With `isCalled` it is a method. */
  member(receiver: Value, name: string, isCalled: boolean, evaluation: Evaluation): Builtin | undefined;
  index(receiver: Value, key: Value, at: Span, evaluation: Evaluation): Term | undefined;
  /** `a || b` and the like, where the language has a plainer form for these operands. */
  fallback?(
    operator: string,
    first: Value,
    second: Value,
    at: Span,
    evaluation: Evaluation,
  ): Value | undefined;
  /** What `for … in` goes through. */
  keysOf?(term: Term, evaluation: Evaluation): Term;
  /** The methods that change a list or a document in place. */
  readonly changes: Readonly<Record<string, Change>>;
  /** The type that an annotation names. */
  typeNamed(annotation: string): VariableType | undefined;
  /** What a handler for this class of errors catches. */
  errorsOf?(name: string): ErrorClass | undefined;
}

export type Change = (place: { variable: Variable; keys: Term[] }, args: Arguments, site: Site) => Term;

/** `unrelated` is nothing that the output raises. */
export type ErrorClass =
  | {
      readonly catches: Handler['catches'];
      /** Only the server's errors of that code, or of any for true. */
      readonly code?: number | true;
      /** Set on the driver's own error for a collection that exists. */
      readonly isOfCreating?: boolean;
      /** Set where the output's handler also catches errors that this class does not. */
      readonly isNarrower?: boolean;
      /** Set where an exit is an error that this catches too. */
      readonly catchesExit?: boolean;
    }
  | 'unrelated';

/** What the types that a language declares mean. Each type is given as its text, without spaces. */
export interface TypeRules {
  /** The term as a variable, a parameter or a result of that type holds it. */
  converted(term: Term, type: string, evaluation: Evaluation): Term;
  /** The type that a variable which is declared as `var` takes from its first value, where that matters. */
  inferred(term: Term, evaluation: Evaluation): string | undefined;
  isNullable(type: string): boolean;
  evaluateClass(node: ExpressionOf<'class'>, walker: Walker): Term;
  /** Whether a parameter of this type only carries what surrounds a call, so that the output needs none but for a session. */
  isAmbient?(type: string): boolean;
  /** A term as the document in a variable holds it under that key. */
  asPart?(variable: Variable, key: Term, term: Term, evaluation: Evaluation): Term;
  /** The key under which the document in a variable keeps a field of its type. */
  keyOfField?(variable: Variable, name: string, at: Span, evaluation: Evaluation): string;
  /** The name of the function with which a program starts. */
  readonly main: string;
}

/** How the statements of a language whose errors are values run. `checks/` makes these from the language's table. */
export interface ErrorChecks {
  /** `walk` is the evaluator's walk over statements, which is built on these types and so cannot be named here. */
  run(node: StatementOf<'checked' | 'defer'>, walk: unknown): Term | undefined;
  /** Where the statement at that place defers more than tidying, the `try` that stands for it and the rest of its function. */
  deferring(statements: readonly Statement[], place: number, evaluation: Evaluation): Statement | undefined;
}

/** Everything that makes one input language differ from the next, beyond its syntax. */
export interface LanguageRules {
  readonly globals: Symbols;
  readonly driver: DriverSymbols;
  readonly operators: Operators;
  readonly runTime: RunTimeRules;
  readonly types?: TypeRules;
  /** Set in a language whose errors are values. */
  readonly checks?: ErrorChecks;
  /** What an import gives, where we know it. The path is the module, then what is taken from it. */
  imported(path: readonly string[], evaluation: Evaluation): Builtin | undefined;
  /** A method of something that the application supplies, where it is none of the driver's handles. */
  suppliedMethod?(
    owner: TermOf<'unknown'>,
    name: string,
    args: Arguments,
    evaluation: Evaluation,
  ): Builtin | undefined;
  /** A member of something that the application supplies, where it is no value of its own, such as C#'s `HasValue`. */
  suppliedProperty?(owner: TermOf<'unknown'>, name: string, evaluation: Evaluation): Builtin | undefined;
  /** What `new` makes of a class that the application supplies. */
  suppliedInstance?(
    type: TermOf<'unknown'>,
    args: Arguments,
    at: Span,
    evaluation: Evaluation,
  ): Term | undefined;
  /** What a declaration's value stands for, where it is a description that cannot be evaluated, such as a part of a schema. */
  unread?(node: Expression, walker: Walker): Term | undefined;
  /** Is told of a member that the driver's cursors and promises lack, which may show that they are another library's. */
  noteStrayMember?(name: string, evaluation: Evaluation): void;
  /** A member of a constant, such as a date's `getTime`. */
  member(receiver: Term, name: string, written: Term, isCalled?: boolean): Builtin | undefined;
  /** The value that the language's driver sends for one of its own terms, or undefined where it sends none. */
  toValue(term: Term, evaluation: Evaluation): Value | undefined;
  readonly keys: {
    /** The key that a constant stands for. */
    textOf(term: Term): string | undefined;
    readonly sortsIntegers: boolean;
  };
  /** How a result's fields are reached. */
  readonly fields: {
    readonly followDots: boolean;
    readonly ifMissing: 'null' | 'error';
    /** Whether the key may mean something else than a field of what the path `above` it leads to. */
    isProperty(key: string, above: readonly string[]): boolean;
  };
  readonly functions: {
    /** Whether a call with too few or too many arguments fails. */
    readonly checksArguments: boolean;
    readonly evaluatesDefaultsOnce: boolean;
    /** The name of a class's constructor. */
    readonly constructorName: string;
    /** The name by which a method knows its object. Without one, that is its first parameter. */
    readonly selfName?: string;
    /** Whether a block's name hides an outer one only from its declaration on. */
    readonly declaresInOrder?: boolean;
    /** Whether a variable of the whole function is undefined until it is assigned. If not, using it then fails. */
    readonly hoistsAsUndefined: boolean;
    /** Whether a function that is declared in a block, outside any function, is moved to the top of the script. */
    readonly liftsFromBlocks?: boolean;
    /** In a language whose functions are also values, whether one that is pasted alone is code for the server. */
    isCode?(source: string): boolean;
  };
  /**
   * An operation gives a promise that is `explicit`, or one that the runtime awaits by itself, which is `implicit`.
   * With `coroutines`, nothing runs until it is awaited. With `none`, only a method whose table says so gives one.
   */
  readonly promises: 'explicit' | 'implicit' | 'coroutines' | 'none';
}

/** What the rest of the evaluator needs of the keeping of names that are assigned again. */
export interface AssignedNames {
  /** The changing variables that the statements being evaluated have read, and have yet to write out. */
  pending: Variable[];
  /** Takes note that the variable is given another value or content. */
  change(variable: Variable, at: Span): void;
  /** What a block comes to, for the code after it in `outer`. */
  carryOut(term: Term, outer: Frame, at: Span): Term;
}

/** What a table may do with the input's variables. */
export interface Names {
  readonly scope: Scope<Term>;
  /** Runs something in a new scope inside `parent`. */
  within<T>(parent: Scope<Term>, at: Span, run: () => T): T;
  /** Gives the current scope's own name a term, without a statement in the output. */
  bind(name: string, term: Term): void;
  lookUp(name: string, at: Span): Term;
  assign(name: string, term: Term, at: Span): Term;
  /** What the name means where the input does not define it. */
  global(name: string, at: Span): Term;
  outermostTerm(name: string): Term | undefined;
  setGlobal(name: string, term: Term, at: Span): void;
  /** Changes in place what one of the `unshared` variables holds. */
  replace(variable: Variable, term: Term, at: Span): void;
  /** Gives the name that holds the variable another term. */
  reassign(variable: Variable, term: Term, at: Span): void;
  /** What the name that held the variable stands for now. */
  latest(variable: Variable, at: Span): Term;
  memberOf(scope: Scope<Term>, name: string, at: Span): Term | undefined;
  assignMember(scope: Scope<Term>, name: string, term: Term, at: Span): void;
  readonly mentioned: Set<Variable>;
  readonly assignments: AssignedNames;
}

/** The state of evaluating one input. */
export interface Evaluation {
  readonly rules: LanguageRules;
  readonly warn: Warn;
  /** The whole input, for a table that must look ahead. */
  readonly statements: readonly Statement[];
  /** Whether the text is loaded for one of its functions, as opposed to being run itself. */
  readonly hasEntry: boolean;
  readonly names: Names;
  readonly free: FreeVariables;
  readonly recording: Recording;
  readonly expansion: Expansion;
  readonly hindsight: Hindsight;
  readonly variables: Variables<Term>;
  readonly sharing: Sharing;
  readonly sessions: Sessions;
  /** A method that gives a promise itself must take note of what it has inserted. */
  readonly insertedIds: { note(step: Step, tick: number, rules: IdRules): void };
  /** The classes that a language with declared types has declared, each by its own name. */
  readonly classes: Map<string, TermOf<'object'>>;
  /** The block that only a program runs, after the rest. */
  readonly entry: Frame | undefined;
  /** The variables that hold a current time which nothing else holds, so that it may be changed in place. */
  readonly unshared: Set<Variable>;
  builtin(name: string, builtin: Builtin, at: Span): Term;
  /** Gives a term a name that the output keeps, where the term is something that the output has. */
  named(name: string, term: Term, at: Span): Term;
  /** Records what `run` does as a block of its own. */
  block(kind: FrameKind, run: (frame: Frame) => void): Block;
  /** The variable through which an operation's result is read. */
  resultOf(step: Step): Variable;
  awaited(term: Term, at: Span): Term;
  /** Makes sure that a lookup which may fail is made, though nothing uses what it finds. */
  require(term: Term, at: Span): void;
  /** What the application supplies, as a value. */
  freeValue(term: TermOf<'unknown'>): Value;
  /** What a declared variable was given, for folding. Any other term is itself. */
  constant(term: Term): Term;
  /** A database that the application supplies. */
  freeDatabase(written: FreePath & Span): Handle;
  toValue(term: Term): Value;
}

/** What a part of the evaluator needs to evaluate the expressions inside its own. */
export interface Walker {
  readonly evaluation: Evaluation;
  evaluate(node: Expression): Term;
  /** `owner` gives the object for a method that nothing calls. One that `isHelper` is written only if something does. */
  declareMethod(
    name: string,
    term: TermOf<'function'>,
    owner: () => Term | undefined,
    isHelper?: boolean,
  ): void;
}
