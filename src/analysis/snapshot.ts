import type { History, Revision } from './history';
import { valuesOf, type Series } from './series';
import { spread, type Spread } from './summary';

export type Measurement = Series & Spread;

/**
 * What one commit measured: the newest by default. Where results name no commit, runs of different workloads
 * are not versions of each other, so each series gives its newest run.
 */
export function snapshot({ revisions, trends }: History, chosen?: Revision): Measurement[] {
  const newest = revisions.at(-1);
  const wanted = chosen ?? (newest?.isCommit ? newest : undefined);
  return trends.flatMap(({ subject, points }) => {
    const samples = points.findLast(({ revision }) => !wanted || revision === wanted)?.samples;
    return samples ? { subject, samples, ...spread(valuesOf(samples)) } : [];
  });
}
