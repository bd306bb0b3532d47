import { cellError, type Cell, type Column } from './csv-table';

export type DecimalMark = 'point' | 'comma';

const GAP = /^(|[-–—?]|n\/?a|nan|null|none|#n\/a|#div\/0!|#value!|#num!)$/i;
/** The usual spelling, which needs no taking apart. */
const PLAIN = /^-?\d+(\.\d+)?$/;
const NUMERAL = /^([+-]?[.,]?\d(?:[\d.,'’\s]*\d)?(?:e[+-]?\d+)?)\s*(%|[\p{L}/]{0,12})$/iu;
const SPELLINGS: Record<DecimalMark, RegExp> = {
  point: /^[+-]?(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d+)?(e[+-]?\d+)?$/i,
  comma: /^[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?(e[+-]?\d+)?$/i,
};

function split({ text }: Cell): { digits: string; unit: string } | undefined {
  if (PLAIN.test(text)) return { digits: text, unit: '' };
  const match = NUMERAL.exec(text.replace('−', '-').replace(/^\((.*)\)$/, '-$1'));
  return match ? { digits: match[1]!.replace(/['’\s]/g, ''), unit: match[2]! } : undefined;
}

function valueOf(cell: Cell, mark: DecimalMark): number {
  if (mark === 'point' && PLAIN.test(cell.text)) return Number(cell.text);
  const digits = split(cell)?.digits;
  if (digits === undefined || !SPELLINGS[mark].test(digits)) return NaN;
  return Number(mark === 'point' ? digits.replaceAll(',', '') : digits.replaceAll('.', '').replace(',', '.'));
}

const isNumber = (cell: Cell, mark: DecimalMark) => Number.isFinite(valueOf(cell, mark));
const filledCells = ({ cells }: Column) => cells.filter(({ text }) => !GAP.test(text));

export function isNumeric(column: Column): boolean {
  const cells = filledCells(column);
  return 2 * cells.filter((cell) => isNumber(cell, 'point') || isNumber(cell, 'comma')).length > cells.length;
}

/** The mark that the file's own numbers settle. `1,234` settles nothing, nor does `1.234` between semicolons. */
export function decimalMarkOf(columns: Column[], delimiter: string): DecimalMark {
  const firstCell = (test: (cell: Cell) => boolean) => {
    const column = columns.find(({ cells }) => cells.some(test));
    return column && { cell: column.cells.find(test)!, heading: column.heading };
  };
  const settling = firstCell((cell) => isNumber(cell, 'point') !== isNumber(cell, 'comma'));
  if (settling) return isNumber(settling.cell, 'point') ? 'point' : 'comma';

  const separator = delimiter === ';' ? /[.,]/ : /,/;
  const doubtful = firstCell((cell) => separator.test(cell.text) && isNumber(cell, 'point'));
  if (!doubtful) return 'point';
  throw cellError(
    doubtful.cell,
    doubtful.heading,
    'may hold thousands or decimals. Give --decimal point or --decimal comma.',
  );
}

/** A value for each cell, undefined for a gap, and the unit that the cells carry. */
export function readNumbers(
  column: Column,
  mark: DecimalMark,
): { values: (number | undefined)[]; unit: string } {
  const unit = split(column.cells.find(split)!)!.unit;
  const values = column.cells.map((cell) => {
    if (GAP.test(cell.text)) return undefined;
    if (!isNumber(cell, mark)) {
      throw cellError(cell, column.heading, `is not a number with a decimal ${mark}.`);
    }
    if (split(cell)!.unit !== unit)
      throw cellError(cell, column.heading, 'is not in the unit of the cells above.');
    return valueOf(cell, mark);
  });
  return { values, unit };
}
