import { java as generator } from '../../generators/java';
import { syntax, quote } from '../../generators/java/literals';
import { declare } from '../../generators/java/variables';
import { source, use } from '../../generators/families/jvm/classes';
import { asDeclared } from '../../generators/families/jvm/types';
import { block, brokenList, code } from '../../layout';
import { java as toolchain } from '../../toolchains/languages/jvm';
import type { Harness } from '../harness';

export const java: Harness = {
  toolchain,
  generator,
  file: 'Operations.java',
  reserved: ['parameters', 'tally'],
  // A parameter is an Object, as a program's is, so it is cast where a method takes less.
  program: true,
  parameter: (variable, context) =>
    declare(variable, asDeclared(`parameters.get(${quote(variable.name)})`, variable.type, syntax), context),
  tally: {
    cursor: (cursor) => `tally.drain(${cursor});`,
    optionalDocument: (document) => `tally.returned += ${document} == null ? 0 : 1;`,
    reply: () => 'tally.returned++;',
    count: (count) => `tally.returned += ${count};`,
    values: (values) => `tally.returned += ${values}.size();`,
    insertOneResult: () => 'tally.changed++;',
    insertManyResult: (result) => `tally.changed += ${result}.getInsertedIds().size();`,
    updateResult: (result) => `tally.add(${result});`,
    deleteResult: (result) => `tally.changed += ${result}.getDeletedCount();`,
    bulkWriteResult: (result) => `tally.add(${result});`,
  },
  operation: ({ name, database, session, body }) =>
    block(
      code`static void ${name}(${use('MongoDatabase')} ${database}, ${use('ClientSession')} ${session}, ${use('Document')} parameters, Tally tally) {`,
      body,
      '}',
    ),
  module: (functions) => {
    const entries = functions.map(
      ({ operation, name }) => `Map.entry(${quote(operation)}, Operations::${name})`,
    );
    const table = brokenList({ open: '(', close: ')', closeInline: true }, entries);
    return {
      body: block(
        'final class Operations {',
        [
          code`${source('static final Map<String, Operation> BY_NAME = Map.ofEntries')}${table};`,
          ...functions.flatMap(({ doc }) => ['', doc]),
        ],
        '}',
      ),
    };
  },
};
