import type { Change, ChangeReport } from './changes';
import { formatChange, formatCommit, formatCount } from './figures';
import { THROUGHPUT, type Subject } from './series';

const CANARIES_NAMED = 2;
/** A result that moved this many times as far as any canary probably has a cause of its own too. */
const OUTSIZED = 3;

export function describeSubject({ name, workload, metric }: Subject): string {
  return workload === undefined || metric === THROUGHPUT ? name : `${name} ${metric}`;
}

/** In Git's notation, so that it can be given to `git log`. */
export function describeRange({ previousCommit, commit }: Change): string {
  return `${formatCommit(previousCommit)}..${formatCommit(commit)}`;
}

function describeCause({ canaries, change }: Change): string {
  if (canaries.length === 0) return '';
  const sizeOf = (share: number | null) => Math.abs(Math.log1p(Math.max(share ?? Infinity, -1)));
  const largest = canaries.toSorted((a, b) => sizeOf(b.change) - sizeOf(a.change));
  const named = largest.slice(0, CANARIES_NAMED).map(({ name, change }) => `${name} ${formatChange(change)}`);
  if (largest.length > named.length) named.push(`${largest.length - named.length} more`);
  const doubt =
    sizeOf(change) > OUTSIZED * sizeOf(largest[0]!.change) ? ', though far less than this result' : '';
  return `machine (${named.join(', ')}${doubt})`;
}

export function describeNotes(change: Change): string {
  const triage = [change.triage?.status, change.triage?.note].filter(Boolean).join(': ');
  return [describeCause(change), triage].filter(Boolean).join('; ');
}

export function describeFindings({ groups, series, commits }: ChangeReport): string {
  const directions = groups.flatMap(({ changes }) => changes.map(({ direction }) => direction));
  const counts = ['regression', 'improvement'].flatMap((wanted) => {
    const { length } = directions.filter((direction) => direction === wanted);
    return length > 0 ? formatCount(length, wanted) : [];
  });
  return `${counts.join(' and ') || 'No change points'} in ${series} series over ${formatCount(commits, 'commit')}.`;
}
