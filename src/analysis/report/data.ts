import { allChanges, type Change, type ChangeReport } from '../changes';
import { distinct } from '../grouping';
import { isoTime, type History, type Trend } from '../history';
import { byConfiguration, noiseOf, type Noise } from '../noise';
import type { Advice } from '../machine-advice';
import { byCluster, subjectKey, trialsOf, valuesOf, type Subject } from '../series';
import { snapshot } from '../snapshot';
import { median, spread, type Spread } from '../summary';
import { PERCENTILES, type Trial } from '../trial';

export interface TrendData {
  subject: Subject;
  points: (Spread & { commit: string; time?: string; trials: number })[];
  changes: Change[];
  /** Where the machine shifted, as indices of the first point measured afterwards. */
  canaryShifts: { index: number; name: string; change: number | null }[];
}

export interface ResultData extends Noise {
  /** The values of each cluster's trials. */
  clusters: number[][];
  /** Each percentile's median over the trials, in microseconds. */
  latencies: { percentile: number; micros: number }[];
}

/** Everything that the report's page draws. */
export interface ReportData {
  title: string;
  /** The commit that `results` come from. */
  commit?: string;
  changes: ChangeReport;
  trends: TrendData[];
  results: ResultData[];
  environment: string[];
  advice: Advice[];
}

export function reportData(title: string, history: History, changes: ChangeReport): ReportData {
  const newest = history.revisions.at(-1);
  // Without commits, runs are not versions of each other but the configurations of one experiment.
  const current = newest?.isCommit
    ? snapshot(history)
    : history.trends.map(({ subject, points }) => ({
        subject,
        samples: points.flatMap(({ samples }) => samples),
      }));
  const withTrials = current.filter(({ subject }) => subject.workload !== undefined);
  const { results, advice } = noiseOf(withTrials);
  const configured = byConfiguration(withTrials);

  return {
    title,
    commit: newest?.isCommit ? newest.name : undefined,
    changes,
    trends: history.trends
      .filter(({ points }) => points.length > 1)
      .map((trend) => trendData(trend, history, changes)),
    results: results.map((result, i) => {
      const { samples } = configured[i]!;
      return {
        ...result,
        clusters: byCluster(samples).map(valuesOf),
        latencies: latenciesOf(trialsOf(samples)),
      };
    }),
    environment: distinct(withTrials.flatMap(({ samples }) => trialsOf(samples)).flatMap(environmentOf)),
    advice,
  };
}

function latenciesOf(trials: Trial[]): ResultData['latencies'] {
  return PERCENTILES.flatMap((percentile) => {
    const micros = trials.flatMap(({ latencyMicros }) => latencyMicros?.[`p${percentile}`] ?? []);
    return micros.length > 0 ? { percentile, micros: median(micros) } : [];
  });
}

function environmentOf({ machine, server, driver }: Trial): string[] {
  return [
    machine?.cpu && `${machine.cpu}${machine.cores ? `, ${machine.cores} cores` : ''}`,
    server?.version && `MongoDB ${server.version} ${server.topology ?? ''}`,
    driver?.name && `${driver.name} ${driver.version ?? ''}`,
  ].filter((part) => part !== undefined);
}

function trendData({ subject, points }: Trend, history: History, report: ChangeReport): TrendData {
  const canaryShifts = (subject.canary ? [] : report.canaries).flatMap(({ name, change, index }) => {
    const canary = history.trends.find((trend) => trend.subject.name === name)!;
    const run = canary.points[index]!.runs[0]!;
    const first = points.findIndex(({ revision }) => revision.firstRun >= run);
    return first > 0 ? { index: first, name, change } : [];
  });
  return {
    subject,
    points: points.map(({ revision, runTime, samples }) => ({
      ...spread(valuesOf(samples)),
      commit: revision.name,
      time: isoTime(subject.canary ? runTime : revision.time),
      trials: samples.length,
    })),
    changes: [...allChanges(report), ...report.canaries].filter(
      (change) => subjectKey(change) === subjectKey(subject),
    ),
    canaryShifts,
  };
}
