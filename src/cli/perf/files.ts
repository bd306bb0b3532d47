import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { writeWhole } from '../output-file';

const MAX_BYTES = 256 * 2 ** 20;

/** Runs `action`, and puts the file's name in front of any failure. */
export function aboutFile<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { errno, code, message } = error as NodeJS.ErrnoException;
    const reason =
      code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? 'it is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).'
        : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
    throw new Error(`${path}: ${reason}`, { cause: error });
  }
}

/** The text of a file, or of standard input for `-`. */
export function readText(path: string): string {
  if (path !== '-' && statSync(path).size > MAX_BYTES)
    throw new Error('it is larger than the limit of 256 MiB.');
  // Streaming forgives a last line that is torn in the middle of a character.
  return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path === '-' ? 0 : path), {
    stream: true,
  });
}

export function writeOutput(path: string, content: string, inputs: string[]): void {
  aboutFile(path, () => {
    if (inputs.some((input) => isSameFile(input, path)))
      throw new Error('it is an input. Write to another file.');
    writeWhole(path, content);
  });
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}
