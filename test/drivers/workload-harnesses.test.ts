import { MongoClient } from 'mongodb';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Deployment } from '../../src/runner/deployment';
import { prepareSteps, replay } from '../../src/runner/replay';
import { build, findDriver, type Build } from '../../src/toolchains';
import { writeLoadFile } from '../../src/workloads/data/files';
import { readDefinition } from '../../src/workloads/definition';
import { sourcesOf } from '../../src/workloads/project/sources';
import { toolchainFor } from '../../src/workloads/registry';
import { runState } from './harness/run-state';
import { whyNoWorkloads, workloadLanguages } from './harness/workloads';

const TEXT = readFileSync(join(__dirname, '../workloads/fixtures/every-result.yaml'), 'utf8');
const BUILD_TIMEOUT_MS = 20 * 60_000;
const signal = new AbortController().signal;
const uri = process.env.MONGODB_URI!;

/** What one call of each operation returns and changes. The generator's 10,000th number is 399268537. */
const WORK = {
  find: [25, 0],
  main: [2, 0],
  aggregate: [3, 0],
  count: [25, 0],
  types: [0, 2],
  write: [1, 6],
  bulk: [0, 5],
  causal: [23, 1],
  constructor: [0, 0],
  'builtin-noop': [0, 0],
  'builtin-cpu': [537, 0],
  'builtin-sleep': [0, 0],
  'builtin-ping': [0, 0],
  'builtin-encode': [3, 0],
  'builtin-decode': [4, 0],
};

function expectedDigest(operations: Record<string, number>) {
  const total = (column: number) =>
    Object.entries(operations).reduce((sum, [name, count]) => sum + count * WORK[name][column], 0);
  return { operations, returned: total(0), changed: total(1) };
}

async function prepare(text: string) {
  const steps = await prepareSteps(readDefinition(text, 'every-result.yaml'), runState().folder);
  await writeLoadFile(steps.workload, join(steps.folder, 'load.bson'));
  return steps;
}

for (const language of workloadLanguages()) {
  const reason = whyNoWorkloads(language, `workload/every-result\n${TEXT}`);
  if (reason) {
    test.skip(`the ${language} harness: ${reason}`, () => {});
    continue;
  }

  describe(`the ${language} harness`, () => {
    let program: Build;
    let client: MongoClient;
    let deployment: Deployment;
    const databases = async () =>
      (await client.db().admin().listDatabases()).databases.map(({ name }) => name);

    async function runAlone(text: string) {
      const { folder, counts } = await prepare(text);
      const before = await databases();
      const child = program.start([], { env: { MONGODB_URI: uri, WORKLOAD_DATA: folder } });
      child.process.stdin.end();
      const exit = await child.exited;
      expect(await databases()).toEqual(before);
      return { ...exit, counts };
    }

    beforeAll(async () => {
      client = new MongoClient(uri);
      deployment = await Deployment.connect(uri, signal);
      const sources = sourcesOf(readDefinition(TEXT, 'every-result.yaml'), language, () => {});
      program = await build(await findDriver(toolchainFor(language)), sources, { strict: true });
    }, BUILD_TIMEOUT_MS);

    afterAll(async () => {
      await deployment.drop();
      await Promise.all([deployment.close(), client.close()]);
    });

    test('alone, it loads its data, counts every kind of result and drops its database', async () => {
      const { status, stdout, stderr, counts } = await runAlone(TEXT);
      expect(status === 0 || stderr).toBe(true);
      expect(Object.keys(counts).sort()).toEqual(Object.keys(WORK).sort());
      const line = JSON.parse(stdout);
      expect(line).toMatchObject({
        formatVersion: 1,
        workload: 'every-result',
        language,
        threads: 1,
        trial: 1,
        operations: 150,
      });
      expect(line.digest).toEqual(expectedDigest(counts));
      expect((line.opsPerSecond * line.seconds) / 150).toBeCloseTo(1, 2);
    });

    test('on several workers, the server sees each call once, with its session and concerns', async () => {
      const steps = await prepare(TEXT.replace('warmup: 10', 'warmup: 0'));
      const database = client.db(deployment.databaseName);
      await deployment.load(steps.workload, signal);
      await database.createCollection('system.profile', { capped: true, size: 16e6 });
      await database.command({ profile: 2 });
      // The profiler leaves pings out.
      const pings = async () =>
        Number((await database.command({ serverStatus: 1 })).metrics.commands.ping.total);
      const pingsBefore = await pings();
      const { digest, latencyMicros, seconds } = await replay(program, steps, 3, deployment);
      await database.command({ profile: 0 });

      expect(digest).toEqual(expectedDigest(steps.counts));
      expect(latencyMicros!.max).toBeGreaterThan(2000);
      expect(latencyMicros!.max / 1e6).toBeLessThan(seconds);
      expect(await database.collection('scratch').countDocuments()).toBe(3 * steps.counts.write);

      const seen = async (filter: object) =>
        (await database.collection('system.profile').find(filter).toArray()).map(({ command }) => command);
      const writes = await seen({ 'command.insert': 'causal' });
      const reads = await seen({ 'command.find': 'causal' });
      expect(writes.map(({ writeConcern }) => writeConcern?.w)).toEqual(
        Array(steps.counts.causal).fill('majority'),
      );
      expect(reads.map(({ readConcern }) => readConcern)).toEqual(
        Array(steps.counts.causal).fill({ level: 'majority', afterClusterTime: expect.anything() }),
      );
      expect(new Set(reads.map(({ lsid }) => String(lsid.id))).size).toBe(3);
      expect((await pings()) - pingsBefore).toBeGreaterThanOrEqual(
        steps.counts.count + steps.counts['builtin-ping'],
      );
    });

    test('its workers run at once, and there may be more of them than steps', async () => {
      const naps =
        '{ formatVersion: 1, name: naps, iterations: 3, warmup: 0, operations: { nap: { builtin: sleep, parameters: { milliseconds: 1000 } } } }';
      const { seconds, latencyMicros } = await replay(program, await prepare(naps), 4, deployment);
      expect(latencyMicros!.min).toBeGreaterThan(0.99e6);
      expect(seconds).toBeLessThan((3 * latencyMicros!.min) / 1e6);
    });

    test.each([
      ['a failed operation', TEXT.replace("key: 'sequence()'", 'key: 1'), /causal[^]*E11000/],
      ['a failed load', TEXT.replace('_id: sequence(), kind', '_id: 1, kind'), /E11000/],
    ])('%s gives an error, no result and no database', async (_, text, message) => {
      const { status, stdout, stderr } = await runAlone(text);
      expect({ status, stdout, stderr }).toEqual({
        status: 1,
        stdout: '',
        stderr: expect.stringMatching(message),
      });
    });
  });
}
