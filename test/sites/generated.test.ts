// Random functions build a filter. Node runs each, and runs our reading in its place, on the same arguments.
import { runInNewContext } from 'node:vm';
import { emit, findQueries } from '../../src';
import { randomFrom } from '../drivers/fuzz/inputs';

const COUNT = Number(process.env.SCRIPTS ?? 300);
const QUERY = 'db.collection("c").deleteMany(q);';
const HELPERS = `
  const LIMIT = 7, SHARED = { s: 1 };
  const scoped = (n) => ({ scope: n });
  function widened(filter) { filter.wide = true; return filter; }
  const { opaque, meddle } = outside;`;
const OUTSIDE = 'const outside = { opaque: (x) => `<${x}>`, meddle: (x) => { x.meddled = 1; } };';

function functionFrom(random: (below: number) => number): string {
  const pick = <T>(...choices: T[]): T => choices[random(choices.length)];
  const key = () => pick('a', 'b', 'c');
  const test = () => pick('req.p', '!req.q', 'req.p && req.q', 'n', 'req.n > 1');
  const value = (items: string[]) =>
    pick(
      '1',
      '"x"',
      'req.n',
      'n',
      'LIMIT',
      'opaque(req.n)',
      'scoped(req.n)',
      '{ $gt: req.n }',
      'SHARED.s',
      '[...list]',
      ...items,
    );
  const some = (depth: number, items: string[]) =>
    Array.from({ length: 1 + random(3) }, () => statement(depth, items)).join('\n');
  const statement = (depth: number, items: string[]): string => {
    const plain = [
      () => `q.${key()} = ${value(items)};`,
      () => `q.${key()} = ${value(items)};`,
      () => `q = { ${key()}: ${value(items)} };`,
      () => `q = { ...q, ${key()}: ${value(items)} };`,
      () => `delete q.${key()};`,
      () =>
        pick(
          `q.${key()} = inner;`,
          `inner.${key()} = ${pick('1', 'req.n')};`,
          'q = { inner };',
          'meddle(inner);',
        ),
      () => `list.push(${pick('1', 'req.n', ...items)});`,
      () => `n = ${pick('0', '2', 'req.n', 'opaque(req.n)')};`,
      () =>
        pick(
          'meddle(q);',
          'widened(q);',
          'console.log(q);',
          'q = widened(q);',
          `{ const r = q; r.${key()} = 5; }`,
        ),
      () => `if (${test()}) ${pick('return;', 'throw new Error("no");', `{ q.${key()} = 9; return; }`)}`,
    ];
    const item = `item${depth}`;
    const nested = [
      () => `if (${test()}) {\n${some(depth + 1, items)}\n}`,
      () => `if (${test()}) {\n${some(depth + 1, items)}\n} else {\n${some(depth + 1, items)}\n}`,
      () => `for (const ${item} of req.items) {\n${some(depth + 1, [item, `opaque(${item})`])}\n}`,
      () => `try {\n${some(depth + 1, items)}\n} catch { ${pick('return;', 'n = 3;')} }`,
      () => `req.items.forEach((${item}) => {\n${some(depth + 1, [item])}\n});`,
    ];
    return pick(...plain, ...(depth < 2 ? nested : []))();
  };
  const site = pick(
    QUERY,
    QUERY,
    `if (${test()}) {\n${some(1, [])}\n${QUERY}\n}`,
    `for (const turn of req.items) {\n${QUERY}\n${some(1, ['turn'])}\n}`,
  );
  return `function run(db, req) {\nlet q = {}, n = 1;\nconst list = [], inner = { i: 1 };\n${some(0, [])}\n${site}\n${some(1, [])}\n}`;
}

const REQUESTS = [0, 1, 2, 3].flatMap((bits) =>
  [[], [4, 5]].map((items) => ({ p: Boolean(bits & 1), q: Boolean(bits & 2), n: bits, items })),
);

/** The filters that the function sends for each request. */
function sent(text: string): string[] {
  const script = `${OUTSIDE}\n${text}
    requests.map((req) => {
      const all = [];
      const deleteMany = (filter) => all.push(JSON.stringify(filter));
      try { run({ collection: () => ({ deleteMany }), c: { deleteMany } }, req); } catch (error) { all.push(error.message); }
      return all.join();
    })`;
  return [...runInNewContext(script, { requests: structuredClone(REQUESTS), console: { log() {} } })];
}

test('a query that is cut out sends what it sends in its place', () => {
  const random = randomFrom(Number(process.env.SEED ?? 1));
  let followed = 0;
  for (let count = 0; count < COUNT; count++) {
    const text = `${HELPERS}\n${functionFrom(random)}`;
    const [{ parsed, error, parameters, hasUnknownFilter }] = findQueries(text, { from: 'javascript' });
    if (error) throw new Error(`${error.message}\n${text}`);
    // Such a variable stands for its value where the filter reads it, which may be gone by the time of the query.
    if (parameters.some(({ source }) => /^(n|list)$/.test(source) || /[{[]/.test(source))) continue;
    followed += Number(!hasUnknownFilter);
    const [names, sources] = [parameters.map(({ name }) => name), parameters.map(({ source }) => source)];
    const reading = `((${names}) => { ${emit(parsed, { to: 'shell' }).code} })(${sources});`;
    expect({ text, reading, sent: sent(text.replace(QUERY, () => reading)) }).toEqual({
      text,
      reading,
      sent: sent(text),
    });
  }
  expect(followed).toBeGreaterThan(COUNT / 4);
});
