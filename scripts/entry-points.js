import { readdirSync } from 'node:fs';
import { basename } from 'node:path';

/** Each file of src/from/ and src/to/ is an entry point, such as `to/python`. */
export const LANGUAGE_ENTRY_POINTS = ['from', 'to'].flatMap((folder) =>
  readdirSync(`src/${folder}`).map((file) => `${folder}/${basename(file, '.ts')}`),
);

export const ENTRY_POINTS = ['index', 'core', 'compat', 'workloads', 'perf', ...LANGUAGE_ENTRY_POINTS];
