import type { Variable, VariableType } from '../../ir/variables';
import { block, code, lines, list, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Connection, Program } from '../generator';
import { fromBson, fromPymongo } from './imports';
import { call, DICT, quote } from './literals';

const JSON_UTIL = fromBson('json_util');

/** The function that prints: canonical Extended JSON in a program, Python's own way in a snippet. */
export function printer(context: Context): string {
  if (!context.program) return 'print';
  return context.define('show', () =>
    block('def show(document):', [
      code`print(${JSON_UTIL}.dumps(document, json_options=json_util.CANONICAL_JSON_OPTIONS))`,
    ]),
  );
}

export function readParameter(context: Context): string {
  return context.define('parameter', () =>
    block('def parameter(name):', [
      block(needs('os', 'if name not in os.environ:'), [
        'raise SystemExit(f"Set {name} to a value in Extended JSON")',
      ]),
      code`return ${JSON_UTIL}.loads(os.environ[name])`,
    ]),
  );
}

const counts = (result: string, ...kinds: string[]): string[] =>
  kinds.map((kind) => `"${kind}Count": ${result}.${kind}_count`);

const RESULT_FIELDS: Partial<Record<VariableType, (result: string) => string[]>> = {
  insertOneResult: (result) => [`"insertedId": ${result}.inserted_id`],
  insertManyResult: (result) => [`"insertedIds": dict(enumerate(${result}.inserted_ids))`],
  updateResult: (result) => [
    ...counts(result, 'matched', 'modified'),
    `"upsertedCount": int(${result}.did_upsert)`,
    `**({"upsertedId": ${result}.upserted_id} if ${result}.did_upsert else {})`,
  ],
  deleteResult: (result) => counts(result, 'deleted'),
  bulkWriteResult: (result) => [
    ...counts(result, 'inserted', 'matched', 'modified', 'deleted', 'upserted'),
    `"upsertedIds": ${result}.upserted_ids`,
  ],
};

export function printResult(result: Variable, context: Context): Doc {
  const name = context.name(result);
  const show = printer(context);
  if (result.type === 'cursor' || result.type === 'changeStream' || result.type === 'documents') {
    const item = result.type === 'changeStream' ? 'change' : 'document';
    return block(`for ${item} in ${name}:`, [`${show}(${item})`]);
  }
  if (!context.program || result.type === 'reply') return `${show}(${name})`;
  if (result.type === 'optionalDocument') return `${show}({"value": None} if ${name} is None else ${name})`;
  return call(show, [list(DICT, RESULT_FIELDS[result.type]?.(name) ?? [`"value": ${name}`])]);
}

function connected(body: Doc, { uri }: Connection): Doc {
  return lines([
    needs('os', `uri = os.environ.get("MONGODB_URI", ${quote(uri)})`),
    // A stored date outside the years 1 to 9999 would otherwise stop the cursor.
    block(code`with ${fromPymongo('MongoClient')}(uri, datetime_conversion="DATETIME_AUTO") as client:`, [
      body,
    ]),
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const definitions = context.defined.flatMap((definition) => ['', definition, '']);
  return {
    body: lines([
      ...definitions,
      definitions.length > 0 && '',
      connection ? connected(body, connection) : body,
    ]),
  };
}
