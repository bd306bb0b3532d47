import type { Value } from '../../ir/values';
import type { Variable, VariableType } from '../../ir/variables';
import { block, chain, code, lines, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Connection, Program } from '../generator';
import { drain } from './cursors';
import { bson, DOCUMENT, used } from './imports';
import { call, FIELDS, quote } from './literals';
import { lent } from './variables';

const FAILURE = code`Box<dyn ${used('std::error', 'Error')}>`;

/** Prints as canonical Extended JSON. */
function show(document: Doc, context: Context): Doc {
  const name = context.define('show', () =>
    block(
      code`fn show(document: impl Into<${bson('Bson')}>) {`,
      ['println!("{}", document.into().into_canonical_extjson());'],
      '}',
    ),
  );
  return pair(call(name, document), ';');
}

export function readParameter(context: Context): string {
  return context.define('parameter', () =>
    block(
      code`fn parameter(name: &str) -> Result<${bson('Bson')}, ${FAILURE}> {`,
      [
        'let advice = format!("set {name} to a value in Extended JSON");',
        code`let text = ${used('std', 'env')}::var(name).map_err(|_| advice.clone())?;`,
        'let json: serde_json::Value = text.parse().map_err(|error| format!("{advice}: {error}"))?;',
        'Ok(json.try_into()?)',
      ],
      '}',
    ),
  );
}

const record = (fields: readonly Doc[]): Doc => bson('doc', pair('! ', list(FIELDS, fields)));
const counts = (result: string, cast: string, ...kinds: string[]): string[] =>
  kinds.map((kind) => `"${kind}Count": ${result}.${kind}_count${cast}`);

/** Makes a document of the ids in a map, in the order of their indexes. */
function byIndex(map: string, toEntries: string, context: Context): string {
  const name = context.fresh('ids');
  const sorted = used('std::collections', 'BTreeMap', `::from_iter(&${map})`);
  context.setUp(
    code`let ${name}: ${DOCUMENT} = ${chain(sorted, ['.into_iter()', toEntries, '.collect()'])};`,
  );
  return name;
}

const SUMMARIES: Partial<Record<VariableType, (result: string, context: Context) => Doc>> = {
  count: (result) => record([`"value": ${result} as i64`]),
  insertOneResult: (result) => record([`"insertedId": &${result}.inserted_id`]),
  insertManyResult: (result, context) => {
    const ids = byIndex(
      `${result}.inserted_ids`,
      '.map(|(index, id)| (index.to_string(), id.clone()))',
      context,
    );
    return record([`"insertedIds": ${ids}`]);
  },
  updateResult: (result, context) => {
    const name = context.fresh('summary');
    const upserted = `"upsertedCount": i32::from(${result}.upserted_id.is_some())`;
    context.setUp(
      code`let mut ${name} = ${record([...counts(result, ' as i64', 'matched', 'modified'), upserted])};`,
    );
    context.setUp(
      block(`if let Some(id) = &${result}.upserted_id {`, [`${name}.insert("upsertedId", id);`], '}'),
    );
    return name;
  },
  deleteResult: (result) => record(counts(result, ' as i64', 'deleted')),
  bulkWriteResult: (result, context) => {
    const upserts = '.filter_map(|(index, update)| Some((index.to_string(), update.upserted_id.clone()?)))';
    return record([
      ...counts(`${result}.summary`, '', 'inserted', 'matched', 'modified', 'deleted', 'upserted'),
      `"upsertedIds": ${byIndex(`${result}.update_results`, upserts, context)}`,
    ]);
  },
};

export function printValue(value: Value, context: Context): Doc {
  if (context.program) return show(context.value(value), context);
  if (value.kind === 'string') return `println!(${quote(value.value.replace(/[{}]/g, '$&$&'))});`;
  if (value.kind === 'variable') return `println!("{${context.name(value.variable)}:?}");`;
  return pair(call('println!', '"{:?}"', context.value(value)), ';');
}

export function printResult(result: Variable, context: Context): Doc {
  const { type } = result;
  const name = context.name(result);
  const print = (item: string): Doc =>
    context.program ? show(item, context) : `println!("{${item}${type === 'changeStream' ? ':?' : ''}}");`;
  if (type === 'cursor') return drain(result, 'document', print('document'), context);
  if (type === 'changeStream') return drain(result, 'change', print('change'), context);
  if (type === 'documents') return block(`for document in &${name} {`, [print('document')], '}');
  if (!context.program)
    return `println!("{${name}${['count', 'name', 'reply'].includes(type) ? '' : ':?'}}");`;
  if (type === 'reply') return show(lent(result, context), context);
  if (type !== 'optionalDocument')
    return show(SUMMARIES[type]?.(name, context) ?? record([`"value": ${lent(result, context)}`]), context);
  return show(code`${name}.as_ref().unwrap_or(&${record(['"value": null'])})`, context);
}

function connect({ uri }: Connection): Doc {
  return lines([
    code`let uri = ${used('std', 'env')}::var("MONGODB_URI").unwrap_or_else(|_| ${quote(uri)}.into());`,
    code`let client = ${used('mongodb', 'Client')}::with_uri_str(uri).await?;`,
    '',
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  return {
    body: lines([
      connection && '#[tokio::main]',
      block(
        code`${connection ? 'async ' : ''}fn main() -> Result<(), ${FAILURE}> {`,
        [connection && connect(connection), body, 'Ok(())'],
        '}',
      ),
      ...context.defined.flatMap((definition) => ['', definition]),
    ]),
  };
}
