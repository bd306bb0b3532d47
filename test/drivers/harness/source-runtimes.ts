import { build, findDriver, type Build, type Files } from '../../../src/toolchains';
import { toolchainFor } from '../../../src/workloads/registry';
import { filePer } from '../adapter';
import shell from '../languages/shell';

/**
 * Each gives its scripts a `client` and a `db`. Node and Python run one script and end, so that work which nothing
 * awaits is finished, and the exit status is the real one.
 */
const RUNTIMES: Record<string, (texts: string[], database: string) => Files> = {
  shell: (texts, database) =>
    shell.bundle(
      texts.map(
        (text) =>
          `db = (globalThis.connection ??= new Mongo(process.env.MONGODB_URI)).getDB("${database}");\n${text}`,
      ),
    ),
  javascript: (texts, database) => ({
    ...filePer(texts, (text, index) => [`case${index}.js`, text]),
    'main.js': `import { once } from 'node:events';
import { createRequire } from 'node:module';
import { MongoClient } from 'mongodb';

const [line] = await once(process.stdin, 'data');
process.stdin.destroy();
const client = new MongoClient(process.env.MONGODB_URI);
const [require, module] = [createRequire(import.meta.url), { exports: {} }];
Object.assign(globalThis, { client, db: client.db('${database}'), require, module });
await import(\`./case\${parseInt(line)}.js\`);
await client.close();
`,
  }),
  python: (texts, database) => ({
    ...filePer(texts, (text, index) => [`case${index}.py`, text]),
    'main.py': `import os, runpy
from pymongo import MongoClient

with MongoClient(os.environ["MONGODB_URI"]) as client:
    runpy.run_path(f"case{int(input())}.py", {"client": client, "db": client["${database}"]}, "__main__")
`,
  }),
};

/** A bundle of scripts as they were written, for the runtime that they were written for. */
export async function buildAsWritten(language: string, texts: string[], database: string): Promise<Build> {
  return build(await findDriver(toolchainFor(language)), RUNTIMES[language](texts, database));
}
