import { MongoClient } from 'mongodb';
import type { RecordedTrial } from '../../src/analysis/trial';
import { disagreements } from '../../src/runner/digests';
import { runWorkloads, type RunSettings } from '../../src/runner/run';
import { findTool } from '../../src/toolchains';
import { findWorkload, shippedNames } from '../../src/workloads/catalogue';
import { steps } from '../../src/workloads/data/draws';
import { scaled } from '../../src/workloads/scale';
import { workload } from '../workloads/definitions';
import { runState } from './harness/run-state';
import { whyNoWorkloads, workloadLanguages } from './harness/workloads';

const uri = process.env.MONGODB_URI!;
const LONG_MS = 20 * 60_000;
const PAIR = ['javascript', 'python'];

const reasons = new Map(
  workloadLanguages().map((language) => [language, whyNoWorkloads(language, 'workload/ycsb\n')]),
);
const languages = [...reasons].flatMap(([language, reason]) => (reason ? [] : [language]));
for (const [language, reason] of reasons)
  if (reason) test.skip(`workloads in ${language}: ${reason}`, () => {});
const withPair = PAIR.every((language) => languages.includes(language)) ? describe : describe.skip;

async function run(names: string[], settings: Partial<RunSettings>): Promise<RecordedTrial[]> {
  const trials: RecordedTrial[] = [];
  await runWorkloads(
    {
      ...{
        workloads: names.map(findWorkload),
        languages: PAIR,
        threads: [1],
        trials: 1,
        clusters: 1,
        scale: 0.01,
      },
      ...{ canaries: false, labels: {}, optimised: false, signal: new AbortController().signal },
      ...settings,
    },
    { trial: (trial) => trials.push(trial), progress() {}, warn() {} },
  );
  expect(disagreements(trials)).toEqual([]);
  return trials;
}

async function counters() {
  const client = new MongoClient(uri);
  const status = client.db('admin').command({ serverStatus: 1 });
  return (await status.finally(() => client.close())).metrics;
}

(languages.length ? test : test.skip)(
  `ycsb-a does the same work in ${languages.join(', ')}, by the digests and by the server's counters`,
  async () => {
    const before = await counters();
    const trials = await run(['ycsb-a'], { uri, languages, threads: [1, 3], scale: 0.02 });
    const after = await counters();

    const all = [...steps(scaled(findWorkload('ycsb-a'), 0.02))];
    const count = (name: string, from: number) =>
      all.slice(from).filter(({ operation }) => operation === name).length;
    const [read, update] = [count('read', 40), count('update', 40)];
    expect(trials.map(({ language, threads, digest }) => ({ language, threads, digest }))).toEqual(
      [1, 3].flatMap((threads) =>
        languages.map((language) => ({
          language,
          threads,
          digest: { operations: { read, update }, returned: read, changed: update },
        })),
      ),
    );
    // The server's own housekeeping may add a few.
    const eachTrial = { returned: count('read', 0), updated: count('update', 0), inserted: 400 };
    for (const [counter, expected] of Object.entries(eachTrial)) {
      const extra = Number(after.document[counter] - before.document[counter]) - expected * trials.length;
      expect(extra).toBeGreaterThanOrEqual(0);
      expect(extra).toBeLessThan(expected / 2);
    }
  },
  LONG_MS,
);

withPair('in JavaScript and Python', () => {
  test.each(shippedNames())('%s runs, and the digests agree', async (name) => {
    const trials = await run([name], { uri });
    expect(trials.map(({ language }) => language)).toEqual(PAIR);
    const { returned, changed } = trials[0].digest;
    expect(returned + changed > 0).toBe(!/^(canary-(?!cpu)|index-build)/.test(name));
  });

  test('languages take turns, on data that is restored, beside the canaries', async () => {
    const trials = await run(['ycsb-d'], {
      uri,
      trials: 2,
      canaries: true,
      labels: { disk: 'ssd' },
      commit: 'v1.2',
    });
    const own = trials.filter(({ canary }) => !canary);
    expect(own.map(({ language, trial }) => `${trial} ${language}`)).toEqual([
      '1 javascript',
      '1 python',
      '2 python',
      '2 javascript',
    ]);
    expect(own[0].digest.changed).toBeGreaterThan(0);
    expect(own[1]).toMatchObject({
      formatVersion: 1,
      commit: 'v1.2',
      labels: { disk: 'ssd' },
      concurrency: 'threads',
      driver: { name: 'pymongo', version: runState().languages.python.version },
      machine: { cores: expect.any(Number) },
    });
    const disk = findTool('fio') ? ['disk-latency', 'disk-bandwidth', 'disk-iops'] : [];
    expect(
      trials.filter(({ canary, trial }) => canary && trial === 2).map(({ workload }) => workload),
    ).toEqual(['cpu', 'noop', 'ping', 'sleep-10ms', 'sleep-1ms', ...disk].map((name) => `canary-${name}`));
  });

  test(
    'a consistency workload gets a replica set, and reads each of its writes',
    async () => {
      const [trial] = await run(['consistency-majority-majority'], { threads: [1, 2] });
      expect(trial).toMatchObject({
        server: { topology: 'replica-set' },
        digest: { returned: 5, changed: 5 },
      });
    },
    LONG_MS,
  );

  test(
    'a workload runs on a sharded cluster',
    async () => {
      const shards = workload({
        collections: { items: { shardKey: '{ _id: "hashed" }' } },
        operations: { eachShard: { run: 'db.items.aggregate([{ $collStats: { count: {} } }])' } },
        iterations: 1,
      });
      const workloads = [findWorkload('ycsb-b'), shards];
      const trials = await run([], {
        workloads,
        topology: 'sharded',
        serverOptions: ['--wiredTigerCacheSizeGB=0.25'],
      });
      expect(trials.map(({ server }) => server!.topology)).toEqual(Array(4).fill('sharded'));
      expect(trials[3].digest.returned).toBe(2);
    },
    LONG_MS,
  );

  test(
    'each of several clusters is a fresh one, with the options given',
    async () => {
      const serverOptions = ['--wiredTigerCollectionBlockCompressor=zstd'];
      const trials = await run(['ycsb-c'], { languages: ['python'], clusters: 2, serverOptions });
      expect(trials).toMatchObject(
        [1, 2].map((cluster) => ({ cluster, server: { topology: 'standalone', options: serverOptions } })),
      );
      await expect(
        run(['query-unindexed'], { serverOptions: ['--setParameter=notablescan=true'] }),
      ).rejects.toThrow(/notablescan|No indexed plans/);
    },
    LONG_MS,
  );
});
