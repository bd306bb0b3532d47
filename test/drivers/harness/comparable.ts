import type { Document } from 'bson';
import { isDeepStrictEqual } from 'node:util';
import { plainNumbers } from './printed';
import type { Exchange } from './proxy';

// Whatever this file does not name must be equal in type and in order. Each rule has its limits in test/harness/.

const SESSION = /^(lsid|txnNumber|\$clusterTime)$/;
/** The user's own values, which are not settings even where they are plain numbers. */
const VALUES = /^(comment)$/;
/** Ordered documents, in which a driver may write a field's 1 as any type of number. */
const DIRECTIONS = /^(sort|hint|key|index|projection|fields)$/;
/** Documents of named settings, which a driver composes in its own order. */
const COMPOSED = /^(collation|cursor|readConcern|writeConcern|\$readPreference|timeseries|clusteredIndex)$/;
/** Lists of such documents, by the command that holds them. */
const STATEMENTS: Record<string, string> = { update: 'updates', delete: 'deletes', createIndexes: 'indexes' };
const WRITES: Record<string, string> = { insert: 'documents', update: 'updates', delete: 'deletes' };

const EVERY_COMMAND = { $readPreference: { mode: 'primary' }, maxTimeMS: 0, readConcern: {} };
const VALIDATED = { bypassDocumentValidation: false };

/** What means the same when it is left out, by the command or the list that holds it. */
const DEFAULTS: Record<string, Document> = {
  aggregate: VALIDATED,
  count: { query: {} },
  create: { capped: false },
  delete: { ordered: true },
  distinct: { query: {} },
  dropDatabase: { comment: null },
  find: { filter: {}, projection: {}, awaitData: false, limit: 0, skip: 0 },
  findAndModify: { ...VALIDATED, query: {}, fields: {}, sort: {}, new: false, remove: false, upsert: false },
  insert: { ...VALIDATED, ordered: true },
  listCollections: { filter: {}, cursor: {}, nameOnly: false, authorizedCollections: false },
  listIndexes: { cursor: {} },
  update: { ...VALIDATED, ordered: true },
  updates: { multi: false, upsert: false },
  $changeStream: { fullDocument: 'default' },
};

const isDocument = (value: unknown): value is Document =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const mapValues = (document: Document, change: (value, key: string) => unknown): Document =>
  Object.fromEntries(Object.entries(document).map(([key, value]) => [key, change(value, key)]));

const without = (document: Document, drops: (key: string, value) => boolean): Document =>
  Object.fromEntries(Object.entries(document).filter(([key, value]) => !drops(key, value)));

const sorted = (document: Document): Document =>
  Object.fromEntries(Object.entries(document).sort(([a], [b]) => (a < b ? -1 : 1)));

/** A number of any type as a plain one, and anything else as it is. */
function plainNumber(value) {
  const plain = plainNumbers(value ?? null);
  return typeof plain === 'number' ? plain : value;
}

function setting(value, key: string) {
  if (VALUES.test(key)) return value;
  if (isDocument(value) && DIRECTIONS.test(key)) return mapValues(value, plainNumber);
  if (isDocument(value) && COMPOSED.test(key)) return settings(value);
  return plainNumber(value);
}

/** A reactive driver passes on a subscriber's demand for everything as the largest batch there is. */
const isUnboundedBatch = (key: string, value) => key === 'batchSize' && value === 2 ** 31 - 1;

function settings(document: Document, defaults: Document = {}): Document {
  const isDefault = (key: string, value) =>
    isUnboundedBatch(key, value) || (key in defaults && isDeepStrictEqual(value, defaults[key]));
  return sorted(without(mapValues(document, setting), isDefault));
}

const COUNTING = { $group: { _id: { $numberInt: '1' }, n: { $sum: { $numberInt: '1' } } } };

/** The pipeline that the CRUD specification gives for countDocuments, whose skip and limit the driver types. */
function isCount(pipeline: Document[]): boolean {
  const stages = pipeline.map((stage) => Object.keys(stage)).join(' ');
  return (
    /^\$match (\$skip )?(\$limit )?\$group$/.test(stages) && isDeepStrictEqual(pipeline.at(-1), COUNTING)
  );
}

function comparablePipeline(pipeline: Document[]): Document[] {
  const [first, ...rest] = pipeline;
  if (isCount(pipeline)) return [first, ...plainNumbers(rest)];
  if (!first?.$changeStream) return pipeline;
  return [{ ...first, $changeStream: settings(first.$changeStream, DEFAULTS.$changeStream) }, ...rest];
}

/** How findOne closes its cursor is the driver's choice: a single batch, of one document or of one more. */
const closesFindOne = (key: string, value) =>
  key === 'singleBatch' || (key === 'batchSize' && (value === 1 || value === 2));

/** The Node driver adds this to the write concern that ends a transaction. The others add it only when they try again. */
const NODE_ENDING = { wtimeout: 10_000 };

