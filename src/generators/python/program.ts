import type { StatementOf } from '../../ir/statements';
import { snakeCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { block, code, lines, list, needs, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { fieldsOf, isSeries, itemOf } from '../conventions/results';
import type { ResultField } from '../conventions/results';
import type { Connection, Program } from '../generator';
import { fromPymongo } from './imports';
import { call, DICT, keyed, quote } from './literals';

const SHOW = `def show(document):
    print(json_util.dumps(document, json_options=json_util.CANONICAL_JSON_OPTIONS))`;

const PARAMETER = `def parameter(name):
    if name not in os.environ:
        raise SystemExit(f"Set {name} to a value in Extended JSON")
    options = json_util.JSONOptions(datetime_conversion=DatetimeConversion.DATETIME_AUTO)

    def decode(document):
        # json_util would drop the operators beside $regex, and reorder a reference.
        if "$regex" in document or "$ref" in document:
            return document
        return json_util.object_hook(document, options)

    return JSONDecoder(object_hook=decode).decode(os.environ[name])`;

const JSON_UTIL = 'bson json_util';

/** The function that prints: canonical Extended JSON in a program, Python's own way in a snippet. */
export function printer(context: Context): string {
  return context.program ? context.define('show', verbatim(SHOW, [JSON_UTIL])) : 'print';
}

export function readParameter(variable: Variable, context: Context): Doc {
  const needed = [JSON_UTIL, 'bson.codec_options DatetimeConversion', 'json JSONDecoder', 'os'];
  return `${context.define('parameter', verbatim(PARAMETER, needed))}(${quote(settingOf(variable))})`;
}

function resultEntry(field: ResultField, name: string, { type }: Variable): Doc {
  if (field === 'upsertedId') return `**({"upsertedId": ${name}.upserted_id} if ${name}.did_upsert else {})`;
  if (field === 'upsertedCount' && type === 'updateResult') return keyed(field, `int(${name}.did_upsert)`);
  const value = `${name}.${snakeCase(field)}`;
  return keyed(field, field === 'insertedIds' ? `dict(enumerate(${value}))` : value);
}

export function printResult({ result }: StatementOf<'printResult'>, context: Context): Doc {
  const name = context.name(result);
  const show = printer(context);
  if (isSeries(result)) return block(`for ${itemOf(result)} in ${name}:`, [`${show}(${itemOf(result)})`]);
  if (!context.program || result.type === 'reply') return `${show}(${name})`;
  if (result.type === 'optionalDocument') return `${show}({"value": None} if ${name} is None else ${name})`;
  const entries = fieldsOf(result)?.map((field) => resultEntry(field, name, result));
  return call(show, [list(DICT, entries ?? [keyed('value', name)])]);
}

function connected(body: Doc, { uri }: Connection, context: Context): Doc {
  const name = context.isDefined('uri') ? context.fresh('uri') : 'uri';
  return lines([
    needs('os', `${name} = os.environ.get("MONGODB_URI", ${quote(uri)})`),
    // A stored date outside the years 1 to 9999 would otherwise stop the cursor.
    block(code`with ${fromPymongo('MongoClient')}(${name}, datetime_conversion="DATETIME_AUTO") as client:`, [
      body,
    ]),
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  // PEP 8 wants two blank lines around a function.
  const definitions = context.defined.map((definition) => lines(['', definition, '']));
  return {
    body: lines([
      ...definitions,
      definitions.length > 0 && '',
      connection ? connected(body, connection, context) : body,
    ]),
  };
}
