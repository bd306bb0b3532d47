import { allStatements, outerVariables } from '../../ir/blocks';
import type { Collection, Database, ReadPreference, Target } from '../../ir/calls';
import { tagSetsArray } from '../../ir/commands';
import type { Span } from '../../ir/node';
import type { Statement } from '../../ir/statements';
import { constantCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { stringOf } from '../conventions/options';
import { call } from '../families/c/literals';
import { bsonOf, textOf } from './bcon';
import { clientOf, driverObject, lasting, MONGOC, scopeOf, temporary } from './scope';

export function openDatabase({ name }: Database, context: Context): Doc {
  return call(needs(MONGOC, 'mongoc_client_get_database'), [clientOf(context), textOf(name!, context)]);
}

export function openCollection({ database, name }: Collection, context: Context): Doc {
  if (database.variable)
    return call('mongoc_database_get_collection', [context.name(database.variable), textOf(name, context)]);
  return call('mongoc_client_get_collection', [
    clientOf(context),
    textOf(database.name!, context),
    textOf(name, context),
  ]);
}

function handleName({ kind, name }: Database | Collection, context: Context): string {
  const text = stringOf(name);
  if (!/^(?!bson|mongoc)[a-z][\w.-]{0,30}$/.test(text)) return context.fresh(kind);
  return kind === 'database' ? context.fresh(`${text}Db`) : context.fresh(text, 'Collection');
}

function pathOf(target: Database | Collection): (Value | Variable)[] {
  if (target.kind === 'database') return [target.name!];
  return [target.database.variable ?? target.database.name!, target.name];
}

const variableOf = (part: Value | Variable): Variable | undefined =>
  'origin' in part ? part : part.kind === 'variable' ? part.variable : undefined;

/** Whether a name, or a database, is the same wherever it is written. */
export function isFixed(part: Value | Variable): boolean {
  const variable = variableOf(part);
  return variable ? !variable.isAssigned : (part as Value).kind === 'string';
}

/** The variable that holds the target. One that the input leaves unnamed is opened on its first use. */
export function handleOf(target: Target, context: Context): string {
  if (target.kind === 'client') return clientOf(context);
  if (target.variable) return context.name(target.variable);
  const open = (own: typeof lasting): string =>
    own(driverObject(target.kind), handleName(target, context), context.target(target), context);
  const path = pathOf(target);
  if (!path.every(isFixed)) return open(temporary);
  const key = path.map((part) => ('origin' in part ? context.name(part) : textOf(part, context)));
  return context.handle([scopeOf(context).callee?.prefix, ...key].join(), () => open(lasting));
}

/** Opens before a statement the targets that its blocks name, so that a loop does not open them at each turn. */
export function openTargets(statement: Statement, context: Context): void {
  const inside = allStatements([statement]);
  const elsewhere = new Set(
    inside.flatMap((each) => (each.kind === 'transaction' ? allStatements(each.body) : [])),
  );
  const outer = new Set(outerVariables([statement]).all);
  const isKnown = (part: Value | Variable): boolean => {
    const variable = variableOf(part);
    return isFixed(part) && (!variable || outer.has(variable));
  };
  for (const each of inside) {
    const target = each.kind === 'call' && !elsewhere.has(each) ? each.call.target : undefined;
    if (target && target.kind !== 'client' && !target.variable && pathOf(target).every(isKnown))
      handleOf(target, context);
  }
}

/** A `mongoc_read_prefs_t *`, or NULL for the target's own. */
export function readPrefs(preference: ReadPreference | undefined, at: Span, context: Context): string {
  if (!preference) return 'NULL';
  const mode = `mongoc_read_prefs_new(MONGOC_READ_${constantCase(preference.mode)})`;
  const name = temporary(driverObject('read_prefs'), context.fresh('readPrefs'), mode, context);
  const tags = tagSetsArray(preference, at);
  if (tags) context.setUp(`mongoc_read_prefs_set_tags(${name}, ${bsonOf(tags, 'tags', context)});`);
  if (preference.maxStalenessSeconds !== undefined)
    context.setUp(`mongoc_read_prefs_set_max_staleness_seconds(${name}, ${preference.maxStalenessSeconds});`);
  return name;
}
