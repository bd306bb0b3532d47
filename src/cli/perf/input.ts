import { InvalidArgumentError, Option, type Command } from 'commander';
import { labelsOf } from '../../analysis/configuration';
import { parseCsvHistory, type CsvOptions } from '../../analysis/input/csv-history';
import { plainHeading } from '../../analysis/input/csv-table';
import { parseResults } from '../../analysis/input/result-lines';
import { mergeSeries, METRICS, seriesOfTrials, THROUGHPUT, type Series } from '../../analysis/series';
import { isCanary, type Trial } from '../../analysis/trial';
import { aboutFile, readText } from './files';
import { warn } from './terminal';

export interface InputOptions extends Omit<CsvOptions, 'decimalMark'> {
  metric?: string[];
  workload?: string[];
  language?: string[];
  label?: [key: string, value: string][];
  decimal?: 'point' | 'comma';
}

const SNIFFED_LENGTH = 200;

export function commaList(text: string, earlier: string[] = []): string[] {
  return [...new Set([...earlier, ...text.split(',').map((name) => name.trim())])].filter(Boolean);
}

function label(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('It must be KEY=VALUE.');
  return [...earlier, [key, value!]];
}

export function addInputOptions(command: Command, metrics = [THROUGHPUT]): Command {
  return command
    .optionsGroup('Choosing results:')
    .option(
      '--metric <names>',
      `${[...METRICS.keys()].join(', ')}, or a CSV's columns (default: ${metrics.join(',')}, and every column)`,
      commaList,
    )
    .option('--workload <names>', 'only these workloads, and the canaries', commaList)
    .option('--language <names>', 'only these languages, and the canaries', commaList)
    .option('--label <key=value>', 'only trials with this label, commit, hostname, topology or scale', label)
    .optionsGroup('Reading a CSV:')
    .option('--lower-is-better <columns>', 'the metrics that improve by falling', commaList)
    .option('--time-column <name>', 'the column of times, where its name is unusual')
    .option('--commit-column <name>', 'the column of commits, where its name is unusual')
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2025').choices(['dmy', 'mdy']))
    .addOption(new Option('--decimal <mark>', 'how to read 1,234').choices(['point', 'comma']));
}

function readFile(path: string, options: InputOptions): { trials: Trial[]; series: Series[] } {
  const text = readText(path);
  const start = text.trimStart();
  if (start === '') throw new Error('it is empty.');
  if (/^\[\s*[{\]]/.test(start))
    throw new Error('it is a JSON array. A result file has one JSON object per line.');
  const decimalMark = options.decimal && ({ point: '.', comma: ',' } as const)[options.decimal];
  const { warnings, ...content } = /^\s*\{/m.test(start.slice(0, SNIFFED_LENGTH))
    ? { series: [], ...parseResults(text) }
    : { trials: [], ...parseCsvHistory(text, { ...options, decimalMark }) };
  if (content.trials.length + content.series.length === 0) {
    throw new Error('no line is a whole result. A result file has one JSON object per line.');
  }
  for (const warning of warnings) warn(`${path}: ${warning}`);
  return content;
}

function isChosen(trial: Trial, { workload, language, label = [] }: InputOptions): boolean {
  const allows = (names: string[] | undefined, name: string) => !names || names.includes(name);
  return (
    label.every(([key, value]) => labelsOf(trial).get(key) === value) &&
    (isCanary(trial) || (allows(workload, trial.workload) && allows(language, trial.language)))
  );
}

/** The series in result files and CSV histories, narrowed by the options. */
export function readSeries(paths: string[], options: InputOptions, metrics = [THROUGHPUT]): Series[] {
  const files = paths.map((path) => aboutFile(path, () => readFile(path, options)));
  const trials = files.flatMap(({ trials }) => trials);
  const columns = mergeSeries(files.flatMap(({ series }) => series));

  const headings = columns.map(({ subject }) => subject.name);
  const among = (names: string[], name: string) => names.map(plainHeading).includes(plainHeading(name));
  const known = [...(trials.length > 0 ? METRICS.keys() : []), ...headings];
  const unknown = [...(options.metric ?? []), ...(options.lowerIsBetter ?? [])].find(
    (name) => !among(known, name),
  );
  if (unknown !== undefined)
    throw new Error(`There is no metric "${unknown}". The input has ${known.join(', ')}.`);

  const chosenMetrics = options.metric
    ? [...METRICS.keys()].filter((name) => among(options.metric!, name))
    : metrics;
  const series = [
    ...seriesOfTrials(
      trials.filter((trial) => isChosen(trial, options)),
      chosenMetrics,
    ),
    ...columns.filter(
      ({ subject }) => subject.canary || !options.metric || among(options.metric, subject.name),
    ),
  ];
  const narrowed = options.metric ?? options.workload ?? options.language ?? options.label;
  const wantsCanaries = options.workload?.some((workload) => isCanary({ workload }));
  if (narrowed && series.every(({ subject }) => subject.canary && !wantsCanaries)) {
    throw new Error(`Nothing in ${paths.join(', ')} matches the options.`);
  }
  return series;
}
