import Papa from 'papaparse';
import { groupBy } from '../grouping';

export interface Cell {
  text: string;
  /** As a spreadsheet numbers it. */
  row: number;
}

export interface Column {
  heading: string;
  cells: Cell[];
}

export interface Table {
  delimiter: string;
  time?: Column;
  commitTime?: Column;
  commit?: Column;
  others: Column[];
  warnings: string[];
}

export interface KeyColumns {
  timeColumn?: string;
  commitColumn?: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
const TIME_HEADINGS = [
  'timestamp',
  'datetime',
  'date',
  'time',
  'startedat',
  'createdat',
  'rundate',
  'runtimestamp',
];
const COMMIT_TIME_HEADINGS = ['committime', 'commitdate', 'committimestamp'];
const COMMIT_HEADINGS = [
  'commit',
  'commitid',
  'commithash',
  'commitsha',
  'gitcommit',
  'githash',
  'gitsha',
  'sha',
  'hash',
  'revision',
  'rev',
  'version',
  'build',
];
const SUMMARY_ROW = /^(grand )?(totals?|sum|average|mean|median):?$/i;

/** Headings match whatever their case, spacing and punctuation. */
export function plainHeading(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The headings that a user's name stands for: itself where it is one, so that `rate %` is not also `rate`. */
export function headingsNamed(name: string, headings: string[]): string[] {
  if (headings.includes(name)) return [name];
  return headings.filter((heading) => plainHeading(heading) === plainHeading(name));
}

export function namesCommits({ heading }: Column): boolean {
  return COMMIT_HEADINGS.includes(plainHeading(heading));
}

export function cellError({ row, text }: Cell, heading: string, problem: string): Error {
  return new Error(`row ${row}, column "${heading}": "${text}" ${problem}`);
}

/** The header is the first row that names a time or commit column and another. Rows above it are titles. */
export function readTable(text: string, { timeColumn, commitColumn }: KeyColumns): Table {
  const given = [timeColumn, commitColumn].flatMap((name) => (name ? plainHeading(name) : []));
  const free = (headings: string[]) => headings.filter((heading) => !given.includes(heading));
  const names = {
    time: timeColumn ? [plainHeading(timeColumn)] : free(TIME_HEADINGS),
    commitTime: free(COMMIT_TIME_HEADINGS),
    commit: commitColumn ? [plainHeading(commitColumn)] : free(COMMIT_HEADINGS),
  };
  const keys = Object.values(names).flat();
  const isHeader = (row: string[]) => {
    const filled = row.filter(Boolean);
    const labelsAValue = filled.length === 2 && /^[\d\s.,:/TZ+-]+$|^(?=.*\d)[0-9a-f]{7,}$/.test(filled[1]!);
    return filled.length > 1 && !labelsAValue && filled.some((cell) => keys.includes(plainHeading(cell)));
  };

  for (const delimiter of DELIMITERS) {
    const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
      delimiter,
      transform: (cell) => cell.trim(),
    });
    const start = data.findIndex(isHeader);
    if (start < 0) continue;
    if (errors[0]) throw new Error(`row ${(errors[0].row ?? 0) + 1}: ${errors[0].message}.`);

    const { columns, warnings } = columnsBelow(data, start, delimiter);
    const take = (headings: string[]) => {
      const places = headings.map((name) =>
        columns.findIndex(({ heading }) => plainHeading(heading) === name),
      );
      const place = places.find((place) => place >= 0);
      return place === undefined ? undefined : columns.splice(place, 1)[0];
    };
    const [time, commitTime, commit] = [take(names.time), take(names.commitTime), take(names.commit)];
    if (timeColumn && !time) throw new Error(`it has no column "${timeColumn}".`);
    if (commitColumn && !commit) throw new Error(`it has no column "${commitColumn}".`);
    return { delimiter, time, commitTime, commit, others: columns, warnings };
  }
  throw new Error(
    'it holds neither result lines nor a CSV header with a time or commit column. ' +
      'If that column has another name, give it with --time-column or --commit-column.',
  );
}

function columnsBelow(
  data: string[][],
  start: number,
  delimiter: string,
): { columns: Column[]; warnings: string[] } {
  const header = data[start]!;
  const repeated = groupBy(header.filter(Boolean), (heading) => heading).find((same) => same.length > 1)?.[0];
  if (repeated) throw new Error(`row ${start + 1}: two columns are named "${repeated}".`);

  const warnings: string[] = [];
  const rows = data
    .map((cells, i) => ({ cells, row: i + 1 }))
    .slice(start + 1)
    .filter(({ cells, row }) => {
      const filled = cells.filter(Boolean);
      if (filled.length === 0 || cells.every((cell, i) => cell === header[i])) return false;
      if (cells.slice(header.length).some(Boolean)) {
        throw new Error(
          `row ${row} has more cells than the header. Quote any value that holds "${delimiter}".`,
        );
      }
      const isRemark = filled.length === 1 && /^#|\p{L}{2}.* /u.test(filled[0]!);
      if (!isRemark && !SUMMARY_ROW.test(filled[0]!)) return true;
      warnings.push(`row ${row} ("${filled[0]}") is not a measurement, and was left out.`);
      return false;
    });
  const columns = header.map((heading, i) => ({
    heading,
    cells: rows.map(({ cells, row }) => ({ text: cells[i] ?? '', row })),
  }));
  // A first column without a heading numbers the rows, as pandas and R write it.
  const unnamed = columns.findIndex(
    ({ heading, cells }, i) => i > 0 && !heading && cells.some(({ text }) => text),
  );
  if (unnamed >= 0) warnings.push(`column ${unnamed + 1} has no heading, and was left out.`);
  return { columns: columns.filter(({ heading }) => heading), warnings };
}
