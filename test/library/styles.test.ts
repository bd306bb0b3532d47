import { emit, languages, parse, transpile, transpileQuery } from '../../src';
import { languagesNamed } from '../../src/workloads/language-names';

const TEXT = 'db.orders.deleteOne({ a: 1 })';
const AWAITED = 'await db["orders"].delete_one({"a": 1})';

test('each language lists its styles', () => {
  const styled = languages.filter(({ styles }) => styles.length);
  expect(Object.fromEntries(styled.map(({ name, styles }) => [name, styles]))).toEqual({
    javascript: ['typescript', 'mongoose'],
    python: ['async'],
    java: ['spring'],
    kotlin: ['coroutines'],
    csharp: ['async'],
  });
});

test.each([
  { to: 'python', style: 'async' },
  { to: 'py', style: 'Async' },
  { to: 'PY:async' },
  { to: 'python:async', style: 'async' },
])('%j chooses a style in every function', (options) => {
  expect(transpile(TEXT, options).code).toBe(AWAITED);
  expect(emit(parse(TEXT), options).code).toBe(AWAITED);
  const fields = { collection: 'orders', operation: 'deleteOne', filter: '{ a: 1 }' } as const;
  expect(transpileQuery(fields, options).code).toBe(AWAITED);
});

test.each([
  [{ to: 'python', style: 'asyn' }, 'unknown-language', /did you mean async/],
  [{ to: 'js', style: 'spring' }, 'unknown-language', /choose from typescript, mongoose$/],
  [{ to: 'go', style: 'async' }, 'unknown-language', /not a style of go; it has none$/],
  [{ to: 'python', style: 'constructor' }, 'unknown-language', /not a style of python/],
  [{ to: 'js:mongoose', style: 'typescript' }, 'invalid-argument', /both as mongoose and as typescript/],
])('%j is refused', (options, code, message) => {
  expect(() => transpile(TEXT, options)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test('a workload runs in an async style only when that is named', () => {
  expect(languagesNamed(['py', 'PY:Async', 'python:async'])).toEqual(['python', 'python:async']);
  expect(languagesNamed(['all']).filter((name) => name.startsWith('python'))).toEqual(['python']);
  expect(() => languagesNamed(['java:spring'])).toThrow(/no harness for java:spring; .*kotlin:coroutines/);
});
