import { needs, pair } from '../../layout';
import type { Doc } from '../../layout';

const DRIVER = 'go.mongodb.org/mongo-driver/v2';

/** It has a name of its own, as crypto/rand may be imported too. */
export const RANDOM = 'math/rand/v2';

export const BSON = `${DRIVER}/bson`;

/** A member of the package at `path`: `from('crypto/rand', 'Read')` is `rand.Read`. */
export function from(path: string, member: Doc): Doc {
  return needs(path, pair(`${path.slice(path.lastIndexOf('/') + 1)}.`, member));
}

export const fromDriver = (path: string, member: Doc): Doc => from(`${DRIVER}/${path}`, member);
export const bson = (member: Doc): Doc => from(BSON, member);
export const mongo = (member: Doc): Doc => fromDriver('mongo', member);
export const options = (member: Doc): Doc => fromDriver('mongo/options', member);
export const time = (member: Doc): Doc => from('time', member);

const specOf = (path: string): string => `${path === RANDOM ? 'mathrand ' : ''}"${path}"`;

/** A program has one block. A snippet's lines stand alone, so that any of them can join a file's own. */
export function imports(needed: readonly string[], program: boolean): string[] {
  const standard = needed.filter((path) => !path.startsWith(DRIVER));
  const driver = needed.filter((path) => path.startsWith(DRIVER));
  if (!program) return [...standard, ...driver].map((path) => `import ${specOf(path)}`);
  const group = (paths: string[]): string[] => paths.map((path) => `\t${specOf(path)}`);
  return ['import (', ...group(standard), ...(driver.length ? ['', ...group(driver)] : []), ')'];
}
