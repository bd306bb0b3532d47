import { lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { quote } from '../families/ecmascript/literals';
import type { Runtime } from '../families/ecmascript/printing';
import type { Connection, Program } from '../generator';

export const MONGOSH: Runtime = { ejson: 'EJSON', print: 'print', upsertedId: 'insertedId' };

/** The shell closes its connections when the script ends. */
export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const definitions = context.defined.flatMap((definition) => [definition, '']);
  const connect =
    connection && `const client = new Mongo(process.env.MONGODB_URI ?? ${quote(connection.uri)});`;
  return { body: lines([...definitions, connect, body]) };
}
