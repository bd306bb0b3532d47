import { applicationDatabase, clientOf, subHandle } from '../evaluator/driver/handles';
import { perform } from '../evaluator/driver/methods';
import { keywordsIn } from '../evaluator/signatures';
import type { Evaluation, Handle } from '../evaluator/vocabulary';
import * as build from '../ir/build';
import { Refusal, refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { lookUp } from '../ir/tables';
import { fieldOf, isEmpty } from '../ir/values';
import type { DocumentValue, Entry, Value } from '../ir/values';
import { Fields, withoutKeys } from './fields';
import type { Plan } from './fields';
import { PLANNERS } from './plans';

/** What drivers and routers add to a command. Every field that starts with $ is of this kind too. */
const ENVELOPE = new Set(
  `lsid txnNumber txnRetryCounter autocommit startTransaction stmtId stmtIds coordinator apiVersion apiStrict
  apiDeprecationErrors shardVersion databaseVersion clientOperationKey mayBypassWriteBlocking maxTimeMSOpOnly
  usesDefaultMaxTimeMS fromMongos fromRouter needsMerge includeQueryStatsMetrics versionContext`.split(/\s+/),
);

/** Without a $db, only its name tells a command from an application's other JSON lines. */
const OTHER_COMMANDS = new Set(
  `explain ping hello isMaster ismaster buildInfo hostInfo serverStatus connectionStatus dbStats collStats connPoolStats
  dataSize dbHash profile validate compact mapReduce bulkWrite currentOp killOp getLog logRotate top fsync collMod reIndex
  convertToCapped renameCollection listDatabases listCommands listShards shardCollection enableSharding usersInfo rolesInfo
  getParameter setParameter getCmdLineOpts createSearchIndexes updateSearchIndex dropSearchIndex`.split(
    /\s+/,
  ),
);
const COMMAND_FAMILIES =
  /^(?:replSet|planCache)[A-Z]|^(?:create|update|drop|grant\w+To|revoke\w+From)(?:User|Role)$/;

const LISTS: Readonly<Record<string, string>> = { insert: 'documents', update: 'updates', delete: 'deletes' };

export function isCommand(document: DocumentValue): boolean {
  const name = document.entries[0]?.key ?? '$';
  const isKnown = Object.hasOwn(PLANNERS, name) || OTHER_COMMANDS.has(name) || COMMAND_FAMILIES.test(name);
  return isKnown || (!name.startsWith('$') && fieldOf(document, '$db') !== undefined);
}

function withoutEnvelope(command: DocumentValue): DocumentValue {
  const entries = command.entries.flatMap((entry): Entry[] => {
    const { key, value } = entry;
    if (key.startsWith('$') || ENVELOPE.has(key)) return [];
    if (value.kind !== 'document') return [entry];
    if (key === 'explain') return [{ ...entry, value: withoutEnvelope(value) }];
    if (key !== 'readConcern' && key !== 'writeConcern') return [entry];
    const concern = withoutKeys(value, ({ key }) => key === 'afterClusterTime' || key === 'provenance');
    return isEmpty(concern) ? [] : [{ ...entry, value: concern }];
  });
  return build.document(entries, command);
}

/** The named database, or the application's own `db`. */
export function databaseHandle(name: Value | undefined, at: Span, evaluation: Evaluation): Handle {
  const own = applicationDatabase(at, evaluation);
  return name ? subHandle(clientOf(own, at), name, at, evaluation) : own;
}

export function carryOut(
  { operation, terms, options = [] }: Plan,
  handle: Handle,
  evaluation: Evaluation,
): void {
  perform(operation, handle, terms, keywordsIn(options), {
    name: operation,
    evaluation,
    start: handle.start,
    end: handle.end,
  });
}

/** Whether the table has an operation that sends the command with all its fields. */
function asOperation(
  command: DocumentValue,
  more: readonly Entry[],
  database: Handle,
  evaluation: Evaluation,
): boolean {
  const fields = new Fields(command);
  const name = command.entries[0]?.key ?? '';
  const subject = fields.take(name);
  if (name === 'explain' && subject?.kind === 'document') {
    const explain = fields.take('verbosity') ?? build.string('allPlansExecution', subject);
    return asOperation(
      subject,
      [...more, ...fields.rest, build.entry('explain', explain)],
      database,
      evaluation,
    );
  }
  try {
    const plan = lookUp(PLANNERS, name)?.(fields, subject!);
    if (!plan) return false;
    const whole = plan.on === 'client' ? clientOf(database, database) : database;
    const handle = plan.on ? whole : subHandle(database, subject!, database, evaluation);
    carryOut({ ...plan, options: [...(plan.options ?? []), ...fields.rest, ...more] }, handle, evaluation);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** `databaseName` is for a command that has no $db. */
export function readCommand(logged: DocumentValue, evaluation: Evaluation, databaseName?: Value): void {
  const command = withoutEnvelope(logged);
  const name = command.entries[0]?.key ?? refuse('invalid-argument', 'this command has no name', logged);
  const list = lookUp(LISTS, name);
  if (list && !fieldOf(command, list))
    refuse('truncated-query', `the ${list} of this ${name} were not logged`, logged);
  const database = databaseHandle(fieldOf(logged, '$db') ?? databaseName, logged, evaluation);
  const options = build.record({ readPreference: fieldOf(logged, '$readPreference') }, logged).entries;
  if (!asOperation(command, options, database, evaluation))
    carryOut({ operation: 'runCommand', terms: [command], options }, database, evaluation);
}
