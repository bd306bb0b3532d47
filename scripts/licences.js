import { existsSync, readFileSync } from 'node:fs';

/** The licences of the packages that these bundled files belong to, which ask that every copy carries them. */
export function licences(title, paths) {
  const packages = paths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const files = packages.flatMap((folder) =>
    ['LICENSE', 'LICENSE.md', 'LICENCE.md'].map((name) => `${folder}/${name}`).filter(existsSync),
  );
  const texts = new Set(files.map((file) => readFileSync(file, 'utf8').trim()));
  return texts.size ? `/* ${title}:\n\n${[...texts].join('\n\n')}\n*/\n` : '';
}
