import type { Document, MongoClient } from 'mongodb';
import assert from 'node:assert/strict';
import type { Adapter } from './adapter';
import { crud, suits, type CrudCase } from './cases/crud';
import { writeByWrite } from './harness/comparable';
import { plainNumbers, printedDocuments } from './harness/printed';
import { assertSucceeded, tryPrograms, type Outcome } from './harness/programs';
import type { Exchange } from './harness/proxy';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';
import { assertMatches } from './harness/unified-match';

/** Empties collections rather than dropping them, which is many times quicker. */
async function prepare(client: MongoClient, { initialData, outcome = [] }: CrudCase) {
  for (const { databaseName, collectionName } of [...initialData, ...outcome]) {
    await client.db(databaseName).collection(collectionName).deleteMany({});
  }
  for (const { databaseName, collectionName, documents } of initialData) {
    if (documents.length === 0) await client.db(databaseName).createCollection(collectionName);
    else await client.db(databaseName).collection(collectionName).insertMany(documents);
  }
}

/** An empty filter may be left out. */
function implied({ find, filter = {}, distinct, query = {} }: Document): Document {
  return find ? { filter } : distinct ? { query } : {};
}

/** How findOne closes its cursor is the driver's choice: no input asks for it. */
function withoutBatching({ singleBatch, batchSize, ...command }: Document): Document {
  return command;
}

function checkCommands({ commands, caveat, operation }: CrudCase, exchanges: Exchange[]) {
  if (!commands) return;
  const all = plainNumbers(exchanges.map(({ command }) => ({ ...command, ...implied(command) })));
  const whole = commands.map(({ command, databaseName }) => ({
    ...(operation.name === 'findOne' ? withoutBatching(command) : command),
    ...(databaseName && { $db: databaseName }),
  }));
  const [sent, expected] = caveat
    ? [all.slice(0, 1), whole]
    : [all, whole].map((list) => (operation.name === 'bulkWrite' ? list.flatMap(writeByWrite) : list));
  assert.equal(
    sent.length,
    expected.length,
    `${expected.length} commands are expected: ${JSON.stringify(sent)}`,
  );
  expected.forEach((command, index) => assertMatches(sent[index], command, `command ${index}`));
}

function checkError({ isClientError, errorCode, errorContains }, outcome: Outcome, exchanges: Exchange[]) {
  assert(outcome.failed, `it should fail, and printed ${outcome.lines}`);
  if (isClientError) return assert.deepEqual(exchanges, [], 'nothing should be sent');
  const errors = plainNumbers(exchanges.map(({ reply }) => reply)).flatMap((reply) =>
    reply.ok ? (reply.writeErrors ?? []) : [reply],
  );
  assert(errors.length > 0, `it failed, though the server did not: ${outcome.stderr}`);
  if (errorCode) assert.equal(errors[0].code, errorCode);
  if (errorContains)
    assert(errors[0].errmsg.toLowerCase().includes(errorContains.toLowerCase()), errors[0].errmsg);
}

function checkResult({ name, expectResult }, outcome: Outcome, { reported = (line) => line }: Adapter) {
  assertSucceeded(outcome);
  const printed = plainNumbers(printedDocuments(outcome.lines));
  const isCursor = name === 'find' || name === 'aggregate';
  const count = isCursor ? (expectResult ?? printed).length : 1;
  assert.equal(printed.length, count, `it should print ${count} lines:\n${outcome.lines.join('\n')}`);
  if (expectResult === undefined) return;
  const wrapped =
    expectResult === null || /count|distinct/i.test(name) ? { value: expectResult } : expectResult;
  (isCursor ? expectResult : [wrapped]).forEach((line, index) =>
    assertMatches(printed[index], reported(line), `line ${index}`),
  );
}

async function checkData(client: MongoClient, { outcome = [] }: CrudCase) {
  for (const { databaseName, collectionName, documents } of outcome) {
    const found = await client.db(databaseName).collection(collectionName).find().sort({ _id: 1 }).toArray();
    assertMatches(found, documents, collectionName);
  }
}

/** A test that expects an older server's answer still says which command to send first to any server. */
function forServer(version: string, item: CrudCase): CrudCase {
  if (suits(item, version) || item.skip) return item;
  const reason = 'written for an older server or a sharded cluster';
  if (item.commands?.length) {
    return {
      ...item,
      commands: item.commands.slice(0, 1),
      caveat: `${reason}, so only the first command is checked`,
    };
  }
  return { ...item, skip: `${reason}, and expects no command` };
}

testEachLanguage('crud', crud.cases, { statements: true, missing: crud.missing }, (trial, all) =>
  onStage(async ({ client, proxy, uri }) => {
    const { version } = await client.db('admin').command({ buildInfo: 1 });
    const cases = all.map((item) => forServer(version, item));
    await tryPrograms(trial, cases, uri, async (item, run) => {
      await prepare(client, item);
      proxy.take();
      const outcome = await run();
      const exchanges = proxy.take();
      if (exchanges.length === 0 && !item.invalid) assertSucceeded(outcome);
      checkCommands(item, exchanges);
      if (item.caveat) return;
      if (item.operation.expectError) checkError(item.operation.expectError, outcome, exchanges);
      else checkResult(item.operation, outcome, trial.adapter);
      await checkData(client, item);
    });
  }),
);
