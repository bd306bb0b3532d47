import type { Document } from 'bson';
import { plainNumbers } from './printed';
import type { Exchange } from './proxy';

/** The user's own values, which must keep their types and order. */
const VERBATIM =
  /^(filter|query|q|u|update|documents|pipeline|let|arrayFilters|validator|partialFilterExpression)$/;
/** Ordered documents, in which a driver may write 1 as any type of number. */
const ORDERED = /^(sort|hint|key|index|projection|fields|min|max)$/;
const SESSION = /^(lsid|txnNumber|\$clusterTime)$/;

/** What means the same when it is left out. */
const DEFAULTS: Record<string, unknown[]> = {
  $readPreference: [{ mode: 'primary' }, { mode: 'primaryPreferred' }],
  authorizedCollections: [false],
  awaitData: [false],
  bypassDocumentValidation: [false],
  capped: [false],
  comment: [null],
  cursor: [{}],
  filter: [{}],
  maxTimeMS: [0],
  multi: [false],
  nameOnly: [false],
  new: [false],
  ordered: [true],
  query: [{}],
  readConcern: [{}],
  remove: [false],
  upsert: [false],
};

const isDefault = (key: string, value: unknown) =>
  DEFAULTS[key]?.some((usual) => JSON.stringify(usual) === JSON.stringify(value));

const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

function settings(value) {
  const plain = plainNumbers(value);
  if (Array.isArray(value)) return value.map(settings);
  if (typeof plain !== 'object' || plain === null) return plain;
  const fields = Object.entries(value).map(([key, field]): [string, unknown] => [
    key,
    VERBATIM.test(key) ? field : ORDERED.test(key) ? plainNumbers(field) : settings(field),
  ]);
  return Object.fromEntries(
    fields.filter(([key, field]) => !SESSION.test(key) && !isDefault(key, field)).sort(byKey),
  );
}

/** Takes out what drivers decide for themselves in the commands that they compose. */
function withoutDriverChoices(command: Document): Document {
  const { pipeline, limit, singleBatch, batchSize, ...rest } = command;
  if (command.find && plainNumbers(limit ?? 0) === 1) return { ...rest, limit };
  if (pipeline?.at(-1)?.$group?.n?.$sum?.$numberInt === '1') {
    const [match, ...paging] = pipeline.slice(0, -1);
    return { ...rest, pipeline: [match, ...plainNumbers(paging), 'count'] };
  }
  if (pipeline?.[0]?.$changeStream) {
    const { fullDocument = 'default', ...options } = pipeline[0].$changeStream;
    return { ...rest, pipeline: [settings({ fullDocument, ...options }), ...pipeline.slice(1)] };
  }
  if (command.explain) return { ...rest, explain: { ...command.explain, $db: command.$db } };
  if (command.listCollections) return { ...rest, nameOnly: false };
  return command;
}

/** Drivers differ in how many of a bulk's writes they put in one command. */
export function writeByWrite(command: Document): Document[] {
  const list = ['documents', 'updates', 'deletes'].find((key) => key in command);
  return list ? command[list].map((write) => ({ ...command, [list]: [write] })) : [command];
}

const DEFAULT_AWAIT_TIME_MS = 1000;

/** The commands that a script sent, in a form that is the same for every driver that sent the same thing. */
export function comparableCommands(exchanges: Exchange[]): Document[] {
  const commands = exchanges
    .filter(({ name }) => name !== 'getMore')
    .flatMap(({ command }) => writeByWrite(withoutDriverChoices(command)));
  const { maxTimeMS = DEFAULT_AWAIT_TIME_MS } =
    exchanges.find(({ name }) => name === 'getMore')?.command ?? {};
  return [...commands, { maxAwaitTimeMS: maxTimeMS }].map(settings);
}

const VARYING = /^(\$clusterTime|operationTime|uuid|_data)$/;
const WRITE_RESULT = /^(inserted|matched|modified|deleted|upserted)(Count|Ids?)$/;

/** mongosh reads every number as JavaScript's, so the types of numbers are left to the data and the commands. */
export function comparableResults(documents: Document[]): Document[] {
  return plainNumbers(documents).map((document) => {
    const { queryPlanner, executionStats } = document;
    if (queryPlanner) return { query: queryPlanner.parsedQuery, returned: executionStats?.nReturned };
    if (Object.keys(document).every((key) => WRITE_RESULT.test(key))) {
      return Object.fromEntries(Object.entries(document).sort(byKey));
    }
    // An index keeps its options in the order in which its driver happened to send them.
    if (document.v && document.key) return settings(document);
    return JSON.parse(JSON.stringify(document, (key, value) => (VARYING.test(key) ? undefined : value)));
  });
}
