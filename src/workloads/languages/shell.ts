import { member, OBJECT, property } from '../../generators/families/ecmascript/literals';
import { shell as generator } from '../../generators/shell';
import { block, brokenList, code, lines } from '../../layout';
import { shell as toolchain } from '../../toolchains/languages/shell';
import type { Harness } from '../harness';

export const shell: Harness = {
  toolchain,
  generator,
  file: 'operations.js',
  reserved: ['parameters', 'tally'],
  parameter: (variable, context) => {
    const value = `parameters${member(variable.name)}`;
    // The driver ignores a limit or a skip that is not a plain number.
    return `const ${context.name(variable)} = ${variable.type === 'int32' ? `Number(${value})` : value};`;
  },
  tally: {
    cursor: (cursor) => `${cursor}.forEach(() => tally.returned++);`,
    optionalDocument: (document) => `if (${document}) tally.returned += 1;`,
    reply: () => 'tally.returned += 1;',
    count: (count) => `tally.returned += ${count};`,
    values: (values) => `tally.returned += ${values}.length;`,
    insertOneResult: () => 'tally.changed += 1;',
    insertManyResult: (result) => `tally.changed += Object.keys(${result}.insertedIds).length;`,
    updateResult: (result) => `tally.changed += ${result}.matchedCount + ${result}.upsertedCount;`,
    deleteResult: (result) => `tally.changed += ${result}.deletedCount;`,
    bulkWriteResult: (result) =>
      lines([
        `tally.changed += ${result}.insertedCount + ${result}.matchedCount;`,
        `tally.changed += ${result}.upsertedCount + ${result}.deletedCount;`,
      ]),
  },
  operation: ({ name, database, session, usesSession, body }) =>
    block(
      `function ${name}(${database}, ${session}, parameters, tally) {`,
      [usesSession && `${database} = ${session}.getDatabase(${database}.getName());`, ...body],
      '}',
    ),
  module: (functions) => {
    const table = functions.map(({ operation, name }) => property(operation, name));
    return {
      body: lines([
        ...functions.flatMap(({ doc }) => [doc, '']),
        code`const OPERATIONS = ${brokenList(OBJECT, table)};`,
      ]),
    };
  },
};
