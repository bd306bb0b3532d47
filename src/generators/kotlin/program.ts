import { reference } from '../../ir/build';
import { NOWHERE } from '../../ir/node';
import type { StatementOf } from '../../ir/statements';
import { typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { apart, block, code, lines, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { isSeries } from '../conventions/results';
import { source, use } from '../families/jvm/classes';
import { isInspected } from '../families/jvm/inspection';
import { constantsOf } from '../families/jvm/members';
import { narrowedType } from '../families/jvm/narrowing';
import { invoke } from '../families/jvm/syntax';
import { settingsLinks } from '../families/jvm/settings';
import { printsText } from '../families/jvm/survey';
import { asDeclared, receiver } from '../families/jvm/types';
import type { Connection, Program } from '../generator';
import type { Kotlin } from './driver';
import { syntax, quote } from './literals';
import { jsonOf } from './strings';
import { operandName } from './types';

const OUT = 'private val OUT = PrintStream(System.out, true, Charsets.UTF_8)';

const SHOW = `private val CANONICAL = JsonWriterSettings.builder().outputMode(JsonMode.EXTENDED).build()
${OUT}

private fun show(document: Bson) = OUT.println(document.toBsonDocument().toJson(CANONICAL))`;

const SHOW_RESULT: Partial<Record<VariableType, string>> = {
  insertOneResult:
    'private fun show(result: InsertOneResult) = show(Document("insertedId", result.insertedId))',
  insertManyResult: `private fun show(result: InsertManyResult) =
    show(Document("insertedIds", result.insertedIds.mapKeys { it.key.toString() }))`,
  updateResult: `private fun show(result: UpdateResult) {
    val fields = Document("matchedCount", result.matchedCount)
        .append("modifiedCount", result.modifiedCount)
        .append("upsertedCount", if (result.upsertedId == null) 0 else 1)
    result.upsertedId?.let { fields["upsertedId"] = it }
    show(fields)
}`,
  deleteResult:
    'private fun show(result: DeleteResult) = show(Document("deletedCount", result.deletedCount))',
  bulkWriteResult: `private fun show(result: BulkWriteResult) = show(
    Document("insertedCount", result.insertedCount)
        .append("matchedCount", result.matchedCount)
        .append("modifiedCount", result.modifiedCount)
        .append("deletedCount", result.deletedCount)
        .append("upsertedCount", result.upserts.size)
        .append("upsertedIds", result.upserts.associate { it.index.toString() to it.id }),
)`,
};

// Written in place, the ?: would draw a warning once the compiler has seen the document checked for null.
const SHOW_FOUND = 'private fun showFound(document: Document?) = show(document ?: Document("value", null))';

const PARAMETER = `private fun parameter(name: String): Any {
    val json = System.getenv(name) ?: run {
        System.err.println("Set $name to a value in Extended JSON")
        exitProcess(1)
    }
    // The default codec would make a java.util.UUID, which the client refuses to send.
    return Document.parse("""{"value": $json}""", DocumentCodec())["value"] ?: BsonNull.VALUE
}`;

const show = (context: Context): string => context.define('show', source(SHOW));

export function printValue({ value }: StatementOf<'printValue'>, context: Context): Doc {
  if (context.program) return invoke(syntax, show(context), [context.value(value)]);
  const isDocument = typeOf(value) === 'document';
  return invoke(syntax, 'println', [
    isDocument ? pair(receiver(value, context), '.toJson()') : context.value(value),
  ]);
}

function printPlainly(result: Variable, name: string, { each, context }: Kotlin): Doc {
  switch (result.type) {
    case 'changeStream':
      return `${name}.${each(result, context)} { println(it) }`;
    case 'reply':
      return `println(${name}.toJson())`;
    case 'optionalDocument':
      return code`println(${jsonOf(reference(result, NOWHERE), name, context)})`;
    default:
      return isSeries(result)
        ? `${name}.${each(result, context)} { println(it.toJson()) }`
        : `println(${name})`;
  }
}

export function printResult({ result }: StatementOf<'printResult'>, kotlin: Kotlin): Doc {
  const { each, context } = kotlin;
  const name = context.name(result);
  if (!context.program) return printPlainly(result, name, kotlin);
  show(context);
  if (isSeries(result)) return `${name}.${each(result, context)} { show(it) }`;
  const overload = SHOW_RESULT[result.type];
  if (overload) context.define(`show ${result.type}`, source(overload));
  if (overload || result.type === 'reply') return `show(${name})`;
  if (result.type === 'optionalDocument')
    return `${context.define('showFound', source(SHOW_FOUND))}(${name})`;
  return code`show(${use('Document')}("value", ${name}))`;
}

export function readParameter(variable: Variable, context: Context): Doc {
  const parameter = context.define('parameter', needs('exitProcess', source(PARAMETER)));
  const value = `${parameter}(${quote(settingOf(variable))})`;
  // A conversion would send 5.5 as 5.
  const exact = variable.type === 'int32' ? 'int32' : narrowedType(variable, context);
  if (exact) return code`${value} as ${source(operandName(exact))}`;
  const keepsNull =
    variable.type === 'optionalDocument' || (variable.type === 'any' && isInspected(variable, context));
  return asDeclared(
    keepsNull ? code`${value}.takeUnless { it is ${use('BsonNull')} }` : value,
    variable.type,
    syntax,
  );
}

function connected(body: Doc, { uri }: Connection): Doc {
  return lines([
    `val uri = System.getenv("MONGODB_URI") ?: ${quote(uri)}`,
    pair(
      source('val settings = MongoClientSettings.builder()'),
      settingsLinks(source('ConnectionString(uri)')),
    ),
    '',
    block(source('MongoClient.create(settings).use { client ->'), [body], '}'),
  ]);
}

export function program(body: Doc, connection: Connection | undefined, kotlin: Kotlin): Program {
  const { context } = kotlin;
  const main = block(
    kotlin.main(Boolean(connection), context),
    [connection ? connected(body, connection) : body],
    '}',
  );
  const out = printsText(context) && !context.isDefined('show') ? [source(OUT)] : [];
  return { body: apart([...constantsOf(context), main, ...context.defined, ...out]) };
}
