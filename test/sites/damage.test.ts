// A syntax error costs only the statement that holds it.
import { findQueries } from '../../src';

const FILES = {
  typescript: (broken) =>
    `function a() {\n  db.collection("a").drop();\n  ${broken}\n  db.collection("b").drop();\n}\nfunction c() {\n  db.collection("c").drop();\n}\n`,
  python: (broken) =>
    `def a():\n    db.a.drop()\n    ${broken}\n    db.b.drop()\n\ndef c():\n    db.c.drop()\n`,
  java: (broken) =>
    `class A {\n  void a() {\n    db.getCollection("a").drop();\n    ${broken}\n    db.getCollection("b").drop();\n  }\n  void c() {\n    db.getCollection("c").drop();\n  }\n}\n`,
  csharp: (broken) =>
    `class A\n{\n  void F()\n  {\n    db.GetCollection<B>("a").DeleteOne("{}");\n    ${broken}\n    db.GetCollection<B>("b").DeleteOne("{}");\n  }\n  void G()\n  {\n    db.GetCollection<B>("c").DeleteOne("{}");\n  }\n}\n`,
  go: (broken) =>
    `package p\n\nfunc a() {\n\tdb.Collection("a").Drop(ctx)\n\t${broken}\n\tdb.Collection("b").Drop(ctx)\n}\n\nfunc c() {\n\tdb.Collection("c").Drop(ctx)\n}\n`,
};

const converted = (from, text) =>
  findQueries(text, { from }).map(({ collection, error }) => error?.code ?? collection);

describe.each(Object.entries(FILES))('%s', (from, fileWith) => {
  test.each(['x = = 5;', 'f(1;', 'x = "open;', 'f(1));', 'x = [1, 2;', 'x = 1 § 2;'])(
    'goes on past %s',
    (broken) => expect(converted(from, fileWith(broken))).toEqual(['a', 'b', 'c']),
  );
});

test('a query with a syntax error is listed, with the place of that error', () => {
  const [, broken] = findQueries(FILES.typescript('db.collection("x").find({\n    a: ,\n  });'), {
    from: 'ts',
  });
  expect(broken).toMatchObject({
    line: 3,
    collection: 'x',
    operation: 'find',
    error: { code: 'syntax', line: 4 },
  });
});

test('a query beside the error, or under a broken head, is still read', () => {
  expect(converted('js', 'const x = = 5; db.collection("a").drop();')).toEqual(['a']);
  expect(
    converted('js', 'function f(a b) {\n  db.collection("a").drop();\n}\ndb.collection("b").drop();'),
  ).toEqual(['a', 'b']);
});

test('so does a statement that is nested too deeply', () => {
  const deep = `f(${'['.repeat(1000)}${']'.repeat(1000)});`;
  expect(converted('typescript', FILES.typescript(deep))).toEqual(['a', 'b', 'c']);
});

test('a damaged statement may have changed any variable that it names', () => {
  const text = 'function f() {\n  const q = {};\n  q.tenant = = 1;\n  db.collection("a").deleteMany(q);\n}';
  expect(findQueries(text, { from: 'js' })).toMatchObject([{ hasUnknownFilter: true }]);
});
