import { groupBy } from './grouping';
import { commitOf, isCanary, LATENCIES, type Trial } from './trial';

/** What was measured. A CSV's column has its heading as `name` and `metric`, and no workload. */
export interface Subject {
  name: string;
  workload?: string;
  language?: string;
  threads?: number;
  metric: string;
  unit: string;
  lowerIsBetter: boolean;
  canary: boolean;
}

/** A trial, or a row of a CSV. Times are in milliseconds since 1970. */
export interface Origin {
  run: string;
  runTime?: number;
  commit?: string;
  commitTime?: number;
  trial?: Trial;
}

export interface Sample {
  value: number;
  origin: Origin;
}

export interface Series {
  subject: Subject;
  samples: Sample[];
}

interface Metric {
  unit: string;
  lowerIsBetter: boolean;
  read(trial: Trial): number | undefined;
}

export const THROUGHPUT = 'opsPerSecond';

export const METRICS = new Map<string, Metric>([
  [THROUGHPUT, { unit: 'ops/s', lowerIsBetter: false, read: (trial) => trial.opsPerSecond }],
  ['megabytesPerSecond', { unit: 'MB/s', lowerIsBetter: false, read: (trial) => trial.megabytesPerSecond }],
  ...LATENCIES.map((name): [string, Metric] => [
    name,
    { unit: 'µs', lowerIsBetter: true, read: (trial) => trial.latencyMicros?.[name] },
  ]),
]);

export function subjectKey({ name, metric }: Pick<Subject, 'name' | 'metric'>): string {
  return JSON.stringify([name, metric]);
}

/** A series for each workload, language, thread level and metric. Canaries are judged by throughput alone. */
export function seriesOfTrials(trials: Trial[], metrics: string[] = [THROUGHPUT]): Series[] {
  const unknown = metrics.find((metric) => !METRICS.has(metric));
  if (unknown !== undefined) {
    throw new RangeError(`Unknown metric "${unknown}". Results have ${[...METRICS.keys()].join(', ')}.`);
  }
  return groupBy(trials, ({ workload, language, threads }) => [workload, language, threads]).flatMap(
    (group) => {
      const { workload, language, threads } = group[0]!;
      const name = `${workload}/${language}/${threads}`;
      const canary = isCanary(group[0]!);
      const origins = originsOf(group);
      return (canary ? [THROUGHPUT] : metrics).flatMap((metric) => {
        const { unit, lowerIsBetter, read } = METRICS.get(metric)!;
        const samples = origins.flatMap((origin) => {
          const value = read(origin.trial);
          return value === undefined ? [] : { value, origin };
        });
        const subject = { name, workload, language, threads, metric, unit, lowerIsBetter, canary };
        return samples.length === 0 ? [] : { subject, samples };
      });
    },
  );
}

function originsOf(trials: Trial[]): (Origin & { trial: Trial })[] {
  const repeats = new Map<string, number>();
  return trials.map((trial) => {
    const commit = commitOf(trial);
    // Without a runId, a trial number that comes round again starts a new run.
    const slot = JSON.stringify([commit, trial.cluster, trial.trial]);
    const repeat = (repeats.get(slot) ?? 0) + 1;
    repeats.set(slot, repeat);
    const run = trial.runId ?? `${commit ?? 'run'} #${repeat}`;
    return { trial, commit, run, runTime: timeOf(trial.startedAt), commitTime: timeOf(trial.commitTime) };
  });
}

/** A time without a zone is UTC, as in a CSV, so that a file reads the same on every machine. */
function timeOf(iso: string | undefined): number | undefined {
  return iso === undefined ? undefined : Date.parse(iso.replace(/[T ]\d\d:[\d:.]+$/, '$&Z'));
}

/** Joins the series of one subject that came from several files. */
export function mergeSeries(series: Series[]): Series[] {
  return groupBy(series, ({ subject }) => subjectKey(subject)).map((parts) => ({
    subject: parts[0]!.subject,
    samples: parts.flatMap(({ samples }) => samples),
  }));
}

export function valuesOf(samples: Sample[]): number[] {
  return samples.map(({ value }) => value);
}

/** Each run starts its own clusters, so cluster 1 of two runs counts as two. */
export function byCluster(samples: Sample[]): Sample[][] {
  return groupBy(samples, ({ origin: { run, trial } }) => [run, trial?.cluster]);
}

export function trialsOf(samples: Sample[]): Trial[] {
  return samples.flatMap(({ origin }) => origin.trial ?? []);
}
