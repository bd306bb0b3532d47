import { Refusal } from '../ir/diagnostics';
import type { ErrorCode, Notice, WarningCode } from '../ir/diagnostics';
import type { Span } from '../ir/node';

/** Counted from 1, in UTF-16 units, with the end exclusive. */
export interface Position {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface Warning extends Position {
  readonly code: WarningCode;
  readonly message: string;
  /** How often the same thing occurs. The position is that of the first. */
  readonly count: number;
}

export class TranspileError extends Error implements Position {
  override readonly name = 'TranspileError';
  readonly code: ErrorCode;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;

  constructor(
    code: ErrorCode,
    message: string,
    position: Position = { line: 1, column: 1, endLine: 1, endColumn: 1 },
  ) {
    super(message);
    this.code = code;
    this.line = position.line;
    this.column = position.column;
    this.endLine = position.endLine;
    this.endColumn = position.endColumn;
  }

  toJSON(): Position & { code: ErrorCode; message: string } {
    const { code, message, line, column, endLine, endColumn } = this;
    return { code, message, line, column, endLine, endColumn };
  }
}

/** @internal Finds lines and columns, reading the text only as far as it is asked about. */
export function locator(text: string): (span: Span) => Position {
  const starts = [text.charCodeAt(0) === 0xfeff ? 1 : 0];
  const breaks = /\r\n?|\n/g;
  let isComplete = false;
  const locate = (offset: number): [line: number, column: number] => {
    while (!isComplete && starts.at(-1)! <= offset) {
      if (breaks.test(text)) starts.push(breaks.lastIndex);
      else isComplete = true;
    }
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return [low + 1, Math.max(offset - starts[low]!, 0) + 1];
  };
  return ({ start, end }) => {
    const [line, column] = locate(start);
    const [endLine, endColumn] = locate(end);
    return { line, column, endLine, endColumn };
  };
}

/** @internal */
export function warningsOf(notices: readonly Notice[], text: string): Warning[] {
  if (!notices.length) return [];
  const locate = locator(text);
  return notices
    .toSorted((a, b) => a.at.start - b.at.start)
    .map(({ code, message, at, count }) => ({ code, message, ...locate(at), count }));
}

/** @internal */
export function errorOf({ code, message, at }: Refusal, text: string): TranspileError {
  return new TranspileError(code, message, locator(text)(at));
}

/** @internal Runs a step of the transpiler, and gives any refusal its place in the text. */
export function located<T>(text: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof Refusal ? errorOf(error, text) : error;
  }
}
