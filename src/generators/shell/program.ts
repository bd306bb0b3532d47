import { apart, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { assignment } from '../families/ecmascript/flow/syntax';
import { call } from '../families/ecmascript/literals';
import { connectionString } from '../families/ecmascript/parameters';
import type { Runtime } from '../families/ecmascript/printing';
import type { Connection, Program } from '../generator';

export const MONGOSH: Runtime = { ejson: 'EJSON', print: 'print', upsertedId: 'insertedId' };

/** The shell closes its connections when the script ends. */
export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const connect =
    connection && assignment('const client =', call('new Mongo', [connectionString(connection.uri)]));
  return { body: apart([...context.defined, lines([connect, body])]) };
}
