import { apart, block, lines, needs, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { including } from '../families/c/includes';
import { quote } from '../families/c/literals';
import type { Connection, Program } from '../generator';
import { MONGOC } from './scope';

const defineFunction = (signature: Doc, body: Doc): Doc => lines([signature, block('{', [body], '}')]);

function connect({ uri }: Connection): Doc {
  const source = `mongoc_init();

int status = EXIT_FAILURE;
const char *uri = getenv("MONGODB_URI");
mongoc_client_t *client = mongoc_client_new(uri ? uri : ${quote(uri)});
if (client) {
    status = run(client);
} else {
    fprintf(stderr, "The connection string is not valid\\n");
}

mongoc_client_destroy(client);
mongoc_cleanup();
return status;`;
  return needs(MONGOC, including('stdio.h', verbatim(source)));
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const definitions = [
    ...context.defined,
    ...(connection ? [defineFunction('static int run(mongoc_client_t *client)', body)] : []),
  ];
  const main = defineFunction('int main(void)', connection ? connect(connection) : body);
  return { body: apart([...definitions, main]) };
}
