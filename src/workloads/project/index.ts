import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeLoadFile, writeStepsFile } from '../data/files';
import type { Problem } from '../problems';
import { folderOf, toolchainFor } from '../registry';
import type { Workload } from '../workload';
import { planCopy } from './folder';
import { sourcesOf } from './sources';

const readme = ({ name, description, warmup, iterations, threads }: Workload, language: string): string =>
  `# ${name} in ${language}

${description ? `${description.trim()}\n\n` : ''}\`\`\`sh
export MONGODB_URI=mongodb://localhost:27017
${toolchainFor(language).standalone.join('\n')}
\`\`\`

This makes a database with a new name, loads \`data/load.bson\` into it, and replays \`data/steps.bson\`: ${warmup}
operations to warm up, then ${iterations} timed ones. It drops that database and prints one line of JSON, which
\`bson-transpile perf\` reads. A failed operation ends the run with an error and no result.

- \`WORKLOAD_THREADS\` sets how many operations run at once. The default is ${threads[0]}.
- \`WORKLOAD_LATENCIES\` names a file to write each operation's nanoseconds to, one a line.
`;

/** Writes a project for each language under `directory`, or none if any would overwrite someone else's file. */
export async function writeProjects(
  workload: Workload,
  languages: readonly string[],
  directory: string,
  warn: (problem: Problem) => void,
): Promise<void> {
  if (statSync(directory, { throwIfNoEntry: false })?.isFile())
    throw new Error(`${directory} is a file, not a folder`);
  const staging = mkdtempSync(join(tmpdir(), 'bson-transpile-'));
  const stage = (path: string, content: string): string => {
    mkdirSync(dirname(join(staging, path)), { recursive: true });
    writeFileSync(join(staging, path), content);
    return join(staging, path);
  };
  try {
    const data = {
      'data/load.bson': join(staging, 'load.bson'),
      'data/steps.bson': join(staging, 'steps.bson'),
    };
    const projects = languages.map((language) => {
      const folder = folderOf(language);
      const texts = {
        ...toolchainFor(language).manifest,
        ...sourcesOf(workload, language, warn),
        'README.md': readme(workload, language),
      };
      const staged = Object.entries(texts).map(([path, text]) => [path, stage(join(folder, path), text)]);
      return { folder: join(directory, folder), files: { ...Object.fromEntries(staged), ...data } };
    });
    await writeLoadFile(workload, data['data/load.bson']);
    await writeStepsFile(workload, data['data/steps.bson']);
    const copies = [];
    for (const { folder, files } of projects) copies.push(await planCopy(files, folder));
    for (const copy of copies) copy();
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
