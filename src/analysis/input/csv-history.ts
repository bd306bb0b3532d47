import { distinct, groupBy } from '../grouping';
import type { Origin, Series } from '../series';
import { decimalMarkOf, isNumeric, readNumbers, type DecimalMark } from './csv-numbers';
import {
  headingsNamed,
  namesCommits,
  plainHeading,
  readTable,
  type Column,
  type KeyColumns,
  type Table,
} from './csv-table';
import { holdsDurations, readTimes, type DateOrder } from './csv-times';

export interface CsvOptions extends KeyColumns {
  lowerIsBetter?: string[];
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
}

const SOUNDS_LIKE_A_COST = /latency|duration|elapsed|(\b|_)(time|ms|ns|p\d\d)(\b|_)/i;

/** Reads a history with a time or commit column, and a column per metric. */
export function parseCsvHistory(
  text: string,
  options: CsvOptions = {},
): { series: Series[]; warnings: string[] } {
  const table = readTable(text, options);
  joinDateAndClock(table);
  // Beside commits, a column named "time" is as likely to say how long as when.
  if (table.commit && table.time && !options.timeColumn && holdsDurations(table.time)) {
    table.others.unshift(table.time);
    table.time = undefined;
  }
  const metrics = table.others.filter((column) => !namesCommits(column) && isNumeric(column));
  if (metrics.length === 0) throw new Error('it has no column of numbers below its header.');
  const mark = options.decimal ?? decimalMarkOf(metrics, table.delimiter);
  const origins = originsOf(table, options.dateOrder);
  const headings = metrics.map(({ heading }) => heading);
  const lower = (options.lowerIsBetter ?? []).flatMap((name) => headingsNamed(name, headings));
  const isNewestFirst = runsBackwards(origins);

  const series = metrics.map((column) => {
    const { values, unit } = readNumbers(column, mark);
    const name = column.heading;
    const lowerIsBetter = lower.includes(name);
    const samples = values.flatMap((value, i) => (value === undefined ? [] : { value, origin: origins[i]! }));
    return {
      subject: { name, metric: name, unit, lowerIsBetter, canary: /^canary(\b|_)/i.test(name) },
      samples: isNewestFirst ? samples.reverse() : samples,
    };
  });

  const unread = table.others.filter((column) => !metrics.includes(column));
  const warnings = [...table.warnings, ...unread.flatMap((column) => leftOut(column, origins))];
  if (isNewestFirst && groupBy(origins, ({ runTime }) => runTime).some(holdsSeveralCommits)) {
    warnings.push(
      'its newest row is first, so of commits that share a time the upper was taken as the newer. Add times of day to be sure.',
    );
  }
  const costs = headings.filter((heading) => SOUNDS_LIKE_A_COST.test(heading));
  if (costs.length > 0 && !options.lowerIsBetter) {
    warnings.push(
      `higher counts as better for "${costs.join('", "')}". If it is not, use --lower-is-better.`,
    );
  }
  return { series, warnings };
}

function runsBackwards(origins: Origin[]): boolean {
  const times = origins.flatMap(({ runTime }) => runTime ?? []);
  return times[0]! > times.at(-1)! && times.every((time, i) => i === 0 || time <= times[i - 1]!);
}

function holdsSeveralCommits(origins: Origin[]): boolean {
  return origins.some(({ commit }) => commit !== origins[0]!.commit);
}

/** Spreadsheets often keep the time of day in a column beside the date. */
function joinDateAndClock({ time, others }: Table): void {
  const place = others.findIndex(
    ({ heading, cells }) =>
      plainHeading(heading) === 'time' && cells.every(({ text }) => /^(\d\d?:\d\d|$)/.test(text)),
  );
  if (!time || place < 0) return;
  const [clock] = others.splice(place, 1);
  time.cells.forEach((cell, i) => (cell.text = `${cell.text} ${clock!.cells[i]!.text}`.trim()));
}

function originsOf({ time, commitTime, commit }: Table, order: DateOrder | undefined): Origin[] {
  const runTimes = time && readTimes(time, order);
  const commitTimes = commitTime && readTimes(commitTime, order);
  return (time ?? commitTime ?? commit)!.cells.map(({ row }, i) => {
    const name = commit?.cells[i]!.text || undefined;
    const runTime = runTimes?.[i] ?? commitTimes?.[i];
    if (name === undefined && runTime === undefined)
      throw new Error(`row ${row} has neither a time nor a commit.`);
    return { run: String(runTime ?? name), runTime, commit: name, commitTime: commitTimes?.[i] };
  });
}

function leftOut(column: Column, origins: Origin[]): string[] {
  const { heading, cells } = column;
  if (cells.every(({ text }) => text === '')) return [];
  if (namesCommits(column)) {
    return isNumeric(column)
      ? [`column "${heading}" is taken to name commits. If it is a metric, rename it.`]
      : [];
  }
  const runs = groupBy([...origins.keys()], (i) => [origins[i]!.run, origins[i]!.commit]);
  const splitsRuns = runs.some((rows) => distinct(rows.map((i) => cells[i]!.text)).length > 1);
  const pooled = splitsRuns
    ? ' Rows that differ only in it were pooled: give each benchmark its own column.'
    : '';
  return [`column "${heading}" is not numbers, and was left out.${pooled}`];
}
