import { scala as generator } from '../../generators/scala';
import { awaited, TO_FUTURE } from '../../generators/scala/calls';
import { source } from '../../generators/scala/classes';
import { converted } from '../../generators/scala/conversions';
import { ascribed, quote, withBlock } from '../../generators/scala/literals';
import { ANY, FOUND, shapeFor, shapeOfVariable } from '../../generators/scala/shapes';
import { enclosed } from '../../generators/expressions';
import { apart, brokenList, code } from '../../layout';
import { scala as toolchain } from '../../toolchains/languages/scala';
import type { Harness } from '../harness';

export const scala: Harness = {
  toolchain,
  generator,
  file: 'Operations.scala',
  reserved: ['parameters', 'tally'],
  // A parameter is a BsonValue, as a program's is, so it is unwrapped where a method takes less.
  program: true,
  parameter: (variable, context) => {
    const value = converted(`parameters(${quote(variable.name)})`, ANY, shapeFor(variable.type));
    return code`val ${context.name(variable)} = ${enclosed(value, 0)}`;
  },
  tally: {
    cursor: (cursor, context) =>
      code`tally.returned += ${awaited(code`${cursor}.foldLeft(0L)((count, _) => count + 1)${TO_FUTURE}`, context)}`,
    optionalDocument: (document, context, variable) =>
      `tally.returned += ${shapeOfVariable(variable, context) === FOUND ? `${document}.size` : 1}`,
    reply: () => 'tally.returned += 1',
    count: (count) => `tally.returned += ${count}`,
    values: (values) => `tally.returned += ${values}.size`,
    insertOneResult: () => 'tally.changed += 1',
    insertManyResult: (result) => `tally.changed += ${result}.getInsertedIds.size`,
    updateResult: (result) => `tally.add(${result})`,
    deleteResult: (result) => `tally.changed += ${result}.getDeletedCount`,
    bulkWriteResult: (result) => `tally.add(${result})`,
  },
  operation: ({ name, database, session, body }) => {
    const given = code`${ascribed(database, source('MongoDatabase'))}, ${ascribed(session, source('ClientSession'))}`;
    return withBlock(
      code`def ${name}(${given}, ${source('parameters: Document')}, tally: Tally): Unit =`,
      body,
    );
  },
  module: (functions, defined) => {
    const entries = functions.map(({ operation, name }) => `${quote(operation)} -> ${name} _`);
    const table = code`val all: Map[String, Tally.Operation] = Map${brokenList({ open: '(', close: ')' }, entries)}`;
    return {
      body: withBlock('object Operations', [apart([...functions.map(({ doc }) => doc), ...defined, table])]),
    };
  },
};
