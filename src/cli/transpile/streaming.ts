import { transpile, TranspileError } from '../../index';
import type { TranspileOptions, Warning } from '../../index';
import type { Input } from './input';
import type { Output } from './output';
import { formatDiagnostic } from './report';
import type { Piece } from './report';
import { Splitter } from './splitter';

const MAX_WARNINGS = 100;
const PROGRESS_MILLISECONDS = 200;

export class PieceError extends Error {
  constructor(
    readonly refusal: TranspileError,
    readonly piece: Piece,
  ) {
    super(refusal.message);
  }
}

/** One line on a terminal that the code itself is not going to. */
export function progressLine(
  input: Input,
  output: Output,
  unit: string,
): { show(count: number): void; clear(): void } {
  const isShown = process.stderr.isTTY && !output.isTerminal;
  let last = Date.now();
  return {
    show: (count) => {
      if (!isShown || Date.now() - last < PROGRESS_MILLISECONDS) return;
      last = Date.now();
      process.stderr.write(`\r${count.toLocaleString('en')} ${unit}, ${(input.bytes / 1e6).toFixed(1)} MB`);
    },
    clear: () => void (isShown && process.stderr.write('\r\x1b[K')),
  };
}

/** Converts a dump one document at a time, in flat memory. It gives whether there were warnings. */
export async function convertStream(
  input: Input,
  output: Output,
  options: TranspileOptions,
  isArray: boolean,
): Promise<boolean> {
  const splitter = new Splitter(input.name, isArray);
  const progress = progressLine(input, output, 'documents');
  const warnings = new Map<string, { first: Warning; piece: Piece; count: number }>();
  let count = 0;

  const convert = async (pieces: Iterable<Piece>): Promise<void> => {
    let text = '';
    let current: Piece | undefined;
    try {
      for (const piece of pieces) {
        current = piece;
        const result = transpile(piece.text, options);
        current = undefined;
        text += `${result.code}\n`;
        count++;
        for (const first of result.warnings) {
          const earlier = warnings.get(first.message);
          if (earlier) earlier.count += first.count;
          else if (warnings.size < MAX_WARNINGS)
            warnings.set(first.message, { first, piece, count: first.count });
        }
      }
    } catch (error) {
      throw error instanceof TranspileError && current ? new PieceError(error, current) : error;
    } finally {
      await output.write(text);
    }
    progress.show(count);
  };

  try {
    for await (const text of input.stream()) await convert(splitter.push(text));
    await convert(splitter.end());
  } finally {
    progress.clear();
    for (const { first, piece, count } of warnings.values())
      process.stderr.write(formatDiagnostic('warning', { ...first, count }, piece));
  }
  return warnings.size > 0;
}
