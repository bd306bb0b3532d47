import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Database, Target } from '../../ir/calls';
import type { Span } from '../../ir/node';
import type { FreePath } from '../../ir/variables';
import type { Evaluation, Handle, TermOf } from '../vocabulary';
import { freeClient, handleOf, subHandle } from './handles';

const CLIENT_NAME = /client$|^(conn|connection|cx)$/i;

const DATABASE_NAME = /(db|database)$/i;

/**
 * What a variable that the input never defines must be, going by the method called on it and by its name.
 * Without a method, only a name that plainly says client or database counts.
 */
export function assumedHandle(
  unknown: TermOf<'unknown'>,
  method: string | undefined,
  evaluation: Evaluation,
): Handle | undefined {
  const { driver } = evaluation.rules;
  const has = (kind: Target['kind']): boolean => method !== undefined && Object.hasOwn(driver[kind], method);
  if (method !== undefined && !has('client') && !has('database') && !has('collection')) return undefined;

  const { path, origin, start, end } = unknown;
  const upTo = (last: number): FreePath & Span => ({ path: path.slice(0, last + 1), origin, start, end });
  const descend = (root: Handle, last: number): Handle =>
    path
      .slice(last + 1)
      .reduce((handle, name) => subHandle(handle, build.string(name, unknown), unknown, evaluation), root);
  const client = path.findIndex((name) => CLIENT_NAME.test(name));
  const [member] = client < 0 ? [] : path.slice(client + 1);
  if (client >= 0 && (member === undefined || driver.hasDatabaseMembers))
    return descend(freeClient(upTo(client), unknown), client);
  // Mongoose's `connection.db` is its database, whatever that is called.
  if (member !== undefined && !DATABASE_NAME.test(member))
    applicationLogic(`reaching a collection through ${path.slice(0, client + 2).join('.')}`, unknown);
  const database = path.findIndex((name) => DATABASE_NAME.test(name));
  if (database >= 0) return descend(evaluation.freeDatabase(upTo(database)), database);

  const name = path.at(-1)!;
  if (method === undefined || name === 'self' || name === 'this') return undefined;
  if (!has('collection'))
    return has('database') ? evaluation.freeDatabase(unknown) : freeClient(unknown, unknown);
  return freeCollection(unknown, evaluation);
}

/** A collection that the application supplies. Where its name is needed, it is taken to be its variable's. */
export function freeCollection(written: FreePath & Span, { free }: Evaluation): Handle {
  const database: Database = { kind: 'database', variable: free.impliedDatabase() };
  const variable = free.variable(written, 'collection', written);
  return handleOf(
    { kind: 'collection', database, name: build.string(variable.name, written), variable },
    {},
    written,
  );
}
