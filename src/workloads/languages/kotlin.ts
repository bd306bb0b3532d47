import { use } from '../../generators/families/jvm/classes';
import { asDeclared } from '../../generators/families/jvm/types';
import { kotlin as generator } from '../../generators/kotlin';
import { kotlinCoroutines as coroutinesGenerator } from '../../generators/kotlin/coroutines';
import { syntax, quote } from '../../generators/kotlin/literals';
import { block, brokenList, code, lines } from '../../layout';
import { kotlin as toolchain, kotlinCoroutines as coroutinesToolchain } from '../../toolchains/languages/jvm';
import type { Harness } from '../harness';

export const kotlin: Harness = {
  toolchain,
  generator,
  file: 'Operations.kt',
  reserved: ['parameters', 'tally'],
  // A parameter is an Any?, as a program's is, so it is cast where a method takes less.
  program: true,
  parameter: (variable, context) =>
    code`val ${context.name(variable)} = ${asDeclared(`parameters[${quote(variable.name)}]`, variable.type, syntax)}`,
  tally: {
    cursor: (cursor) => `${cursor}.forEach { tally.returned++ }`,
    optionalDocument: (document) => `if (${document} != null) tally.returned++`,
    reply: () => 'tally.returned++',
    count: (count) => `tally.returned += ${count}`,
    values: (values) => `tally.returned += ${values}.size`,
    insertOneResult: () => 'tally.changed++',
    insertManyResult: (result) => `tally.changed += ${result}.insertedIds.size`,
    updateResult: (result) => `tally.add(${result})`,
    deleteResult: (result) => `tally.changed += ${result}.deletedCount`,
    bulkWriteResult: (result) => `tally.add(${result})`,
  },
  operation: ({ name, database, session, body }) =>
    block(
      code`fun ${name}(${database}: ${use('MongoDatabase')}, ${session}: ${use('ClientSession')}, parameters: ${use('Document')}, tally: Tally) {`,
      body,
      '}',
    ),
  module: (functions) => {
    const entries = functions.map(({ operation, name }) => `${quote(operation)} to ::${name}`);
    const table = brokenList({ open: '(', close: ')', trailing: true }, entries);
    return {
      body: lines([
        ...functions.flatMap(({ doc }) => [doc, '']),
        code`val OPERATIONS: Map<String, Operation> = mapOf${table}`,
      ]),
    };
  },
};

export const kotlinCoroutines: Harness = {
  ...kotlin,
  toolchain: coroutinesToolchain,
  generator: coroutinesGenerator,
  extends: 'kotlin',
  tally: { ...kotlin.tally, cursor: (cursor) => `${cursor}.collect { tally.returned++ }` },
  operation: (operation, context) => code`suspend ${kotlin.operation(operation, context)}`,
};
