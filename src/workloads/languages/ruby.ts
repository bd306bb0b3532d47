import { ruby as generator } from '../../generators/ruby';
import { HASH, quote } from '../../generators/ruby/literals';
import { block, brokenList, code, lines } from '../../layout';
import { ruby as toolchain } from '../../toolchains/languages/ruby';
import type { Harness } from '../harness';

const unless = (isUsed: boolean, name: string): string => (isUsed ? name : `_${name}`);

export const ruby: Harness = {
  toolchain,
  generator,
  file: 'operations.rb',
  reserved: ['parameters', 'tally'],
  parameter: (variable, context) => `${context.name(variable)} = parameters[${quote(variable.name)}]`,
  tally: {
    // A view's own `count` would ask the server instead of reading the documents.
    cursor: (cursor) => `${cursor}.each { tally.returned += 1 }`,
    optionalDocument: (document) => `tally.returned += 1 if ${document}`,
    reply: (reply) => `tally.returned += 1 if ${reply}`,
    count: (count) => `tally.returned += ${count}`,
    values: (values) => `tally.returned += ${values}.size`,
    insertOneResult: (result) => `tally.changed += ${result}.inserted_ids.size`,
    insertManyResult: (result) => `tally.changed += ${result}.inserted_count`,
    updateResult: (result) => `tally.changed += ${result}.matched_count + ${result}.upserted_count`,
    deleteResult: (result) => `tally.changed += ${result}.deleted_count`,
    bulkWriteResult: (result) => `tally.add_bulk_write(${result})`,
  },
  operation: ({ name, database, session, usesSession, usesParameters, usesTally, body }) => {
    const rest = [
      unless(usesSession, session),
      unless(usesParameters, 'parameters'),
      unless(usesTally, 'tally'),
    ];
    return block(`def ${name}(${database}, ${rest.join(', ')})`, body, 'end');
  },
  module: (functions) => {
    const table = functions.map(({ operation, name }) => `${quote(operation)} => method(:${name})`);
    return {
      body: lines([
        ...functions.flatMap(({ doc }) => [doc, '']),
        code`OPERATIONS = ${brokenList(HASH, table)}.freeze`,
      ]),
    };
  },
};
