import { build, findDriver, type Build, type Files } from '../../../src/toolchains';
import { filePer } from '../adapter';
import { adapterOf, toolchainOf } from '../harness/adapters';
import type { Source } from './program';
import type { Script } from './scripts';

/**
 * The shell's adapter wraps each program in a function, and mongosh treats a top-level declaration differently. So each
 * file is loaded as it is, and then its globals are emptied (they cannot be deleted) and its connections are closed.
 */
const MONGOSH_MAIN = `(async () => {
  const lines = require('readline').createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const connection = new Mongo(process.env.MONGODB_URI);
  const ownGlobals = new Set(Object.keys(globalThis));
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    let end = '#done';
    db = connection.getDB('test');
    try {
      await load(\`case\${line.value}.js\`);
    } catch (error) {
      process.stderr.write(\`\${error}\\n\`);
      end = '#failed';
    }
    for (const name of Object.keys(globalThis)) {
      if (ownGlobals.has(name)) continue;
      if (globalThis[name] instanceof connection.constructor) await globalThis[name].close();
      globalThis[name] = undefined;
    }
    print(end);
  }
})();
`;

/** These give `db` and `client` to one script alone, so that a translation cannot come to rely on them. */
const PRELUDES: Record<Source, (database: string) => string> = {
  shell: (database) => `db = db.getSiblingDB("${database}");
`,
  javascript: (database) => `import { MongoClient } from "mongodb";
const client = (globalThis.sharedClient ??= new MongoClient(process.env.MONGODB_URI));
const db = client.db("${database}");
`,
  python: (database) => `import os, pymongo, sys
if not hasattr(sys, "shared_client"):
    sys.shared_client = pymongo.MongoClient(os.environ["MONGODB_URI"])
client = sys.shared_client
db = client["${database}"]
`,
};

/** A script as its runtime can run it from a file, which cannot hold the prompt's form of `use`. */
export function forItsRuntime({ from, databases, connects }: Script, text: string): string {
  return (connects ? '' : PRELUDES[from](databases[0])) + text.replace(/^use (\w+)$/gm, 'use("$1");');
}

function bundle(language: string, programs: string[]): Files {
  if (language === 'shell')
    return {
      ...filePer(programs, (program, index) => [`case${index}.js`, program]),
      'main.js': MONGOSH_MAIN,
    };
  return adapterOf(language).bundle(programs);
}

/** A program, and once it is built, either its place in its language's bundle or the compiler's complaint. */
export interface Slot {
  language: string;
  code: string;
  index?: number;
  complaint?: string;
}

const MAX_BUILDS = 4;

/** Leaves out the programs that the compiler names, so that one fault does not hide how the others run. */
async function buildWhatCompiles(language: string, all: Slot[]): Promise<Build | undefined> {
  const driver = await findDriver(toolchainOf(language));
  let slots = all;
  for (let attempt = 1; slots.length > 0; attempt++) {
    try {
      const built = await build(
        driver,
        bundle(
          language,
          slots.map(({ code }) => code),
        ),
      );
      slots.forEach((slot, index) => (slot.index = index));
      return built;
    } catch (error) {
      const lines: string[] = error.message.split('\n');
      const about = (index: number) =>
        lines.filter((line, at) =>
          [line, lines[at + 1]].some((text) => new RegExp(`\\bcase${index}\\b`, 'i').test(text)),
        );
      slots.forEach((slot, index) => (slot.complaint = about(index).join('\n') || undefined));
      if (attempt === MAX_BUILDS || !slots.some(({ complaint }) => complaint))
        slots.forEach((slot) => (slot.complaint ??= `the bundle did not build\n${error.message}`));
      slots = slots.filter(({ complaint }) => !complaint);
    }
  }
}

/** Gathers scripts and translations, to build one bundle for each language. */
export class Programs {
  private readonly byLanguage: Record<string, Slot[]> = {};

  add(language: string, code: string): Slot {
    const slot = { language, code };
    (this.byLanguage[language] ??= []).push(slot);
    return slot;
  }

  async build(): Promise<Record<string, Build>> {
    const builds: Record<string, Build> = {};
    for (const [language, slots] of Object.entries(this.byLanguage)) {
      const built = await buildWhatCompiles(language, slots);
      if (built) builds[language] = built;
    }
    return builds;
  }
}
