import { readFileSync } from 'node:fs';
import { file, json, pathOf, perf } from './perf-command';
import { eventfulHistory, history, upTo } from './synthetic-results';

const dropAt = (first, last) =>
  file(
    'results.jsonl',
    history([{ rate: (commit) => (commit >= first ? 500 : 1000) }], { commits: upTo(last) }),
  );
const triaged = async (results) =>
  (await json('changes', results)).groups.map(({ commit, changes }) => [commit, changes[0].triage]);

test('survives new data, even where that moves the change point a little', async () => {
  await perf('triage', dropAt(16, 30), '--commit', 'c16', '--status', 'confirmed');
  await perf('triage', dropAt(16, 40), '--commit', 'c16', '--note', 'Index dropped');
  expect(await triaged(dropAt(17, 50))).toEqual([['c17', { status: 'confirmed', note: 'Index dropped' }]]);
  expect(await triaged(dropAt(25, 50))).toEqual([['c25', undefined]]);
});

test('of one workload leaves the others, and can be forgotten', async () => {
  const results = file('results.jsonl', eventfulHistory());
  const statuses = async () =>
    (await json('changes', results)).groups[2].changes.map(({ triage }) => triage?.status);
  await perf('triage', results, '--commit', 'c24', '--status', 'noise');
  await perf('triage', results, '--commit', 'c24', '--workload', 'orders', '--forget');
  expect(await statuses()).toEqual([undefined, undefined, 'noise', 'noise']);
});

test('needs a change point, and never replaces a file that it cannot read', async () => {
  const mark = (commit) => perf('triage', dropAt(16, 30), '--commit', commit, '--status', 'noise');
  await expect(mark('c03')).rejects.toThrow('They are at c16');
  const path = file('perf-triage.json', '{ "formatVersion": 2 }');
  await expect(mark('c16')).rejects.toThrow('formatVersion is 2');
  expect(readFileSync(path, 'utf8')).toBe('{ "formatVersion": 2 }');
});

const ENTRY = { name: 'orders/go/1', metric: 'opsPerSecond', commit: 'c16', direction: 'regression' };

test('keeps the fields that it does not know', async () => {
  const saved = { formatVersion: 1, owner: 'storage', entries: [{ ...ENTRY, ticket: 7 }] };
  const path = file('perf-triage.json', `\ufeff${JSON.stringify(saved)}`);
  await perf('triage', dropAt(16, 30), '--commit', 'c16', '--status', 'noise');
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
    ...saved,
    entries: [{ ...ENTRY, ticket: 7, status: 'noise' }],
  });
});

test.each([
  ['{\n"entries": [NaN]\n}', /it is not JSON: [^\n]*$/],
  ['[]', 'it must be an object'],
  ['{ "formatVersion": "1", "entries": [] }', '"formatVersion" must be 1'],
  [JSON.stringify({ entries: [{ ...ENTRY, name: undefined }] }), '"entries[0].name" is missing'],
  [
    JSON.stringify({ entries: [{ ...ENTRY, direction: 'down' }] }),
    'must be regression or improvement, not "down"',
  ],
])('refuses %j', async (content, message) => {
  file('perf-triage.json', content);
  await expect(perf('changes', dropAt(16, 30))).rejects.toThrow(message);
});

test('recorded without --lower-is-better is shown with it', async () => {
  const csv = file('h.csv', ['commit,cost', ...upTo(20).map((n) => `v${n},${n > 10 ? 8 : 5}`)].join('\n'));
  await perf('triage', csv, '--commit', 'v11', '--status', 'confirmed');
  expect((await perf('changes', csv, '--lower-is-better', 'cost')).stdout).toMatch(/regression.*confirmed/);
});

test('warns of a --triage file that is not there', async () => {
  expect((await perf('changes', dropAt(16, 30), '--triage', pathOf('x'))).stderr).toContain('no triage file');
});
