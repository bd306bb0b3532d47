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

  test('is synchronous as a program', () =>
    expect(
      written([call('find', [record()])], { to: 'python', program: true }, { isAsync: true }).code,
    ).not.toMatch(/await|async/));
});
