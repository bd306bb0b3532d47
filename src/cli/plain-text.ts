/** Names come from files, so characters that control a terminal or turn its text around must not reach it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

export type Column<Row> = [heading: string, cell: (row: Row) => string, align?: 'right'];

/** Aligned columns, without those that are empty in every row. */
export function tableLines<Row>(rows: Row[], columns: Column<Row>[]): string[] {
  const shown = columns.flatMap(([heading, cell, align]) => {
    const cells = rows.map(cell);
    if (cells.every((text) => text === '')) return [];
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), heading.length);
    return [[heading, ...cells].map((text) => (align ? text.padStart(width) : text.padEnd(width)))];
  });
  return shown[0]?.map((_, line) => shown.map((column) => column[line]).join('  ')) ?? [];
}
