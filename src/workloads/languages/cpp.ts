import { quote } from '../../generators/families/c/literals';
import { cpp as generator } from '../../generators/cpp';
import { ANY } from '../../generators/cpp/names';
import { declareFrom } from '../../generators/cpp/statements';
import { block, brokenList, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import { cpp as toolchain } from '../../toolchains/languages/c-family';
import type { Harness } from '../harness';

const changed =
  (...counts: string[]) =>
  (result: string): Doc =>
    lines(counts.map((count) => `tally.changed += ${result}.value().${count}_count();`));

export const cpp: Harness = {
  toolchain,
  generator,
  file: 'operations.cpp',
  reserved: ['parameters', 'tally', 'length_of'],
  program: true,
  parameter: (variable, context) => {
    const view = `parameters[${quote(variable.name)}]`;
    if (variable.type !== 'any') return declareFrom(variable, view, context);
    return code`${ANY} ${context.name(variable)}{${view}.get_value()};`;
  },
  tally: {
    cursor: (cursor) => `tally.returned += length_of(${cursor});`,
    optionalDocument: (document) => `tally.returned += ${document} ? 1 : 0;`,
    reply: () => 'tally.returned += 1;',
    count: (count) => `tally.returned += ${count};`,
    values: (values) => `tally.returned += length_of(${values}.view());`,
    insertOneResult: changed('result().inserted'),
    insertManyResult: changed('inserted'),
    updateResult: changed('matched', 'result().upserted'),
    deleteResult: changed('deleted'),
    bulkWriteResult: changed('inserted', 'matched', 'upserted', 'deleted'),
  },
  operation: ({ name, database, session, usesSession, usesParameters, usesTally, body }) => {
    const parameters = [
      `Database ${database}`,
      usesSession ? `Session ${session}` : 'Session',
      usesParameters ? 'Parameters parameters' : 'Parameters',
      usesTally ? 'Tally& tally' : 'Tally&',
    ];
    return block(`static void ${name}(${parameters.join(', ')}) {`, body, '}');
  },
  module: (functions, defined) => {
    const table = functions.map(({ operation, name }) => `{${quote(operation)}, ${name}}`);
    return {
      body: lines([
        '#include "harness.hpp"',
        '',
        ...[...defined, ...functions.map(({ doc }) => doc)].flatMap((doc) => [doc, '']),
        code`const Operations OPERATIONS${brokenList({ open: '{', close: '}', trailing: true }, table)};`,
      ]),
    };
  },
};
