import * as library from '../../src';

const { emit, languages, parse, transpile } = library;
const OUTPUTS = languages.filter(({ output }) => output).map(({ name }) => name);
const SCRIPT = 'const since = ISODate("2024-01-01") // why\ndb.a.find({ since, n: 1.0 }).sort({ n: 1 })';

test('the public names are these', () => {
  expect(Object.keys(library).sort()).toEqual([
    'QueryError',
    'TranspileError',
    'emit',
    'findQueries',
    'languages',
    'parse',
    'toBSON',
    'transpile',
    'transpileQuery',
  ]);
});

test('one parse serves every target, in any order, as separate calls would', () => {
  const parsed = parse(SCRIPT, { from: 'shell' });
  for (const to of [...OUTPUTS, ...OUTPUTS.toReversed()]) {
    for (const program of [true, false])
      expect(emit(parsed, { to, program })).toEqual(transpile(SCRIPT, { from: 'shell', to, program }));
  }
});

test('calls share no imports', () => {
  expect(transpile('ObjectId()', { from: 'shell', to: 'python' }).imports).toEqual([
    'from bson import ObjectId',
  ]);
  expect(transpile('1', { from: 'shell', to: 'python' }).imports).toEqual([]);
});

test('the width is kept where the code can break', () => {
  expect(transpile('{ a: [1, 2], b: "text" }', { to: 'python', width: 20 }).code).toBe(
    '{\n    "a": [1, 2],\n    "b": "text",\n}',
  );
});

test('languages go by any of their names, in any letter case', () => {
  expect(transpile('None', { from: 'PY', to: 'C#' }).code).toBe(
    transpile('null', { from: 'mongosh', to: 'csharp' }).code,
  );
  expect(languages).toContainEqual({
    name: 'python',
    title: 'Python',
    aliases: ['py'],
    styles: expect.any(Array),
    input: true,
    output: true,
  });
});

test("a program's connection string and database are escaped as strings", () => {
  const { code } = transpile(String.raw`connect("mongodb://h/?a=\"\n").a.drop()`, {
    from: 'shell',
    to: 'python',
    program: true,
    db: 'x"]',
  });
  expect(code).toContain(String.raw`'mongodb://h/?a="\n'`);
  expect(code).toContain(`client['x"]']`);
});

test('a very long list is written as a short one is, with the imports of all its items', () => {
  const written = (length) =>
    transpile(`[${'[1.5, 2], // a\n{ a: 1 },'.repeat(length)} { b: MinKey() }]`, {
      from: 'shell',
      to: 'python',
    });
  const [short, long] = [written(10), written(60_000)];
  expect(long.imports).toEqual(['from bson import MinKey']);
  expect(new Set(long.code.split('\n'))).toEqual(new Set(short.code.split('\n')));
});

test('a statement may have any number of elements, but not of operands', () => {
  const options = { from: 'shell', to: 'ejson-relaxed' };
  expect(transpile(`[${'1,'.repeat(1_000_000)}].length`, options).code).toBe('1000000');
  expect(() => transpile(`1${'+1'.repeat(1_300_000)}`, options)).toThrow('about a million');
}, 60_000);
