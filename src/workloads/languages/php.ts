import { php as generator } from '../../generators/php';
import { using } from '../../generators/php/imports';
import { ARRAY, keyed, quote } from '../../generators/php/literals';
import { block, brokenList, code, lines } from '../../layout';
import { php as toolchain } from '../../toolchains/languages/php';
import type { Harness } from '../harness';

/** The generator names everything as a variable. */
const functionName = (name: string): string => name.slice(1);

export const php: Harness = {
  toolchain,
  generator,
  file: 'operations.php',
  reserved: ['$parameters', '$tally'],
  parameter: (variable, context) => `${context.name(variable)} = $parameters[${quote(variable.name)}];`,
  tally: {
    cursor: (cursor) => `$tally->drain(${cursor});`,
    optionalDocument: (document) => `$tally->returned += ${document} === null ? 0 : 1;`,
    reply: () => '$tally->returned++;',
    count: (count) => `$tally->returned += ${count};`,
    values: (values) => `$tally->returned += count(${values});`,
    insertOneResult: () => '$tally->changed++;',
    insertManyResult: (result) => `$tally->changed += ${result}->getInsertedCount();`,
    updateResult: (result) =>
      `$tally->changed += ${result}->getMatchedCount() + ${result}->getUpsertedCount();`,
    deleteResult: (result) => `$tally->changed += ${result}->getDeletedCount();`,
    bulkWriteResult: (result) => `$tally->addBulkWrite(${result});`,
  },
  operation: ({ name, database, session, body }) => {
    const handles = code`${using('', 'Database', 'Database')} ${database}, ${using('Driver', 'Session', 'Session')} ${session}`;
    return lines([
      code`function ${functionName(name)}(${handles}, array $parameters, Tally $tally): void`,
      block('{', body, '}'),
    ]);
  },
  module: (functions) => ({
    header: '<?php',
    body: lines([
      ...functions.flatMap(({ doc }) => [doc, '']),
      code`return ${brokenList(
        ARRAY,
        functions.map(({ operation, name }) => keyed(operation, `${functionName(name)}(...)`)),
      )};`,
    ]),
  }),
};
