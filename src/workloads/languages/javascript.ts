import { javascript as generator } from '../../generators/javascript';
import { OBJECT } from '../../generators/families/ecmascript/literals';
import { block, brokenList, code, lines } from '../../layout';
import { javascript as toolchain } from '../../toolchains/languages/javascript';
import type { Harness } from '../harness';

export const javascript: Harness = {
  toolchain,
  generator,
  file: 'operations.js',
  reserved: ['parameters', 'tally', 'operations'],
  parameter(variable, context) {
    const value = `parameters.${variable.name}`;
    // The driver ignores a limit or a skip that is not a plain number.
    return `const ${context.name(variable)} = ${variable.type === 'int32' ? `Number(${value})` : value};`;
  },
  tally: {
    cursor: (cursor) => `while (await ${cursor}.next()) tally.returned += 1;`,
    optionalDocument: (document) => `if (${document}) tally.returned += 1;`,
    reply: (reply) => `if (${reply}.ok) tally.returned += 1;`,
    count: (count) => `tally.returned += ${count};`,
    values: (values) => `tally.returned += ${values}.length;`,
    insertOneResult: (result) => `if (${result}.acknowledged) tally.changed += 1;`,
    insertManyResult: (result) => `tally.changed += ${result}.insertedCount;`,
    updateResult: (result) => `tally.changed += ${result}.matchedCount + ${result}.upsertedCount;`,
    deleteResult: (result) => `tally.changed += ${result}.deletedCount;`,
    bulkWriteResult: (result) => `tally.addBulkWrite(${result});`,
  },
  operation: ({ name, database, session, body }) =>
    block(`async function ${name}(${database}, ${session}, parameters, tally) {`, body, '}'),
  module: (functions, defined) => ({
    body: lines([
      ...[...defined, ...functions.map(({ doc }) => doc)].flatMap((doc) => [doc, '']),
      code`export const operations = ${brokenList(
        OBJECT,
        functions.map(({ operation, name }) => `${operation}: ${name}`),
      )};`,
    ]),
  }),
};
