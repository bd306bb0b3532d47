import type { StatementOf } from '../../ir/statements';
import { snakeCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { apart, block, code, lines, list, needs, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { fieldsOf, isSeries, itemOf } from '../conventions/results';
import type { ResultField } from '../conventions/results';
import type { Connection, Program } from '../generator';
import { call, HASH, quote } from './literals';

const SHOW = `def show(document)
  json = JSON.generate(document.as_extended_json, max_nesting: false)
  # The bson gem breaks long base64 into lines.
  puts json.gsub(/"\\$binary":\\{"base64":"[^"]*/) { |binary| binary.gsub('\\n', '') }
  $stdout.flush
end`;

const PARAMETER = `def parameter(name)
  json = ENV.fetch(name) { abort "Set #{name} to a value in Extended JSON" }
  BSON::ExtJSON.parse(json, mode: :bson)
end`;

/** The method that prints: canonical Extended JSON in a program, Ruby's own way in a snippet. */
export function printer(context: Context): string {
  return context.program ? context.define('show', verbatim(SHOW, ['bson', 'json'])) : 'pp';
}

export function readParameter(variable: Variable, context: Context): Doc {
  return `${context.define('parameter', verbatim(PARAMETER, ['bson']))}(${quote(settingOf(variable))})`;
}

function resultEntry(field: ResultField, name: string, { type }: Variable): Doc {
  const entry = `${field}: ${name}.${snakeCase(field)}`;
  if (field === 'upsertedId') return `**(${name}.upserted_count.zero? ? {} : { ${entry} })`;
  if (field === 'insertedIds') return `${entry}.each_with_index.to_h { |id, index| [index, id] }`;
  // The count of a kind of write that the list did not hold is nil.
  return type === 'bulkWriteResult' && field.endsWith('Count') ? `${entry} || 0` : entry;
}

export function printResult({ result }: StatementOf<'printResult'>, context: Context): Doc {
  const name = context.name(result);
  const show = printer(context);
  if (isSeries(result)) return `${name}.each { |${itemOf(result)}| ${show}(${itemOf(result)}) }`;
  if (!context.program || result.type === 'reply') return `${show}(${name})`;
  if (result.type === 'optionalDocument') return `${show}(${name} || { value: nil })`;
  const entries = fieldsOf(result)?.map((field) => resultEntry(field, name, result));
  return call(show, [list(HASH, entries ?? [`value: ${name}`])]);
}

function connected(body: Doc, { uri }: Connection): Doc {
  return lines([
    '# By default the driver logs to standard output, where the results go.',
    needs('logger', 'Mongo::Logger.logger = Logger.new($stderr, level: :warn)'),
    '# By default a Decimal128 is read as a BigDecimal, which has no trailing zeros.',
    'BSON::Registry.register(BSON::Decimal128::BSON_TYPE, BSON::Decimal128)',
    needs('mongo', code`client = Mongo::Client.new(ENV.fetch('MONGODB_URI', ${quote(uri)}))`),
    '',
    block('begin', [body]),
    block('ensure', ['client.close'], 'end'),
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  return { body: apart([...context.defined, connection ? connected(body, connection) : body]) };
}
