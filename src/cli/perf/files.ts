import { readFileSync, statSync } from 'node:fs';
import { reasonOf, writeWhole } from '../output-file';

/** In place of a path: standard input or standard output. */
export const STANDARD_STREAM = '-';
const MAX_BYTES = 256 * 2 ** 20;

/** Runs `action`, and puts the file's name in front of any failure. */
export function aboutFile<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error)}`, { cause: error });
  }
}

export function readText(path: string): string {
  const stats = path === STANDARD_STREAM ? undefined : statSync(path);
  if (stats?.isDirectory()) throw new Error('it is a folder. Name the files in it.');
  if (stats && stats.size > MAX_BYTES) throw new Error('it is larger than the limit of 256 MiB.');
  const bytes = readFileSync(stats ? path : 0);
  try {
    // Streaming forgives a last line that is torn in the middle of a character.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch (error) {
    throw new Error('it is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).', {
      cause: error,
    });
  }
}

export function writeOutput(path: string, content: string, inputs: string[]): void {
  if (path === STANDARD_STREAM) {
    process.stdout.write(content);
  } else if (inputs.some((input) => isSameFile(input, path))) {
    throw new Error(`${path}: it is an input. Write to another file.`);
  } else {
    writeWhole(path, content);
  }
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}
