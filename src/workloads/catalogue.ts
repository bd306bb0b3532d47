import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../package-path';
import { readDefinition } from './definition';
import type { Workload } from './workload';

const MAX_FILE_BYTES = 1024 * 1024;

export function shippedNames(): string[] {
  const files = readdirSync(packagePath('workloads')).filter((file) => file.endsWith('.yaml'));
  return files.map((file) => basename(file, '.yaml')).sort();
}

/** A shipped workload by its name, or else a definition by its path. */
export function findWorkload(nameOrFile: string): Workload {
  const name = nameOrFile.toLowerCase();
  const file = shippedNames().includes(name) ? packagePath('workloads', `${name}.yaml`) : nameOrFile;
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || found.isDirectory()) {
    throw new Error(
      `"${nameOrFile}" is neither a file nor a shipped workload (see bson-transpile workload list)`,
    );
  }
  if (found.size > MAX_FILE_BYTES)
    throw new Error(`${file} is larger than the limit of 1 MiB for a definition`);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new Error(`${file} is not UTF-8 text; save it as UTF-8`);
  return readDefinition(new TextDecoder().decode(bytes), file);
}
