import type { Variable, VariableType } from '../../ir/variables';
import { code, label, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Expression } from '../flow-generator';
import { framesOf } from '../families/c/frames';
import { including } from '../families/c/includes';

export const BSON = '#include <bson/bson.h>';
export const MONGOC = '#include <mongoc/mongoc.h>';

/** A function of the input's, or the callback of a transaction. */
export interface Callee {
  /** Whether it returns a `bool` and fills `error`. One that cannot fail returns its result. */
  readonly mayFail: boolean;
  readonly returns: VariableType;
  /** The name of the parameter that takes the result. */
  readonly result?: string;
  /** The document that takes a failed operation's reply, whose labels tell the driver to retry. */
  readonly reply?: string;
  /** Tells a callback's handles from those of the function around it. */
  readonly prefix?: string;
  /** The name of the flag that it returns after its clean-up. */
  readonly success: string;
  /** The lines that free what it holds, in the order of declaration. */
  readonly frees: Doc[];
  /** Which of our own parameters it has needed. */
  readonly needed: Set<'error' | 'reply' | 'client'>;
}

/** The lines that deal with an error, and the test for those errors that need any. */
export interface Handling {
  readonly when?: Expression;
  readonly lines: readonly Doc[];
}

/** What the function being written has so far. */
export interface Scope {
  /** Whether any line jumps to `cleanup`. */
  jumps: boolean;
  /** Whether its last statement has returned the outcome of a call as its own. */
  hasReturned?: boolean;
  /** Declarations for its top, by name. */
  readonly hoisted: Map<string, Doc>;
  /** The cursors that the statement after their own prints and frees, with the line that frees each. */
  readonly shortLived: Map<Variable, string>;
  /** The variables that are pointers to a struct, where others of their type are the struct itself. */
  readonly addressed: Set<Variable>;
  /** The pointers that it frees itself. */
  readonly owned: Set<string>;
  /** The collections that it has opened under a name that it can spell again. */
  readonly named: Set<Variable>;
  /** For an iterator that is assigned, the document that it is in. */
  readonly holders: Map<Variable, string>;
  readonly callee?: Callee;
  /** Takes what would be deferred, where a block's statements are the function's own. */
  frees?: Doc[];
  /** Handles the failure of the call being written, where that is all of a `try`. */
  handling?: () => Handling;
  /** Where failures go, if not to standard error. */
  reporter?: (message: string) => Doc;
}

const scopes = new WeakMap<Context, Scope>();

const newScope = (callee?: Callee): Scope => ({
  jumps: false,
  hoisted: new Map(),
  shortLived: new Map(),
  addressed: new Set(),
  owned: new Set(),
  named: new Set(),
  holders: new Map(),
  callee,
  frees: callee?.frees,
});

export function scopeOf(context: Context): Scope {
  if (!scopes.has(context)) scopes.set(context, newScope());
  return scopes.get(context)!;
}

export function withOwnScope<T>(callee: Callee, write: (scope: Scope) => T, context: Context): T {
  const outer = scopeOf(context);
  scopes.set(context, newScope(callee));
  const result = write(scopeOf(context));
  scopes.set(context, outer);
  return result;
}

/** A kind of thing that must be freed. Each destructor accepts NULL. */
export interface Resource {
  readonly type: Doc;
  readonly destroy: string;
}

export const DOCUMENT: Resource = { type: needs(BSON, 'bson_t *'), destroy: 'bson_destroy' };

export function driverObject(name: string): Resource {
  return { type: needs(MONGOC, `mongoc_${name}_t *`), destroy: `mongoc_${name}_destroy` };
}

/** Declares what is freed at the end of the statement. */
export function temporary({ type, destroy }: Resource, name: string, value: Doc, context: Context): string {
  context.setUp(code`${type}${name} = ${value};`);
  context.cleanUp(`${destroy}(${name});`);
  return name;
}

/** A jump to `cleanup` could skip a declaration at the function's own level, but none inside a block. */
const mustHoist = (context: Context): boolean => scopeOf(context).jumps && !framesOf(context).length;

function freeAtEnd(statement: Doc, context: Context): void {
  const frees = framesOf(context).at(-1)?.frees ?? scopeOf(context).frees;
  if (frees) frees.push(statement);
  else context.defer(statement);
}

