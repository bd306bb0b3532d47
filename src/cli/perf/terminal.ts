/** Names come from files, so their control characters must not reach the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

export function print(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line).trimEnd()}\n`).join(''));
}

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function printJson(value: unknown): void {
  process.stdout.write(formatJson(value));
}

export function warn(message: string): void {
  process.stderr.write(`warning: ${printable(message)}\n`);
}

export type Column<Row> = [heading: string, cell: (row: Row) => string, align?: 'right'];

/** Prints aligned columns, without those that are empty in every row. */
export function printTable<Row>(rows: Row[], columns: Column<Row>[]): void {
  const shown = columns.flatMap(([heading, cell, align]) => {
    const cells = rows.map(cell);
    if (cells.every((text) => text === '')) return [];
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), heading.length);
    return [[heading, ...cells].map((text) => (align ? text.padStart(width) : text.padEnd(width)))];
  });
  shown[0]?.forEach((_, line) => print(shown.map((column) => column[line]).join('  ')));
}

export function listed(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join('; ');
}
