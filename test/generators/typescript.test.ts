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

test.each([
  ['row.people.map((p) => p.name)', '(row.people as Document[]).map((p) => p.name)'],
  ['row.sizes.filter((n) => n > 1)', '(row.sizes as number[]).filter((n) => n > 1)'],
  ['row.grid.map((r) => r.map((n) => n * 2))', '(row.grid as number[][]).map((r) => r.map((n) => n * 2))'],
  ['(row.teams || []).map((t) => t.id)', '((row.teams || []) as Document[]).map((t) => t.id)'],
  ['row.path.trim().split(",").map((p) => p.trim())', '.split(",") as string[]).map('],
  ['tags.map((t) => t.trim())', 'all: tags.map((t) => t.trim())'],
])('the arrow in %s has a type for its parameter', (list, expected) => {
  const text = `const tags = db.a.distinct("tags"); db.a.aggregate([]).forEach((row) => db.b.insertOne({ all: ${list} }))`;
  expect(fromShell(text)).toContain(expected);
});

test.each([
  ['find({ $and: [{ a: 1 }, given] }).toArray()', 'given: Document'],
  ['aggregate([{ $limit: 1 }, given]).toArray()', 'given: Document'],
  ['updateOne({}, { $set: { "a.$[x]": 1 } }, { arrayFilters: [given] })', 'given: Document'],
  ['find().limit(process.env.SIZE).toArray()', 'process.env.SIZE as unknown as number'],
  ['updateOne({}, { $set: { n: given?.n } })', '{ n: given?.n }'],
])('%s is written with %s', (call, expected) =>
  expect(written(`export function f(db, given) { return db.collection("a").${call}; }`).code).toContain(
    expected,
  ),
);

test("a collection's name is a string, and the document that it comes from is checked", () => {
  expect(written('await db.collection(process.env.NAME).drop()').code).toContain(
    'process.env.NAME as string',
  );
  expect(fromShell('const t = db.a.findOne(); db.getCollection(t.name).drop()')).toContain(
    't is not a document',
  );
});

test('a list that Python splits from a field has a type', () => {
  const text = `for u in db.users.aggregate([]):
    db.log.insert_one({"all": [p.strip() for p in u["path"].split(",")]})`;
  expect(written(text, 'python').code).toContain('(u.path.split(",") as string[]).map(');
});

test('what a check has shown to be a list is not taken for a string without an assertion', () => {
  const text = `for u in db.users.find():
    db.log.insert_one({"all": [t.upper() for t in u["tags"]], "has": "ops" in u["tags"]})`;
  expect(written(text, 'python').code).toContain('(u.tags as unknown as string).includes("ops")');
});
