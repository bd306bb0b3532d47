import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildsPath } from './locations';
import type { Files } from './toolchain';

const COMPLETE = '.complete';
const UNUSED_LIFETIME_MS = 14 * 24 * 3600 * 1000;

export function cacheFolder(kind: 'dependencies' | 'projects', language: string, content: unknown): string {
  const hash = createHash('sha256').update(JSON.stringify(content)).digest('hex');
  return buildsPath(kind, `${language}-${hash.slice(0, 16)}`);
}

export function isComplete(folder: string): boolean {
  return existsSync(join(folder, COMPLETE));
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

function isAbandoned(lock: string): boolean {
  try {
    process.kill(Number(readlinkSync(lock)), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** A lock is a symbolic link to its owner's process id, which appears with its content in one step. */
async function acquire(lock: string, signal?: AbortSignal): Promise<void> {
  for (;;) {
    try {
      return symlinkSync(String(process.pid), lock);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else await sleep(100, undefined, { signal });
  }
}

function removeUnused(parent: string): void {
  for (const entry of readdirSync(parent, { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const folder = join(parent, entry.name);
    const used = statSync(isComplete(folder) ? join(folder, COMPLETE) : folder, { throwIfNoEntry: false });
    if (used && Date.now() - used.mtimeMs > UNUSED_LIFETIME_MS)
      rmSync(folder, { recursive: true, force: true });
  }
}

/** Fills the folder unless some process already has. A failed attempt stays, to be looked at, until the next. */
export async function fillOnce(
  folder: string,
  fill: () => Promise<void>,
  { lock = folder, signal }: { lock?: string; signal?: AbortSignal },
): Promise<void> {
  const markUsed = (): void => writeFileSync(join(folder, COMPLETE), '');
  if (isComplete(folder)) return markUsed();
  mkdirSync(dirname(folder), { recursive: true });
  await acquire(`${lock}.lock`, signal);
  try {
    if (isComplete(folder)) return;
    rmSync(folder, { recursive: true, force: true });
    removeUnused(dirname(folder));
    mkdirSync(folder);
    await fill();
    markUsed();
  } finally {
    rmSync(`${lock}.lock`, { force: true });
  }
}

const NOT_SOURCE = new Set(['.git', 'node_modules', 'target', '__pycache__']);

/** When anything in the folder last changed, so that a rebuilt local driver is never served from the cache. */
export function lastChange(folder: string): number {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.has(name))
    .map((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory()
        ? lastChange(path)
        : (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    })
    .reduce((latest, time) => Math.max(latest, time), 0);
}
