// `scan` on seeded repositories of a million lines, beside a plain read of the same files.
// An argument gives another number of lines.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { SOURCES } from './scan-sources.js';

const LINES = Number(process.argv[2] ?? 1_000_000);
const COMMAND = resolve('bin/bson-transpile.cjs');
const SAMPLE_MILLISECONDS = 200;
const ENTITIES = 'order customer invoice product shipment review account ticket payment coupon'.split(' ');
const FIELDS = 'status total region owner score email quantity category priority channel'.split(' ');

const PLAIN_READ = `const fs = require('node:fs');
for (const path of fs.readdirSync('.', { recursive: true })) if (path.includes('.')) fs.readFileSync(path, 'utf8');
console.error(process.resourceUsage().maxRSS);`;

const scratch = mkdtempSync(join(tmpdir(), 'bson-transpile-bench-'));

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** One file in `oneIn` has queries, in about a third of its methods. */
function repository(oneIn) {
  const random = xoroshiro128plus(1);
  const below = (count) => uniformInt(random, 0, count - 1);
  const pick = (choices) => choices[below(choices.length)];
  const made = { folder: join(scratch, `one-in-${oneIn}`), files: 0, lines: 0, queries: 0 };
  while (made.lines < LINES) {
    const [extension, { frame, plain, queries }] = pick(Object.entries(SOURCES));
    const name = pick(ENTITIES);
    const entity = { name, Name: name[0].toUpperCase() + name.slice(1) };
    const hasQueries = below(oneIn) === 0;
    const methods = Array.from({ length: below(20) ? 3 + below(25) : 30 + below(120) }, (_, n) => {
      const isQuery = hasQueries && (n === 0 || below(3) === 0);
      const a = pick(FIELDS);
      made.queries += Number(isQuery);
      return pick(isQuery ? queries : plain)({ ...entity, a, b: pick(FIELDS.filter((b) => b !== a)), n });
    });
    const text = frame(entity, methods.join('\n'), hasQueries);
    write(join(made.folder, `service${below(40)}`, 'src', name, `${name}${made.files++}.${extension}`), text);
    made.lines += text.split('\n').length - 1;
  }
  return made;
}

/** Each holds a query, so that it cannot be passed over, and comes first, so that the output must wait for it. */
function addHostileFiles(made) {
  const times = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('\n');
  const query = (filter) => `db.collection('a').find(${filter});\n`;
  const files = {
    'huge.js': query('{ a: 1 }').repeat(3_000_000),
    'long.ts': times(60_000, (n) => `export const f${n} = (a: number) => a + ${n};`) + query('{ a: 1 }'),
    'many.js': times(60_000, (n) => query(`{ n: ${n} }`).trim()),
    'deep.js': query(`${'{ a:\n'.repeat(100_000)}1${'}\n'.repeat(100_000)}`),
    'doubling.js': `const a0 = [1];\n${times(60, (n) => `const a${n + 1} = [...a${n}, ...a${n}];`)}\n${query('{ a: a60 }')}`,
    'expanding.js': `const s0 = '${'\\0'.repeat(13)}€';\n${times(20, (n) => `const s${n + 1} = s${n} + s${n};`)}\n${query('{ a: s20 }').repeat(40)}`,
    'damaged.py': `import pymongo\n${'db.a.find({"a": [1, }\n'.repeat(50_000)}`,
    'Ambiguous.java': `import com.mongodb.client.*;\nclass A { void f() { c.find(eq("a", ${'(a < b <\n'.repeat(20_000)})); } }`,
    'binary.go': Buffer.alloc(1_000_000, 0xff),
  };
  for (const [name, text] of Object.entries(files)) write(join(made.folder, 'hostile', name), text);
  return made;
}

/** The resident memory of a process and its workers. What they share, such as Node itself, counts for each. */
function megabytesOf(pid) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid || parent === pid)
    .reduce((sum, [, , kibibytes]) => sum + (kibibytes * 1024) / 1e6, 0);
}

async function measure(cwd, args) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, megabytesOf(child.pid))), SAMPLE_MILLISECONDS);
  const [stderr, [status]] = await Promise.all([textOf(child.stderr), once(child, 'close')]);
  clearInterval(sampler);
  if (status !== 0) throw new Error(stderr.slice(0, 2000));
  const seconds = Number(((performance.now() - start) / 1000).toPrecision(3));
  return { seconds, megabytes: Math.round(peak), stderr };
}

async function row({ folder, files, lines, queries }) {
  const output = join(scratch, 'queries.jsonl');
  const read = await measure(folder, ['-e', PLAIN_READ]);
  const scan = await measure(folder, [COMMAND, 'scan', '--json', '-o', output]);
  const found = readFileSync(output, 'utf8')
    .split('\n')
    .filter((line) => line.startsWith('{"file":"service'))
    .map((line) => JSON.parse(line));
  for (const line of scan.stderr.match(/^warning.*/gm) ?? []) console.log(line);
  return {
    files,
    lines,
    queries,
    found: found.length,
    converted: found.filter((query) => 'code' in query).length,
    seconds: scan.seconds,
    'peak MB': scan.megabytes,
    'read seconds': read.seconds,
    // It is over too soon to be sampled, so it gives its own peak.
    'read MB': Math.round((read.stderr * 1024) / 1e6),
  };
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
try {
  const usual = repository(5);
  console.table({
    'queries in one file of five': await row(usual),
    'queries in every file': await row(repository(1)),
    'the first, with hostile files': await row(addHostileFiles(usual)),
  });
} finally {
  rmSync(scratch, { recursive: true });
}
