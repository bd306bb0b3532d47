import { transpile } from '../../src';
import type { Statement } from '../../src/ir/statements';
import { AT, call, list, record, result, written } from './ir';

describe('a script that awaits', () => {
  const code = (...statements: Statement[]) => written(statements, { to: 'python' }, { isAsync: true }).code;
  const cursor = result('cursor', 'cursor');

  test('awaits each call that gives no cursor', () =>
    expect(code(call('insertOne', [record()]), call('findOne', [record()]), call('drop', []))).toBe(
      'await db["c"].insert_one({})\nresult = await db["c"].find_one()\nawait db["c"].drop()',
    ));

  test('awaits a call that gives a cursor only where the input did', () => {
    expect(code(call('aggregate', [list()]))).toBe('results = await db["c"].aggregate([]).to_list()');
    expect(code(call('aggregate', [list()], { awaited: true }))).toBe(
      'cursor = await db["c"].aggregate([])\nresults = await cursor.to_list()',
    );
  });

  test('reads a cursor with async for, and a list without', () => {
    const find = call('find', [record()], { variable: cursor });
    const all = result('everything', 'documents');
    expect(code(find, { kind: 'printResult', result: cursor, ...AT })).toBe(
      'cursor = db["c"].find()\nasync for document in cursor:\n    print(document)',
    );
    expect(
      code(
        find,
        { kind: 'collect', variable: all, cursor, ...AT },
        { kind: 'printResult', result: all, ...AT },
      ),
    ).toContain('everything = await cursor.to_list()\nfor document in everything:');
  });

  test("is a program for PyMongo's async client, whichever the input had", () =>
    expect(
      written([call('aggregate', [list()])], { to: 'python', program: true }, { isAsync: true }).code,
    ).toMatch(
      /AsyncMongoClient\([^]*cursor = await db\["c"\]\.aggregate\(\[\]\)[^]*asyncio\.run\(main\(\)\)/,
    ));
});

describe('the async style', () => {
  const code = (text: string, program = false) => transpile(text, { to: 'python:async', program }).code;

  test("writes Motor's calls as PyMongo's", () =>
    expect(
      code(
        'async with await client.start_session() as s:\n    rows = await db.a.aggregate([], session=s).to_list()',
      ),
    ).toBe(
      'async with client.start_session() as s:\n    cursor = await db["a"].aggregate([], session=s)\n    rows = await cursor.to_list()',
    ));

  test('needs no event loop for a program that only prints a value', () =>
    expect(code('{ a: 1 }', true)).not.toContain('asyncio'));

  test('has one for a program that only sleeps', () =>
    expect(code('sleep(5); print("up")', true)).toContain(
      'async def main():\n    await asyncio.sleep(0.005)',
    ));
});

test.each([
  [
    'a list by its truth',
    'const rows = db.a.find().toArray(); if (rows.length === 0) print("none")',
    'if not rows:',
  ],
  ['a constant on the right', 'const n = db.a.countDocuments(); if (5 < n) print("many")', 'if n > 5:'],
  [
    'a date in the unit that the input counts in',
    'function f(days = 3) { db.a.deleteMany({ at: { $lt: new Date(Date.now() - days * 24 * 3600 * 1000) } }) }',
    'datetime.now(timezone.utc) - timedelta(days=days)',
  ],
  [
    'a default that no two calls share',
    'function f(ids = []) { db.a.deleteMany({ _id: { $in: ids } }); print(ids.length) }',
    /ids(: list.* \| None = |=)None/,
  ],
  [
    'a name of the input that a loop of ours also likes',
    'const document = { a: 1 }; db.a.find(document).forEach(printjson)',
    /^document = [^]*for \w+_document in/,
  ],
])('Python has %s', (_, text, expected) =>
  expect(transpile(text, { from: 'shell', to: 'python' }).code).toMatch(expected),
);
