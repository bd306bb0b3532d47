import type { variableRoles } from '../idioms';
import type { Call, Collection, Database } from '../ir/calls';
import type { Warn } from '../ir/diagnostics';
import type { Block } from '../ir/flow';
import type { PlainStatement, Script, StatementOf } from '../ir/statements';
import type { Kind, Value, ValueOf } from '../ir/values';
import type { VariableType } from '../ir/variables';
import type { Doc, Page } from '../layout';
import type { Context } from './context';
import type { FlowGenerator } from './flow-generator';
import type { Naming } from './names';
import type { Spellings } from './spellings';

export type ValueEmitters = {
  readonly [K in Exclude<Kind, 'computed'>]: (value: ValueOf<K>, context: Context) => Doc;
};

/** One that writes all of its code as set-up gives the empty string. */
export type StatementEmitters = {
  readonly [K in PlainStatement['kind']]: (statement: StatementOf<K>, context: Context) => Doc;
};

export interface Program {
  /** What must come before the imports, such as `package main`. */
  readonly header?: string;
  readonly body: Doc;
}

export interface Connection {
  /** The connection string to use when MONGODB_URI is not set. */
  readonly uri: string;
}

export interface PlanSettings {
  readonly program: boolean;
  readonly db: string;
  readonly warn: Warn;
}

/** What is enough to write values. A format with no statements is given their command documents. */
export interface ValueGenerator {
  /** The language's name in messages. */
  readonly title: string;
  readonly page: Page;
  readonly naming: Naming;
  readonly values: ValueEmitters;
  /** A line comment that holds the text and can never become code. Absent where the format has none. */
  comment?(text: string): string;
  /** What parts code from a comment on its line: a space by default, `false` to move such comments above. */
  readonly commentGap?: string | false;
  /** Whether `context.builders` changes what it writes. */
  readonly hasBuilders?: boolean;
  /** With builders, `variableRoles`. It is given here so that other languages' bundles need not hold the idioms. */
  readonly rolesOf?: typeof variableRoles;
  /** The deepest nesting that the language's compiler takes. */
  readonly maxDepth?: number;
  /** A value that stands alone, as a variable of that type would hold it. By default, as it is inside a document. */
  standalone?(value: Value, type: VariableType, context: Context): Doc;
  /** Whole lines, from the names that `needs` asked for. */
  imports(needed: readonly string[], program: boolean): string[];
}

export interface Generator extends ValueGenerator {
  /** A database by its name, from `client`. */
  database(database: Database & { name: Value }, context: Context): Doc;
  /** A collection by its name, from `context.target(collection.database)`. */
  collection(collection: Collection, context: Context): Doc;
  readonly statements: StatementEmitters;
  /** Another generator for this script, such as one that awaits where the input does. */
  variantFor?(script: Script, program: boolean): Generator | undefined;
  readonly flow: FlowGenerator;
  readonly spellings: Spellings;
  /** Outside a program, a read whose result has no name is kept in a variable. `leave` suits a shell, which shows it by itself. */
  readonly unnamedReads?: 'leave';
  /** Rewrites the planned statements, for a library that reaches collections in a way of its own. */
  prepare?(statements: Block, settings: PlanSettings): Block;
  /** Whether the driver can explain this call itself. Any other is sent as an explain command. */
  explains?(call: Call): boolean;
  /** Whether the driver's administrative helper cannot say this call, which is then sent as its command. */
  lacks?(call: Call): boolean;
  /** Adds what a function needs around its statements, such as declarations. By default the deferred ones follow. */
  enclose?(body: readonly Doc[], deferred: readonly Doc[], context: Context): Doc[];
  /** Whether the driver runs this call with a method that returns nothing, so that only a used result is named. */
  returnsNothing?(call: Call): boolean;
  /** Wraps the statements. With a connection, it also defines `client` and closes it. */
  program(body: Doc, connection: Connection | undefined, context: Context): Program;
}
