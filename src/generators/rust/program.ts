import { neverEnds } from '../../ir/blocks';
import type { StatementOf } from '../../ir/statements';
import { snakeCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { apart, block, chain, code, lines, list, pair, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { imported } from '../conventions/imports';
import { fieldsOf, isSeries, itemOf } from '../conventions/results';
import type { ResultField } from '../conventions/results';
import type { Connection, Program } from '../generator';
import { drain } from './cursors';
import { bson, DOCUMENT } from './imports';
import { call, FIELDS, quote } from './literals';
import { setUp } from './rustfmt';
import { exitOf } from './scopes';
import { formatted } from './text';
import { STATICS } from './truth';
import { isReference, lent } from './variables';

const BSON = 'mongodb::bson Bson';

const SHOW = verbatim(
  `fn show(document: impl Into<Bson>) {
    println!("{}", document.into().into_canonical_extjson());
}`,
  [BSON],
);

const PARAMETER = verbatim(
  `fn parameter(name: &str) -> Result<Bson, Box<dyn Error>> {
    let advice = format!("set {name} to a value in Extended JSON");
    let text = env::var(name).map_err(|_| advice.clone())?;
    let json: serde_json::Value = text.parse().map_err(|error| format!("{advice}: {error}"))?;
    Ok(json.try_into()?)
}`,
  [BSON, 'std env'],
);

/** Prints as canonical Extended JSON. */
function show(document: Doc, context: Context): Doc {
  return pair(call(context.define('show', SHOW), document), ';');
}

export function readParameter(variable: Variable, context: Context): string {
  return `${context.define('parameter', PARAMETER)}(${quote(settingOf(variable))})?`;
}

const record = (fields: readonly Doc[]): Doc => bson('doc', pair('! ', list(FIELDS, fields)));

/** Makes a document of the ids in a map, in the order of their indexes. */
function byIndex(map: string, toEntries: string, context: Context): string {
  const name = context.fresh('ids');
  const sorted = imported('std::collections', 'BTreeMap', `::from_iter(&${map})`);
  setUp(
    context,
    code`let ${name}: ${DOCUMENT} = ${chain(sorted, ['.into_iter()', toEntries, '.collect()'])};`,
  );
  return name;
}

function resultValue(field: ResultField, name: string, { type }: Variable, context: Context): string {
  const member = snakeCase(field);
  switch (field) {
    case 'insertedId':
      return `&${name}.${member}`;
    case 'insertedIds':
      return byIndex(`${name}.${member}`, '.map(|(index, id)| (index.to_string(), id.clone()))', context);
    case 'upsertedIds':
      return byIndex(
        `${name}.update_results`,
        '.filter_map(|(index, update)| Some((index.to_string(), update.upserted_id.clone()?)))',
        context,
      );
    default:
      if (type === 'bulkWriteResult') return `${name}.summary.${member}`;
      return field === 'upsertedCount'
        ? `i32::from(${name}.upserted_id.is_some())`
        : `${name}.${member} as i64`;
  }
}

/** A result that is no document, as one. */
function summary(result: Variable, context: Context): Doc {
  const name = context.name(result);
  const fields = fieldsOf(result)?.filter((field) => field !== 'upsertedId');
  if (!fields)
    return record([`"value": ${result.type === 'count' ? `${name} as i64` : lent(result, context)}`]);
  const document = record(fields.map((field) => `"${field}": ${resultValue(field, name, result, context)}`));
  if (result.type !== 'updateResult') return document;
  const mutable = context.fresh('summary');
  setUp(
    context,
    code`let mut ${mutable} = ${document};`,
    block(`if let Some(id) = &${name}.upserted_id {`, [`${mutable}.insert("upsertedId", id);`], '}'),
  );
  return mutable;
}

export function printValue({ value }: StatementOf<'printValue'>, context: Context): Doc {
  if (context.program) return show(context.value(value), context);
  if (value.kind === 'string') return `println!(${quote(value.value.replace(/[{}]/g, '$&$&'))});`;
  if (value.kind === 'computed' || value.kind === 'field')
    return pair(call('println!', ...formatted([value], context)), ';');
  if (value.kind === 'variable') return `println!("{${context.name(value.variable)}:?}");`;
  return pair(call('println!', '"{:?}"', context.value(value)), ';');
}

export function printResult({ result }: StatementOf<'printResult'>, context: Context): Doc {
  const { type } = result;
  const name = context.name(result);
  const print = (item: string): Doc =>
    context.program ? show(item, context) : `println!("{${item}${type === 'changeStream' ? ':?' : ''}}");`;
  const item = itemOf(result);
  const lending = isReference(result, context) ? '' : '&';
  if (type === 'documents') return block(`for ${item} in ${lending}${name} {`, [print(item)], '}');
  if (isSeries(result)) return drain(result, item, print(item), context);
  if (!context.program)
    return `println!("{${name}${['count', 'name', 'reply'].includes(type) ? '' : ':?'}}");`;
  if (type === 'reply') return show(lent(result, context), context);
  if (type !== 'optionalDocument') return show(summary(result, context), context);
  return show(code`${name}${lending && '.as_ref()'}.unwrap_or(&${record(['"value": null'])})`, context);
}

function connect({ uri }: Connection): Doc {
  return lines([
    code`let uri = ${imported('std', 'env')}::var("MONGODB_URI").unwrap_or_else(|_| ${quote(uri)}.into());`,
    code`let client = ${imported('mongodb', 'Client')}::with_uri_str(uri).await?;`,
    '',
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const isAsync = Boolean(connection) || exitOf(context).awaits;
  const signature = code`${isAsync ? 'async ' : ''}fn main() -> Result<(), Box<dyn ${imported('std::error', 'Error')}>> {`;
  const main = block(
    signature,
    [connection && connect(connection), body, !neverEnds(context.script) && 'Ok(())'],
    '}',
  );
  const statics = context.defined.filter((doc) => STATICS.includes(doc));
  const ours = [PARAMETER, SHOW].filter((doc) => context.defined.includes(doc));
  const functions = context.defined.filter((doc) => !statics.includes(doc) && !ours.includes(doc));
  return { body: apart([...statics, lines([isAsync && '#[tokio::main]', main]), ...functions, ...ours]) };
}
