import type { StatementOf } from '../../ir/statements';
import { typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { apart, block, code, lines, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { isSeries } from '../conventions/results';
import { source } from '../families/jvm/classes';
import { constantsOf } from '../families/jvm/members';
import { narrowedType } from '../families/jvm/narrowing';
import { settingsLinks } from '../families/jvm/settings';
import { printsText } from '../families/jvm/survey';
import { invoke } from '../families/jvm/syntax';
import { asDeclared, receiver } from '../families/jvm/types';
import type { Connection, Program } from '../generator';
import { throwsClause } from './interruption';
import { quote, syntax } from './literals';
import { boxed, operandName } from './types';

const SHOW = `private static void show(Bson document) {
    OUT.println(document.toBsonDocument().toJson(CANONICAL));
}`;

const OUT =
  'private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);';

const CONSTANTS = `${OUT}
private static final JsonWriterSettings CANONICAL =
    JsonWriterSettings.builder().outputMode(JsonMode.EXTENDED).build();`;

const SHOW_RESULT: Partial<Record<VariableType, string>> = {
  insertOneResult: `private static void show(InsertOneResult result) {
    show(new Document("insertedId", result.getInsertedId()));
}`,
  insertManyResult: `private static void show(InsertManyResult result) {
    Document ids = new Document();
    result.getInsertedIds().forEach((index, id) -> ids.append(index.toString(), id));
    show(new Document("insertedIds", ids));
}`,
  updateResult: `private static void show(UpdateResult result) {
    BsonValue id = result.getUpsertedId();
    Document fields = new Document("matchedCount", result.getMatchedCount())
        .append("modifiedCount", result.getModifiedCount())
        .append("upsertedCount", id == null ? 0 : 1);
    if (id != null) {
        fields.append("upsertedId", id);
    }
    show(fields);
}`,
  deleteResult: `private static void show(DeleteResult result) {
    show(new Document("deletedCount", result.getDeletedCount()));
}`,
  bulkWriteResult: `private static void show(BulkWriteResult result) {
    Document ids = new Document();
    result.getUpserts().forEach(upsert -> ids.append(String.valueOf(upsert.getIndex()), upsert.getId()));
    show(new Document("insertedCount", result.getInsertedCount())
        .append("matchedCount", result.getMatchedCount())
        .append("modifiedCount", result.getModifiedCount())
        .append("deletedCount", result.getDeletedCount())
        .append("upsertedCount", ids.size())
        .append("upsertedIds", ids));
}`,
};

const PARAMETER = `private static Object parameter(String name) {
    String json = System.getenv(name);
    if (json == null) {
        System.err.println("Set " + name + " to a value in Extended JSON");
        System.exit(1);
    }
    // The default codec would make a java.util.UUID, which the client refuses to send.
    return Document.parse("{\\"value\\": " + json + "}", new DocumentCodec()).get("value");
}`;

export const show = (context: Context): string => context.define('show', source(SHOW));

export function printValue({ value }: StatementOf<'printValue'>, context: Context): Doc {
  if (context.program) return pair(invoke(syntax, show(context), [context.value(value)]), ';');
  const isDocument = typeOf(value) === 'document';
  const doc = isDocument ? pair(receiver(value, context), '.toJson()') : context.value(value);
  return pair(invoke(syntax, 'System.out.println', [value.kind === 'null' ? '"null"' : doc]), ';');
}

function printPlainly(result: Variable, name: string, context: Context): string {
  switch (result.type) {
    case 'changeStream':
      return `${name}.forEachRemaining(System.out::println);`;
    case 'reply':
      return `System.out.println(${name}.toJson());`;
    case 'optionalDocument':
      return `System.out.println(${name} == null ? "null" : ${name}.toJson());`;
    default: {
      if (!isSeries(result)) return `System.out.println(${name});`;
      const item = context.fresh('doc');
      return `${name}.forEach(${item} -> System.out.println(${item}.toJson()));`;
    }
  }
}

export function printResult({ result }: StatementOf<'printResult'>, context: Context): Doc {
  const name = context.name(result);
  if (!context.program) return printPlainly(result, name, context);
  show(context);
  if (isSeries(result))
    return `${name}.forEach${result.type === 'changeStream' ? 'Remaining' : ''}(Main::show);`;
  const overload = SHOW_RESULT[result.type];
  if (overload) context.define(`show ${result.type}`, source(overload));
  if (overload || result.type === 'reply') return `show(${name});`;
  const start = syntax.constructorOf('Document');
  if (result.type === 'optionalDocument')
    return code`show(${name} == null ? ${start}("value", null) : ${name});`;
  return code`show(${start}("value", ${name}));`;
}

export function readParameter(variable: Variable, context: Context): Doc {
  const parameter = context.define('parameter', source(PARAMETER));
  const value = `${parameter}(${quote(settingOf(variable))})`;
  // A conversion would send 5.5 as 5.
  const exact = variable.type === 'int32' ? 'int32' : narrowedType(variable, context);
  return exact
    ? code`(${source(boxed(operandName(exact)))}) ${value}`
    : asDeclared(value, variable.type, syntax);
}

function connected(body: Doc, { uri }: Connection): Doc {
  return lines([
    `String uri = System.getenv().getOrDefault("MONGODB_URI", ${quote(uri)});`,
    code`${source('MongoClientSettings settings = MongoClientSettings.builder()')}${settingsLinks(source('new ConnectionString(uri)'))};`,
    '',
    block(source('try (MongoClient client = MongoClients.create(settings)) {'), [body], '}'),
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const main = block(
    `public static void main(String[] args)${throwsClause(context.script)} {`,
    [connection ? connected(body, connection) : body],
    '}',
  );
  const printing = context.isDefined('show') ? [source(CONSTANTS)] : printsText(context) ? [source(OUT)] : [];
  const fields = [...printing, ...constantsOf(context)];
  const constants = fields.length ? [lines(fields)] : [];
  return { body: block('public class Main {', [apart([...constants, main, ...context.defined])], '}') };
}
