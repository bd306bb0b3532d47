import type { Call, Collection, Database, Request, Target } from './calls';
import { commentLines } from './node';
import type { Node } from './node';
import { childrenOf } from './values';
import type { Value } from './values';
import { typeOf } from './variables';
import type { Variable } from './variables';

type Of<Kind extends string, Fields> = Node & Readonly<{ kind: Kind } & Fields>;

export type Statement =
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

export type StatementOf<K extends Statement['kind']> = Extract<Statement, { kind: K }>;

export interface Script {
  readonly kind: 'script';
  readonly statements: readonly Statement[];
  /** The connection string that the input's own set-up named. */
  readonly uri?: string;
  /** Whether the input is Python that awaits its operations, and so has an async client. */
  readonly isAsync?: boolean;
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
  else for (const child of childrenOf(value)) eachVariableIn(child, visit);
}

function eachInTarget(target: Target, visit: Visit): void {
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
  if (statement.kind === 'call') return [statement.call, ...statement.call.requests].flatMap(valuesOf);
  return statement.kind === 'value' || statement.kind === 'printValue' ? [statement.value] : [];
}

/** Visits each use of a variable in the statement, leaving out the one that it declares. */
export function eachUse(statement: Statement, visit: Visit): void {
  switch (statement.kind) {
    case 'value':
    case 'printValue':
      return eachVariableIn(statement.value, visit);
    case 'target':
      return eachInTarget(statement.target, visit);
    case 'collect':
      return visit(statement.cursor);
    case 'printResult':
      return visit(statement.result);
    case 'call': {
      const { call } = statement;
      eachInTarget(call.target, visit);
      for (const value of [call, ...call.requests].flatMap(valuesOf)) eachVariableIn(value, visit);
      if (call.session) visit(call.session);
    }
  }
}

/** How often each variable is used, in the order of first use. */
export function countUses(statements: readonly Statement[]): Map<Variable, number> {
  const uses = new Map<Variable, number>();
  for (const statement of statements)
    eachUse(statement, (variable) => uses.set(variable, (uses.get(variable) ?? 0) + 1));
  return uses;
}

/** Leaves out the statements that `goes` chooses, which it sees from last to first. Their comments stay. */
export function withoutStatements(
  statements: readonly Statement[],
  goes: (statement: Statement) => boolean,
): Statement[] {
  const kept: Statement[] = [];
  for (const statement of statements.toReversed()) {
    if (!goes(statement)) kept.push(statement);
    else if (kept.length) kept.push(withCommentsOf(statement, kept.pop()!));
  }
  return kept.reverse();
}

/** Leaves out the declarations that nothing else uses, of those that `mayGo` allows. Their comments stay. */
export function withoutUnused(
  statements: readonly Statement[],
  mayGo: (variable: Variable) => boolean,
): Statement[] {
  const used = new Set<Variable>();
  return withoutStatements(statements, (statement) => {
    const isDeclaration = statement.kind === 'value' || statement.kind === 'target';
    if (isDeclaration && !used.has(statement.variable) && mayGo(statement.variable)) return true;
    eachUse(statement, (variable) => used.add(variable));
    return false;
  });
}

function withCommentsOf(gone: Statement, heir: Statement): Statement {
  if (!gone.comments) return heir;
  return {
    ...heir,
    comments: {
      below: [],
      ...heir.comments,
      above: [...commentLines(gone), ...(heir.comments?.above ?? [])],
    },
  };
}

/** A value that needs a name, given one for what it looks like. */
export function declaration(value: Value): StatementOf<'value'> {
  const type = typeOf(value);
  const name = type === 'pipeline' ? type : type === 'document' ? 'query' : 'value';
  const { start, end, comments } = value;
  return { kind: 'value', variable: { name, type, value, origin: 'generated' }, value, start, end, comments };
}
