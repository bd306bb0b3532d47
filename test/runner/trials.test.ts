import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { RecordedTrial } from '../../src/analysis/trial';
import { describeCommit } from '../../src/runner/commit';
import { disagreements, fruitless } from '../../src/runner/digests';
import { readSettings } from '../../src/runner/machine';
import { redacted } from '../../src/runner/redaction';
import { replay } from '../../src/runner/replay';
import { ResultFile } from '../../src/runner/result-file';
import { start } from '../../src/toolchains';
import { workload } from '../workloads/definitions';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'runner-test-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const trial = (language: string, returned: number, threads = 1) =>
  ({
    workload: 'sample',
    language,
    threads,
    digest: { operations: { read: 3 }, returned, changed: 0 },
  }) as unknown as RecordedTrial;

describe('what a harness reports', () => {
  function replayOf(calls: number, ending = '') {
    const report = {
      threads: 1,
      seconds: 2,
      concurrency: 'async',
      digest: { operations: { read: calls, other: 0 }, returned: 4, changed: 0 },
    };
    const script = `fs.writeFileSync(process.env.WORKLOAD_LATENCIES, "1000\\n3000\\n2000\\n"); console.log('${JSON.stringify(report)}'); ${ending}`;
    const steps = {
      workload: workload({ iterations: 3, documentBytes: 500_000 }),
      folder,
      counts: { read: 3 },
    };
    return replay({ start: (_, options) => start([process.execPath, '-e', script], options) }, steps, 1, {
      uri: 'none',
      databaseName: 'none',
    });
  }

  test('becomes throughput, latency and a score', async () => {
    expect(await replayOf(3)).toMatchObject({
      opsPerSecond: 1.5,
      megabytesPerSecond: 1,
      latencyMicros: { min: 1, p50: 2, max: 3 },
    });
  });

  test('is no result where a step is missing', () =>
    expect(replayOf(2)).rejects.toThrow(/"read":2.* instead of .*"read":3/));

  test('is no result where the harness fails', () =>
    expect(replayOf(3, 'console.error("error: read: refused"); process.exitCode = 1')).rejects.toThrow(
      /^read: refused$/,
    ));
});

test('digests must agree on one thread only', () => {
  expect(disagreements([trial('go', 3), trial('c', 3), trial('go', 1, 4), trial('c', 2, 4)])).toEqual([]);
  expect(disagreements([trial('go', 3), trial('c', 2), trial('ruby', 3)])).toEqual([
    expect.stringContaining('go, ruby returned 3 and changed 0; c returned 2'),
  ]);
});

test('a workload that finds nothing is named, unless it has nothing to find', () => {
  expect(fruitless([workload({})], [trial('go', 0)])).toEqual([
    expect.stringContaining('sample returned and changed no document'),
  ]);
  expect(fruitless([workload({})], [trial('go', 1)])).toEqual([]);
  expect(fruitless([workload({ operations: { idle: { builtin: 'noop' } } })], [trial('go', 0)])).toEqual([]);
});

test('a branch is recorded as its commit, and a tag or a hash as it was given', async () => {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: folder,
      encoding: 'utf8',
    }).trim();
  git('init', '--quiet', '--initial-branch=main');
  git('commit', '--quiet', '--allow-empty', '--message=first');
  for (const tag of ['v1', 'v2']) git('tag', tag);
  const hash = git('rev-parse', 'HEAD');
  const short = hash.slice(0, 7);
  const described = await Promise.all(
    [undefined, 'main', 'v1', 'v2', short, 'unknown'].map((name) => describeCommit(name, folder)),
  );
  expect(described.map(({ commit }) => commit)).toEqual([hash, hash, 'v1', 'v2', short, 'unknown']);
  expect(described[1].commitTime).toBe(git('log', '--format=%cI'));
});

test.each([
  ['mongodb://ann:s3cr%40t@host/', 'cannot reach mongodb://ann:s3cr%40t@host/'],
  ['mongodb://ann:s3cr%40t@host/', 'the password s3cr@t is wrong'],
  ['mongodb://host/?tlsCertificateKeyFilePassword=s3cret', 'bad key s3cret'],
  ['mongodb://host/?authMechanismProperties=AWS_SESSION_TOKEN:s3cret', 'bad AWS_SESSION_TOKEN:s3cret'],
  ['mongodb://ann:s3c r/@t@host/', 'invalid "mongodb://ann:s3c r/@t@host/"'],
])('the secret of %s stays out of "%s"', (uri, message) => {
  expect(redacted(message, uri)).not.toContain('s3c');
  expect(redacted(message, uri)).toContain('<hidden>');
});

describe('a result file', () => {
  function appendTo(content: string): string {
    const path = join(folder, 'results.jsonl');
    writeFileSync(path, content);
    const file = new ResultFile(path);
    file.append(trial('go', 3));
    file.close();
    return readFileSync(path, 'utf8');
  }
  const line = JSON.stringify(trial('go', 3));

  test.each([
    ['', ''],
    [`${line}\n`, `${line}\n`],
    [line, `${line}\n`],
    [`\ufeff${line}\r\n`, `\ufeff${line}\r\n`],
  ])('is added to on a line of its own after %j', (before, kept) =>
    expect(appendTo(before)).toBe(`${kept}${line}\n`),
  );

  test('is never some other file', () =>
    expect(() => appendTo('formatVersion: 1\n')).toThrow(/other than results/));
});

test("a machine's settings are read, and left out where they cannot be", () => {
  expect(JSON.parse(JSON.stringify({ ...readSettings(folder), disk: undefined }))).toEqual({});
  const cpu = 'sys/devices/system/cpu';
  const files = {
    'proc/cpuinfo': 'physical id\t: 0\nflags\t: fpu\n\nphysical id\t: 0\n\nphysical id\t: 1\n',
    [`${cpu}/cpu0/cpufreq/scaling_governor`]: 'powersave\n',
    [`${cpu}/intel_pstate/no_turbo`]: '0\n',
    [`${cpu}/smt/active`]: '0\n',
    [`${cpu}/cpu0/cpuidle/state2/latency`]: '133\n',
    [`${cpu}/cpu0/cpuidle/state2/disable`]: '0\n',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  expect(readSettings(folder)).toMatchObject({
    governor: 'powersave',
    turbo: true,
    smt: false,
    sleepStates: true,
    sockets: 2,
    virtualized: false,
  });
});
