import { isWrittenOutput } from '../../generators/conventions/results';
import { csharp as generator } from '../../generators/csharp';
import { bson, driver, linq } from '../../generators/csharp/imports';
import { quote } from '../../generators/csharp/literals';
import { unwrapped } from '../../generators/csharp/types';
import { pascalCase } from '../../ir/text';
import { block, code, lines, needs } from '../../layout';
import type { Doc } from '../../layout';
import { csharp as toolchain } from '../../toolchains/languages/csharp';
import type { Harness } from '../harness';

const braced = (head: Doc, body: readonly Doc[], close = '}'): Doc => lines([head, block('{', body, close)]);

const TABLE = needs(
  'System.Collections.Generic',
  'public static readonly Dictionary<string, Operation> ByName = new()',
);

export const csharp: Harness = {
  toolchain,
  generator,
  file: 'Operations.cs',
  reserved: ['parameters', 'tally'],
  program: true,
  parameter: (variable, context) =>
    code`var ${context.name(variable)} = ${unwrapped(`parameters[${quote(variable.name)}]`, variable.type)};`,
  tally: {
    cursor: (cursor, context, variable) =>
      isWrittenOutput(variable, context) ? '' : linq(`tally.Returned += ${cursor}.ToEnumerable().Count();`),
    optionalDocument: (document) => `tally.Returned += ${document} is null ? 0 : 1;`,
    reply: () => 'tally.Returned++;',
    count: (count) => `tally.Returned += ${count};`,
    values: (values) => `tally.Returned += ${values}.Count;`,
    insertOneResult: () => 'tally.Changed++;',
    insertManyResult: (documents) => linq(`tally.Changed += ${documents}.Count();`),
    updateResult: (result) => `tally.Add(${result});`,
    deleteResult: (result) => `tally.Changed += ${result}.DeletedCount;`,
    bulkWriteResult: (result) => `tally.Add(${result});`,
  },
  operation: ({ name, database, session, body }) => {
    const parameters = `IMongoDatabase ${database}, IClientSessionHandle ${session}, BsonDocument parameters, Tally tally`;
    return braced(driver(bson(`static void ${pascalCase(name)}(${parameters})`)), body);
  },
  module: (functions) => ({
    body: braced('static class Operations', [
      braced(
        TABLE,
        functions.map(({ operation, name }) => `[${quote(operation)}] = ${pascalCase(name)},`),
        '};',
      ),
      ...functions.flatMap(({ doc }) => ['', doc]),
    ]),
  }),
};
