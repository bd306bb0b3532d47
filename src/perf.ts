import { changesOf, type ChangeOptions, type ChangeReport } from './analysis/changes';
import {
  COMPARED_METRICS,
  compareSeries,
  type CompareOptions,
  type ComparisonReport,
} from './analysis/compare';
import { buildHistory } from './analysis/history';
import { noiseOf, type NoiseOptions, type NoiseReport } from './analysis/noise';
import { seriesOfTrials } from './analysis/series';
import type { Trial } from './analysis/trial';

export { detectChanges, type ChangePoint, type DetectOptions } from './analysis/detect-changes';
export { parseResults, type ParsedResults } from './analysis/input/result-lines';
export type {
  ChangeOptions,
  ChangeReport,
  CompareOptions,
  ComparisonReport,
  NoiseOptions,
  NoiseReport,
  Trial,
};

export interface MetricOptions {
  /** Any of `opsPerSecond`, `megabytesPerSecond` and the fields of `latencyMicros`. */
  metrics?: string[];
}

/** What `perf noise --json` prints. */
export function measureNoise(trials: Trial[], options: NoiseOptions & MetricOptions = {}): NoiseReport {
  return noiseOf(seriesOfTrials(trials, options.metrics), options);
}

/** What `perf compare --json` prints. */
export function compareResults(
  base: Trial[],
  patch: Trial[],
  options: CompareOptions & MetricOptions = {},
): ComparisonReport {
  const { metrics = COMPARED_METRICS } = options;
  return compareSeries(seriesOfTrials(base, metrics), seriesOfTrials(patch, metrics), options);
}

/** What `perf changes --json` prints, before triage. */
export function findChanges(trials: Trial[], options: ChangeOptions & MetricOptions = {}): ChangeReport {
  return changesOf(buildHistory(seriesOfTrials(trials, options.metrics)), options);
}
