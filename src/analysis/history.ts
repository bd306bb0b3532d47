import { groupBy } from './grouping';
import { valuesOf, type Origin, type Sample, type Series, type Subject } from './series';
import { median } from './summary';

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

export interface Point {
  median: number;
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
  origins: Origin[];
  position: number;
  time?: number;
  revision: string;
}

/**
 * A result has a point per commit, in commit order, reruns included. A canary measures the machine, which
 * changes with the date and not with the commit, so it has a point per run, in date order.
 */
export function buildHistory(series: Series[]): History {
  const origins = new Set<Origin>();
  // The longest series knows the most about the order of commits that carry no time.
  for (const { samples } of series.toSorted((a, b) => b.samples.length - a.samples.length)) {
    for (const { origin } of samples) origins.add(origin);
  }
  const runs = orderRuns([...origins]);
  const revisions = orderRevisions(runs);
  const runsByOrigin = new Map(runs.flatMap((run) => run.origins.map((origin) => [origin, run])));
  const runOf = ({ origin }: Sample) => runsByOrigin.get(origin)!;
  const revisionOf = (sample: Sample) => revisions.get(runOf(sample).revision)!;

  const trends = series.map(({ subject, samples }) => {
    const place = (sample: Sample) => (subject.canary ? runOf(sample) : revisionOf(sample)).position;
    const points = groupBy(samples, place)
      .sort((a, b) => place(a[0]!) - place(b[0]!))
      .map((samples) => ({
        median: median(valuesOf(samples)),
        revision: revisionOf(samples[0]!),
        runs: samples.map((sample) => runOf(sample).position),
        runTime: runOf(samples[0]!).time,
        samples,
      }));
    return { subject, points };
  });

  const results = trends.filter(({ subject }) => !subject.canary);
  const measured = new Set<Revision>();
  for (const { points } of results.length > 0 ? results : trends) {
    for (const { revision } of points) measured.add(revision);
  }
  return { revisions: [...revisions.values()].filter((revision) => measured.has(revision)), trends };
}

function orderRuns(origins: Origin[]): Run[] {
  const runs = groupBy(origins, ({ run, commit }) => [run, commit]).map((origins) => {
    const time = earliest(origins.map(({ runTime }) => runTime));
    return { origins, time, revision: origins[0]!.commit ?? isoTime(time) ?? origins[0]!.run };
  });
  const ordered = inTimeOrder(runs, ({ time, origins }) => time ?? origins[0]!.commitTime);
  return ordered.map((run, position) => ({ ...run, position }));
}

function orderRevisions(runs: Run[]): Map<string, Revision> {
  const revisions = groupBy(runs, ({ revision }) => revision).map((group) => {
    const { revision, time, position } = group[0]!;
    const origins = group.flatMap(({ origins }) => origins);
    return {
      name: revision,
      isCommit: origins[0]!.commit !== undefined,
      time: earliest(origins.map(({ commitTime }) => commitTime)) ?? time,
      firstRun: position,
    };
  });
  const ordered = inTimeOrder(revisions, ({ time }) => time);
  return new Map(ordered.map((revision, position) => [revision.name, { ...revision, position }]));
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
