import type { Position, TranspileError, Warning } from '../../core';

const CONTEXT = 60;

/** A piece of a file: the whole of it, or one document of a dump. */
export interface Piece {
  readonly name: string;
  readonly text: string;
  /** Where the text starts in its file. */
  readonly line: number;
  readonly column: number;
}

function inFile<T extends Position>(position: T, piece: Piece): T {
  const { line, column, endLine, endColumn } = position;
  return {
    ...position,
    line: line + piece.line - 1,
    column: line === 1 ? column + piece.column - 1 : column,
    endLine: endLine + piece.line - 1,
    endColumn: endLine === 1 ? endColumn + piece.column - 1 : endColumn,
  };
}

/** The line with carets under the place, cut down to what a terminal shows. */
export function excerptLines(
  { line, column, endLine, endColumn }: Position,
  text: string,
): [source: string, carets: string] {
  const whole = text.replace(/^\ufeff/, '').split(/\r\n?|\n/, line)[line - 1] ?? '';
  const from = column - 1;
  const to = Math.min(endLine === line ? endColumn - 1 : whole.length, from + 2 * CONTEXT);
  const before = (from > CONTEXT ? '…' : '') + whole.slice(Math.max(from - CONTEXT, 0), from);
  const after = whole.slice(to, to + CONTEXT) + (whole.length > to + CONTEXT ? '…' : '');
  const source = (before + whole.slice(from, to) + after).replace(/[\x00-\x1f\x7f-\x9f]/g, ' ');
  return [
    source,
    ' '.repeat([...before].length) + '^'.repeat(Math.max([...whole.slice(from, to)].length, 1)),
  ];
}

export function formatDiagnostic(
  severity: 'error' | 'warning',
  diagnostic: TranspileError | Warning,
  piece: Piece,
): string {
  const { line, column } = inFile(diagnostic, piece);
  const repeats = 'count' in diagnostic && diagnostic.count > 1 ? ` (${diagnostic.count} times)` : '';
  const heading = `${severity}[${diagnostic.code}]: ${diagnostic.message}${repeats}\n`;
  const gutter = ' '.repeat(String(line).length + 1);
  const isWholeInput = diagnostic.endLine === 1 && diagnostic.endColumn === 1;
  if (isWholeInput) return `${heading}${gutter}--> ${piece.name}${line > 1 ? `:${line}` : ''}\n`;
  if (!piece.text) return `${heading}${gutter}--> ${piece.name}:${line}:${column}\n`;
  const [source, carets] = excerptLines(diagnostic, piece.text);
  return `${heading}${gutter}--> ${piece.name}:${line}:${column}\n${gutter} |\n ${line} | ${source}\n${gutter} | ${carets}\n`;
}

export class PieceError extends Error {
  constructor(
    readonly refusal: TranspileError,
    readonly piece: Piece,
  ) {
    super(refusal.message);
  }
}
