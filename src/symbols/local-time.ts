import type { Site } from '../evaluator/vocabulary';

export function warnOfLocalTime({ evaluation, start, end }: Site): void {
  evaluation.warn('assumed-utc', "this time depends on the machine's zone, so it is read as UTC", {
    start,
    end,
  });
}
