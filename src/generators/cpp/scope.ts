import type { Variable, VariableType } from '../../ir/variables';
import type { Context } from '../context';
import { withOwnFrames } from '../families/c/frames';

/** What the function being written has so far. */
export interface Scope {
  /** The variables that only look at a document, an array or a value which something else owns. */
  readonly views: Set<Variable>;
  /** The caught errors whose class has the server's code. */
  readonly coded: Set<Variable>;
  /** Whether the code is in a function or a lambda, and not a program's own. */
  readonly isCallee: boolean;
  readonly returns?: VariableType;
  /** Holds the result while a clean-up runs. */
  readonly result?: string;
}

const scopes = new WeakMap<Context, Scope>();

export const newScope = (): Scope => ({ views: new Set(), coded: new Set(), isCallee: false });

export function scopeOf(context: Context): Scope {
  if (!scopes.has(context)) scopes.set(context, newScope());
  return scopes.get(context)!;
}

export function withScope<T>(scope: Scope, write: () => T, context: Context): T {
  const outer = scopeOf(context);
  scopes.set(context, scope);
  const result = withOwnFrames(write, context);
  scopes.set(context, outer);
  return result;
}

export const isView = (variable: Variable, context: Context): boolean => scopeOf(context).views.has(variable);
