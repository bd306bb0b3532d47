import { imported } from '../../generators/conventions/imports';
import { rust as generator } from '../../generators/rust';
import { binding } from '../../generators/rust/bindings';
import { emitCall } from '../../generators/rust/calls';
import { drain } from '../../generators/rust/cursors';
import { typeName } from '../../generators/rust/held';
import { call, ELEMENTS, quote } from '../../generators/rust/literals';
import { block, brokenList, chain, code, lines } from '../../layout';
import { rust as toolchain } from '../../toolchains/languages/rust';
import type { Harness } from '../harness';

const BULK_COUNTS = ['inserted', 'matched', 'upserted', 'deleted'];

export const rust: Harness = {
  toolchain,
  generator: {
    ...generator,
    statements: {
      ...generator.statements,
      // A program asks a bulk write for its verbose results, which cost time that a tally does not need.
      call: (statement, context) => {
        const { call: written, variable } = statement;
        if (written.operation !== 'bulkWrite' || !variable)
          return generator.statements.call(statement, context);
        const [head, ...links] = emitCall(written, context);
        return binding(variable, chain(head, [...links, '.await?']), context);
      },
    },
  },
  file: 'src/operations.rs',
  reserved: ['parameters', 'tally'],
  // As in a program, the function owns its parameters.
  program: true,
  parameter: (variable, context) =>
    code`let ${context.name(variable)}: ${typeName(variable.type)} = parameters.take(${quote(variable.name)})?;`,
  tally: {
    cursor: (_, context, cursor) => drain(cursor, '_', 'tally.returned += 1;', context),
    optionalDocument: (document) => `tally.returned += u64::from(${document}.is_some());`,
    reply: (reply) => `tally.returned += u64::from(${reply}.contains_key("ok"));`,
    count: (count) => `tally.returned += ${count};`,
    values: (values) => `tally.returned += ${values}.len() as u64;`,
    insertOneResult: (result) => lines([`let _ = ${result};`, 'tally.changed += 1;']),
    insertManyResult: (result) => `tally.changed += ${result}.inserted_ids.len() as u64;`,
    updateResult: (result) =>
      `tally.changed += ${result}.matched_count + u64::from(${result}.upserted_id.is_some());`,
    deleteResult: (result) => `tally.changed += ${result}.deleted_count;`,
    bulkWriteResult: (result) =>
      lines(BULK_COUNTS.map((kind) => `tally.changed += ${result}.${kind}_count as u64;`)),
  },
  operation: ({ name, database, session, usesSession, usesParameters, usesTally, body }) => {
    const signature = call(
      `async fn ${name}`,
      code`${database}: &${imported('mongodb', 'Database')}`,
      code`${usesSession ? session : '_'}: &mut ${imported('mongodb', 'ClientSession')}`,
      code`${usesParameters ? 'mut parameters' : '_'}: ${imported('crate::steps', 'Parameters')}`,
      code`${usesTally ? 'tally' : '_'}: &mut ${imported('crate', 'Tally')}`,
    );
    return block(code`${signature} -> ${imported('crate', 'Result')} {`, [...body, 'Ok(())'], '}');
  },
  module: (functions) => {
    const args = 'db, session, parameters, tally';
    const entries = functions.map(({ operation, name }) =>
      block(`(${quote(operation)}, |${args}| {`, [`Box::pin(${name}(${args}))`], '})'),
    );
    return {
      body: lines([
        ...functions.flatMap(({ doc }) => [doc, '']),
        code`pub const OPERATIONS: &[(&str, ${imported('crate::steps', 'Operation')})] = &${brokenList(ELEMENTS, entries)};`,
      ]),
    };
  },
};
