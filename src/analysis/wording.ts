import type { Change } from './changes';
import { formatChange, formatCommit } from './figures';
import type { Subject } from './series';

const CANARIES_NAMED = 2;
/** A result that moved this many times as far as any canary probably has a cause of its own too. */
const OUTSIZED = 3;

export function describeSubject({ name, workload, metric, unit }: Subject): string {
  return workload === undefined || unit === 'ops/s' ? name : `${name} ${metric}`;
}

/** In Git's notation, so that it can be given to `git log`. */
export function describeRange({ previousCommit, commit }: Change): string {
  return `${formatCommit(previousCommit)}..${formatCommit(commit)}`;
}

export function describeCause({ canaries, change }: Change): string {
  if (canaries.length === 0) return '';
  const sizeOf = (share: number | null) => Math.abs(Math.log1p(Math.max(share ?? Infinity, -1)));
  const largest = canaries.toSorted((a, b) => sizeOf(b.change) - sizeOf(a.change));
  const named = largest.slice(0, CANARIES_NAMED).map(({ name, change }) => `${name} ${formatChange(change)}`);
  if (largest.length > named.length) named.push(`${largest.length - named.length} more`);
  const doubt =
    sizeOf(change) > OUTSIZED * sizeOf(largest[0]!.change) ? ', though far less than this result' : '';
  return `machine (${named.join(', ')}${doubt})`;
}

export function describeTriage({ triage }: Change): string {
  return [triage?.status, triage?.note].filter(Boolean).join(': ');
}