/** Declares what is freed at the end of the block: at the function's top, if an earlier jump could skip this line. */
export function lasting({ type, destroy }: Resource, name: string, value: Doc, context: Context): string {
  const { hoisted, owned } = scopeOf(context);
  const isHoisted = mustHoist(context);
  if (isHoisted) hoisted.set(name, code`${type}${name} = NULL;`);
  if (!isHoisted || value !== 'NULL') context.setUp(code`${isHoisted ? '' : type}${name} = ${value};`);
  freeAtEnd(`${destroy}(${name});`, context);
  owned.add(name);
  return name;
}

export function freeIfShortLived(cursor: Variable, context: Context): void {
  const destroy = scopeOf(context).shortLived.get(cursor);
  if (destroy) context.cleanUp(destroy);
}

/** Declares a document for a call to fill, freed at the end of the block. Gives its address. */
export function lastingReply(name: string, context: Context): string {
  const declaration = needs(BSON, `bson_t ${name} = BSON_INITIALIZER;`);
  if (mustHoist(context)) scopeOf(context).hoisted.set(name, declaration);
  else context.setUp(declaration);
  freeAtEnd(`bson_destroy(&${name});`, context);
  return `&${name}`;
}

const SHARED = { error: 'bson_error_t error;', ok: 'bool ok;', doc: 'const bson_t *doc;' };

/** A scratch variable that all statements use. */
export function shared(name: keyof typeof SHARED, context: Context): string {
  scopeOf(context).hoisted.set(name, needs(BSON, SHARED[name]));
  return name;
}

/** The address of an iterator that an expression may move, with no statement before it. */
export function scratchIterator(base: string, context: Context): string {
  const name = context.fresh(base, 'Iter');
  scopeOf(context).hoisted.set(`&${name}`, needs(BSON, `bson_iter_t ${name};`));
  return `&${name}`;
}

export const hasScratchIterators = (context: Context): boolean =>
  [...scopeOf(context).hoisted.keys()].some((key) => key.startsWith('&'));

/** The function's `bson_error_t *`. */
export function errorOut(context: Context): string {
  return scopeOf(context).callee?.needed.add('error') ? 'error' : `&${shared('error', context)}`;
}

export function clientOf(context: Context): string {
  scopeOf(context).callee?.needed.add('client');
  return 'client';
}

export const memberOf = (address: string, member: string): string =>
  address.startsWith('&') ? `${address.slice(1)}.${member}` : `${address}->${member}`;

export const pointee = (address: string): string =>
  address.startsWith('&') ? address.slice(1) : `*${address}`;

export const isOutermost = (context: Context): boolean =>
  !scopeOf(context).frees && !framesOf(context).length;

/** A snippet's last statement has nothing to jump over, unless the user's code for its result follows. */
export function fallsThrough(keepsResult: boolean, context: Context): boolean {
  const isLast = !context.program && !context.next && isOutermost(context);
  return isLast && !keepsResult && !scopeOf(context).handling;
}

/** The declarations for a function's top, with the scratch variables last. */
export function declarationsOf({ hoisted }: Scope): Doc[] {
  return [
    ...[...hoisted].flatMap(([name, declaration]) => (Object.hasOwn(SHARED, name) ? [] : declaration)),
    ...Object.keys(SHARED).flatMap((name) => hoisted.get(name) ?? []),
  ];
}

export function enclose(body: readonly Doc[], deferred: readonly Doc[], context: Context): Doc[] {
  const { jumps } = scopeOf(context);
  const top = declarationsOf(scopeOf(context));
  scopes.delete(context);
  const bottom = [
    ...(jumps ? [label(deferred.length || context.program ? 'cleanup:' : 'cleanup:;')] : []),
    ...deferred,
  ];
  if (context.program) {
    if (jumps) top.push('int exit_status = EXIT_FAILURE;');
    if (jumps) bottom.unshift('exit_status = EXIT_SUCCESS;', '');
    bottom.push(including('stdlib.h', `return ${jumps ? 'exit_status' : 'EXIT_SUCCESS'};`));
  }
  return [...top, ...(top.length ? [''] : []), ...body, ...(jumps || context.program ? [''] : []), ...bottom];
}
