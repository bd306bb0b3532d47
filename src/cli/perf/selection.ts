import { labelsOf } from '../../analysis/configuration';
import { formatCommit } from '../../analysis/figures';
import { distinct } from '../../analysis/grouping';
import { headingsNamed } from '../../analysis/input/csv-table';
import { METRICS, seriesOfTrials, THROUGHPUT, type Series } from '../../analysis/series';
import { isCanary, type Trial } from '../../analysis/trial';
import { languages } from '../../index';
import { readInput, type Input } from './input';
import type { InputOptions } from './input-options';

const NAMES_SHOWN = 20;

/** The names in the input that one given by the user stands for. */
type Match = (name: string, present: string[]) => string[];

const inAnyCase: Match = (name, present) =>
  present.includes(name) ? [name] : present.filter((each) => each.toLowerCase() === name.toLowerCase());

const asLanguage: Match = (name, present) => {
  const [alias, ...style] = name.toLowerCase().split(':');
  const language = languages.find(({ aliases }) => aliases.includes(alias!));
  return inAnyCase(name, present).concat(
    language ? inAnyCase([language.name, ...style].join(':'), present) : [],
  );
};

const asCommit: Match = (name, present) =>
  present.includes(name) || !/^[0-9a-f]{7,}$/.test(name)
    ? inAnyCase(name, present)
    : present.filter((commit) => commit.startsWith(name));

/** A name that matches nothing is an error, since a mistyped one would let a regression pass unseen. */
function resolve(kind: string, names: string[], found: string[], match: Match): string[] {
  const present = distinct(found);
  return names.flatMap((name) => {
    const matches = match(name, present);
    if (matches.length > 0) return matches;
    const shown = present.slice(0, NAMES_SHOWN).map(formatCommit);
    if (present.length > shown.length) shown.push(`and ${present.length - shown.length} more`);
    throw new Error(`There is no ${kind} "${name}". The input has ${shown.join(', ') || 'none'}.`);
  });
}

function trialFilter(trials: Trial[], options: InputOptions): (trial: Trial) => boolean {
  const allowing = (
    kind: string,
    names: string[],
    read: (trial: Trial) => string | undefined,
    match: Match,
  ) => {
    const allowed = resolve(
      kind,
      names,
      trials.flatMap((trial) => read(trial) ?? []),
      match,
    );
    return (trial: Trial) => allowed.some((name) => name === read(trial));
  };
  const { workload, language, label = [] } = options;
  const ofResults = [
    workload && allowing('workload', workload, (trial) => trial.workload, inAnyCase),
    language && allowing('language', language, (trial) => trial.language, asLanguage),
  ];
  const ofAll = label.map(([key, value]) =>
    allowing(key, [value], (trial) => labelsOf(trial).get(key), key === 'commit' ? asCommit : inAnyCase),
  );
  return (trial) =>
    ofAll.every((allows) => allows(trial)) &&
    (isCanary(trial) || ofResults.every((allows) => allows?.(trial) ?? true));
}

/** The series of each input that the options choose. A name need be in only one of the inputs. */
export function selectSeries(
  inputs: Input[],
  options: InputOptions,
  defaultMetrics = [THROUGHPUT],
): Series[][] {
  const trials = inputs.flatMap(({ trials }) => trials);
  const headings = inputs.flatMap(({ columns }) => columns.map(({ subject }) => subject.name));
  const recorded = [...METRICS]
    .filter(([, { read }]) => trials.some((trial) => read(trial) !== undefined))
    .map(([name]) => name);
  resolve('CSV column', options.lowerIsBetter ?? [], headings, headingsNamed);
  const chosen =
    options.metric && resolve('metric', options.metric, [...recorded, ...headings], headingsNamed);
  const metrics = chosen ? recorded.filter((name) => chosen.includes(name)) : defaultMetrics;
  const isChosen = trialFilter(trials, options);
  const isNarrowed = options.metric ?? options.workload ?? options.language ?? options.label;
  const wantsCanaries = options.workload?.some((workload) => isCanary({ workload }));

  return inputs.map(({ paths, trials, columns }) => {
    const series = [
      ...seriesOfTrials(trials.filter(isChosen), metrics),
      ...columns.filter(({ subject }) => subject.canary || !chosen || chosen.includes(subject.name)),
    ];
    if (isNarrowed && series.every(({ subject }) => subject.canary && !wantsCanaries)) {
      throw new Error(`Nothing in ${paths.join(', ')} matches the options.`);
    }
    return series;
  });
}

export function readSeries(paths: string[], options: InputOptions): Series[] {
  return selectSeries([readInput(paths, options)], options)[0]!;
}
