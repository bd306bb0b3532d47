import { apart, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Connection, Program } from '../generator';
import { source } from './classes';
import { quote, withBlock } from './literals';

function connected(body: Doc, { uri }: Connection): Doc {
  return lines([
    code`val uri = sys.env.getOrElse("MONGODB_URI", ${quote(uri)})`,
    withBlock(source('Using.resource(MongoClient(uri))'), [body], 'client'),
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const main = withBlock('def main(args: Array[String]): Unit =', [
    connection ? connected(body, connection) : body,
  ]);
  return { body: withBlock('object Main', [apart([main, ...context.defined])]) };
}
