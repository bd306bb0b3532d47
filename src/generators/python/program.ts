import { reaches } from '../../ir/blocks';
import { block, code, lines, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Connection, Generator } from '../generator';
import type { Client } from './clients';
import { waits } from './functions';
import { quote } from './literals';
import { resourcesOf, sessionOfProgram, within } from './transactions';
import { call } from './wrapping';

/** The first of these names that none of the script's functions has. */
const unused = (names: readonly string[], context: Context): string =>
  names.find((name) => !context.isDefined(name)) ?? context.fresh(names[0]!);

function connected(body: Doc, { uri }: Connection, client: Client, context: Context): Doc {
  const name = unused(['uri'], context);
  // A stored date outside the years 1 to 9999 would otherwise stop the cursor.
  const opened = code`${client.classes.client!}(${name}, datetime_conversion="DATETIME_AUTO") as client`;
  const session = sessionOfProgram(context);
  const resources = [opened, ...(session ? resourcesOf(session, client, context) : [])];
  return lines([
    needs('os', code`${name} = ${call('os.environ.get', ['"MONGODB_URI"', quote(uri)])}`),
    within(resources, [body], client),
  ]);
}

export const programFor =
  (client: Client): Generator['program'] =>
  (body, connection, context) => {
    const definitions = context.defined;
    let start = connection ? connected(body, connection, client, context) : body;
    if (client.isAsync && (connection || reaches(context.script, waits))) {
      const main = unused(['main', 'run'], context);
      definitions.push(block(`async def ${main}():`, [start]));
      start = block('if __name__ == "__main__":', [needs('asyncio', `asyncio.run(${main}())`)]);
    }
    // PEP 8 wants two blank lines around a function.
    const above = definitions.map((definition) => lines(['', definition, '']));
    return { body: lines([...above, above.length > 0 && '', start]) };
  };
