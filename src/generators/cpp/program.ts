import { apart, block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { including } from '../families/c/includes';
import { quote } from '../families/c/literals';
import type { Connection, Program } from '../generator';
import { driverClass } from './names';

function connect({ uri }: Connection): Doc[] {
  return [
    'const char* uri = std::getenv("MONGODB_URI");',
    code`${driverClass('mongocxx::client')} client{${driverClass('mongocxx::uri')}{uri ? uri : ${quote(uri)}}};`,
    '',
  ];
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const main = [
    connection && code`${driverClass('mongocxx::instance')} instance;`,
    block('try {', [...(connection ? connect(connection) : []), body]),
    block(
      including('exception', '} catch (const std::exception& error) {'),
      [
        including('iostream', "std::cerr << error.what() << '\\n';"),
        including('cstdlib', 'return EXIT_FAILURE;'),
      ],
      '}',
    ),
    'return EXIT_SUCCESS;',
  ];
  return { body: apart([...context.defined, block('int main() {', main, '}')]) };
}
