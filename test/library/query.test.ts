import { QueryError, transpile, TranspileError, transpileQuery } from '../../src';
import { TARGETS } from '../targets';

const ORDERS = { database: 'shop', collection: 'orders' };
const command = (fields, from = 'shell') =>
  JSON.parse(transpileQuery({ ...ORDERS, ...fields }, { from, to: 'ejson-relaxed' }).code);

function errorOf(fields, options = {}) {
  try {
    transpileQuery({ ...ORDERS, ...fields }, { from: 'shell', to: 'python', ...options });
  } catch (error) {
    return error;
  }
  throw new Error('this was accepted');
}

describe.each(TARGETS)('to %s, the fields give what their statement gives', (to) => {
  test.each([
    [
      {
        filter: '{ a: { $gt: x } }',
        project: '{ b: x }',
        sort: '{ a: -1 }',
        collation: '{ locale: "fr" }',
        skip: '2',
        limit: 3,
        maxTimeMS: 50,
      },
      'find({ a: { $gt: x } }, { b: x }).sort({ a: -1 }).collation({ locale: "fr" }).skip(2).limit(3).maxTimeMS(50)',
    ],
    [{}, 'find({})'],
    [
      { operation: 'countDocuments', filter: '{ a: 1 }', hint: '"a_1"' },
      'countDocuments({ a: 1 }, { hint: "a_1" })',
    ],
    [
      { pipeline: '[{ $match: { a: 1 } }]', maxTimeMS: 5 },
      'aggregate([{ $match: { a: 1 } }], { maxTimeMS: 5 })',
    ],
    [{ filter: '{ a: 1 }', update: '{ $inc: { n: 1 } }' }, 'updateMany({ a: 1 }, { $inc: { n: 1 } })'],
    [{ operation: 'updateOne', update: '[{ $set: { n: 1 } }]' }, 'updateOne({}, [{ $set: { n: 1 } }])'],
    [{ operation: 'deleteMany', filter: '{ a: 1 }' }, 'deleteMany({ a: 1 })'],
  ])('%j', (fields, call) => {
    const outcome = (translate) => {
      try {
        const { code, imports } = translate();
        return { code, imports };
      } catch (error) {
        // Extended JSON has no variables.
        if (error.code !== 'free-variable') throw error;
        return error.message;
      }
    };
    for (const more of [{}, { program: true }, { builders: true }]) {
      const options = { from: 'shell', to, ...more };
      const expected = outcome(() => transpile(`db.getSiblingDB("shop").orders.${call}`, options));
      expect(outcome(() => transpileQuery({ ...ORDERS, ...fields }, options))).toEqual(expected);
    }
  });
});

