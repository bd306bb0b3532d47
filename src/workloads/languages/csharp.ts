import { isWrittenOutput } from '../../generators/conventions/results';
import { asyncCSharp, csharp as blockingCSharp } from '../../generators/csharp';
import { ASYNC, BLOCKING } from '../../generators/csharp/api';
import type { Api } from '../../generators/csharp/api';
import { bson, driver, linq } from '../../generators/csharp/imports';
import { braced, quote } from '../../generators/csharp/literals';
import { unwrapped } from '../../generators/csharp/types';
import type { Generator } from '../../generators/generator';
import { pascalCase } from '../../ir/text';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import { csharp as toolchain } from '../../toolchains/languages/csharp';
import type { Harness } from '../harness';

const TABLE = needs(
  'System.Collections.Generic',
  'public static readonly Dictionary<string, Operation> ByName = new()',
);

const harnessFor = (generator: Generator, api: Api, read: (cursor: string) => Doc): Harness => ({
  toolchain,
  generator,
  file: 'Operations.cs',
  reserved: ['parameters', 'tally'],
  program: true,
  parameter: (variable, context) =>
    code`var ${context.name(variable)} = ${unwrapped(`parameters[${quote(variable.name)}]`, variable.type)};`,
  tally: {
    cursor: (cursor, context, variable) => (isWrittenOutput(variable, context) ? '' : read(cursor)),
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
    const head = code`static ${api.modifier}${api.returning(undefined)} ${pascalCase(name)}${api.suffix}`;
    return braced(driver(bson(code`${head}(${parameters})`)), body);
  },
  module: (functions) => ({
    body: braced('static class Operations', [
      braced(
        TABLE,
        functions.map(({ operation, name }) => `[${quote(operation)}] = ${pascalCase(name)}${api.suffix},`),
        '};',
      ),
      ...functions.flatMap(({ doc }) => ['', doc]),
    ]),
  }),
});

export const csharp = harnessFor(blockingCSharp, BLOCKING, (cursor) =>
  linq(`tally.Returned += ${cursor}.ToEnumerable().Count();`),
);

export const csharpAsync: Harness = {
  ...harnessFor(asyncCSharp, ASYNC, (cursor) => `await ${cursor}.ForEachAsync(_ => tally.Returned++);`),
  extends: 'csharp',
};
