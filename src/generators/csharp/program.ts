import { reaches } from '../../ir/blocks';
import { pascalCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { apart, code, lines, list, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { fieldsOf, isSeries, isWrittenOutput, itemOf } from '../conventions/results';
import type { ResultField } from '../conventions/results';
import type { Connection, Program } from '../generator';
import { apiOf, BLOCKING } from './api';
import type { Api } from './api';
import { wrapsEvents } from './calls';
import { bson, driver, linq, system } from './imports';
import { braced, call, ELEMENT, initialized, quote } from './literals';
import { unwrapped } from './types';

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

const definition = (namespace: string, text: string): Doc => system(bson(verbatim(text, [namespace])));

/** Prints canonical Extended JSON in a program, and the driver's own text in a snippet. */
export function print(value: Doc, context: Context): Doc {
  const printer = context.program
    ? context.define('Show', definition('MongoDB.Bson.IO', SHOW))
    : system('Console.WriteLine');
  return code`${call(printer, [value])};`;
}

export function readParameter(variable: Variable, context: Context): Doc {
  const reader = context.define('Parameter', definition('MongoDB.Bson.Serialization', PARAMETER));
  const value = `${reader}(${quote(settingOf(variable))})`;
  // A conversion would send 5.5 as 5.
  return variable.type === 'int32' ? `${value}.AsInt32` : unwrapped(value, variable.type);
}

const idsByIndex = (key: string, source: string, element: string): Doc =>
  linq(list(ELEMENT, [`"${key}"`, `new BsonDocument(${source}.Select(${element}))`]));

/** The driver's result classes print only their names, so their fields go into a document. */
function resultElement(field: ResultField, name: string, { type }: Variable): Doc {
  const value = `${name}.${pascalCase(field)}`;
  switch (field) {
    case 'insertedId':
      return `{ "${field}", ${name}["_id"] }`;
    case 'insertedIds':
      return idsByIndex(field, name, '(item, i) => new BsonElement($"{i}", item["_id"])');
    case 'upsertedId':
      return `{ "${field}", ${value}, ${value} is not null }`;
    case 'upsertedIds':
      return idsByIndex(field, `${name}.Upserts`, 'item => new BsonElement($"{item.Index}", item.Id)');
    case 'upsertedCount':
      return `{ "${field}", ${name}.${type === 'updateResult' ? 'UpsertedId is null ? 0 : 1' : 'Upserts.Count'} }`;
    default:
      return `{ "${field}", ${value} }`;
  }
}

/** Whether a change stream gives its events as ChangeStreamDocument. */
export function isWrapped(result: Variable, context: Context): boolean {
  const watch = result.type === 'changeStream' ? context.callOf(result) : undefined;
  return watch !== undefined && wrapsEvents(watch, context);
}

function printEach(result: Variable, api: Api, context: Context): Doc {
  if (result.type === 'cursor' && isWrittenOutput(result, context))
    return '// The pipeline writes to a collection, so there is nothing to print.';
  const name = context.name(result);
  return context.binding([{ name: itemOf(result), type: 'document', origin: 'generated' }], (item) =>
    braced(
      result.type === 'documents' ? `foreach (var ${item} in ${name})` : api.forEach(item, name, context),
      [print(isWrapped(result, context) ? `${item}.BackingDocument` : item, context)],
    ),
  );
}

export function printResult(result: Variable, api: Api, context: Context): Doc {
  const { type } = result;
  if (isSeries(result)) return printEach(result, api, context);
  const name = context.name(result);
  const fields = fieldsOf(result)?.map((field) => resultElement(field, name, result));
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

/** Gives the program a handler where it has clean-up to do. One that awaits has its task for that. */
function unwinding(body: Doc, api: Api, context: Context): Doc {
  if (apiOf({ body: context.script }, api) !== BLOCKING) return body;
  if (!reaches(context.script, (each) => each.kind === 'try' && each.cleanUp.length > 0)) return body;
  const reason =
    '// If nothing catches an exception, .NET may end the process without running finally blocks.';
  return lines([braced('try', [body]), braced('catch', [reason, 'throw;'])]);
}

export function program(body: Doc, connection: Connection | undefined, api: Api, context: Context): Program {
  return {
    body: apart([
      lines([...(connection ? connect(connection) : []), unwinding(body, api, context)]),
      ...context.defined,
    ]),
  };
}
