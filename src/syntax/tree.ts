// The one tree that every visitor builds and the evaluator walks. It says what was written, never what that means.
import type { ErrorCode } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { ValueOf } from '../ir/values';

type Of<Kind extends string, Fields = unknown> = Span & Readonly<{ kind: Kind } & Fields>;

/** A number whose BSON type is settled only where it lands. */
export type LanguageNumber =
  /** JavaScript's. `text` is its literal, if a remarkable one. */
  | Of<'number', { value: number; text?: string }>
  | Of<'bigint', { value: bigint }>
  /** A whole number beyond int32 that has no type of its own, as a Python int. */
  | Of<'integer', { value: bigint }>;

/** A literal is its own value. So is a document or an array of nothing but plain literals, which saves its nodes. */
export type Literal =
  | ValueOf<'string' | 'int32' | 'int64' | 'double' | 'boolean' | 'null' | 'binary' | 'document' | 'array'>
  | LanguageNumber;

export type Name = Of<'name', { name: string }>;

/**
 * What we do not model. Reaching it is this refusal, and code that never runs may hold any. Its `parts` are the code inside
 * it, in which a search for queries goes on. A pattern has the `names` that it binds.
 */
export type Opaque = Of<
  'opaque',
  { code: ErrorCode; message: string; parts?: readonly Statement[]; names?: readonly Name[] }
>;

export type Spread = Of<'spread', { value: Expression }>;

export interface Property extends Span {
  /** An expression where the key is not plain text. */
  readonly key: string | Expression;
  readonly value: Expression;
  /** Set where the language would take the entry for something else than a key, or where it has no colon. */
  readonly form?: 'prototype' | 'shorthand';
}

/** An argument with a name. Without one, it spreads a document's entries as arguments. */
export type NamedArgument = Of<'named', { name?: string; value: Expression }>;

/** What a declaration or a parameter binds: a name, some of a value's members, or the first elements of a list. */
export type Pattern =
  | Name
  | Of<'members', { members: readonly { key: string; name: Name; fallback?: Expression }[]; rest?: Name }>
  | Of<'elements', { elements: readonly Name[] }>
  | Opaque;

export interface Parameter {
  readonly pattern: Pattern;
  readonly fallback?: Expression;
  /** The text of its type, as it is declared or as a JSDoc comment gives it. */
  readonly annotation?: string;
  /** Set where it takes all the remaining arguments of that kind. */
  readonly collects?: 'positional' | 'named';
}

/** A function's statements, or the whole input's. */
export interface Body {
  readonly statements: readonly Statement[];
  /** The variables that belong to all of it, wherever they are declared. */
  readonly locals: readonly string[];
  /** The names that it takes from the outermost scope, whatever stands between. */
  readonly globals?: readonly string[];
}

export type FunctionNode = Of<
  'function',
  {
    /** The name by which it knows itself. */
    name?: string;
    parameters: readonly Parameter[];
    body: Body;
    isAsync: boolean;
    /** An arrow has no `this` of its own. */
    isArrow?: boolean;
    /** The text of its result's type, where that is declared. */
    returns?: string;
    /** Set where its last result is an error, which the tree has as a `throw`. */
    givesError?: boolean;
  }
>;

/** A Java annotation, a C# attribute or a key of a Go struct tag. */
export interface Attribute extends Span {
  readonly name: string;
  readonly arguments: readonly (Expression | NamedArgument)[];
}

/** A method, a class, or a field with its first value. A constructor is the method of its language's name for one. */
export interface ClassMember extends Span {
  readonly name: string;
  /** Only a field with an `annotation` may have none. */
  readonly value?: Expression;
  readonly isStatic: boolean;
  /** The text of a field's type. */
  readonly annotation?: string;
  readonly attributes?: readonly Attribute[];
  /** Such as `final`, `transient` and `public`. */
  readonly modifiers?: readonly string[];
}

/** What a language with declared types says of a class besides its members. Its bases are the texts of their types. */
export interface ClassHead {
  readonly name: string;
  readonly form: 'class' | 'record' | 'enum' | 'interface' | 'struct';
  readonly bases: readonly string[];
  readonly attributes: readonly Attribute[];
}

type Member = Of<'member', { first: Expression; name: string; isOptional?: boolean }>;
type Index = Of<'index', { first: Expression; key: Expression; isOptional?: boolean }>;
export type Part = Member | Index;

