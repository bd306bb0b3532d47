import { distinct, groupBy } from './grouping';
import { valuesOf, type Sample, type Series, type Subject } from './series';
import { spread, type Spread } from './summary';

/** A commit or, for results that name none, a run. */
export interface Revision {
  name: string;
  isCommit: boolean;
  /** When it was committed or, failing that, first run. */
  time?: number;
  /** Rises with the order of commits. */
  position: number;
  /** The place of its first run among the history's runs. */
  firstRun: number;
}

export interface Point extends Spread {
  revision: Revision;
  /** The places among the history's runs of those that measured it. */
  runs: number[];
  runTime?: number;
  samples: Sample[];
}

export interface Trend {
  subject: Subject;
  points: Point[];
}

export interface History {
  /** In order, without those at which only canaries ran. */
  revisions: Revision[];
  trends: Trend[];
}

interface Run {
  position: number;
  time?: number;
  revision: string;
}

const runKey = ({ run, commit }: Sample) => JSON.stringify([run, commit]);

/**
 * A result has a point per commit, in commit order, reruns included. A canary measures the machine, which
 * changes with the date and not with the commit, so it has a point per run, in date order.
 */
export function buildHistory(series: Series[]): History {
  // The longest series knows the most about the order of commits that carry no time.
  const samples = series
    .toSorted((a, b) => b.samples.length - a.samples.length)
    .flatMap(({ samples }) => samples);
  const runs = orderRuns(samples);
  const runOf = (sample: Sample) => runs.get(runKey(sample))!;
  const revisions = orderRevisions(samples, runOf);
  const revisionOf = (sample: Sample) => revisions.get(runOf(sample).revision)!;

  const trends = series.map(({ subject, samples }) => {
    const place = (sample: Sample) => (subject.canary ? runOf(sample) : revisionOf(sample)).position;
    const points = groupBy(samples, place)
      .sort(([a], [b]) => place(a!) - place(b!))
      .map((group) => ({
        ...spread(valuesOf(group)),
        revision: revisionOf(group[0]!),
        runs: group.map((sample) => runOf(sample).position),
        runTime: runOf(group[0]!).time,
        samples: group,
      }));
    return { subject, points };
  });
  const results = trends.filter(({ subject }) => !subject.canary);
  const measured = (results.length > 0 ? results : trends).flatMap(({ points }) =>
    points.map(({ revision }) => revision),
  );
  return { revisions: distinct(measured).sort((a, b) => a.position - b.position), trends };
}

function orderRuns(samples: Sample[]): Map<string, Run> {
  const runs = groupBy(samples, runKey).map((group) => ({
    first: group[0]!,
    time: earliest(group.map(({ runTime }) => runTime)),
    commitTime: group[0]!.commitTime,
  }));
  return new Map(
    inTimeOrder(runs, ({ time, commitTime }) => time ?? commitTime).map(({ first, time }, position) => [
      runKey(first),
      { position, time, revision: first.commit ?? (time === undefined ? first.run : isoTime(time)!) },
    ]),
  );
}

function orderRevisions(samples: Sample[], runOf: (sample: Sample) => Run): Map<string, Revision> {
  const byDate = groupBy(samples, runOf).sort(([a], [b]) => runOf(a!).position - runOf(b!).position);
  const revisions = groupBy(byDate.flat(), (sample) => runOf(sample).revision).map((group) => {
    const run = runOf(group[0]!);
    return {
      name: run.revision,
      isCommit: group[0]!.commit !== undefined,
      time: earliest(group.map(({ commitTime }) => commitTime)) ?? run.time,
      firstRun: run.position,
    };
  });
  return new Map(
    inTimeOrder(revisions, ({ time }) => time).map((revision, position) => [
      revision.name,
      { ...revision, position },
    ]),
  );
}

/** An item without a time stays behind the one that it followed. */
function inTimeOrder<Item>(items: Item[], timeOf: (item: Item) => number | undefined): Item[] {
  let time = Number.MIN_SAFE_INTEGER;
  return items
    .map((item) => ({ item, time: (time = timeOf(item) ?? time) }))
    .sort((a, b) => a.time - b.time)
    .map(({ item }) => item);
}

function earliest(times: (number | undefined)[]): number | undefined {
  return times.reduce(
    (first, time) => (time === undefined ? first : Math.min(time, first ?? time)),
    undefined,
  );
}

export function isoTime(time: number | undefined): string | undefined {
  return time === undefined ? undefined : new Date(time).toISOString().replace('.000Z', 'Z');
}

/** The revision with this name, or the only one that starts with it. */
export function findRevision({ revisions }: History, text: string): Revision {
  const exact = revisions.find(({ name }) => name === text);
  const matches = exact ? [exact] : revisions.filter(({ name }) => name.startsWith(text));
  if (matches.length === 1) return matches[0]!;
  throw new Error(
    matches.length === 0
      ? `The results have no commit "${text}".`
      : `${matches.length} commits start with "${text}". Give more of the name.`,
  );
}

export function placesByName({ revisions }: History): Map<string, number> {
  return new Map(revisions.map(({ name }, place) => [name, place]));
}
