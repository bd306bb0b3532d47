import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { folderOf, toolchainFor } from '../../../src/workloads/registry';
import type { Adapter } from '../adapter';

const FOLDER = join(__dirname, '../languages');

/** Each file is a language, or a language and a style: `python-async.ts` is `python:async`. */
export const ADAPTED = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.ts'))
  .map((name) => basename(name, '.ts').replace('-', ':'));

// eslint-disable-next-line @typescript-eslint/no-require-imports
export const adapterOf = (target: string): Adapter => require(join(FOLDER, folderOf(target))).default;

export const toolchainOf = (target: string) => adapterOf(target).toolchain ?? toolchainFor(target);
