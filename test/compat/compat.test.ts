import { deserialize, EJSON, serialize } from 'bson';
import { execFileSync } from 'node:child_process';
import { transpile, transpileQuery } from '../../src';
import compat, { javascript, python, shell } from '../../src/compat';
import { packagePath } from '../../src/package-path';

const TARGETS = ['java', 'python', 'csharp', 'javascript', 'ruby', 'go', 'rust', 'php'];
const options = { uri: 'mongodb://db.example', database: 'shop', collection: 'orders' };
const ID = 'ObjectId("5ab901c29ee65f5c8550c5b9")';

const VALUES = [
  '{ a: 1, b: 1.5, c: 2147483648, d: "x", e: [true, null], f: /a/i }',
  `[${ID}, NumberInt(1), NumberLong(2), Double(3), NumberDecimal("1.10"), MinKey(), MaxKey()]`,
  `[DBRef("c", ${ID}), DBRef("c", ${ID}, "d"), Code("x", { a: 1 }), Symbol("s"), BSONRegExp("a", "x")]`,
  '[ISODate("2019-02-12T11:31:14.828Z"), new Date(5)]',
  '[1 + 2 * 3, 7 % 4, 1 < 2, 2 >= 3, 5 & 3, 5 | 3, 5 ^ 3, 1 << 4, -16 >> 2, ~5, !true, true && false, Number("12")]',
  `[${ID}.toString(), ${ID}.getTimestamp(), ${ID}.equals(${ID}), Code("x", { a: 1 }).code]`,
];
const FAULTS = [
  '',
  '{ a:',
  'foo',
  '{ a: foo }',
  'foo()',
  'ObjectId(1, 2)',
  'ObjectId("x")',
  `${ID}.foo`,
  'ObjectId.foo()',
  '1()',
  'x = 1',
  'typeof 1',
  'Code(1)',
  null,
];

/** bson-transpilers as a black box, in a process of its own, as its values belong to its own copy of bson. */
const ASK = `
  const { shell } = require('bson-transpilers');
  const { EJSON } = require(require.resolve('bson', { paths: [require.resolve('bson-transpilers')] }));
  const { values, faults } = JSON.parse(process.argv[1]);
  const failure = (text) => { try { shell.python.compile(text); } catch ({ name, code }) { return { name, code }; } };
  console.log(JSON.stringify({
    shape: Object.entries(shell).map(([name, compiler]) => [name, Object.keys(compiler).sort()]).sort(),
    values: values.map((text) => EJSON.stringify(shell.object.compile(text), { relaxed: false })),
    faults: faults.map(failure),
  }));`;

describe('beside bson-transpilers', () => {
  let theirs;
  beforeAll(() => {
    const args = [
      '--no-warnings',
      '--input-type=commonjs',
      '-e',
      ASK,
      JSON.stringify({ values: VALUES, faults: FAULTS }),
    ];
    theirs = JSON.parse(execFileSync(process.execPath, args, { cwd: packagePath(), encoding: 'utf8' }));
  });

  test('has the same targets and methods, from each input', () => {
    expect(compat).toEqual({ shell, javascript, python });
    for (const compilers of Object.values(compat)) {
      const shape = Object.entries(compilers).map(([name, compiler]) => [name, Object.keys(compiler).sort()]);
      expect(shape.sort()).toEqual(theirs.shape);
    }
  });

  test.each(VALUES)('gives the same live value for %s', (text) => {
    expect(EJSON.stringify(shell.object.compile(text), { relaxed: false })).toBe(
      theirs.values[VALUES.indexOf(text)],
    );
  });

  test.each(FAULTS)('throws the same error for %j', (text) => {
    const expected = theirs.faults[FAULTS.indexOf(text)];
    expect(expected.code).toMatch(/^E_BSONTRANSPILERS_/);
    for (const target of ['python', 'object'])
      expect(() => shell[target].compile(text)).toThrow(expect.objectContaining(expected));
  });
});

