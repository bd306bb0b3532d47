import { detectChanges, type ChangePoint, type DetectOptions } from './detect-changes';
import { distinct, groupBy } from './grouping';
import { isoTime, placesByName, type History, type Point, type Trend } from './history';
import { trialsOf, type Subject } from './series';
import { CANARY_SHIFT, median, relativeChange } from './summary';
import type { Trial } from './trial';

export interface ChangeSettings extends DetectOptions {
  /** Leaves out changes smaller than this share of the old level. */
  minChange?: number;
}

export interface CanaryShift {
  name: string;
  change: number | null;
}

export interface Change extends Subject, ChangePoint {
  /** The first commit measured after the change. */
  commit: string;
  /** The last commit measured before it. The cause lies after this one, up to `commit`. */
  previousCommit: string;
  /** When `commit` was made or first run; for a canary, when the shifted run began. */
  time?: string;
  direction: 'regression' | 'improvement';
  /** Whether a canary shifted at the same time. */
  machine: boolean;
  canaries: CanaryShift[];
  triage?: { status?: 'confirmed' | 'noise'; note?: string };
}

export interface ChangeReport {
  series: number;
  commits: number;
  /** The results' changes, in commit order. */
  groups: { commit: string; machine: boolean; changes: Change[] }[];
  /** The canaries' own changes, in date order. */
  canaries: Change[];
  warnings: string[];
}

/** The machine's state is the median over this many commits, which forgives one rerun or being off by one. */
const NEIGHBOURS = 3;
const FEW_POINTS = 8;

/** What a history should hold constant. Hostnames are not among them, since CI gives each run a new one. */
const CONDITIONS: Record<string, (trial: Trial) => unknown> = {
  scale: ({ scale = 1 }) => scale,
  topology: ({ server }) => server?.topology ?? [],
};

interface SplitTrend extends Trend {
  changePoints: ChangePoint[];
}

export function changesOf(history: History, options: ChangeSettings = {}): ChangeReport {
  const trends = history.trends.map((trend) => ({
    ...trend,
    changePoints: detectChanges(
      trend.points.map(({ median }) => median),
      options,
    ),
  }));
  const results = trends.filter(({ subject }) => !subject.canary);
  const canaries = trends.filter(({ subject, changePoints }) => subject.canary && changePoints.length > 0);
  const positions = placesByName(history);

  const changes = results
    .flatMap((trend) =>
      trend.changePoints
        .filter((point) => isAtLeast(point, options.minChange ?? 0))
        .map((point) => describe(trend, point, shiftsAround(trend, point, canaries))),
    )
    .sort((a, b) => positions.get(a.commit)! - positions.get(b.commit)!);

  return {
    series: results.length,
    commits: history.revisions.length,
    groups: groupBy(changes, ({ commit }) => commit).map((changes) => ({
      commit: changes[0]!.commit,
      machine: changes.some(({ machine }) => machine),
      changes,
    })),
    canaries: canaries
      .flatMap((trend) =>
        trend.changePoints.map((point) => ({ trend, point, run: trend.points[point.index]!.runs[0]! })),
      )
      .filter(({ point }) => isAtLeast(point, CANARY_SHIFT))
      .sort((a, b) => a.run - b.run)
      .map(({ trend, point }) => describe(trend, point, [])),
    warnings: doubtsAbout(results),
  };
}

function isAtLeast({ change }: { change: number | null }, size: number): boolean {
  return change === null || Math.abs(change) >= size;
}

function describe({ subject, points }: Trend, point: ChangePoint, canaries: CanaryShift[]): Change {
  const { revision, runTime } = points[point.index]!;
  const rose = point.after > point.before;
  return {
    ...subject,
    commit: revision.name,
    previousCommit: points[point.index - 1]!.revision.name,
    time: isoTime(subject.canary ? runTime : revision.time),
    direction: rose === subject.lowerIsBetter ? 'regression' : 'improvement',
    ...point,
    machine: subject.canary || canaries.length > 0,
    canaries,
  };
}

/** The canaries that stood at one level when the commits before the change ran, and at another for those after. */
function shiftsAround({ points }: Trend, { index }: ChangePoint, canaries: SplitTrend[]): CanaryShift[] {
  const before = points.slice(Math.max(index - NEIGHBOURS, 0), index);
  const after = points.slice(index, index + NEIGHBOURS);
  return canaries
    .map((canary) => {
      const state = (side: Point[]) =>
        median(side.map(({ runs }) => median(runs.map((run) => levelAt(canary, run)))));
      return { name: canary.subject.name, change: relativeChange(state(before), state(after)) };
    })
    .filter((shift) => isAtLeast(shift, CANARY_SHIFT));
}

function levelAt({ points, changePoints }: SplitTrend, run: number): number {
  const latest = changePoints.findLast(({ index }) => points[index]!.runs[0]! <= run);
  return latest?.after ?? changePoints[0]!.before;
}

function doubtsAbout(trends: Trend[]): string[] {
  const doubts = [];
  const short = trends.filter(({ points }) => points.length < FEW_POINTS);
  if (short.length > 0) {
    doubts.push(
      `${short.length} of ${trends.length} series have fewer than ${FEW_POINTS} commits, too few to show most changes. ` +
        'For two runs, use perf compare.',
    );
  }
  for (const [label, read] of Object.entries(CONDITIONS)) {
    const mixed = trends.filter(
      ({ points }) => distinct(points.flatMap(({ samples }) => trialsOf(samples).flatMap(read))).length > 1,
    );
    if (mixed.length === 0) continue;
    const names = distinct(mixed.map(({ subject }) => subject.workload)).join(', ');
    doubts.push(
      `${names} ran with more than one ${label}, which can move results. Pick one with --label ${label}=X.`,
    );
  }
  return doubts;
}

export function allChanges({ groups }: ChangeReport): Change[] {
  return groups.flatMap(({ changes }) => changes);
}
