// The debug messages of Spring Data's MongoTemplate and ReactiveMongoTemplate.
import { subHandle } from '../evaluator/driver/handles';
import type { Evaluation } from '../evaluator/vocabulary';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { OperationName } from '../ir/operations';
import { someValue } from '../ir/values';
import type { Value } from '../ir/values';
import { outline } from '../pasted/outline';
import { carryOut, databaseHandle, readCommand } from './commands';
import { Fragment } from './fragment';
import { isReplacement } from './plans';
import { SPRING_MESSAGE, withoutColours } from './records';
import type { LogRecord } from './records';

type Part = Span & { readonly text: string };

const LABEL = / (?:(fields|sort):|for (class|field):|and (update|replacement):|in (collection):?) /g;
const WINDOW = "a find's limit and skip";
const MAPPING =
  'this query as it is sent: it has the Java properties, such as id for _id, and an ObjectId as a string';
const MODIFYING = 'whether this upserts, or which version of the document it returns';

/** Each message's operation, and what the message does not say of it. */
const MESSAGES: Readonly<Record<string, readonly [OperationName, unsaid?: string]>> = {
  find: ['find', WINDOW],
  'Executing query': ['find', WINDOW],
  findOne: ['findOne', MAPPING],
  findAndModify: ['findOneAndUpdate', MODIFYING],
  findAndReplace: ['findOneAndReplace', MODIFYING],
  findAndRemove: ['findOneAndDelete', MAPPING],
  'Calling update': ['updateOne', 'whether an update upserts or changes many documents; this changes one'],
  Remove: ['deleteMany', 'whether a remove takes one document or all that match; this takes all'],
  'Executing count': ['countDocuments'],
  'Executing findDistinct': ['distinct'],
  'Executing aggregation': ['aggregate'],
  'Streaming aggregation': ['aggregate'],
};

/** The message's parts by their labels. The first has none, and is called `query`. */
function partsOf(message: string, offset: number): Map<string, Part> {
  const parts = new Map<string, Part>();
  let [name, from] = ['query', 0];
  const close = (to: number): unknown =>
    parts.set(name, { text: message.slice(from, to), start: offset + from, end: offset + to });
  for (const label of outline(message).code.matchAll(LABEL)) {
    close(label.index);
    [name, from] = [label.slice(1).find(Boolean)!, label.index + label[0].length];
  }
  close(message.length);
  return parts;
}

/** Java's `Document{{name=1}}` quotes nothing, so only numbers, booleans and single words can be read from it. */
function asJson({ text, ...at }: Part): string {
  return text.replace(/Document\{\{|\}\}|[^\s,=[\]{}][^,=[\]{}]*=?/g, (token) => {
    if (token === '}}' || token === 'Document{{') return token.at(-1)!;
    if (token.endsWith('=')) return `${JSON.stringify(token.slice(0, -1))}:`;
    if (/^(-?\d+(\.\d+)?|true|false|null)$/.test(token)) return token;
    if (/^[$a-z][\w.$]*$/i.test(token)) return JSON.stringify(token);
    return refuse('truncated-query', 'Spring Data logged these fields without their types', at);
  });
}

function valueOf(part: Part | undefined, evaluation: Evaluation): Value | undefined {
  if (!part || part.text === 'null') return undefined;
  if (part.text.includes('{ "$java" : '))
    refuse('truncated-query', 'Spring Data logged a Java object here in place of its BSON', part);
  const isJava = part.text.startsWith('Document{{');
  const fragment = new Fragment(isJava ? asJson(part) : part.text, part.start, 'json');
  fragment.check(part, evaluation.warn);
  if (isJava && someValue(fragment.value, ({ kind }) => kind === 'string'))
    evaluation.warn(
      'incomplete-log',
      'Spring Data logs fields without their types; words are read as strings',
      part,
    );
  return fragment.value;
}

export function readSpring({ text, offset }: LogRecord, evaluation: Evaluation): void {
  const line = withoutColours(text).trimEnd();
  const found = SPRING_MESSAGE.exec(line)!;
  const from = found.index + found[0].length;
  const at = { start: offset + found.index, end: offset + line.length };
  if (found[1] === 'replace one') refuse('truncated-query', 'Spring Data does not log the replacement', at);
  const [named, unsaid] = MESSAGES[found[1] ?? found[2]!]!;
  const parts = partsOf(line.slice(from), offset + from);
  const [query, projection, sort, update, replacement] = [
    'query',
    'fields',
    'sort',
    'update',
    'replacement',
  ].map((label) => valueOf(parts.get(label), evaluation));
  if (named === 'aggregate' && query?.kind === 'document') return readCommand(query, evaluation);

  // Only the message of a remove ends in a full stop.
  const collection = parts.get('collection')?.text.replace(named === 'deleteMany' ? /\.$/ : /^$/, '');
  if (!collection) return refuse('truncated-query', 'the line was cut short: it names no collection', at);
  const field = parts.get('field');
  const terms = field ? [build.string(field.text, field), query] : [query, update ?? replacement];
  const operation = named === 'updateOne' && isReplacement(update) ? 'replaceOne' : named;
  const handle = subHandle(
    databaseHandle(undefined, at, evaluation),
    build.string(collection, at),
    at,
    evaluation,
  );
  carryOut({ operation, terms, options: build.record({ projection, sort }, at).entries }, handle, evaluation);
  if (unsaid) evaluation.warn('incomplete-log', `Spring Data does not log ${unsaid}`, at);
}
