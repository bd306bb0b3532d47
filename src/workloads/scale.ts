import { documentOf } from './data/template';
import { MAX_COUNT } from './definition/schema';
import type { Workload } from './workload';

/** A harness holds every step in memory, decoded. */
const MAX_STEPS = 10_000_000;
const MAX_STEP_BYTES = 1024 ** 3;

function checkLimits({ name, collections, operations, warmup, iterations }: Workload): void {
  const refuse = (what: string): never => {
    throw new RangeError(`${name} would have ${what}; lower the number, or the scale`);
  };
  const count = warmup + iterations;
  let [weights, bytes] = [0, 0];
  for (const { weight, parameters } of operations) {
    weights += weight;
    bytes += weight * documentOf([...parameters]).bytes;
  }
  if (collections.some((collection) => collection.count > MAX_COUNT))
    refuse('over a billion documents in a collection');
  if (count > MAX_STEPS) refuse('over 10 million operations in a trial');
  if ((count * bytes) / weights > MAX_STEP_BYTES) refuse('over 1 GiB of parameters in a trial');
}

/** The workload at the size to run it, or a RangeError where no harness could hold that. */
export function scaled(workload: Workload, scale: number): Workload {
  if (!(scale > 0 && Number.isFinite(scale))) throw new RangeError('the scale must be a number above 0');
  // Nothing that was there scales away to nothing.
  const times = (count: number): number => count && Math.max(1, Math.round(count * scale));
  const result = {
    ...workload,
    collections: workload.collections.map((each) => ({ ...each, count: times(each.count) })),
    iterations: times(workload.iterations),
    warmup: times(workload.warmup),
  };
  checkLimits(result);
  return result;
}
