import { apart, block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { assignment } from '../families/ecmascript/flow/syntax';
import { connectionString } from '../families/ecmascript/parameters';
import type { Runtime } from '../families/ecmascript/printing';
import type { Connection, Program } from '../generator';
import { fromDriver } from './imports';

export const NODE: Runtime = {
  ejson: fromDriver('BSON', 'BSON.EJSON'),
  print: 'console.log',
  upsertedId: 'upsertedId',
};

export function connected(body: Doc, connection: Connection | undefined, context: Context): Doc {
  if (!connection) return body;
  const name = context.isDefined('uri') ? context.fresh('uri') : 'uri';
  return lines([
    assignment(`const ${name} =`, connectionString(connection.uri)),
    code`const client = new ${fromDriver('MongoClient')}(${name});`,
    '',
    block('try {', [body]),
    block('} finally {', ['await client.close();'], '}'),
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  return { body: apart([...context.defined, connected(body, connection, context)]) };
}
