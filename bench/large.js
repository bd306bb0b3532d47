// Large and hostile input through the command, each run in a process of its own with a 1 GiB heap.
// Arguments choose among the tables: Size, Writing, Growth and Refusals.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'bson-transpile-bench-'));
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

const times = (count, item, separator = ',\n') =>
  Array.from({ length: count }, (_, index) => item(index)).join(separator);
const hex = (index) => index.toString(16).padStart(24, '0');
const shellDocument = (n) =>
  `{ _id: ObjectId("${hex(n)}"), name: "user ${n}", tags: ["a", "b"], at: ISODate("2024-01-01T00:00:00Z"), score: ${n}.5, address: { city: "Zürich", zip: ${n} } }`;
const exportedDocument = (n) =>
  `{"_id":{"$oid":"${hex(n)}"},"name":"user ${n}","tags":["a","b"],"at":{"$date":"2024-01-01T00:00:00Z"},"score":${n}.5,"address":{"city":"Zürich","zip":${n}}}`;
const plainDocument = (n) =>
  `{"_id":${n},"name":"user ${n}","tags":["a","b"],"score":${n}.5,"ok":true,"address":{"city":"Zürich","zip":${n}}}`;
const doubling = (step) =>
  `a0 = [1]\n${times(40, (n) => `a${n + 1} = ${step.replaceAll('@', `a${n}`)}`, '\n')}`;

function run(text, { from = 'shell', to = 'python', flags = [], status = 0 } = {}) {
  const file = join(folder, 'input');
  writeFileSync(file, text);
  const node = ['--max-old-space-size=1024', '--import', REPORT_MEMORY];
  const start = performance.now();
  const result = spawnSync(
    process.execPath,
    [...node, 'bin/bson-transpile.cjs', ...(from ? ['--from', from] : []), '--to', to, ...flags, file],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (result.status !== status || (status && !result.stderr.includes('limit-exceeded')))
    throw new Error(result.stderr.slice(0, 2000));
  const megabytes = statSync(file).size / 1e6;
  return { megabytes, seconds, peak: Number(/peak (\d+)/.exec(result.stderr)[1]) / 1024 };
}

function table(title, rows) {
  if (process.argv.length > 2 && !process.argv.includes(title)) return;
  console.log(title);
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row()])));
}

const rounded = (value) => Number(value.toPrecision(3));
const sized = (text, options) => () => {
  const { megabytes, seconds, peak } = run(text(), options);
  return {
    MB: rounded(megabytes),
    seconds: rounded(seconds),
    'MB/s': rounded(megabytes / seconds),
    'peak MiB': Math.round(peak),
  };
};

/** The start-up is taken off both times, since it would flatter the ratio. */
const scaled = (text, count) => () => {
  const least = (size) => Math.min(...[1, 2, 3].map(() => run(text(size)).seconds));
  const [startUp, small, large] = [least(1), least(count), least(10 * count)];
  return {
    count,
    seconds: rounded(small - startUp),
    'ten times': rounded(large - startUp),
    ratio: rounded((large - startUp) / (small - startUp)),
  };
};

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
try {
  table('Size', {
    'pasted array of documents': sized(() => `[${times(90_000, shellDocument)}]`),
    'the same to Java': sized(() => `[${times(90_000, shellDocument)}]`, { to: 'java' }),
    'JSON array, language detected': sized(() => `[${times(130_000, plainDocument, ',')}]`, { from: null }),
    'pasted array of digits': sized(() => `[${'1,'.repeat(7_500_000)}]`),
    'pasted array of coordinates': sized(
      () => `[${times(1_450_000, (n) => `[${n % 180}.5,${n % 90}]`, ',')}]`,
    ),
    '$in of 100,000 ids': sized(
      () => `{ _id: { $in: [${times(100_000, (n) => `ObjectId("${hex(n)}")`)}] } }`,
    ),
    'dump, lines': sized(() => times(100_000, exportedDocument, '\n'), { from: 'ejson' }),
    'dump, lines, ten times': sized(() => times(1_000_000, exportedDocument, '\n'), { from: 'ejson' }),
    'dump, array with --each': sized(() => `[${times(1_000_000, exportedDocument, ',')}]`, {
      from: 'ejson',
      flags: ['--each'],
    }),
  });
  const program = (to, status) => ({ to, flags: ['--program'], status });
  const builders = (to, status) => ({ to, flags: ['--builders'], status });
  const statements = (count) => () => 'db.c.find()\n'.repeat(count);
  const fields = (count) => () => `db.c.find({${times(count, (n) => `k${n.toString(36)}:1`, ',')}})`;
  const indented = (count) => () => `${'['.repeat(90)}${'"",'.repeat(count)}${']'.repeat(90)}`;
  table('Writing', {
    '400,000 statements to a C program': sized(statements(400_000), program('c')),
    '4 million digits to C': sized(() => `[${'1,'.repeat(4_000_000)}]`, { to: 'c' }),
    '7.5 million, refused': sized(() => `[${'1,'.repeat(7_500_000)}]`, { to: 'c', status: 1 }),
    '2 million small documents to Java': sized(
      () => `db.c.insertMany([${'{a:1},'.repeat(2_000_000)}])`,
      program('java'),
    ),
    '500,000 fields to C# builders': sized(fields(500_000), builders('csharp')),
    '2 million, refused': sized(fields(2_000_000), builders('csharp', 1)),
    '1.5 million comments to Go': sized(() => `[${'1,//a\n'.repeat(1_500_000)}]`, program('go')),
    '1 million deeply indented lines': sized(indented(1_000_000)),
    '5 million, refused': sized(indented(5_000_000), { status: 1 }),
  });
  table('Growth', {
    'long list': scaled((count) => `[${times(count, shellDocument)}]`, 5000),
    'many statements': scaled(
      (count) => times(count, (n) => `const r${n} = db.a.find({ n: ${n} }).limit(1) // ${n}`, '\n'),
      5000,
    ),
    'long string': scaled((count) => `"${'text\\n\\u00e9 '.repeat(count)}"`, 100_000),
    'deep nesting, 400 copies': scaled(
      (count) => `[${times(400, () => `${'{ a: '.repeat(count)}1${' }'.repeat(count)}`)}]`,
      25,
    ),
    'operator chain': scaled((count) => times(count, () => '"a" + 1', ' + '), 50_000),
  });
  table('Refusals', {
    'too much text': sized(() => `"${'a'.repeat(100_000_000)}"`, { status: 1 }),
    'too deep': sized(() => '['.repeat(10_000_000), { status: 1 }),
    'too many operands': sized(() => `1${'+1'.repeat(8_000_000)}`, { status: 1 }),
    'too many statements': sized(statements(1_300_000), { status: 1 }),
    'too many names': sized(() => 'c.find({a,b,c,d,e,f,g,h,i,j,k})\n'.repeat(499_000), { status: 1 }),
    'variables that double': sized(() => doubling('[@, @]'), { status: 1 }),
    'spreads that double': sized(() => doubling('[...@, ...@]'), { status: 1 }),
    '9 ** 9 ** 9': sized(() => '9 ** 9 ** 9', { from: 'python', status: 1 }),
  });
} finally {
  rmSync(folder, { recursive: true });
}
