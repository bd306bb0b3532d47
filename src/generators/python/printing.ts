// What a program reads from its environment, and how results are printed.
import { snakeCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { block, list, pair, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { fieldsOf, isSeries, itemOf } from '../conventions/results';
import type { ResultField } from '../conventions/results';
import { isStream } from '../conventions/streams';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import { asyncIf } from './clients';
import type { Client } from './clients';
import { DICT, keyed, quote } from './literals';
import { call, choice, compared } from './wrapping';

const SHOW = `def show(document):
    print(json_util.dumps(document, json_options=json_util.CANONICAL_JSON_OPTIONS))`;

const PARAMETER = `def parameter(name):
    if name not in os.environ:
        raise SystemExit(f"Set {name} to a value in Extended JSON")
    dates = DatetimeConversion.DATETIME_AUTO
    options = json_util.JSONOptions(datetime_conversion=dates)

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
  if (field === 'upsertedId') {
    const ifAny = choice(`{"upsertedId": ${name}.upserted_id}`, `${name}.did_upsert`, '{}');
    return pair('**', enclosed(ifAny, RANK.atom));
  }
  if (field === 'upsertedCount' && type === 'updateResult') return keyed(field, `int(${name}.did_upsert)`);
  const value = `${name}.${snakeCase(field)}`;
  return keyed(field, field === 'insertedIds' ? `dict(enumerate(${value}))` : value);
}

export function printResult(result: Variable, client: Client, context: Context): Doc {
  const name = context.name(result);
  const show = printer(context);
  if (isSeries(result)) {
    const loop = `${asyncIf(client.isAsync && isStream(result.type))}for`;
    return context.binding([{ name: itemOf(result), type: 'document', origin: 'generated' }], (item) =>
      block(`${loop} ${item!} in ${name}:`, [`${show}(${item!})`]),
    );
  }
  if (!context.program || result.type === 'reply') return `${show}(${name})`;
  if (result.type === 'optionalDocument')
    return call(show, [enclosed(choice('{"value": None}', compared(name, 'is', 'None'), name), 0)]);
  const entries = fieldsOf(result)?.map((field) => resultEntry(field, name, result));
  return call(show, [list(DICT, entries ?? [keyed('value', name)])]);
}
