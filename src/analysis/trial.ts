/** The newest format of a result line that this release writes and reads. See docs/results.md. */
export const RESULT_FORMAT_VERSION = 1;

export const PERCENTILES = [10, 25, 50, 75, 90, 95, 98, 99] as const;

export type Percentile = `p${(typeof PERCENTILES)[number]}`;

export const LATENCIES = [
  ...PERCENTILES.map((rank): Percentile => `p${rank}`),
  'min',
  'max',
  'mean',
] as const;

export type LatencySummary = Record<(typeof LATENCIES)[number], number>;

/** What a trial did, so that a driver that did less work cannot look faster. */
export interface Digest {
  operations: Record<string, number>;
  returned: number;
  changed: number;
}

/** A setting that could not be read is left out. */
export interface MachineSettings {
  /** The CPU frequency governor, such as `performance` or `powersave`. */
  governor?: string;
  turbo?: boolean;
  smt?: boolean;
  /** Whether idle cores may enter a state deeper than C1. */
  sleepStates?: boolean;
  sockets?: number;
  virtualized?: boolean;
  /** What holds the data: `ssd`, `rotational`, `network` or `memory`. */
  disk?: string;
}

export interface Machine {
  hostname: string;
  os: string;
  cpu: string;
  cores: number;
  memoryBytes: number;
  settings: MachineSettings;
}

/** One line of a result file, as the runner writes it. */
export interface RecordedTrial {
  formatVersion: typeof RESULT_FORMAT_VERSION;
  workload: string;
  language: string;
  threads: number;
  /** Counted from 1. */
  trial: number;
  /** Counted from 1. */
  cluster: number;
  canary?: true;
  operations: number;
  seconds: number;
  opsPerSecond: number;
  megabytesPerSecond?: number;
  latencyMicros?: LatencySummary;
  digest: Digest;
  concurrency: 'threads' | 'async' | 'processes';
  scale: number;
  runId: string;
  /** ISO 8601. */
  startedAt: string;
  commit?: string;
  /** ISO 8601. */
  commitTime?: string;
  labels: Record<string, string>;
  driver?: { name: string; version: string; runtime: string };
  server?: { version: string; topology: string; options?: string[] };
  machine?: Machine;
}

type RequiredField = 'workload' | 'language' | 'threads' | 'trial' | 'operations' | 'opsPerSecond';
type LooseField = 'digest' | 'canary' | 'latencyMicros' | 'driver' | 'server' | 'machine';

/** One line of a result file, as it is read: other tools may write fewer fields than the runner does. */
export type Trial = Pick<RecordedTrial, RequiredField> &
  Partial<Omit<RecordedTrial, RequiredField | LooseField>> & {
    digest: unknown;
    canary?: boolean;
    latencyMicros?: Partial<LatencySummary>;
    driver?: Partial<RecordedTrial['driver']>;
    server?: Partial<RecordedTrial['server']>;
    machine?: Partial<Machine>;
  };

export function isCanary(trial: Pick<Trial, 'workload' | 'canary'>): boolean {
  return trial.canary === true || trial.workload.startsWith('canary-');
}

export function commitOf(trial: Trial): string | undefined {
  return trial.commit || trial.labels?.commit || undefined;
}
