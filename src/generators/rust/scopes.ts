// What encloses the code being written: the blocks that decide whether a value may move, and what takes a `?`.
import { neverEnds } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { Statement } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { nested, pair, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';

/** How code can fail: not at all, only with the driver's error, or with any other too. */
export type Failure = 'none' | 'driver' | 'any';

export type Jump = 'break' | 'continue' | 'return';

/** A function, a closure or an async block, which is what `?` and `return` leave. */
export interface Exit {
  failure: Failure;
  awaits: boolean;
  /** What follows a driver's error that leaves it. That is known only at its end, so this is filled in later. */
  readonly conversion: Doc[];
  /** Set on a transaction's closure, once it fails with a message of its own inside a driver's error. */
  hasMessage?: boolean;
  /** What it gives for a jump that leaves it. */
  readonly result?: (jump: Jump, value?: Doc) => Doc;
}

export const newExit = (result?: Exit['result']): Exit => ({
  failure: 'none',
  awaits: false,
  conversion: [],
  result,
});

export interface Scope {
  readonly kind: 'branch' | 'loop' | 'closure';
  /** The block around it, and the statement that follows it there. */
  readonly script: Block;
  readonly next: Statement | undefined;
  /** Whether its last expression is the value of its exit. */
  readonly isTail: boolean;
  /** Set where its lines stand in the block around it, with no braces of their own. */
  readonly isInline?: boolean;
  readonly loop?: Statement;
  readonly exit?: Exit;
  /** The session that a transaction's closure is given. */
  readonly session?: Variable;
}

/** A document that is out of its Option. */
export interface Found {
  readonly name: string;
  readonly holding: 'owned' | 'shared' | 'mutable';
  /** The block at whose end the name is gone, where no pattern's own block settles that. */
  readonly script?: Block;
}

export interface Scopes {
  readonly open: Scope[];
  /** How many scopes were open at each variable's declaration. */
  readonly depths: Map<Variable, number>;
  readonly found: Map<Variable, Found>;
  readonly exit: Exit;
  readonly isTail: boolean;
}

const all = new WeakMap<Context, Scopes>();

const outermost = (exit: Exit, isTail: boolean): Scopes => ({
  open: [],
  depths: new Map(),
  found: new Map(),
  exit,
  isTail,
});

export function scopesOf(context: Context): Scopes {
  if (!all.has(context)) all.set(context, outermost(newExit(), false));
  return all.get(context)!;
}

export function inFunction<T>(exit: Exit, body: Block, context: Context, write: () => T): T {
  const outer = scopesOf(context);
  all.set(context, outermost(exit, neverEnds(body)));
  const result = write();
  all.set(context, outer);
  return result;
}

export function inScope<T>(scope: Pick<Scope, 'kind'> & Partial<Scope>, context: Context, write: () => T): T {
  const { open } = scopesOf(context);
  open.push({ script: context.script, next: context.next, isTail: false, ...scope });
  const result = write();
  open.pop();
  return result;
}

export function declared(variable: Variable, context: Context): void {
  const { depths, open } = scopesOf(context);
  depths.set(variable, open.length);
}

/** The scopes that have opened since the variable's declaration. */
export function scopesSince(variable: Variable, context: Context): Scope[] {
  const { depths, open } = scopesOf(context);
  return open.slice(depths.get(variable) ?? 0);
}

/** The statements of the script, or of the function being written. */
export const outermostScript = (context: Context): Block =>
  scopesOf(context).open[0]?.script ?? context.script;

export function foundOf(variable: Variable, context: Context): Found | undefined {
  const scopes = scopesOf(context);
  const found = scopes.found.get(variable);
  return !found?.script || [context, ...scopes.open].some(({ script }) => script === found.script)
    ? found
    : undefined;
}

export function exitOf(context: Context): Exit {
  const { open, exit } = scopesOf(context);
  return open.findLast((scope) => scope.exit)?.exit ?? exit;
}

/** Whether the statement being written gives its exit's value, so that it needs no `return`. */
export function isTail(context: Context): boolean {
  const scopes = scopesOf(context);
  return !context.next && (scopes.open.at(-1) ?? scopes).isTail;
}

export function fails(failure: Failure, context: Context): void {
  const exit = exitOf(context);
  if (exit.failure === 'any' || failure === 'none') return;
  exit.failure = failure;
  if (failure === 'any') exit.conversion.push('.into()');
}

/** A driver's error as the error of the nearest exit. */
export function converted(error: Doc, context: Context): Doc {
  const { open } = scopesOf(context);
  // The code around a snippet may have any error type, and a program's `main` has a boxed one.
  fails(context.routine || open.some((scope) => scope.exit) ? 'driver' : 'any', context);
  const { conversion } = exitOf(context);
  // Later code may still fill it, so it is wrapped in a node that laying out the line does not copy.
  return pair(error, conversion[0] ?? nested(sequence(conversion)));
}

/** The value of a result whose error is not the driver's. */
export function tried(result: Doc, context: Context): Doc {
  fails('any', context);
  return pair(result, '?');
}

export function awaits(context: Context, failure: Failure = 'driver'): void {
  exitOf(context).awaits = true;
  fails(failure, context);
}