export type Expression =
  | Literal
  | Name
  /** One of the language's globals that its syntax stands for, and that no declaration can hide. */
  | Of<'intrinsic', { name: string }>
  /** What the application supplies, in code that is cut out of it. It may be known to be a `handle` of some kind. */
  | Of<'supplied', { name: string; annotation?: string; handle?: 'client' | 'database' | 'collection' }>
  | Of<'object', { entries: readonly (Property | Spread)[] }>
  | Of<'list', { elements: readonly (Expression | Spread)[]; isTuple?: boolean }>
  | Of<'template', { parts: readonly (string | Expression)[] }>
  | Part
  | Of<
      'call',
      {
        first: Expression;
        arguments: readonly (Expression | Spread | NamedArgument)[];
        isNew?: boolean;
        /** The texts of its type arguments. */
        types?: readonly string[];
      }
    >
  | Of<'unary', { first: Expression; operator: string }>
  | Of<'operator', { first: Expression; operator: string; second: Expression }>
  | Of<'await', { first: Expression }>
  | Of<'conditional', { test: Expression; whenTrue: Expression; whenFalse: Expression }>
  /** `x += 1` and `x++` have `x + 1` as their value. One that `givesOld` is an expression for the value before. */
  | Of<'assignment', { target: Name; value: Expression; givesOld?: boolean }>
  /** Assigns a member or an element. With an `operator`, such as "+", the value is its second operand. */
  | Of<'change', { target: Part; operator?: string; value: Expression }>
  | Of<'delete', { target: Part }>
  /** A list of `result` for each item that passes `where`. With a `key` it is a document instead. */
  | Of<
      'comprehension',
      { item: Pattern; subject: Expression; where?: Expression; key?: Expression; result: Expression }
    >
  | Of<
      'class',
      {
        members: readonly ClassMember[];
        bases: readonly Expression[];
        head?: ClassHead;
        /** Its code that belongs to no member, such as a setter or an operator. Only a search for queries looks at it. */
        unread?: readonly Statement[];
      }
    >
  | FunctionNode
  | Opaque;

export type ExpressionOf<K extends Expression['kind']> = Extract<Expression, { kind: K }>;

/** The expressions that start with another, `first`, and so form chains of any length. */
export type Link = Extract<Expression, { first: Expression }>;

/** `constant` and `block` names end with their block. A `hoisted` one is a function that exists from its block's start. */
export type Reach = 'constant' | 'block' | 'hoisted' | 'function';

export type Declaration = Of<
  'declaration',
  { pattern: Pattern; value?: Expression; reach: Reach; annotation?: string }
>;

export interface Handler extends Span {
  readonly error?: Name;
  /** The class or classes that it catches. Without any, it catches all. */
  readonly caught?: Expression;
  readonly body: Statement;
}

export type Statement =
  | Expression
  /** Stages, or any values, pasted without the brackets around them. */
  | Of<'values', { values: readonly Expression[] }>
  | Declaration
  /** `path` is the module, then what is taken from it. Without a `name`, it takes all that the module has. */
  | Of<'import', { path: readonly string[]; name?: Name }>
  /** One that `isLive` is a name, and follows what that is assigned. */
  | Of<'export', { name: string; value: Expression; isLive?: boolean }>
  | Of<'block', { statements: readonly Statement[] }>
  | Of<'if', { test: Expression; whenTrue: Statement; whenFalse?: Statement }>
  /** Without a `reach`, the item is a variable that exists already. */
  | Of<
      'for',
      {
        item: Pattern;
        reach?: Reach;
        subject: Expression;
        body: Statement;
        isAsync: boolean;
        /** Set for JavaScript's `for … in`. */
        isOverKeys?: boolean;
        annotation?: string;
      }
    >
  /** Also `do … while`, which `testsLast`, and a `for` of three parts, which has a `setUp` and `steps`. */
  | Of<
      'while',
      {
        test: Expression;
        body: Statement;
        testsLast?: boolean;
        setUp?: readonly Statement[];
        steps?: readonly Expression[];
      }
    >
  | Of<'break'>
  | Of<'continue'>
  /** `otherwise` runs after a body that did not fail, and the handlers do not guard it. */
  | Of<'try', { body: Statement; handlers: readonly Handler[]; otherwise?: Statement; cleanUp?: Statement }>
  /** The resource is closed when the body ends. */
  | Of<'with', { resource: Expression; name?: Name; body: Statement; isAsync: boolean }>
  /**
   * In a language whose errors are values: what gives the name `error` its value, and the statements that then look at
   * it. Without an `action` they look at an error from another block.
   */
  | Of<
      'checked',
      {
        error: string;
        action?: readonly Statement[];
        /** The call in the action whose error it is. */
        call?: ExpressionOf<'call'>;
        checks: readonly Statement[];
        /** Whether the action also declares a result. */
        declares?: boolean;
        /** Whether the error's name may belong to a block around this one. */
        isOuter?: boolean;
      }
    >
  /** The call is made when the function ends. */
  | Of<'defer', { call: Expression }>
  | Of<'return', { value?: Expression }>
  /** Without a value it raises the error that is being handled. */
  | Of<'throw', { value?: Expression }>;

export type StatementOf<K extends Statement['kind']> = Extract<Statement, { kind: K }>;

export interface SyntaxTree {
  readonly text: string;
  readonly body: Body;
  readonly comments: readonly Span[];
  /** Every function, so that the comments of those that never run can be left out. */
  readonly functions: readonly Span[];
  /** How deep its brackets go. */
  readonly depth: number;
}
