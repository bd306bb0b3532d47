import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';

const MAX_MEBIBYTES = 4;

/** A file's text, without the byte order mark and the line ends that depend on where it was checked out. */
export function readSource(path: string): string {
  const stats = statSync(path);
  // Reading a pipe or a device may never end.
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if (stats.size > MAX_MEBIBYTES * 1024 * 1024)
    throw new Error(`it is larger than the limit of ${MAX_MEBIBYTES} MiB`);
  const bytes = readFileSync(path);
  // UTF-16 without a byte order mark is often valid UTF-8, in which no query would be found.
  if (!isUtf8(bytes) || bytes.subarray(0, 2).includes(0))
    throw new Error('it is not UTF-8; save it with that encoding');
  return new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');
}
