import { distinct, groupBy } from '../grouping';
import type { Sample, Series } from '../series';
import { decimalMarkOf, isNumeric, readNumbers, type DecimalMark } from './csv-numbers';
import { plainHeading, readTable, type Column, type KeyColumns, type Table } from './csv-table';
import { readTimes, type DateOrder } from './csv-times';

export interface CsvOptions extends KeyColumns {
  lowerIsBetter?: string[];
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
}

type Origin = Omit<Sample, 'value'>;

/** Reads a history with a time or commit column, and a column per metric. */
export function parseCsvHistory(
  text: string,
  options: CsvOptions = {},
): { series: Series[]; warnings: string[] } {
  const table = readTable(text, options);
  joinDateAndClock(table);
  const metrics = table.others.filter(isNumeric);
  if (metrics.length === 0) throw new Error('it has no column of numbers below its header.');
  const mark = options.decimalMark ?? decimalMarkOf(metrics, table.delimiter);
  const origins = originsOf(table, options.dateOrder);
  const lower = (options.lowerIsBetter ?? []).map(plainHeading);

  const series = metrics.map((column) => {
    const { values, unit } = readNumbers(column, mark);
    const name = column.heading;
    const lowerIsBetter = lower.includes(plainHeading(name));
    return {
      subject: { name, metric: name, unit, lowerIsBetter, canary: /^canary(\b|_)/i.test(name) },
      samples: values.flatMap((value, i) => (value === undefined ? [] : { ...origins[i]!, value })),
    };
  });
  const unread = table.others.filter(
    (column) => !metrics.includes(column) && column.cells.some(({ text }) => text),
  );
  return { series, warnings: [...table.warnings, ...unread.map((column) => leftOut(column, origins))] };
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

function leftOut({ heading, cells }: Column, origins: Origin[]): string {
  const runs = groupBy([...origins.keys()], (i) => [origins[i]!.run, origins[i]!.commit]);
  const splitsRuns = runs.some((rows) => distinct(rows.map((i) => cells[i]!.text)).length > 1);
  const pooled = splitsRuns
    ? ' Rows that differ only in it were pooled: give each benchmark its own column.'
    : '';
  return `column "${heading}" is not numbers, and was left out.${pooled}`;
}
