import { PERCENTILES } from '../analysis/trial';
import type { LatencySummary } from '../analysis/trial';
import type { Measurement } from './replay';
import { execute } from '../toolchains';

export interface DiskCanary {
  readonly name: string;
  readonly pattern: 'randwrite' | 'write' | 'randread';
  readonly blockBytes: number;
  readonly threads: number;
  /** For each thread, at a scale of 1. */
  readonly blocks: number;
  /** Whether each write waits for the disk to keep it, as a journal's does. */
  readonly durable?: true;
}

export const DISK_CANARIES: readonly DiskCanary[] = [
  {
    name: 'canary-disk-latency',
    pattern: 'randwrite',
    blockBytes: 4096,
    threads: 1,
    blocks: 200,
    durable: true,
  },
  { name: 'canary-disk-bandwidth', pattern: 'write', blockBytes: 1024 * 1024, threads: 1, blocks: 128 },
  { name: 'canary-disk-iops', pattern: 'randread', blockBytes: 4096, threads: 4, blocks: 1000 },
];

interface Transfers {
  total_ios: number;
  iops: number;
  clat_ns: { min: number; max: number; mean: number; percentile: Record<string, number> };
}

function latenciesOf({ clat_ns: { min, max, mean, percentile } }: Transfers): LatencySummary {
  const ranks = PERCENTILES.map((rank) => [`p${rank}`, percentile[rank.toFixed(6)]!] as const);
  const all = [...ranks, ...Object.entries({ min, max, mean })];
  return Object.fromEntries(all.map(([name, nanoseconds]) => [name, nanoseconds / 1000])) as LatencySummary;
}

/** Runs fio on a file of its own in the folder, past the page cache. */
export async function measureDisk(
  canary: DiskCanary,
  folder: string,
  scale: number,
  signal: AbortSignal,
): Promise<Measurement> {
  const { pattern, blockBytes, threads, blocks, durable } = canary;
  const { stdout } = await execute(
    [
      'fio',
      ...[
        '--name=canary',
        '--filename=canary.fio',
        '--size=16m',
        '--direct=1',
        '--ioengine=psync',
        '--thread',
      ],
      ...[`--rw=${pattern}`, `--bs=${blockBytes}`, `--numjobs=${threads}`, `--sync=${durable ? 1 : 0}`],
      ...[`--io_size=${Math.ceil(blocks * scale) * blockBytes}`, '--overwrite=1', '--group_reporting'],
      ...[`--percentile_list=${PERCENTILES.join(':')}`, '--output-format=json'],
    ],
    { cwd: folder, signal },
  );
  const direction = pattern.replace('rand', '');
  const transfers: Transfers = JSON.parse(stdout.slice(stdout.indexOf('{'))).jobs[0][direction];
  const { total_ios: operations, iops } = transfers;
  return {
    threads,
    operations,
    seconds: operations / iops,
    opsPerSecond: iops,
    megabytesPerSecond: (iops * blockBytes) / 1e6,
    latencyMicros: latenciesOf(transfers),
    digest: { operations: { [direction]: operations }, returned: 0, changed: 0 },
    concurrency: 'threads',
  };
}
