import { findChanges } from '../../src/perf';
import { eventfulHistory, history, hoursIn, upTo } from './synthetic-results';

const dropsAt16 = { rate: (commit) => (commit >= 16 ? 500 : 1000) };
const slowsFromRun = (first, fields = {}) => ({ rate: (_, run) => (run >= first ? 800 : 1000), ...fields });
const CANARY = { workload: 'canary-cpu', canary: true };
const outline = ({ groups }) => groups.map(({ commit, machine }) => `${commit}${machine ? ' machine' : ''}`);

test("groups changes by commit, and tells the machine's from the code's", () => {
  const report = findChanges(eventfulHistory());
  expect(outline(report)).toEqual(['c08', 'c16', 'c24 machine']);
  expect(report.groups.map(({ changes }) => changes.length)).toEqual([1, 2, 4]);
  expect(report.groups[0].changes[0]).toMatchObject({ name: 'ycsb-a/python/4', direction: 'improvement' });
  expect(report.groups[1].changes[0]).toMatchObject({
    previousCommit: 'c15',
    direction: 'regression',
    change: expect.closeTo(-0.6, 1),
    confidence: expect.closeTo(1),
  });
  expect(report.canaries).toMatchObject([{ name: 'canary-cpu/go/1', time: '2025-03-01T23:00:00Z' }]);
});

test('a rise in latency is a regression', () => {
  const [change] = findChanges(history([dropsAt16]), { metrics: ['p99'] }).groups[0].changes;
  expect(change).toMatchObject({ direction: 'regression', change: expect.closeTo(1, 1) });
});

test('the range spans the commits that a series skipped', () => {
  const commits = upTo(30).filter((commit) => commit < 14 || commit > 17);
  expect(findChanges(history([dropsAt16], { commits })).groups[0].changes).toMatchObject([
    { previousCommit: 'c13', commit: 'c18' },
  ]);
});

test('leaves out changes below a least size', () => {
  expect(outline(findChanges(eventfulHistory(), { minChange: 0.3 }))).toEqual(['c16']);
});

describe('commits are ordered', () => {
  test('by commit time, whenever they ran', () => {
    const lines = history([dropsAt16], { commits: upTo(30).map((n) => ((n * 7) % 30) + 1) });
    const timed = lines.map(({ labels, ...line }) => ({
      ...line,
      commit: labels.commit,
      commitTime: hoursIn(labels.commit.slice(1) - 100),
    }));
    expect(outline(findChanges(timed))).toEqual(['c16']);
  });

  test('else by their first run, whatever the order of lines', () => {
    expect(outline(findChanges(history([dropsAt16]).reverse()))).toEqual(['c16']);
  });

  test('else by the order of lines', () => {
    const bare = history([dropsAt16]).map(({ runId, startedAt, ...line }) => line);
    expect(outline(findChanges(bare))).toEqual(['c16']);
  });

  test('and runs stand in where there are none', () => {
    expect(outline(findChanges(history([{ ...dropsAt16, labels: {} }])))).toEqual(['2025-03-01T15:00:00Z']);
  });
});

describe('reruns of old commits', () => {
  const commits = [...upTo(30), 6, 7, 8, 9, 10, 11];

  test('count at their commit for results, and at their date for canaries', () => {
    const report = findChanges(history([dropsAt16, slowsFromRun(31, CANARY)], { commits }));
    expect(outline(report)).toEqual(['c16']);
    expect(report.canaries).toMatchObject([{ commit: 'c06', time: '2025-03-02T06:00:00Z' }]);
  });

  test("on a machine that has slowed are the machine's", () => {
    const report = findChanges(history([slowsFromRun(31), slowsFromRun(31, CANARY)], { commits }));
    expect(outline(report)).toEqual(['c06 machine', 'c12 machine']);
  });
});

test('a canary that shifts at another time, or hardly at all, excuses nothing', () => {
  expect(outline(findChanges(history([dropsAt16, slowsFromRun(20, CANARY)])))).toEqual(['c16']);
  const faint = { ...CANARY, rate: (commit) => (commit >= 16 ? 995 : 1000) };
  expect(outline(findChanges(history([dropsAt16, faint], { deviation: 0 })))).toEqual(['c16']);
});

test('canaries need name no commit', () => {
  const report = findChanges(history([slowsFromRun(16), slowsFromRun(16, { ...CANARY, labels: {} })]));
  expect(outline(report)).toEqual(['c16 machine']);
  expect(report.commits).toBe(30);
});

test('warns of a history too short to judge', () => {
  expect(findChanges(history([dropsAt16], { commits: [15, 16] })).warnings[0]).toContain('perf compare');
});

test.each([
  ['scale', (commit) => ({ scale: commit > 15 ? 2 : undefined })],
  ['topology', (commit) => ({ server: { topology: commit > 15 ? 'sharded' : 'standalone' } })],
])('warns of a history of more than one %s', (label, fields) => {
  const lines = history([dropsAt16]).map((line) => ({ ...line, ...fields(line.labels.commit.slice(1)) }));
  expect(findChanges(lines).warnings).toEqual([expect.stringContaining(`--label ${label}=`)]);
});
