// What a program or a snippet shows, and what a program reads.
import { reference } from '../../ir/build';
import type { StatementOf } from '../../ir/statements';
import type { Variable, VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { isSeries, itemOf } from '../conventions/results';
import { use } from '../families/jvm/classes';
import { defineLast } from '../families/jvm/members';
import { readsEvents } from '../families/jvm/survey';
import { awaited, isEndless, TO_FUTURE } from './calls';
import { source } from './classes';
import { exactly, held } from './conversions';
import { call, quote } from './literals';
import { FOUND, shapeOfSupplied } from './shapes';
import { interpolated, shown } from './strings';

const STDOUT = 'private val stdout = new PrintStream(System.out, true, "UTF-8")';

const SHOW = `private val canonical = JsonWriterSettings.builder().outputMode(JsonMode.EXTENDED).build()

def show(document: Document): Unit = stdout.println(document.toJson(canonical))`;

const SHOW_RESULT: Partial<Record<VariableType, string>> = {
  insertOneResult:
    'def show(result: InsertOneResult): Unit = show(Document("insertedId" -> result.getInsertedId))',
  insertManyResult: `def show(result: InsertManyResult): Unit = {
  val ids = result.getInsertedIds.asScala.toSeq.sortBy { case (index, _) => index }
  show(Document("insertedIds" -> Document.fromSeq(ids.map { case (index, id) => index.toString -> id })))
}`,
  updateResult: `def show(result: UpdateResult): Unit = {
  val upserted = Option(result.getUpsertedId)
  val counts = Document(
    "matchedCount" -> result.getMatchedCount,
    "modifiedCount" -> result.getModifiedCount,
    "upsertedCount" -> upserted.size
  )
  show(counts ++ upserted.map("upsertedId" -> _))
}`,
  deleteResult:
    'def show(result: DeleteResult): Unit = show(Document("deletedCount" -> result.getDeletedCount))',
  bulkWriteResult: `def show(result: BulkWriteResult): Unit = {
  val ids = result.getUpserts.asScala.toSeq.map(upsert => upsert.getIndex.toString -> upsert.getId)
  show(Document(
    "insertedCount" -> result.getInsertedCount,
    "matchedCount" -> result.getMatchedCount,
    "modifiedCount" -> result.getModifiedCount,
    "deletedCount" -> result.getDeletedCount,
    "upsertedCount" -> ids.size,
    "upsertedIds" -> Document.fromSeq(ids)
  ))
}`,
};

const PARAMETER = `def parameter(name: String): BsonValue = {
  val json = sys.env.getOrElse(name, sys.error(s"Set $name to a value in Extended JSON"))
  BsonDocument(s"""{"value": $json}""").get("value")
}`;

/** A JDK before 19 would print in the locale's encoding. */
const printer = (context: Context): string =>
  context.program ? `${defineLast('stdout', source(STDOUT), context)}.println` : 'println';

function show(document: Doc, context: Context): Doc {
  printer(context);
  return call(defineLast('show', source(SHOW), context), document);
}

export function printValue({ value }: StatementOf<'printValue'>, context: Context): Doc {
  if (context.program) return show(held(value, 'Document', context), context);
  return call('println', shown(value, context));
}

export function printText({ parts, isError }: StatementOf<'printText'>, context: Context): Doc {
  const callee = isError ? 'Console.err.println' : printer(context);
  if (!parts.length) return `${callee}()`;
  return call(callee, parts.length === 1 ? shown(parts[0]!, context) : interpolated(parts, context));
}

function printSeries(result: Variable, context: Context): Doc {
  const [name, item] = [context.name(result), itemOf(result)];
  const isTyped = result.type === 'changeStream' && !readsEvents(context);
  const print = context.program ? show(item, context) : `println(${item}${isTyped ? '' : '.toJson()'})`;
  if (isEndless(result, context))
    return awaited(code`${name}.foldLeft(())((_, ${item}) => ${print})${TO_FUTURE}`, context);
  const items = result.type === 'cursor' ? awaited(code`${name}${TO_FUTURE}`, context) : name;
  return context.program ? code`${items}.foreach(show)` : code`${items}.foreach(${item} => ${print})`;
}

export function printResult(statement: StatementOf<'printResult'>, context: Context): Doc {
  const { result } = statement;
  if (isSeries(result)) return printSeries(result, context);
  const name = context.name(result);
  const value = reference(result, statement);
  if (!context.program) return call('println', result.type.endsWith('Result') ? name : shown(value, context));
  const overload = SHOW_RESULT[result.type];
  if (overload || result.type === 'reply') {
    const doc = show(name, context);
    if (overload) defineLast(`show ${result.type}`, source(overload), context);
    return doc;
  }
  if (result.type !== 'optionalDocument') return show(use('Document', `("value" -> ${name})`), context);
  const found = held(value, FOUND, context);
  return show(code`${found}.getOrElse(${source('Document("value" -> BsonNull())')})`, context);
}

export function readParameter(variable: Variable, context: Context): Doc {
  const parameter = defineLast('parameter', source(PARAMETER), context);
  return exactly(`${parameter}(${quote(settingOf(variable))})`, shapeOfSupplied(variable, context));
}
