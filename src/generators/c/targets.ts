import type { Collection, Database, ReadPreference, Target } from '../../ir/calls';
import { tagSetsArray } from '../../ir/commands';
import type { Span } from '../../ir/node';
import { constantCase } from '../../ir/text';
import { needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { stringOf } from '../conventions/options';
import { call } from '../families/c/literals';
import { bsonOf, textOf } from './bcon';
import { driverObject, lasting, MONGOC, temporary } from './scope';

export function openDatabase({ name }: Database, context: Context): Doc {
  return call(needs(MONGOC, 'mongoc_client_get_database'), ['client', textOf(name!, context)]);
}

export function openCollection({ database, name }: Collection, context: Context): Doc {
  if (database.variable)
    return call('mongoc_database_get_collection', [context.name(database.variable), textOf(name, context)]);
  return call('mongoc_client_get_collection', [
    'client',
    textOf(database.name!, context),
    textOf(name, context),
  ]);
}

function handleName({ kind, name }: Database | Collection, context: Context): string {
  const text = stringOf(name);
  if (!/^(?!bson|mongoc)[a-z][\w.-]{0,30}$/.test(text)) return context.fresh(kind);
  return kind === 'database' ? context.fresh(`${text}Db`) : context.fresh(text, 'Collection');
}

/** The variable that holds the target. One that the input leaves unnamed is opened on its first use. */
export function handleOf(target: Target, context: Context): string {
  if (target.kind === 'client') return 'client';
  if (target.variable) return context.name(target.variable);
  const path =
    target.kind === 'collection'
      ? [target.database.variable ?? target.database.name, target.name]
      : [target.name];
  const key = path.map((part) => ('origin' in part! ? context.name(part) : textOf(part!, context))).join();
  return context.handle(key, () =>
    lasting(driverObject(target.kind), handleName(target, context), context.target(target), context),
  );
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
