import { createHash } from 'node:crypto';
import {
  copyFileSync,
  createReadStream,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';

/** Lists what was written into a folder, so that a later emit can tell its own files from the user's. */
const RECORD = '.bson-transpile.json';
const RECORD_FORMAT_VERSION = 1;
const recordSchema = z.union([
  z.object({ formatVersion: z.literal(RECORD_FORMAT_VERSION), sha256: z.record(z.string(), z.string()) }),
  z.object({ formatVersion: z.int().gt(RECORD_FORMAT_VERSION) }),
]);

const found = (path: string) => lstatSync(path, { throwIfNoEntry: false });

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

function refuse(path: string): never {
  throw new Error(
    `${path} was not written by emit, or has changed since; move it away or choose another folder`,
  );
}

function parseRecord(path: string): z.output<typeof recordSchema> {
  try {
    return recordSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return refuse(path);
  }
}

function readRecord(path: string): Record<string, string> {
  if (!found(path)) return {};
  const record = parseRecord(path);
  if ('sha256' in record) return record.sha256;
  throw new Error(
    `${path} has formatVersion ${record.formatVersion}; upgrade bson-transpile to emit into its folder`,
  );
}

function replace(path: string, write: (draft: string) => void): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    write(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Checks that the files (each a path in the folder, and where it is now) may be copied, and gives what copies them. */
export async function planCopy(files: Readonly<Record<string, string>>, folder: string): Promise<() => void> {
  const earlier = readRecord(join(folder, RECORD));
  const sha256: Record<string, string> = {};
  const copies: [from: string, to: string][] = [];
  for (const [path, from] of Object.entries(files)) {
    const to = join(folder, path);
    sha256[path] = await hashOf(from);
    const existing = found(to);
    // Where there is nothing new to write, an edit stays: `go mod tidy` makes one to go.mod.
    if (existing && sha256[path] === earlier[path]) continue;
    if (existing && !(existing.isFile() && [earlier[path], sha256[path]].includes(await hashOf(to))))
      refuse(to);
    copies.push([from, to]);
  }
  return () => {
    for (const [from, to] of copies) replace(to, (draft) => copyFileSync(from, draft));
    const record = `${JSON.stringify({ formatVersion: RECORD_FORMAT_VERSION, sha256 }, null, 2)}\n`;
    replace(join(folder, RECORD), (draft) => writeFileSync(draft, record));
  };
}
