import { go as generator } from '../../generators/go';
import { checked } from '../../generators/go/errors';
import { bson, from, mongo } from '../../generators/go/imports';
import { ELEMENTS, quote } from '../../generators/go/literals';
import { typeName } from '../../generators/go/types';
import { block, brokenList, code, lines } from '../../layout';
import { go as toolchain } from '../../toolchains/languages/go';
import type { Harness } from '../harness';

export const go: Harness = {
  toolchain,
  generator,
  file: 'operations.go',
  reserved: ['parameters', 'tally', 'len'],
  program: true,
  parameter: (variable, context) => {
    const { type } = variable;
    const decoded = type === 'documents' || type === 'pipeline' ? bson('A') : typeName(type);
    const assertion = type === 'any' ? '' : code`.(${decoded})`;
    return code`${context.name(variable)} := parameters[${quote(variable.name)}]${assertion}`;
  },
  tally: {
    cursor: (cursor) => checked(`tally.drain(ctx, ${cursor})`),
    optionalDocument: (document) => block(`if ${document} != nil {`, ['tally.returned++'], '}'),
    reply: () => 'tally.returned++',
    count: (count) => `tally.returned += ${count}`,
    values: (values) => `tally.returned += int64(len(${values}))`,
    insertOneResult: (result) => `tally.addInsertOne(${result})`,
    insertManyResult: (result) => `tally.changed += int64(len(${result}.InsertedIDs))`,
    updateResult: (result) => `tally.changed += ${result}.MatchedCount + ${result}.UpsertedCount`,
    deleteResult: (result) => `tally.changed += ${result}.DeletedCount`,
    bulkWriteResult: (result) => `tally.addBulkWrite(${result})`,
  },
  operation: ({ name, database, session, body }) => {
    const handles = code`ctx ${from('context', 'Context')}, ${database} *${mongo('Database')}, ${session} *mongo.Session`;
    const signature = code`func ${name}(${handles}, parameters ${bson('M')}, tally *Tally) error {`;
    return block(signature, [...body, 'return nil'], '}');
  },
  module: (functions) => ({
    header: 'package main',
    body: lines([
      ...functions.flatMap(({ doc }) => [doc, '']),
      code`var operations = map[string]Operation${brokenList(
        ELEMENTS,
        functions.map(({ operation, name }) => {
          const column = Math.max(...functions.map((other) => other.operation.length)) + 4;
          return `${quote(operation)}:`.padEnd(column) + name;
        }),
      )}`,
    ]),
  }),
};
