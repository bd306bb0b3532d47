// How connections and models are declared, and how the driver is reached through them.
import type { Collection, Database, Target } from '../../../ir/calls';
import type { StatementOf } from '../../../ir/statements';
import type { Variable } from '../../../ir/variables';
import { code, lines } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { assignment } from '../../families/ecmascript/flow/syntax';
import { call, object, quote } from '../../families/ecmascript/literals';
import { fromDriver } from '../imports';
import { HOME, isHome } from './handles';
import type { Declaration, Handle } from './handles';
import { fromMongoose } from './imports';
import { SCHEMA } from './reserved';

const DEFAULT = 'mongoose.connection';

export const CONNECTION = fromMongoose(DEFAULT);

/** Mongoose saves no document without an `_id`, and `auto` keeps that default out of upserts. */
export const SCHEMA_DEFINITION = lines([
  '// This schema casts nothing, keeps every field, and creates nothing by itself.',
  code`${call(fromMongoose(`const ${SCHEMA} = new mongoose.Schema`), [
    fromDriver('ObjectId', '{ _id: { type: Object, default: () => new ObjectId(), auto: true } }'),
    object(
      Object.fromEntries(
        ['strict', 'id', 'minimize', 'versionKey', 'autoCreate', 'autoIndex'].map((name) => [name, 'false']),
      ),
    ),
  ])};`,
]);

const nameOf = (variable: Variable, context: Context): string =>
  isHome(variable, context.program) ? DEFAULT : context.name(variable);

export const handleOf = (variable: Variable, context: Context): Doc =>
  isHome(variable, context.program) ? CONNECTION : context.name(variable);

/** Without the cache, each run of the statement would add a connection that is never let go. */
const database = ({ isGlobal }: Handle, { name }: Database, context: Context): Doc =>
  call(code`${CONNECTION}.useDb`, [context.value(name!), ...(isGlobal ? [] : ['{ useCache: true }'])]);

function model(variable: Handle, { database, name }: Collection, context: Context): Doc {
  const connection = database.variable!;
  // Only a connection takes a model's name a second time.
  const method =
    connection === HOME && variable.isGlobal
      ? fromMongoose('mongoose.model')
      : code`${handleOf(connection, context)}.model`;
  if (variable.isGranted) return call(method, [quote(variable.title!)]);
  const schema = context.define(SCHEMA, SCHEMA_DEFINITION);
  return call(method, [quote(variable.title!), schema, context.value(name)]);
}

export function declaration({ variable, target }: Declaration, context: Context): Doc {
  const value =
    target.kind === 'database'
      ? database(variable, target, context)
      : (variable as Handle).title
        ? model(variable, target, context)
        : call(code`${handleOf(target.database.variable!, context)}.db.collection`, [
            context.value(target.name),
          ]);
  return assignment(`const ${context.name(variable)} =`, value);
}

/** A variable that is written as a path to one of the driver's objects. */
function reached(path: string, context: Context): Variable {
  const variable: Variable = { name: path, type: 'any', origin: 'generated' };
  context.alias(variable, path);
  return variable;
}

function driverTarget(target: Target, context: Context): Target {
  if (target.kind === 'client') return { kind: 'database', variable: reached(`${DEFAULT}.client`, context) };
  const variable: Handle | undefined = target.variable;
  if (target.kind === 'database')
    return { ...target, variable: reached(`${nameOf(variable!, context)}.db`, context) };
  if (!variable) return { ...target, database: driverTarget(target.database, context) as Database };
  return variable.title
    ? { ...target, variable: reached(`${context.name(variable)}.collection`, context) }
    : target;
}

function startsAtModule(target: Target): boolean {
  if (target.kind === 'collection') return !target.variable && startsAtModule(target.database);
  return target.kind === 'client' || target.variable === HOME;
}

/** What `write` makes of the statement without Mongoose, given the driver's object that is behind its target. */
export function byDriver(
  statement: StatementOf<'call'>,
  context: Context,
  write: (statement: StatementOf<'call'>) => Doc,
): Doc {
  const { target } = statement.call;
  const doc = write({ ...statement, call: { ...statement.call, target: driverTarget(target, context) } });
  return startsAtModule(target) ? fromMongoose(doc) : doc;
}
