import { isDeepStrictEqual } from 'node:util';
import { distinct } from './grouping';
import type { Origin, Sample, Subject } from './series';

/** One series on both sides of a comparison. */
export interface Pair {
  subject: Subject;
  base: Sample[];
  patch: Sample[];
}

/** With several threads reads race writes, so only the operation counts must agree. */
export function digestsDiffer({ subject, base, patch }: Pair): boolean {
  const workOf = ({ origin: { trial } }: Sample) => {
    if (subject.threads === 1) return trial?.digest;
    return (trial?.digest as { operations?: unknown } | null | undefined)?.operations ?? trial?.operations;
  };
  const [before, after] = [base.map(workOf), patch.map(workOf)];
  const lacks = (side: unknown[]) => (work: unknown) => !side.some((other) => isDeepStrictEqual(work, other));
  return before.some(lacks(after)) || after.some(lacks(before));
}

/** What else than the patch could explain a difference. */
export function doubtsAbout(pairs: Pair[]): string[] {
  const found = (side: 'base' | 'patch', read: (origin: Origin) => unknown) =>
    distinct(pairs.flatMap((pair) => pair[side].map(({ origin }) => read(origin))))
      .filter((value) => value !== undefined)
      .sort();
  const conditions: Record<string, (origin: Origin) => unknown> = {
    scale: ({ trial }) => trial?.scale,
    CPU: ({ trial }) => trial?.machine?.cpu,
    topology: ({ trial }) => trial?.server?.topology,
  };
  const differences = Object.entries(conditions).flatMap(([name, read]) => {
    const [base, patch] = [found('base', read).join(', '), found('patch', read).join(', ')];
    return base && patch && base !== patch
      ? `The ${name} differs: ${base} in the base, ${patch} in the patch.`
      : [];
  });
  const pooled = (['base', 'patch'] as const).flatMap((side) => {
    const commits = found(side, ({ commit }) => commit).length;
    return commits > 1 ? `The ${side} holds ${commits} commits, whose trials were pooled.` : [];
  });
  return [...differences, ...pooled];
}
