import { optionOf } from '../../ir/calls';
import type { Call, Target } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';
import { fieldOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';

const ENDLESS = 'never ends, so it cannot be timed';
const OWN_DATABASE = 'a workload works only in db, the database that is made for it';

const BARRED: Partial<Record<OperationName, string>> = {
  watch: `a change stream ${ENDLESS}`,
  dropDatabase: 'a workload may not drop its database; drop its collections',
  listCollectionNames: 'use listCollections, whose results a workload can count',
};

/** Any other command could reach past the database, leave a cursor unread, or report a failure as `ok: 1`. */
const COMMANDS = ['hello', 'isMaster', 'ping', 'buildInfo', 'dbStats', 'collStats', 'count', 'collMod'];

export function checkTarget(target: Target, at: Span): void {
  const database = target.kind === 'collection' ? target.database : target;
  const isOwn = database.kind === 'database' && !database.name && database.variable?.name === 'db';
  if (!isOwn || (target.kind === 'collection' && target.variable?.origin === 'free')) {
    refuse('unsupported-operation', OWN_DATABASE, at);
  }
}

/** What decides where data goes must be in the definition, not drawn or read at run time. */
function writtenOut(written: Value): Value {
  const value = resolved(written);
  if ('variable' in value)
    refuse('invalid-argument', 'write this out, so that it can be checked to stay in db', written);
  return value;
}

function collectionIn(written: Value): Value {
  const destination = writtenOut(written);
  if (destination.kind !== 'document') return destination;
  if (fieldOf(destination, 'db')) refuse('unsupported-operation', OWN_DATABASE, destination);
  const into = fieldOf(destination, 'into');
  return into ? collectionIn(into) : destination;
}

/** The collections that an aggregation's `$out` and `$merge` name. */
export function destinationsOf(call: Call): Value[] {
  const pipeline = writtenOut(call.arguments[0]!);
  const stages = pipeline.kind === 'array' ? pipeline.elements.map(writtenOut) : [];
  const entries = stages.flatMap((stage) => (stage.kind === 'document' ? stage.entries : []));
  const stream = entries.find(({ key }) => key === '$changeStream');
  if (stream) refuse('unsupported-operation', BARRED.watch!, stream);
  return entries
    .filter(({ key }) => key === '$out' || key === '$merge')
    .map(({ value }) => collectionIn(value));
}

function commandName(written: Value): string {
  const command = writtenOut(written);
  const name = command.kind === 'document' ? command.entries[0]?.key : undefined;
  if (name && COMMANDS.includes(name)) return name;
  const message = `a workload may run only the commands ${COMMANDS.join(', ')}; use a collection's methods for the rest`;
  return refuse('unsupported-operation', message, written);
}

/** Refuses a call that could leave the workload's database or not be measured, and says whether it writes. */
export function checkCall(call: Call): { writes: boolean } {
  checkTarget(call.target, call);
  const barred = optionOf(call, 'cursorType') ? `a tailable cursor ${ENDLESS}` : BARRED[call.operation];
  if (barred) refuse('unsupported-operation', barred, call);
  if (call.concerns.writeConcern?.w === 0) {
    refuse('unsupported-option', 'with w: 0 a failed write would count as throughput', call);
  }
  if (call.operation === 'runCommand') return { writes: commandName(call.arguments[0]!) === 'collMod' };
  if (call.operation !== 'aggregate') return { writes: OPERATIONS[call.operation].access !== 'read' };
  return { writes: destinationsOf(call).length > 0 };
}
