import { existsSync, readFileSync } from 'node:fs';

/** The licences of the packages in one of esbuild's outputs, which ask that every copy carries them. */
export function licences(title, inputs) {
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  const packages = used.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const files = packages.flatMap((folder) =>
    ['LICENSE', 'LICENSE.md', 'LICENCE.md'].map((name) => `${folder}/${name}`).filter(existsSync),
  );
  const texts = new Set(files.map((file) => readFileSync(file, 'utf8').trim()));
  return `/* ${title}:\n\n${[...texts].join('\n\n')}\n*/\n`;
}
