import { distinct, groupBy } from '../../analysis/grouping';
import { parseCsvHistory } from '../../analysis/input/csv-history';
import { parseResults } from '../../analysis/input/result-lines';
import { mergeSeries, type Series } from '../../analysis/series';
import { commitOf, type Trial } from '../../analysis/trial';
import { formatCount } from '../../analysis/figures';
import { aboutFile, readText } from './files';
import type { InputOptions } from './input-options';
import { warn } from './terminal';

/** The trials of result files, and the columns of CSV histories. */
export interface Input {
  paths: string[];
  trials: Trial[];
  columns: Series[];
}

/** A result file's first line may be damaged, so the next few count too. */
const SNIFFED_LENGTH = 200;

function readFile(path: string, options: InputOptions): { trials: Trial[]; series: Series[] } {
  const text = readText(path);
  const start = text.trimStart().slice(0, SNIFFED_LENGTH);
  if (start === '') throw new Error('it is empty.');
  if (/^\[\s*[{\]]/.test(start)) {
    throw new Error('it is a JSON array. A result file has one JSON object per line.');
  }
  const { warnings, ...content } = /^\s*\{/m.test(start)
    ? { series: [], ...parseResults(text) }
    : { trials: [], ...parseCsvHistory(text, options) };
  if (content.trials.length + content.series.length === 0) {
    throw new Error('no line is a whole result. A result file has one JSON object per line.');
  }
  for (const warning of warnings) warn(`${path}: ${warning}`);
  return content;
}

/** `*.jsonl` often takes in both a concatenated file and its parts, and a copy would pass for more evidence. */
function withoutCopies(trials: Trial[]): Trial[] {
  const originals = groupBy([...trials.entries()], ([place, each]) => {
    const { runId, startedAt, workload, language, threads, cluster, trial, opsPerSecond } = each;
    if (runId === undefined && startedAt === undefined) return place;
    return [runId, startedAt, commitOf(each), workload, language, threads, cluster, trial, opsPerSecond];
  }).map((copies) => copies[0]![1]);
  const copies = trials.length - originals.length;
  if (copies > 0) warn(`Left out ${formatCount(copies, 'line')} that the input holds twice.`);
  return originals;
}

export function readInput(given: string[], options: InputOptions): Input {
  const paths = distinct(given);
  const files = paths.map((path) => aboutFile(path, () => readFile(path, options)));
  return {
    paths,
    trials: withoutCopies(files.flatMap(({ trials }) => trials)),
    columns: mergeSeries(files.flatMap(({ series }) => series)),
  };
}
