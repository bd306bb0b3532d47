import { parseCsvHistory } from '../../src/analysis/input/csv-history';
import { parseResults } from '../../src/perf';
import { toLines, trial, trials } from './synthetic-results';

describe('result lines', () => {
  const text = toLines(trials([1, 2, 3]));

  test('a torn line is reported and the rest is read', () => {
    const { trials, warnings } = parseResults(text.slice(0, -20));
    expect(trials.map(({ opsPerSecond }) => opsPerSecond)).toEqual([1, 2]);
    expect(warnings).toEqual([expect.stringContaining('line 3 is torn')]);
  });

  test('files concatenate, with their byte order marks, CRLF and blank lines', () => {
    const saved = `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`;
    expect(parseResults(saved + saved)).toEqual(parseResults(text + text));
  });

  test('unknown fields, null optional ones and any digest are accepted', () => {
    const line = trial({ digest: 'abc', colour: 'red', commit: 42, commitTime: null, labels: { build: 7 } });
    expect(parseResults(toLines([line])).trials).toMatchObject([{ commit: '42', labels: { build: '7' } }]);
  });

  test('unknown fields are kept at every depth', () => {
    const line = trial({
      colour: 'red',
      latencyMicros: { p50: 1, histogram: [2] },
      machine: { settings: { numa: 'on' } },
    });
    expect(parseResults(toLines([line])).trials).toEqual([line]);
  });

  test.each([
    [{ formatVersion: 2, workload: undefined }, 'line 1: its formatVersion is 2'],
    [{ digest: undefined }, 'line 1: "digest" is missing'],
    [{ workload: '' }, '"workload" must be a name'],
    [{ canary: 'yes' }, '"canary" must be true or false, not "yes"'],
    [{ machine: { hostname: {} } }, '"machine.hostname" must be text or a number'],
    [{ opsPerSecond: '5' }, '"opsPerSecond" must be a number'],
    [{ startedAt: '01/02/2025' }, '"startedAt" must be an ISO 8601 time'],
    [{ latencyMicros: { p50: 'slow' } }, '"latencyMicros.p50" must be a number'],
  ])('%j is refused', (fields, message) => {
    expect(() => parseResults(toLines([trial(fields)]))).toThrow(message);
  });
});

describe('CSV histories', () => {
  const read = (text, options?) =>
    parseCsvHistory(text, options).series.flatMap(({ samples }) =>
      samples.map(({ origin: { runTime }, value }) => [new Date(runTime).toISOString().slice(0, 10), value]),
    );

  test.each([
    'time,rate\n2025-03-04,1234.5\n2025-03-25,1300\n',
    '\ufeff"Time" , Rate\r\n2025-03-04T10:00:00Z,1.2345e3\r\n\r\n,\r\n2025-03-25 09:30:00 +0100,1300',
    'Nightly results,,\nDate,2025-04-01,\n\nDATE,rate,\n3/4/2025,"1,234.5",\n3/25/2025 1:05 PM,"1,300",\nAverage,1267,\n',
    'sep=;\nDate;rate\n04.03.2025;1.234,5\n25.03.25;1.300\n',
    'date\trate\n4-Mar-25\t1 234,5\nTuesday, March 25, 2025\t1 300\n',
    'date,rate\nTue Mar  4 14:05:00 UTC 2025,1234.5\nWed Mar 26 00:30:00 2025 +0100,1300\n',
    'timestamp,rate\n1741046400,1234.5\n1742860800000,1300\n',
    'date,rate\r45720,1234.5 MB/s\r45730,n/a\r45741,1300 MB/s\r',
    'Date,Time,rate,author\n2025/03/04,10:00,1234.5,Ann\nDate,Time,rate,author\n20250325,,1300,Bo\n',
  ])('reads %j', (text) => {
    expect(read(text)).toEqual([
      ['2025-03-04', 1234.5],
      ['2025-03-25', 1300],
    ]);
  });

  test('commits stay text, and metrics are higher-is-better unless named', () => {
    const { series } = parseCsvHistory('commit,rate,P99 (ms),canary_cpu\n0012e45,1,2,3', {
      lowerIsBetter: ['p99 ms'],
    });
    expect(series).toMatchObject([
      { subject: { lowerIsBetter: false, canary: false }, samples: [{ origin: { commit: '0012e45' } }] },
      { subject: { lowerIsBetter: true } },
      { subject: { canary: true } },
    ]);
  });

  test.each([
    ['commit,time\na,12.5\nb,9', ['time']],
    ['commit,time,rate\na,1741046400,1', ['rate']],
    ['date,time\n2025-01-01,12.5', ['time']],
    ['build,commit,rate\n101,a,1', ['rate']],
  ])('the metrics of %j are %j', (text, names) => {
    expect(parseCsvHistory(text).series.map(({ subject }) => subject.name)).toEqual(names);
  });

  test('warns of a latency that would count as better when it rises', () => {
    expect(parseCsvHistory('commit,latency\na,1').warnings[0]).toContain('--lower-is-better');
  });

  test.each([
    ['commit,build,rate\na,12.5,1', 'column "build" is taken to name commits'],
    ['commit,rate,\na,1,2', 'column 3 has no heading'],
    ['commit,p50,p99\na,1,2', '"p50", "p99"'],
  ])('warns of %j', (text, warning) => {
    expect(parseCsvHistory(text).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test('a heading that is named exactly is not confused with a similar one', () => {
    const { series } = parseCsvHistory('commit,errors,errors %\na,1,2', { lowerIsBetter: ['errors %'] });
    expect(series.map(({ subject }) => subject.lowerIsBetter)).toEqual([false, true]);
  });

  test('a column that is given a job is not taken for another', () => {
    const { series } = parseCsvHistory('date,rate\nspring,1', { commitColumn: 'date' });
    expect(series[0].samples[0].origin.commit).toBe('spring');
  });

  test('options settle what the file does not', () => {
    const options = { timeColumn: 'Wann', dateOrder: 'dmy', decimal: 'comma' };
    expect(read('wann;rate\n01/02/2025;1.234', options)).toEqual([['2025-02-01', 1234]]);
  });

  test.each([
    ['time,rate\n01/02/2025,1', 'row 2, column "time": "01/02/2025" may put the day or the month first'],
    ['commit;rate\na;1.234', '"1.234" may hold thousands or decimals'],
    ['commit,rate\na,"1,234"', '--decimal'],
    ['commit,rate\na,1\nb,2\nc,3x4', 'row 4, column "rate": "3x4" is not a number'],
    ['commit,rate\na,1 ms\nb,2 s', 'is not in the unit'],
    ['commit,rate\na,1,5', 'row 2 has more cells'],
    ['commit,rate\na,"1\nb,2', 'Quoted field unterminated'],
    ['commit,rate,rate\na,1,2', 'two columns are named "rate"'],
    ['time,rate\n2025-02-30,1', 'is not a date'],
    ['when,rate\n2025-01-01,1', '--time-column'],
    ['time,rate\n', 'no column of numbers'],
  ])('refuses %j', (text, message) => {
    expect(() => parseCsvHistory(text)).toThrow(message);
  });
});
