import { TranspileError } from '../../core';
import type { Transpiler, Warning } from '../../core';
import { hasWrappers } from '../../library/detection';
import type { Flags } from './flags';
import type { Input } from './input';
import type { Output } from './output';
import { progressLine } from './progress';
import { formatDiagnostic, PieceError } from './report';
import type { Piece } from './report';
import { Splitter } from './splitter';

const MAX_WARNINGS = 100;

/** Stages in a row are one pipeline, and outside JSON values with commas between them are one list. */
export function isDump(head: string): boolean {
  if (!/^\s*\{(?!\s*["']?\$)/.test(head)) return false;
  const [first] = new Splitter('', false).push(head);
  return !first || hasWrappers(head) || !/^\s*,/.test(head.slice(first.text.length));
}

/** Converts a dump one document at a time, in flat memory. It gives whether there were warnings. */
export async function convertDump(
  { transpile }: Transpiler,
  input: Input,
  output: Output,
  flags: Flags,
): Promise<boolean> {
  const from = flags.from ?? (hasWrappers(input.head) ? 'ejson' : undefined);
  const options = { ...flags, from, filename: input.path };
  const splitter = new Splitter(input.name, Boolean(flags.each));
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
