import Papa from 'papaparse';
import { formatCount, formatValue } from './figures';
import { groupBy } from './grouping';
import { isoTime, type History } from './history';
import { THROUGHPUT, type Subject } from './series';
import type { Measurement } from './snapshot';

function fullName({ name, metric, workload }: Subject): string {
  return workload === undefined || metric === THROUGHPUT ? name : `${name}/${metric}`;
}

export function toGithubActionBenchmark(all: Measurement[]): object[] {
  // Canaries are rates, so they have no place in a file of latencies.
  const hasLatencies = all.some(({ subject }) => subject.lowerIsBetter);
  const measurements = all.filter(({ subject }) => !subject.canary || subject.lowerIsBetter === hasLatencies);
  if (groupBy(measurements, ({ subject }) => subject.lowerIsBetter).length > 1) {
    throw new Error(
      'github-action-benchmark takes one direction per file. Choose metrics of one direction with --metric.',
    );
  }
  return measurements.map(({ subject, min, median, max, samples }) => ({
    name: fullName(subject),
    unit: subject.unit || subject.metric,
    value: median,
    range: `± ${formatValue((max - min) / 2)}`,
    extra: `median of ${formatCount(samples.length, 'trial')}, from ${formatValue(min)} to ${formatValue(max)}`,
  }));
}

function bencherMeasure({ workload, metric, lowerIsBetter }: Subject): string {
  if (workload === undefined) return 'value';
  if (lowerIsBetter) return `latency-${metric}-microseconds`;
  return metric === THROUGHPUT ? 'throughput' : 'megabytes-per-second';
}

export function toBencher(measurements: Measurement[]): object {
  return Object.fromEntries(
    groupBy(measurements, ({ subject }) => subject.name).map((group) => [
      group[0]!.subject.name,
      Object.fromEntries(
        group.map(({ subject, min, median, max }) => [
          bencherMeasure(subject),
          { value: median, lower_value: min, upper_value: max },
        ]),
      ),
    ]),
  );
}

function evergreenType({ workload, metric, lowerIsBetter }: Subject): string {
  if (workload === undefined) return 'MEDIAN';
  if (/^p(50|90|95|99)$/.test(metric)) return `PERCENTILE_${metric.slice(1)}TH`;
  return lowerIsBetter ? 'LATENCY' : 'THROUGHPUT';
}

export function toEvergreen(measurements: Measurement[]): object[] {
  return groupBy(measurements, ({ subject }) => subject.name).map((group) => {
    const { name, workload, language, threads } = group[0]!.subject;
    return {
      // Evergreen's args are integers, so the language goes in the name.
      info:
        workload === undefined
          ? { test_name: name, args: {} }
          : { test_name: `${workload}/${language}`, args: { threads } },
      metrics: group.map(({ subject, median }) => ({
        name: subject.metric,
        type: evergreenType(subject),
        value: median,
      })),
    };
  });
}

/** A row per commit. Otava needs a time, so a commit without one gets its position, as seconds since 1970. */
export function toOtavaCsv({ revisions, trends }: History): string {
  const columns = trends.map(
    ({ points }) => new Map(points.map(({ revision, median }) => [revision, median])),
  );
  const rows = revisions.map((revision) => [
    isoTime(revision.time ?? revision.position * 1000),
    revision.name,
    ...columns.map((column) => column.get(revision)),
  ]);
  const header = ['time', 'commit', ...trends.map(({ subject }) => fullName(subject))];
  return `${Papa.unparse([header, ...rows], { newline: '\n', escapeFormulae: true })}\n`;
}
