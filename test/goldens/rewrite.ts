import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FOLDER, GOLDENS } from './goldens';

const files = GOLDENS.map(({ path, content }) => [join(FOLDER, path), content()]);
rmSync(FOLDER, { recursive: true, force: true });
for (const [path, content] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
console.log(`Wrote ${files.length} files. Read \`git diff ${FOLDER}\` before you commit them.`);
