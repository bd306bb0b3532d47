// The statements of a script that is more than a list of operations. Every block is a scope: a variable is used only
// after its declaration, and inside the block that declares it. No statement follows one that leaves its block.
import type { Concerns, Request } from './calls';
import type { Node } from './node';
import type { Statement } from './statements';
import type { Value } from './values';
import type { Variable, VariableType } from './variables';

type Of<Kind extends string, Fields = unknown> = Node & Readonly<{ kind: Kind } & Fields>;

export type Block = readonly Statement[];

export interface RoutineParameter {
  readonly variable: Variable;
  /** A constant. No parameter without one follows a parameter with one. */
  readonly fallback?: Value;
}

/**
 * A function of the input's. It stands at the top level, never calls itself, and changes no variable of another scope
 * and no parameter. A parameter is a value, a client, a database, a collection or a session.
 */
export interface Routine {
  /** Its name, which shares the variables' space of names. */
  readonly variable: Variable;
  parameters: readonly RoutineParameter[];
  /** With a type other than `none`, every way through the body ends in a `return`, a `throw` or an `exit`. */
  returns: VariableType;
  body: Block;
  /** Whether the input offers it to other code, by an export or by never calling it. */
  isPublic: boolean;
}

export interface Handler extends Node {
  /**
   * `driver` is any error of the driver's or the server's. `duplicateKey` is one whose `errorCode` is 11000, from a
   * bulk too. `bulkWrite` is the failure of some writes of an insertMany or a bulkWrite.
   */
  readonly catches: 'any' | 'driver' | 'duplicateKey' | 'bulkWrite';
  /** It has the type `error`, and may be unused. */
  readonly error: Variable;
  readonly body: Block;
}

export interface TransactionOptions extends Concerns {
  readonly maxCommitTimeMS?: number;
}

/** Where a change is made: keys that lead down from a variable. Every key but the last finds a document. */
export interface Place {
  readonly variable: Variable;
  readonly path: readonly Value[];
}

export type FlowStatement =
  /** A variable without a value yet. Every way to a use assigns it, so a target may start it with any value. */
  | Of<'declare', { variable: Variable }>
  /** The value has the variable's type, or fits it as any value fits `any`, and a document `optionalDocument`. */
  | Of<'assign', { variable: Variable; value: Value }>
  /** Sets a key of a document. One that is there keeps its place. With `isNew`, it is known not to be there. */
  | Of<'set', Place & { value: Value; isNew: boolean }>
  | Of<'unset', Place>
  /** Adds to the end of a list, which is the variable itself where the path is empty. */
  | Of<'append', Place & { value: Value }>
  /** Adds to `writes`. Such a variable is only ever declared with, or assigned, an empty array. */
  | Of<'addWrite', { variable: Variable; request: Request }>
  | Of<'if', { test: Value; whenTrue: Block; whenFalse: Block }>
  /** The subject is a variable that holds a cursor or a change stream, or a list that the body does not change. */
  | Of<'forEach', { item: Variable; subject: Value; body: Block }>
  /** The counter and both ends are int32, or all int64. The body changes none of them. `step` is not 0. */
  | Of<
      'count',
      { counter: Variable; from: Value; to: Value; isInclusive: boolean; step: number; body: Block }
    >
  /** The test may be the constant true. */
  | Of<'while', { test: Value; body: Block }>
  /** These belong to the nearest loop. They may leave a `try` or a session, but not a transaction. */
  | Of<'break'>
  | Of<'continue'>
  /** The first handler that fits takes the error. No `break`, `continue` or `return` leaves `cleanUp`. */
  | Of<'try', { body: Block; handlers: readonly Handler[]; cleanUp: Block }>
  /** Fails with an error of the language's own, whose message is a string. */
  | Of<'throw', { message: Value }>
  /** Fails with the error of the nearest handler. */
  | Of<'rethrow', { error: Variable }>
  | Of<'function', { routine: Routine }>
  /** There is an argument for each parameter, but for some of the last that have a `fallback`. */
  | Of<'invoke', { routine: Routine; arguments: readonly Value[]; variable?: Variable }>
  /** It stands only in a function, and not in a transaction. */
  | Of<'return', { value?: Value }>
  /** A session of `client`. However the body is left, the session ends, which aborts its open transaction. */
  | Of<'session', { variable: Variable; causalConsistency?: boolean; body: Block }>
  /** The driver's withTransaction, which runs the body again after a transient error. */
  | Of<'transaction', { session: Variable; options: TransactionOptions; body: Block }>
  | Of<'startTransaction', { session: Variable; options: TransactionOptions }>
  | Of<'commitTransaction', { session: Variable }>
  | Of<'abortTransaction', { session: Variable }>
  /**
   * One line of plain text, in a program too. The parts are joined with nothing between them. Each may have any held
   * type but `writes`, and is shown in the target's own way, a null too.
   */
  | Of<'printText', { parts: readonly Value[]; isError: boolean }>
  /** The time is an int32 or a double. */
  | Of<'sleep', { milliseconds: Value }>
  /** Ends the process. It does not stand inside a `try` whose clean-up sends something. */
  | Of<'exit', { status: number }>;
