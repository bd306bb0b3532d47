import { pascalCase } from '../../ir/text';
import type { Variable, VariableType } from '../../ir/variables';
import { block, code, lines, list, needs, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Connection, Program } from '../generator';
import { bson, driver, linq, system } from './imports';
import { call, ELEMENT, initialized, quote } from './literals';
import { inserted, substituteOf } from './results';

const SHOW = `static void Show(BsonDocument document)
{
    var settings = new JsonWriterSettings { OutputMode = JsonOutputMode.CanonicalExtendedJson };
    Console.WriteLine(document.ToJson(settings));
}`;

const PARAMETER = `static BsonValue Parameter(string name)
{
    var json = Environment.GetEnvironmentVariable(name);
    if (json is null)
    {
        Console.Error.WriteLine($"Set {name} to a value in Extended JSON");
        Environment.Exit(1);
    }
    return BsonSerializer.Deserialize<BsonValue>(json);
}`;

const definition = (namespace: string, text: string): Doc => system(bson(needs(namespace, verbatim(text))));

/** Prints canonical Extended JSON in a program, and the driver's own text in a snippet. */
export function print(value: Doc, context: Context): Doc {
  const printer = context.program
    ? context.define('Show', () => definition('MongoDB.Bson.IO', SHOW))
    : system('Console.WriteLine');
  return code`${call(printer, [value])};`;
}

export function readParameter(name: string, context: Context): Doc {
  const reader = context.define('Parameter', () => definition('MongoDB.Bson.Serialization', PARAMETER));
  return `${reader}(${quote(`PARAM_${name}`)})`;
}

const counts = (result: string, ...kinds: string[]): string[] =>
  kinds.map((kind) => `{ "${kind}Count", ${result}.${pascalCase(kind)}Count }`);

const idsByIndex = (key: string, source: string, element: string): Doc =>
  linq(list(ELEMENT, [`"${key}"`, `new BsonDocument(${source}.Select(${element}))`]));

/** The driver's result classes print only their names, so their fields go into a document. */
const RESULT_FIELDS: Partial<Record<VariableType, (result: string) => Doc[]>> = {
  insertOneResult: (document) => [`{ "insertedId", ${document}["_id"] }`],
  insertManyResult: (documents) => [
    idsByIndex('insertedIds', documents, '(item, i) => new BsonElement($"{i}", item["_id"])'),
  ],
  updateResult: (result) => [
    ...counts(result, 'matched', 'modified'),
    `{ "upsertedCount", ${result}.UpsertedId is null ? 0 : 1 }`,
    `{ "upsertedId", ${result}.UpsertedId, ${result}.UpsertedId is not null }`,
  ],
  deleteResult: (result) => counts(result, 'deleted'),
  bulkWriteResult: (result) => [
    ...counts(result, 'inserted', 'matched', 'modified', 'deleted'),
    `{ "upsertedCount", ${result}.Upserts.Count }`,
    idsByIndex('upsertedIds', `${result}.Upserts`, 'item => new BsonElement($"{item.Index}", item.Id)'),
  ],
};

function printEach(result: Variable, context: Context): Doc {
  const replacement = substituteOf(result)?.kind;
  if (replacement === 'nothing')
    return '// The pipeline writes to a collection, so there is nothing to print.';
  const name = context.name(result);
  const item = result.type === 'changeStream' ? 'change' : 'document';
  const source = result.type === 'documents' ? name : driver(`${name}.ToEnumerable()`);
  const printed = print(replacement === 'events' ? 'change.BackingDocument' : item, context);
  return lines([code`foreach (var ${item} in ${source})`, block('{', [printed], '}')]);
}

export function printResult(result: Variable, context: Context): Doc {
  const { type } = result;
  if (type === 'cursor' || type === 'changeStream' || type === 'documents') return printEach(result, context);
  const name = inserted(result, context);
  const fields = RESULT_FIELDS[type]?.(name);
  if (fields) return print(initialized(bson('new BsonDocument'), fields), context);
  const value = type === 'values' || type === 'names' ? bson(`new BsonArray(${name})`) : name;
  if (!context.program || type === 'reply') return print(value, context);
  if (type === 'optionalDocument')
    return print(`${name} ?? new BsonDocument("value", BsonNull.Value)`, context);
  return print(code`new BsonDocument("value", ${value})`, context);
}

function connect({ uri }: Connection): Doc[] {
  return [
    system(`var uri = Environment.GetEnvironmentVariable("MONGODB_URI") ?? ${quote(uri)};`),
    driver('using var client = new MongoClient(uri);'),
  ];
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const definitions = context.defined.flatMap((defined) => ['', defined]);
  return { body: lines([...(connection ? connect(connection) : []), body, ...definitions]) };
}
