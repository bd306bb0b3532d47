import { asyncPython, python as plainPython } from '../../generators/python';
import { DICT, quote } from '../../generators/python/literals';
import { block, brokenList, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import { python as toolchain } from '../../toolchains/languages/python';
import type { Harness, OperationFunction } from '../harness';

const definition = (keywords: string, { name, database, session, body }: OperationFunction): Doc =>
  block(`${keywords} ${name}(${database}, ${session}, parameters, tally):`, body);

export const python: Harness = {
  toolchain,
  generator: plainPython,
  file: 'operations.py',
  reserved: ['parameters', 'tally', 'len', 'sum'],
  parameter: (variable, context) => `${context.name(variable)} = parameters[${quote(variable.name)}]`,
  tally: {
    cursor: (cursor) => `tally.returned += sum(1 for _ in ${cursor})`,
    optionalDocument: (document) => `tally.returned += ${document} is not None`,
    reply: () => 'tally.returned += 1',
    count: (count) => `tally.returned += ${count}`,
    values: (values) => `tally.returned += len(${values})`,
    insertOneResult: () => 'tally.changed += 1',
    insertManyResult: (result) => `tally.changed += len(${result}.inserted_ids)`,
    updateResult: (result) => `tally.changed += ${result}.matched_count + ${result}.did_upsert`,
    deleteResult: (result) => `tally.changed += ${result}.deleted_count`,
    bulkWriteResult: (result) => `tally.add_bulk_write(${result})`,
  },
  operation: (operation) => definition('def', operation),
  module: (functions, defined) => ({
    body: lines([
      '',
      ...[...defined, ...functions.map(({ doc }) => doc)].flatMap((doc) => [doc, '', '']),
      code`OPERATIONS = ${brokenList(
        DICT,
        functions.map(({ operation, name }) => `${quote(operation)}: ${name}`),
      )}`,
    ]),
  }),
};

export const pythonAsync: Harness = {
  ...python,
  generator: asyncPython,
  extends: 'python',
  tally: {
    ...python.tally,
    cursor: (cursor) => block(`async for _ in ${cursor}:`, ['tally.returned += 1']),
  },
  operation: (operation) => definition('async def', operation),
};