describe('fields', () => {
  test.each([
    ['python', '{"a": True}', '[("b", -1)]'],
    ['javascript', '{ a: !0 }', '{ b: "desc" }'],
    ['ejson', '{"a": true}', '{"b": {"$numberInt": "-1"}}'],
    [null, '{"a": True}', '{ b: -1 }'],
  ])('are read from %s', (from, filter, sort) => {
    const { code } = transpileQuery(
      { ...ORDERS, filter, sort, limit: '5' },
      { from: from ?? undefined, to: 'ejson-relaxed' },
    );
    expect(JSON.parse(code)).toEqual({
      find: 'orders',
      filter: { a: true },
      sort: { b: -1 },
      limit: 5,
      $db: 'shop',
    });
  });

  test('are absent when empty', () => {
    expect(
      command({ uri: '', filter: ' \n', pipeline: '', update: null, sort: undefined, project: '{}' }),
    ).toEqual(command({}));
  });

  test('may hold a pipeline without its brackets', () => {
    expect(command({ pipeline: '{ $limit: 1 }' }).pipeline).toEqual([{ $limit: 1 }]);
    expect(command({ pipeline: '{ $skip: 1 },\n{ $limit: 1 }' }).pipeline).toEqual([
      { $skip: 1 },
      { $limit: 1 },
    ]);
  });

  test('keep their comments, which end with the field', () => {
    const { code } = transpileQuery(
      { filter: '{ a: 1 } // why', limit: '5 // few' },
      { from: 'shell', to: 'python' },
    );
    expect(code).toMatch(/# why/);
    expect(code).toMatch(/# few/);
    expect(code).toMatch(/limit=5/);
  });

  test('hold names that stay text', () => {
    const collection = '"]); drop() // a.b';
    expect(command({ collection }).find).toBe(collection);
  });
});

describe('the target', () => {
  const python = (fields, options = {}) =>
    transpileQuery(fields, { from: 'shell', to: 'python', ...options });

  test("is the application's own where it is not named", () => {
    expect(python({}).code).toContain('collection.find(');
    expect(python({ collection: 'orders' }).code).toMatch(/\bdb(\.orders|\["orders"\])\.find\(/);
    expect(python(ORDERS).code).toContain('client["shop"]["orders"].find(');
  });

  test.each(TARGETS.filter((name) => !name.startsWith('ejson')))(
    'is connected to in %s, given a uri',
    (to) => {
      const { code, warnings } = transpileQuery(
        { uri: 'mongodb://db.example/shop', collection: 'orders' },
        { to },
      );
      expect(code).toContain('mongodb://db.example/shop');
      expect(code.replace('example/shop', '')).toContain('shop');
      expect(warnings).toEqual([]);
    },
  );

  test.each([{ program: false }, { to: 'ejson' }])('warns where %j leaves the uri out', (options) => {
    const { warnings } = python({ ...ORDERS, uri: 'mongodb://db.example' }, options);
    expect(warnings).toMatchObject([{ code: 'ignored-setup', field: 'uri', line: 1, column: 1 }]);
  });
});

describe('diagnostics', () => {
  test.each([
    [{ filter: '{ a: 1 }); db.orders.drop(); ({' }, 'filter', 'syntax', 1, 9],
    [{ filter: '{ a: "', sort: '" }' }, 'filter', 'syntax', 1, 6],
    [{ filter: '{ a: 1 } /*', sort: '*/' }, 'filter', 'syntax', 1, 10],
    [{ filter: '{}\r', sort: '\r\n  db.orders.drop()' }, 'sort', 'unsupported-syntax', 2, 3],
    [{ filter: 'const a = 1; ({ a })' }, 'filter', 'unsupported-syntax', 1, 7],
    [{ filter: '{ a: 1 }\n{ b: 1 }' }, 'filter', 'syntax', 2, 1],
    [{ filter: '{\n}', project: '\ufeff{ a: ObjectId("1") }' }, 'project', 'invalid-argument', 1, 6],
    [{ filter: '5' }, 'filter', 'invalid-argument', 1, 1],
    [{ filter: { a: 1 } }, 'filter', 'invalid-argument', 1, 1],
    [{ collation: '{\n locale: "fr",\n strenght: 1 }' }, 'collation', 'unknown-option', 3, 2],
    [{ limit: 1.5 }, 'limit', 'invalid-argument', 1, 1],
    [{ skip: NaN }, 'skip', 'invalid-argument', 1, 1],
    [{ filter: 'n', limit: 'n' }, 'limit', 'invalid-argument', 1, 1],
    [{ update: '{ a: 1 }' }, 'update', 'invalid-argument', 1, 1],
    [{ operation: 'updateOne' }, 'update', 'invalid-argument', 1, 1],
    [{ operation: 'deleteMany', limit: 1 }, 'limit', 'unknown-option', 1, 1],
    [{ operation: 'deleteMany', fliter: '{ a: 1 }' }, 'fliter', 'unknown-option', 1, 1],
    [{ operation: 'drop' }, 'operation', 'invalid-argument', 1, 1],
    [{ pipeline: '[]', filter: '{}' }, 'filter', 'unknown-option', 1, 1],
    [{ uri: 'localhost' }, 'uri', 'invalid-argument', 1, 1],
    [{ database: 'a\0' }, 'database', 'invalid-argument', 1, 1],
    [{ collection: '' }, 'collection', 'invalid-argument', 1, 1],
  ])('%j is an error in %s', (fields, field, code, line, column) => {
    const error = errorOf(fields);
    expect(error).toBeInstanceOf(QueryError);
    expect(error).toBeInstanceOf(TranspileError);
    expect(error.toJSON()).toMatchObject({ field, code, line, column });
  });

  test("a generator's error names its field", () => {
    expect(errorOf({ filter: '{\n}', project: '{ a: x }' }, { to: 'ejson' }).toJSON()).toMatchObject({
      field: 'project',
      code: 'free-variable',
      line: 1,
      column: 6,
      endColumn: 7,
    });
  });

  test('an error in the options has no field', () => {
    const error = errorOf({}, { to: 'cobol' });
    expect(error.code).toBe('unknown-language');
    expect(error).not.toBeInstanceOf(QueryError);
  });

  test('each field has its own warnings', () => {
    const fields = { filter: '{\n  a: 1.0, b: 2.0 }', project: '{ a: 1.0 }' };
    expect(transpileQuery(fields, { from: 'shell', to: 'go' }).warnings).toMatchObject([
      { field: 'filter', code: 'whole-number', line: 2, column: 6, endLine: 2, endColumn: 9, count: 2 },
      { field: 'project', code: 'whole-number', line: 1, column: 6, count: 1 },
    ]);
  });
});
