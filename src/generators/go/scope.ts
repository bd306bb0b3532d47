// What is known at the place in a Go function that is being written.
import type { Block } from '../../ir/flow';
import type { Value } from '../../ir/values';
import type { Variable, VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';

export type Jump = 'break' | 'continue' | 'return';

/** A `constant` is checked only because Go has no literal for it, and never fails. */
export type Cause = 'driver' | 'own' | 'constant';

/** A function or a function literal, which is what a `return` and a `defer` belong to. */
export interface Frame {
  readonly body: Block;
  /** What a return gives before an error. */
  readonly zeros: readonly Doc[];
  /** The lines of a jump that leaves the frame. */
  leave(jump: Jump, value?: Doc): Doc[];
  /** How many blocks enclose its body, and the body of each loop that is open in it. */
  readonly depth: number;
  readonly loops: number[];
}

/** The driver decodes each BSON type as one Go type. A literal has the same types, but that its integers are `int`. */
export type Origin = 'server' | 'literal';

export interface Scope {
  /** The statements of the input's function, or of the script. */
  readonly body: Block;
  frame: Frame;
  /** What the input's function returns. */
  returns: VariableType;
  /** The Go type of each variable that does not have the usual one for its type. */
  readonly goTypes: Map<Variable, string>;
  /** The context that carries each session. */
  readonly sessionContexts: Map<Variable, string>;
  /** Where each variable's value comes from, if that settles the Go types of what is inside it. */
  readonly origins: Map<Variable, Origin>;
  /** The cursor that stands at each document, for as long as it does. */
  readonly cursors: Map<Variable, Doc>;
  /** The documents that the code so far has read by their names. */
  readonly read: Set<Variable>;
  /** The variable that a value is about to be given to, which can then hold it from the start. */
  destination?: { value: Value; name: string };
  /** What a value is called by the key or the option that it stands under. */
  readonly hints: Map<Value, string>;
  /** Set in a rehearsal, which notes here each way in which the code can fail. */
  readonly failures?: { causes: Cause[]; declaresErr: boolean; reliesOnTests?: boolean };
}

const SCOPES = new WeakMap<Context, Scope>();

export function newScope(body: Block): Scope {
  return {
    body,
    frame: { body, zeros: [], leave: () => ['return nil'], depth: 0, loops: [] },
    returns: 'none',
    goTypes: new Map(),
    sessionContexts: new Map(),
    origins: new Map(),
    cursors: new Map(),
    read: new Set(),
    hints: new Map(),
  };
}

export function setScope(context: Context, scope: Scope): Scope {
  SCOPES.set(context, scope);
  return scope;
}

export const scopeOf = (context: Context): Scope =>
  SCOPES.get(context) ?? setScope(context, newScope(context.script));

/** How many blocks enclose one that is opened here. */
export const innerDepth = (context: Context): number => context.enclosingDeferred.length + 1;

/** A name that hides no variable, for one that is used at once and may be declared again, such as `ok`. */
export const spareName = (base: string, context: Context): string =>
  context.apart(() => context.fresh(base)).result;

/** A name for the variable that will hold this value. */
export function nameFor(value: Value, base: string, context: Context): string {
  const scope = scopeOf(context);
  const { destination } = scope;
  if (destination?.value !== value)
    return context.fresh(scope.hints.get(value) ?? base, base === 'value' ? '' : 'Value');
  scope.destination = undefined;
  return destination.name;
}

export const isName = (doc: Doc): doc is string =>
  typeof doc === 'string' && /^[\p{L}_][\p{L}\d_]*$/u.test(doc);

/** Declares a variable before the statement, and gives its name. */
export function named(base: string, value: Doc, context: Context): string {
  const name = context.fresh(base);
  context.setUp(code`${name} := ${value}`);
  return name;
}

/** For an expression that the code repeats. */
export const repeatable = (base: string, value: Doc, context: Context): string =>
  isName(value) ? value : named(base, value, context);
