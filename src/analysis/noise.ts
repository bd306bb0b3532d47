import { configurationOf, labelsOf, varyingLabels } from './configuration';
import { groupBy } from './grouping';
import { anova, groupsDiffer, type Anova } from './inference';
import { adviseOn, type Advice } from './machine-advice';
import { byCluster, trialsOf, valuesOf, type Sample, type Series, type Subject } from './series';
import { median, noise, NOISE_LIMIT, relativeChange, spread, type Spread } from './summary';

/** A thread level within this share of the best throughput has saturated the system. */
const SATURATION_MARGIN = 0.05;

export interface NoiseSettings {
  /** The labels that make a configuration. By default, all that vary. */
  by?: string[];
}

export interface Noise extends Subject, Spread {
  configuration: string;
  trials: number;
  /** (max − min) / median. Null for one trial, or a median of zero. */
  noise: number | null;
  noisy: boolean;
  /** Across clusters; null without two of them and repeated trials. */
  anova: Anova | null;
  clustersDiffer: boolean;
  pastSaturation: boolean;
}

export interface Configuration {
  configuration: string;
  series: number;
  noisy: number;
  medianNoise: number | null;
  worstNoise: number | null;
  /** How much better than the first configuration, as the median over the series that both ran. */
  gain: number | null;
}

export interface NoiseReport {
  results: Noise[];
  configurations: Configuration[];
  advice: Advice[];
}

/** Splits each series by configuration, since a difference between configurations is not noise. */
export function byConfiguration(series: Series[], by?: string[]): (Series & { configuration: string })[] {
  const workloads = groupBy(series, ({ subject }) => subject.workload).map((group) =>
    group.flatMap(({ samples }) => trialsOf(samples)),
  );
  const absent = by?.find((key) => !workloads.flat().some((trial) => labelsOf(trial).has(key)));
  if (absent !== undefined) throw new Error(`No result has a label named "${absent}".`);
  const keys = by ?? varyingLabels(workloads);
  const nameOf = ({ origin: { trial } }: Sample) => (trial ? configurationOf(trial, keys) : '');
  return series.flatMap(({ subject, samples }) =>
    groupBy(samples, nameOf).map((samples) => ({ subject, samples, configuration: nameOf(samples[0]!) })),
  );
}

export function noiseOf(series: Series[], { by }: NoiseSettings = {}): NoiseReport {
  const measured = byConfiguration(series, by).map(measure);
  const saturated = new Set(
    groupBy(measured, ({ workload, language, metric, configuration }) => [
      workload,
      language,
      metric,
      configuration,
    ]).flatMap(pastSaturation),
  );
  const results = measured.map((result) => ({ ...result, pastSaturation: saturated.has(result) }));
  return {
    results,
    configurations: compareConfigurations(results.filter(({ canary }) => !canary)),
    advice: adviseOn(series.flatMap(({ samples }) => trialsOf(samples))),
  };
}

type Measured = Omit<Noise, 'pastSaturation'>;

function measure({ subject, samples, configuration }: Series & { configuration: string }): Measured {
  const values = valuesOf(samples);
  const ratio = noise(values);
  const clusters = anova(byCluster(samples).map(valuesOf));
  return {
    ...subject,
    configuration,
    trials: values.length,
    ...spread(values),
    noise: values.length > 1 && Number.isFinite(ratio) ? ratio : null,
    noisy: ratio > NOISE_LIMIT,
    anova: clusters,
    clustersDiffer: groupsDiffer(clusters),
  };
}

function pastSaturation(levels: Measured[]): Measured[] {
  if (levels[0]!.lowerIsBetter || levels[0]!.threads === undefined) return [];
  const best = Math.max(...levels.map(({ median }) => median));
  const saturating = levels.filter(({ median }) => median >= best * (1 - SATURATION_MARGIN));
  const enough = Math.min(...saturating.map(({ threads }) => threads!));
  return levels.filter(({ threads }) => threads! > enough);
}

function compareConfigurations(results: Noise[]): Configuration[] {
  const groups = groupBy(results, ({ configuration }) => configuration);
  return groups.map((group) => {
    const noises = group.flatMap(({ noise }) => noise ?? []);
    const gains = group.flatMap((result) => {
      const first = groups[0]!.find(({ name, metric }) => name === result.name && metric === result.metric);
      const change = first ? relativeChange(first.median, result.median) : null;
      if (change === null) return [];
      return result.lowerIsBetter ? -change : change;
    });
    return {
      configuration: group[0]!.configuration,
      series: group.length,
      noisy: group.filter(({ noisy }) => noisy).length,
      medianNoise: noises.length > 0 ? median(noises) : null,
      worstNoise: noises.length > 0 ? spread(noises).max : null,
      gain: gains.length > 0 ? median(gains) : null,
    };
  });
}
