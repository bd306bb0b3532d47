import { c as generator } from '../../generators/c';
import { quote } from '../../generators/families/c/literals';
import { checkCursor, nextDocument } from '../../generators/c/reads';
import { freeIfShortLived, scopeOf } from '../../generators/c/scope';
import { isBson } from '../../generators/c/types';
import { declareFromIterator } from '../../generators/c/variables';
import type { Context } from '../../generators/context';
import type { StatementEmitters } from '../../generators/generator';
import { block, brokenList, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import { c as toolchain } from '../../toolchains/languages/c-family';
import type { Harness } from '../harness';

/** The harness reports a failure, so that it can name the operation. */
function reporting<N>(emit: (node: N, context: Context) => Doc): typeof emit {
  return (node, context) => {
    scopeOf(context).reporter = (message) => `fail(tally, ${message});`;
    return emit(node, context);
  };
}

const { value, target, call } = generator.statements;
const statements: StatementEmitters = {
  ...generator.statements,
  value: reporting(value),
  target: reporting(target),
  call: reporting(call),
};

const changed =
  (...fields: string[]) =>
  (result: string): Doc =>
    lines(fields.map((field) => `tally->changed += number_at(&${result}, "${field}");`));

export const c: Harness = {
  toolchain,
  generator: { ...generator, statements },
  file: 'operations.c',
  reserved: ['parameters', 'tally', 'fail', 'number_at', 'embedded_at', 'length_at'],
  program: true,
  parameter: reporting((variable, context) => {
    const name = context.name(variable);
    const key = quote(variable.name);
    if (isBson(variable.type)) {
      const view = context.fresh(`${name}View`);
      return lines([`bson_t ${view};`, `const bson_t *${name} = embedded_at(parameters, ${key}, &${view});`]);
    }
    const iterator = variable.type === 'any' ? name : context.fresh(`${name}Iter`);
    context.setUp(`bson_iter_t ${iterator};`);
    context.setUp(`bson_iter_init_find(&${iterator}, parameters, ${key});`);
    if (iterator !== name) declareFromIterator(variable, iterator, name, context);
    return '';
  }),
  tally: {
    cursor: (cursor, context, variable) => {
      freeIfShortLived(variable, context);
      context.setUp(block(`while (${nextDocument(cursor, context)}) {`, ['tally->returned += 1;'], '}'));
      checkCursor('Reading the cursor', cursor, false, context);
      return '';
    },
    optionalDocument: (document) => `tally->returned += ${document} != NULL;`,
    reply: () => 'tally->returned += 1;',
    count: (count) => `tally->returned += ${count};`,
    values: (values) => `tally->returned += bson_count_keys(${values});`,
    insertOneResult: () => 'tally->changed += 1;',
    insertManyResult: (result) => `tally->changed += length_at(&${result}, "insertedIds");`,
    updateResult: changed('matchedCount', 'upsertedCount'),
    deleteResult: changed('deletedCount'),
    bulkWriteResult: changed('nInserted', 'nMatched', 'nUpserted', 'nRemoved'),
  },
  operation: ({ name, database, session, usesSession, usesParameters, usesTally, body }) => {
    const unused = [!usesSession && session, !usesParameters && 'parameters', !usesTally && 'tally'];
    return lines([
      `static int ${name}(mongoc_database_t *${database}, mongoc_client_session_t *${session},`,
      `${' '.repeat(name.length + 12)}const bson_t *parameters, tally_t *tally)`,
      block('{', [...unused.map((parameter) => parameter && `(void) ${parameter};`), ...body], '}'),
    ]);
  },
  module: (functions, defined) => {
    const table = [
      ...functions.map(({ operation, name }) => `{${quote(operation)}, ${name}}`),
      '{NULL, NULL}',
    ];
    return {
      body: lines([
        '#include "harness.h"',
        '',
        ...[...defined, ...functions.map(({ doc }) => doc)].flatMap((doc) => [doc, '']),
        code`const operation_t OPERATIONS[] = ${brokenList({ open: '{', close: '}', trailing: true }, table)};`,
      ]),
    };
  },
};
