import { changesOf, type ChangeSettings, type ChangeReport } from './analysis/changes';
import {
  COMPARED_METRICS,
  compareSeries,
  type CompareSettings,
  type ComparisonReport,
} from './analysis/compare';
import { buildHistory } from './analysis/history';
import { noiseOf, type NoiseSettings, type NoiseReport } from './analysis/noise';
import { seriesOfTrials } from './analysis/series';
import type { Trial } from './analysis/trial';

export { detectChanges, type ChangePoint, type DetectOptions } from './analysis/detect-changes';
export { parseResults, type ParsedResults } from './analysis/input/result-lines';
export type { ChangeReport, ComparisonReport, NoiseReport, Trial };

interface Metrics {
  /** Any of `opsPerSecond`, `megabytesPerSecond` and the fields of `latencyMicros`. */
  metrics?: string[];
}

export interface NoiseOptions extends NoiseSettings, Metrics {}
export interface CompareOptions extends CompareSettings, Metrics {}
export interface ChangeOptions extends ChangeSettings, Metrics {}

/** What `perf noise --json` prints. */
export function measureNoise(trials: Trial[], options: NoiseOptions = {}): NoiseReport {
  return noiseOf(seriesOfTrials(trials, options.metrics), options);
}

/** What `perf compare --json` prints. */
export function compareResults(
  base: Trial[],
  patch: Trial[],
  options: CompareOptions = {},
): ComparisonReport {
  const { metrics = COMPARED_METRICS } = options;
  return compareSeries(seriesOfTrials(base, metrics), seriesOfTrials(patch, metrics), options);
}

/** What `perf changes --json` prints, before triage. */
export function findChanges(trials: Trial[], options: ChangeOptions = {}): ChangeReport {
  return changesOf(buildHistory(seriesOfTrials(trials, options.metrics)), options);
}
