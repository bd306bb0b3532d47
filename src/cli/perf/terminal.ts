import { printable, tableLines } from '../plain-text';
import type { Column } from '../plain-text';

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

export function printTable<Row>(rows: Row[], columns: Column<Row>[]): void {
  for (const line of tableLines(rows, columns)) print(line);
}

export function listed(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join('; ');
}
