import { transpile } from '../../src';

const written = (text: string, from = 'javascript') =>
  transpile(text, { from, to: 'javascript:typescript', width: 200 });
const fromShell = (text: string) => written(text, 'shell').code;

describe("a collection's interface", () => {
  test.each([
    ['db.orders.findOne({ _id: 7 })', 'interface Order extends Document {\n  _id: number;\n}'],
    ['db.categories.updateOne({}, { $pull: { tags: "a" } })', 'interface Category {\n  tags: string[];\n}'],
    ['db.a.insertMany([{ n: 1, s: "a" }, { n: "b" }])', '{\n  n: number | string;\n  s?: string;\n}'],
    [
      'db.documents.findOne({ "a b": true })',
      'interface DocumentDocument extends Document {\n  "a b": boolean;',
    ],
    ['db.posts.updateOne({ tags: "a" }, { $push: { tags: "b" } })', '{\n  tags: string[];\n}'],
  ])('is taken from %s', (text, expected) => expect(fromShell(text)).toContain(expected));

  test('is not written where nothing shows a field', () => {
    expect(fromShell('db.orders.findOne({ "a.b": 1 })')).toBe(
      'const result = await db.collection("orders").findOne({ "a.b": 1 });',
    );
  });
});

test('a function has the types that its uses show, and imports them as types', () => {
  const { code, imports } = written(`export function pay(db, id, amount, note) {
    return db.collection("accounts").updateOne({ _id: id }, { $inc: { balance: amount }, $set: { note } });
  }`);
  expect(code).toContain(
    'pay(db: Db, id: ObjectId | string | number, amount: number, note: unknown): Promise<UpdateResult<Account>>',
  );
  expect(imports).toEqual(['import type { Db, Document, ObjectId, UpdateResult } from "mongodb";']);
});

test('a variable has the type of the one argument that it serves as', () => {
  const code = fromShell(
    'const filter = { n: 1 }; const order = { n: -1 }; db.items.find(filter).sort(order)',
  );
  expect(code).toContain('const filter: Filter<Item> = { n: 1 };\nconst order: Sort = { n: -1 };');
});

test('a document is checked before its first field, unless a test has shown it', () => {
  const checks = (test: string) =>
    fromShell(`const a = db.a.findOne(); ${test} db.b.insertOne({ x: a.x, y: a.y })`).split('TypeError')
      .length - 1;
  expect([checks(''), checks('if (a)')]).toEqual([1, 0]);
});
