import type { Variable } from '../../ir/variables';
import { block, code, label, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { including } from '../families/c/includes';

export const BSON = '#include <bson/bson.h>';
export const MONGOC = '#include <mongoc/mongoc.h>';

/** What the function being written has so far. */
interface Scope {
  /** Whether any line jumps to `cleanup`. */
  jumps: boolean;
  /** Declarations for its top, by name. */
  readonly hoisted: Map<string, Doc>;
  /** The cursors that the statement after their own prints and frees, with the line that frees each. */
  readonly shortLived: Map<Variable, string>;
  /** Where failures go, if not to standard error. */
  reporter?: (message: string) => Doc;
}

const scopes = new WeakMap<Context, Scope>();

export function scopeOf(context: Context): Scope {
  if (!scopes.has(context)) scopes.set(context, { jumps: false, hoisted: new Map(), shortLived: new Map() });
  return scopes.get(context)!;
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

/** Declares what is freed at the end of the function: at its top, if an earlier jump could skip this line. */
export function lasting({ type, destroy }: Resource, name: string, value: Doc, context: Context): string {
  const { jumps, hoisted } = scopeOf(context);
  if (jumps) hoisted.set(name, code`${type}${name} = NULL;`);
  context.setUp(code`${jumps ? '' : type}${name} = ${value};`);
  context.defer(`${destroy}(${name});`);
  return name;
}

export function freeIfShortLived(cursor: Variable, context: Context): void {
  const destroy = scopeOf(context).shortLived.get(cursor);
  if (destroy) context.cleanUp(destroy);
}

/** Declares a document for a call to fill, freed at the end of the function. Gives its address. */
export function lastingReply(name: string, context: Context): string {
  const { jumps, hoisted } = scopeOf(context);
  const declaration = needs(BSON, `bson_t ${name} = BSON_INITIALIZER;`);
  if (jumps) hoisted.set(name, declaration);
  else context.setUp(declaration);
  context.defer(`bson_destroy(&${name});`);
  return `&${name}`;
}

const SHARED = { error: 'bson_error_t error;', ok: 'bool ok;', doc: 'const bson_t *doc;' };

/** A scratch variable that all statements use. */
export function shared(name: keyof typeof SHARED, context: Context): string {
  scopeOf(context).hoisted.set(name, needs(BSON, SHARED[name]));
  return name;
}

export const errorOut = (context: Context): string => `&${shared('error', context)}`;

/** `message` is a format and its arguments. */
export function report(message: string, context: Context): Doc {
  return scopeOf(context).reporter?.(message) ?? including('stdio.h', `fprintf(stderr, ${message});`);
}

export const driverError = (what: string): string => `"${what} failed: %s\\n", error.message`;

/** Leaves the function if `failed`, first freeing what the statement holds. */
export function leaveIf(failed: Doc, message: string | undefined, context: Context): void {
  scopeOf(context).jumps = true;
  const exit = [message && report(message, context), ...context.pendingCleanUps, 'goto cleanup;'];
  context.setUp(block(code`if (${failed}) {`, exit, '}'));
}

/** A snippet's last statement has nothing to jump over, unless the user's code for its result follows. */
export function fallsThrough(keepsResult: boolean, context: Context): boolean {
  return !context.program && !context.next && !keepsResult;
}

export function enclose(body: readonly Doc[], deferred: readonly Doc[], context: Context): Doc[] {
  const { jumps, hoisted } = scopeOf(context);
  scopes.delete(context);
  const scratch = Object.keys(SHARED).flatMap((name) => hoisted.get(name) ?? []);
  const top = [
    ...[...hoisted].flatMap(([name, declaration]) => (Object.hasOwn(SHARED, name) ? [] : declaration)),
    ...scratch,
  ];
  const bottom = [
    ...(jumps ? [label(deferred.length || context.program ? 'cleanup:' : 'cleanup:;')] : []),
    ...deferred,
  ];
  if (context.program) {
    if (jumps) top.push('int status = EXIT_FAILURE;');
    if (jumps) bottom.unshift('status = EXIT_SUCCESS;', '');
    bottom.push(including('stdlib.h', `return ${jumps ? 'status' : 'EXIT_SUCCESS'};`));
  }
  return [...top, ...(top.length ? [''] : []), ...body, ...(jumps || context.program ? [''] : []), ...bottom];
}
