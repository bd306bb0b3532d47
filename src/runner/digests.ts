import type { RecordedTrial } from '../analysis/trial';
import type { Workload } from '../workloads/workload';

/**
 * A sentence for each workload whose trials did different work on one thread. With more threads reads race
 * writes, so only the operation counts must agree, and a trial is not recorded unless they do.
 */
export function disagreements(trials: readonly RecordedTrial[]): string[] {
  const single = trials.filter(({ threads }) => threads === 1);
  return [...new Set(single.map(({ workload }) => workload))].flatMap((name) => {
    const languages = new Map<string, Set<string>>();
    for (const { language, digest } of single.filter(({ workload }) => workload === name)) {
      const work = `returned ${digest.returned} and changed ${digest.changed}`;
      languages.set(work, (languages.get(work) ?? new Set<string>()).add(language));
    }
    if (languages.size === 1) return [];
    const each = [...languages].map(([work, names]) => `${[...names].join(', ')} ${work}`);
    return [`the trials of ${name} did different work, so they cannot be compared: ${each.join('; ')}`];
  });
}

/** A sentence for each workload whose calls could have returned or changed documents, and never did. */
export function fruitless(workloads: readonly Workload[], trials: readonly RecordedTrial[]): string[] {
  return workloads.flatMap(({ name, operations }) => {
    const tallies = operations.some(({ body }) =>
      body?.statements.some(({ kind }) => kind === 'printResult'),
    );
    const found = trials.some(
      ({ workload, digest }) => workload === name && digest.returned + digest.changed > 0,
    );
    return tallies && !found
      ? `${name} returned and changed no document; check that its filters match its data`
      : [];
  });
}
