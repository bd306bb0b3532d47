import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

const ROOT = process.env.MONGODB_SPECS ?? resolve(__dirname, '../../../../shared/specs');

/** MongoDB's test vectors, read in place: their licence keeps them out of this project. */
export function readSpecification(name: 'bson-corpus' | 'crud') {
  const folder = join(ROOT, name);
  if (!existsSync(folder)) return { files: [], missing: `${folder} is absent (set MONGODB_SPECS)` };
  const files = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => ({ name: basename(file, '.json'), text: readFileSync(join(folder, file), 'utf8') }));
  return { files, missing: undefined };
}