describe('compile', () => {
  test.each(TARGETS)('gives the code and imports of transpile for %s', (to) => {
    const text = `{ _id: { $gt: ${ID} } }`;
    const { code, imports } = transpile(text, { from: 'shell', to });
    expect(shell[to].compile(text, false)).toBe(code);
    expect(shell[to].getImports()).toBe(imports.join('\n'));
  });

  test("uses Java's builders by default, and keeps a subdocument whole", () => {
    expect(shell.java.compile('{ a: { $gt: 1 } }')).toMatch(/gt\("a", 1\)/);
    expect(shell.java.compile('{ a: { b: 1, c: 2 } }')).not.toMatch(/and\(/);
  });

  test('keeps imports for each compiler, from its last compile alone', () => {
    shell.python.compile(ID);
    shell.java.compile('1');
    python.python.compile('1');
    expect(shell.python.getImports()).toContain('ObjectId');
    expect(() => shell.python.compile('{')).toThrow();
    expect(shell.python.getImports()).toBe('');
  });

  test('reads JavaScript and Python', () => {
    expect(javascript.python.compile('{ a: new Double(1) }')).toBe('{"a": 1.0}');
    expect(python.object.compile('{"a": [1, 2.5, None]}')).toEqual({ a: [1, 2.5, null] });
  });

  test('keeps a class where a plain value would be sent as other bytes', () => {
    const text = '{ a: Double(1), b: -0, c: /a.b/s, d: BSONRegExp("a/b"), e: { $ref: "a.b", $id: 1 } }';
    const sent = deserialize(serialize(shell.object.compile(text)), {
      promoteValues: false,
      bsonRegExp: true,
    });
    expect(sent).toMatchObject({
      a: { _bsontype: 'Double' },
      b: { value: -0 },
      c: { options: 's' },
      d: { pattern: 'a/b' },
    });
    expect(shell.object.compile(text).e).toEqual({ $ref: 'a.b', $id: 1 });
  });
});

describe('compileWithDriver', () => {
  const find = {
    filter: '{ a: 1 }',
    project: '{ b: 1 }',
    sort: '{ a: -1 }',
    skip: '1',
    limit: '2',
    maxTimeMS: '3',
  };
  const [filter, update, pipeline] = ['{ a: 1 }', '{ $set: { b: 1 } }', '[{ $limit: 1 }]'];

  describe.each(TARGETS)('under its imports is a whole %s program', (to) => {
    test.each([
      [find, find],
      [{ exportMode: 'Pipeline', aggregation: pipeline }, { pipeline }],
      [
        { exportMode: 'Delete Query', filter, sort: '{ a: 1 }', limit: '0' },
        { operation: 'deleteMany', filter },
      ],
      [
        { exportMode: 'Update Query', filter, update },
        { filter, update },
      ],
      [
        { exportMode: 'Update Query', filter },
        { filter, update: 'update' },
      ],
    ])('%j', (input, fields) => {
      const code = shell[to].compileWithDriver({ options, ...input }, false);
      const whole = `${shell[to].getImports(input.exportMode, true)}\n\n${code}`;
      const expected = transpileQuery({ ...options, ...fields }, { from: 'shell', to }).code;
      expect(whole).toBe(expected);
    });
  });

  test.each([
    [{ filter }, { code: 'E_BSONTRANSPILERS_INTERNAL' }],
    [{ options, exportMode: 'Delete Query', filter: '' }, { code: 'E_BSONTRANSPILERS_INTERNAL' }],
    [
      { options, exportMode: 'Delete Query', filter, limit: '1' },
      { code: 'E_BSONTRANSPILERS_ARGUMENT', field: 'limit' },
    ],
    [
      { options, aggregation: '[\n{ $match: x }]' },
      { code: 'E_BSONTRANSPILERS_REFERENCE', field: 'aggregation', line: 2, column: 10 },
    ],
    [
      { options, exportMode: 'Update Query', filter: 'update' },
      { code: 'E_BSONTRANSPILERS_REFERENCE', field: 'filter' },
    ],
  ])('refuses %j', (input, error) => {
    expect(() => shell.python.compileWithDriver(input)).toThrow(expect.objectContaining(error));
  });
});
