import type { Variable, VariableType } from '../../ir/variables';
import { block, code, lines, list, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Connection, Program } from '../generator';
import { fromBson } from './imports';
import { call, HASH, quote } from './literals';

/** The method that prints: canonical Extended JSON in a program, Ruby's own way in a snippet. */
export function printer(context: Context): string {
  if (!context.program) return 'pp';
  return context.define('show', () =>
    block(
      needs('bson', 'def show(document)'),
      [
        needs('json', 'json = JSON.generate(document.as_extended_json, max_nesting: false)'),
        '# The bson gem breaks long base64 into lines.',
        String.raw`puts json.gsub(/"\$binary":\{"base64":"[^"]*/) { |binary| binary.gsub('\n', '') }`,
        '$stdout.flush',
      ],
      'end',
    ),
  );
}

export function readParameter(context: Context): string {
  return context.define('parameter', () =>
    block(
      'def parameter(name)',
      [
        'json = ENV.fetch(name) { abort "Set #{name} to a value in Extended JSON" }',
        fromBson('ExtJSON', '.parse(json, mode: :bson)'),
      ],
      'end',
    ),
  );
}

const counts = (result: string, suffix: string, ...kinds: string[]): string[] =>
  kinds.map((kind) => `${kind}Count: ${result}.${kind}_count${suffix}`);

const RESULT_FIELDS: Partial<Record<VariableType, (result: string) => string[]>> = {
  insertOneResult: (result) => [`insertedId: ${result}.inserted_id`],
  insertManyResult: (result) => [
    `insertedIds: ${result}.inserted_ids.each_with_index.to_h { |id, index| [index, id] }`,
  ],
  updateResult: (result) => [
    ...counts(result, '', 'matched', 'modified', 'upserted'),
    `**(${result}.upserted_count.zero? ? {} : { upsertedId: ${result}.upserted_id })`,
  ],
  deleteResult: (result) => counts(result, '', 'deleted'),
  // The count of a kind of write that the list did not hold is nil.
  bulkWriteResult: (result) => [
    ...counts(result, ' || 0', 'inserted', 'matched', 'modified', 'deleted', 'upserted'),
    `upsertedIds: ${result}.upserted_ids`,
  ],
};

export function printResult(result: Variable, context: Context): Doc {
  const name = context.name(result);
  const show = printer(context);
  if (result.type === 'cursor' || result.type === 'changeStream' || result.type === 'documents') {
    const item = result.type === 'changeStream' ? 'change' : 'document';
    return `${name}.each { |${item}| ${show}(${item}) }`;
  }
  if (!context.program || result.type === 'reply') return `${show}(${name})`;
  if (result.type === 'optionalDocument') return `${show}(${name} || { value: nil })`;
  return call(show, [list(HASH, RESULT_FIELDS[result.type]?.(name) ?? [`value: ${name}`])]);
}

function connected(body: Doc, { uri }: Connection): Doc {
  return lines([
    // The driver logs to standard output, where the results go.
    needs('logger', 'Mongo::Logger.logger = Logger.new($stderr, level: :warn)'),
    // By default a Decimal128 is read as a BigDecimal, which has no trailing zeros.
    'BSON::Registry.register(BSON::Decimal128::BSON_TYPE, BSON::Decimal128)',
    needs('mongo', code`client = Mongo::Client.new(ENV.fetch('MONGODB_URI', ${quote(uri)}))`),
    '',
    block('begin', [body]),
    block('ensure', ['client.close'], 'end'),
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const definitions = context.defined.flatMap((definition) => [definition, '']);
  return { body: lines([...definitions, connection ? connected(body, connection) : body]) };
}