function comparableCommand(sent: Document): Document {
  const [name] = Object.keys(sent);
  const command = settings(
    without(sent, (key) => SESSION.test(key)),
    { ...EVERY_COMMAND, ...DEFAULTS[name] },
  );
  const list = STATEMENTS[name];
  if (Array.isArray(command[list]))
    command[list] = command[list].map((item) => settings(item, DEFAULTS[list]));
  if (name === 'aggregate' && Array.isArray(command.pipeline))
    command.pipeline = comparablePipeline(command.pipeline);
  if (name === 'explain')
    command.explain = comparableCommand({ ...sent.explain, $db: sent.explain.$db ?? sent.$db });
  if (/^(commit|abort)Transaction$/.test(name) && command.writeConcern)
    command.writeConcern = settings(command.writeConcern, NODE_ENDING);
  // mongosh names a user with its database, where the name alone means the same.
  if (name === 'usersInfo' && command.usersInfo?.db === command.$db)
    command.usersInfo = command.usersInfo.user;
  const isFindOne = name === 'find' && command.limit === 1;
  return { [name]: command[name], ...(isFindOne ? without(command, closesFindOne) : command) };
}

const OPENS_TRANSACTION = /^(startTransaction|readConcern)$/;

/** Drivers differ in how many of a bulk's writes they put in one command. */
export function writeByWrite(command: Document): Document[] {
  const list = WRITES[Object.keys(command)[0]];
  if (!Array.isArray(command[list]) || !command[list].length) return [command];
  const later = command.startTransaction ? without(command, (key) => OPENS_TRANSACTION.test(key)) : command;
  return command[list].map((write, index) => ({ ...(index === 0 ? command : later), [list]: [write] }));
}

const READS = /^(find|aggregate|distinct|count)$/;

/**
 * Gives each transaction a number in place of its ids. Outside one, a session shows only in that a read asks for the
 * time of the session's last operation. Whether a write asks for it too depends on the driver's version.
 */
function withSessionsShown(commands: Document[]): Document[] {
  const transactions: string[] = [];
  return commands.map((sent) => {
    const command = { ...sent };
    if (sent.readConcern?.afterClusterTime) {
      const isShown = sent.startTransaction || READS.test(Object.keys(sent)[0]);
      command.readConcern = without(sent.readConcern, (key) => key === 'afterClusterTime');
      if (isShown) command.readConcern.afterClusterTime = true;
    }
    if (sent.autocommit !== false) return command;
    const id = JSON.stringify([sent.lsid, sent.txnNumber]);
    if (!transactions.includes(id)) transactions.push(id);
    return { ...command, transaction: transactions.indexOf(id) + 1 };
  });
}

const DEFAULT_AWAIT_TIME_MS = 1000;

/** The commands that a script sent, in a form that is the same for every driver that sent the same thing. */
export function comparableCommands(exchanges: Exchange[]): Document[] {
  const sent = exchanges.filter(({ name }) => name !== 'getMore').map(({ command }) => command);
  const commands = withSessionsShown(sent).flatMap(writeByWrite).map(comparableCommand);
  const { maxTimeMS = DEFAULT_AWAIT_TIME_MS } =
    exchanges.find(({ name }) => name === 'getMore')?.command ?? {};
  return [...commands, { maxAwaitTimeMS: plainNumber(maxTimeMS) }];
}

const CLUSTER_TIMES = /^(\$clusterTime|operationTime)$/;
const WRITE_RESULT = /^(inserted|matched|modified|deleted|upserted)(Count|Ids?)$/;

const holds = (document: Document, ...keys: string[]) => keys.every((key) => key in document);

/** The server's own documents are told from the user's by all of the fields that they always have. */
function comparableResult(document: Document): Document {
  if (holds(document, 'explainVersion', 'queryPlanner', 'ok')) {
    const { namespace, parsedQuery } = document.queryPlanner;
    return { namespace, parsedQuery, returned: document.executionStats?.nReturned };
  }
  if (holds(document, 'ok', '$clusterTime')) return without(document, (key) => CLUSTER_TIMES.test(key));
  if (holds(document, 'name', 'type', 'options', 'info') && document.info?.readOnly !== undefined) {
    return { ...document, info: without(document.info, (key) => key === 'uuid') };
  }
  if (holds(document, 'operationType') && document._id?._data) {
    return { ...document, _id: without(document._id, (key) => key === '_data') };
  }
  // An index keeps its options in the order in which its driver happened to send them.
  const isIndex = holds(document, 'v', 'name') && isDocument(document.key);
  return isIndex || Object.keys(document).every((key) => WRITE_RESULT.test(key))
    ? sorted(document)
    : document;
}

/** mongosh reads every number as JavaScript's, so the types of numbers are left to the data and the commands. */
export function comparableResults(documents: Document[]): Document[] {
  return plainNumbers(documents).map(comparableResult);
}
