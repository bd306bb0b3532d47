import type { Call, Collection, Database, Request, Target } from './calls';
import type { FlowStatement } from './flow';
import type { Node } from './node';
import { partsOf } from './values';
import type { Value } from './values';
import { typeOf } from './variables';
import type { Variable } from './variables';

type Of<Kind extends string, Fields> = Node & Readonly<{ kind: Kind } & Fields>;

export type PlainStatement =
  | Of<'value', { variable: Variable; value: Value }>
  /** Gives a database or a collection a name. `target` itself has no variable. */
  | Of<'target', { variable: Variable; target: Database | Collection }>
  /**
   * With `collect`, the call's cursor is read to its end into a list. `unread` marks a named cursor or change
   * stream that the input never reads, so that its runtime sends nothing. Its pipeline is never known to write.
   */
  | Of<'call', { call: Call; variable?: Variable; collect?: boolean; unread?: boolean }>
  /** Reads what is left of a cursor variable into a list. */
  | Of<'collect', { variable: Variable; cursor: Variable }>
  | Of<'printValue', { value: Value }>
  /** A cursor, a change stream and a list of documents print one document at a time. */
  | Of<'printResult', { result: Variable }>
  /** Reads a free variable from the environment. Only programs have these. */
  | Of<'parameter', { variable: Variable }>;

export type Statement = PlainStatement | FlowStatement;

export type StatementOf<K extends Statement['kind']> = Extract<Statement, { kind: K }>;

/** `typed` is any language in which each number has one fixed type: Java, C# and Go. */
export type Dialect = 'javascript' | 'python' | 'typed';

export interface Script {
  readonly kind: 'script';
  readonly statements: readonly Statement[];
  /** The connection string that the input's own set-up named. */
  readonly uri?: string;
  /** Whether the input is Python that awaits its operations, and so has an async client. */
  readonly isAsync?: boolean;
  /** What such input awaits the start of. Motor awaits that of a session, and PyMongo that of a transaction. */
  readonly awaitedStarts?: ReadonlySet<'session' | 'transaction'>;
  /** The language whose meaning it has. */
  readonly dialect?: Dialect;
  /** Whether its runtime reads a stored int64 as an object, and not as one of the language's numbers. */
  readonly keepsLongs?: boolean;
  /** What a program runs after the rest: the call of the function that nothing in the input calls. */
  readonly entry?: readonly Statement[];
}

/** One value, or the several of a dump. */
export interface Values {
  readonly kind: 'values';
  readonly values: readonly Value[];
}

export type Source = Script | Values;

type Visit = (variable: Variable) => void;

export function eachVariableIn(value: Value, visit: Visit): void {
  if ('variable' in value) visit(value.variable);
  else for (const child of partsOf(value)) eachVariableIn(child, visit);
}

export function eachInTarget(target: Target, visit: Visit): void {
  if (target.kind === 'client') return;
  if (target.variable) return visit(target.variable);
  if (target.kind === 'collection') eachInTarget(target.database, visit);
  if (target.name) eachVariableIn(target.name, visit);
}

export function valuesOf(request: Request): Value[] {
  return [...request.arguments, ...request.options.map((option) => option.value)];
}

/** The values that stand directly in a statement. */
export function valuesIn(statement: Statement): readonly Value[] {
  switch (statement.kind) {
    case 'call':
      return [statement.call, ...statement.call.requests].flatMap(valuesOf);
    case 'set':
    case 'append':
      return [...statement.path, statement.value];
    case 'unset':
      return statement.path;
    case 'addWrite':
      return valuesOf(statement.request);
    case 'if':
    case 'while':
      return [statement.test];
    case 'forEach':
      return [statement.subject];
    case 'count':
      return [statement.from, statement.to];
    case 'throw':
      return [statement.message];
    case 'invoke':
      return statement.arguments;
    case 'printText':
      return statement.parts;
    case 'sleep':
      return [statement.milliseconds];
    default:
      return 'value' in statement && statement.value ? [statement.value] : [];
  }
}

/** Visits each use of a variable in the statement, leaving out its blocks, and what it declares or assigns. */
export function eachOwnUse(statement: Statement, visit: Visit): void {
  switch (statement.kind) {
    case 'target':
      return eachInTarget(statement.target, visit);
    case 'collect':
      return visit(statement.cursor);
    case 'printResult':
      return visit(statement.result);
    case 'rethrow':
      return visit(statement.error);
    case 'call':
      eachInTarget(statement.call.target, visit);
      if (statement.call.writes) visit(statement.call.writes);
      break;
    case 'set':
    case 'unset':
    case 'append':
    case 'addWrite':
      visit(statement.variable);
  }
  for (const value of valuesIn(statement)) eachVariableIn(value, visit);
  const { session } = (statement.kind === 'call' ? statement.call : statement) as { session?: Variable };
  if (session) visit(session);
}

/** A value that needs a name, given one for what it looks like. */
export function declaration(value: Value): StatementOf<'value'> {
  const type = typeOf(value);
  const name = type === 'pipeline' ? type : type === 'document' ? 'query' : 'value';
  const { start, end, comments } = value;
  return { kind: 'value', variable: { name, type, value, origin: 'generated' }, value, start, end, comments };
}
