import { allChanges, type Change, type ChangeReport } from './changes';
import { placesByName, type History } from './history';

export const TRIAGE_STATUSES = ['confirmed', 'noise'] as const;

/** New data can move a change point a little. Within this many commits it is still the one that was triaged. */
const DRIFT = 3;

export type Judgement = NonNullable<Change['triage']>;

export type TriageEntry = Pick<Change, 'name' | 'metric' | 'commit' | 'direction'> & Judgement;

/**
 * Pairs each change with the nearest entry for its series and direction. An entry serves one change. At the very
 * commit the direction need not agree, since a CSV's follows --lower-is-better.
 */
function pair(changes: Change[], entries: TriageEntry[], history: History): Map<Change, TriageEntry> {
  const positions = placesByName(history);
  const distance = (a: string, b: string) => Math.abs((positions.get(a) ?? Infinity) - positions.get(b)!);
  const candidates = changes.flatMap((change) =>
    entries
      .filter(
        (entry) =>
          entry.name === change.name &&
          entry.metric === change.metric &&
          (entry.direction === change.direction || entry.commit === change.commit),
      )
      .map((entry) => ({ change, entry, distance: distance(entry.commit, change.commit) }))
      .filter(({ distance }) => distance <= DRIFT),
  );

  const pairs = new Map<Change, TriageEntry>();
  const unused = new Set(entries);
  for (const { change, entry } of candidates.sort((a, b) => a.distance - b.distance)) {
    if (!pairs.has(change) && unused.delete(entry)) pairs.set(change, entry);
  }
  return pairs;
}

export function withTriage(report: ChangeReport, entries: TriageEntry[], history: History): ChangeReport {
  const pairs = pair(allChanges(report), entries, history);
  const judged = (change: Change): Change => {
    const entry = pairs.get(change);
    return entry ? { ...change, triage: { status: entry.status, note: entry.note } } : change;
  };
  return {
    ...report,
    groups: report.groups.map((group) => ({ ...group, changes: group.changes.map(judged) })),
  };
}

/**
 * The entries once `chosen` have been judged; null forgets their triage. Entries for other changes stay, even
 * those that the data no longer shows.
 */
export function recordTriage(
  entries: TriageEntry[],
  { history, report, chosen }: { history: History; report: ChangeReport; chosen: Change[] },
  judgement: Judgement | null,
): TriageEntry[] {
  const pairs = pair(allChanges(report), entries, history);
  const replaced = new Set(chosen.map((change) => pairs.get(change)));
  const kept = entries.filter((entry) => !replaced.has(entry));
  if (judgement === null) return kept;
  const added = chosen.map((change) => {
    const { name, metric, commit, direction } = change;
    const earlier = pairs.get(change);
    const { status = earlier?.status, note = earlier?.note } = judgement;
    return { ...earlier, name, metric, commit, direction, status, note };
  });
  return [...kept, ...added];
}
