import { formatShare, formatValue } from '../../analysis/figures';
import { median, noise, NOISE_LIMIT } from '../../analysis/summary';
import type { Percentile, RecordedTrial } from '../../analysis/trial';
import { listed, print, printTable } from '../perf/terminal';
import type { Column } from '../plain-text';

/** The trials of one workload in one language at one thread level. */
type Row = [RecordedTrial, ...RecordedTrial[]];

const rates = (row: Row): number[] => row.map(({ opsPerSecond }) => opsPerSecond);
const levelOf = ([{ workload, threads }]: Row): string => `${workload} ${threads}`;

function rowsOf(trials: readonly RecordedTrial[]): Row[] {
  const rows = new Map<string, Row>();
  for (const trial of trials) {
    const key = `${levelOf([trial])} ${trial.language}`;
    rows.set(key, [...(rows.get(key) ?? []), trial] as Row);
  }
  const levels = [...rows.values()].map(levelOf);
  return [...rows.values()].sort(
    (a, b) => levels.indexOf(levelOf(a)) - levels.indexOf(levelOf(b)) || median(rates(b)) - median(rates(a)),
  );
}

function medianOf(row: Row, figure: (trial: RecordedTrial) => number | undefined): string {
  const values = row.flatMap((trial) => figure(trial) ?? []);
  return values.length ? formatValue(median(values)) : '';
}

function printRows(heading: string, rows: Row[]): void {
  const ofFastest = (row: Row): string => {
    const peers = rows.filter((other) => levelOf(other) === levelOf(row));
    return peers.length > 1 ? `${Math.round((100 * median(rates(row))) / median(rates(peers[0]!)))}%` : '';
  };
  const latency = (rank: Percentile): Column<Row> => [
    `${rank} µs`,
    (row) => medianOf(row, ({ latencyMicros }) => latencyMicros?.[rank]),
    'right',
  ];
  printTable(rows, [
    [heading, ([{ workload }]) => workload],
    ['threads', ([{ threads }]) => String(threads), 'right'],
    ['language', ([{ language }]) => language],
    ['ops/s', (row) => medianOf(row, ({ opsPerSecond }) => opsPerSecond), 'right'],
    ['of fastest', ofFastest, 'right'],
    ['MB/s', (row) => medianOf(row, ({ megabytesPerSecond }) => megabytesPerSecond), 'right'],
    ...(['p50', 'p95', 'p99'] as const).map(latency),
    ['trials', (row) => String(row.length), 'right'],
    ['noise', (row) => (row.length > 1 ? formatShare(noise(rates(row))) : '-'), 'right'],
    [
      'notes',
      (row) =>
        listed(
          noise(rates(row)) > NOISE_LIMIT && 'noisy',
          row[0].threads > 1 && row[0].concurrency !== 'threads' && row[0].concurrency,
        ),
    ],
  ]);
}

/** Medians over the trials, with the canaries first so that the comparison ends the output. */
export function printComparison(trials: readonly RecordedTrial[]): void {
  const canaries = rowsOf(trials.filter(({ canary }) => canary));
  const others = rowsOf(trials.filter(({ canary }) => !canary));
  printRows('canary', canaries);
  if (canaries.length && others.length) print('');
  printRows('workload', others);
}
