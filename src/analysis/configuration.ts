import { formatCommit } from './figures';
import { distinct } from './grouping';
import { commitOf, type Trial } from './trial';

/** A trial's labels, with the recorded conditions that can be chosen like labels. */
export function labelsOf(trial: Trial): Map<string, string> {
  const labels = {
    hostname: trial.machine?.hostname,
    topology: trial.server?.topology,
    scale: trial.scale?.toString(),
    ...trial.labels,
    commit: commitOf(trial),
  };
  return new Map(Object.entries(labels).filter((label): label is [string, string] => label[1] !== undefined));
}

/** The labels that tell some trials of one workload from others. */
export function varyingLabels(workloads: Trial[][]): string[] {
  return distinct(
    workloads.flatMap((trials) => {
      const labels = trials.map(labelsOf);
      const keys = distinct(labels.flatMap((each) => [...each.keys()]));
      return keys.filter((key) => labels.some((each) => each.get(key) !== labels[0]!.get(key)));
    }),
  );
}

/** Such as `smt=off, journal=on`. */
export function configurationOf(trial: Trial, keys: string[]): string {
  const labels = labelsOf(trial);
  return keys
    .flatMap((key) => (labels.has(key) ? `${key}=${formatCommit(labels.get(key)!)}` : []))
    .join(', ');
}
