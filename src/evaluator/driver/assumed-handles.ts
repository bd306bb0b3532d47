import * as build from '../../ir/build';
import type { Database, Target } from '../../ir/calls';
import type { Evaluation } from '../evaluation';
import type { Handle, TermOf } from '../vocabulary';
import { handleOf, subHandle } from './handles';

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

  const path = unknown.path.filter((name, index) => index > 0 || (name !== 'self' && name !== 'this'));
  const descend = (root: Handle, from: number): Handle =>
    path
      .slice(from)
      .reduce((handle, name) => subHandle(handle, build.string(name, unknown), unknown, evaluation), root);
  const client = path.findIndex((name) => CLIENT_NAME.test(name));
  if (client >= 0) return descend(handleOf({ kind: 'client' }, {}, unknown), client + 1);
  const database = path.findIndex((name) => DATABASE_NAME.test(name));
  if (database >= 0) return descend(evaluation.freeDatabase(path[database]!, unknown), database + 1);

  const name = path.at(-1);
  if (!name || method === undefined) return undefined;
  if (!has('collection'))
    return has('database')
      ? evaluation.freeDatabase(name, unknown)
      : handleOf({ kind: 'client' }, {}, unknown);
  const { target: db } = evaluation.freeDatabase('db', unknown);
  const variable = evaluation.freeVariable(name, 'collection');
  return handleOf(
    { kind: 'collection', database: db as Database, name: build.string(name, unknown), variable },
    {},
    unknown,
  );
}
