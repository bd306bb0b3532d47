// What the driver tests cannot show of the Mongoose style: its names, its choices and its warnings.
import { transpile } from '../../src';
import { modelNameOf } from '../../src/generators/javascript/mongoose/model-names';

const convert = (text: string, options = {}) =>
  transpile(text, { from: 'shell', to: 'javascript', style: 'mongoose', ...options });

test('a model is the singular of its collection', () =>
  expect(
    'orders order_items people categories addresses movies status errors c 2024'.split(' ').map(modelNameOf),
  ).toEqual('Order OrderItem Person Category Address Movie Status ErrorModel CModel Model'.split(' ')));

test.each([
  ['db.users.findOne({ _id: id })', 'await User.findById(id).lean()'],
  ['db.users.findOne({ _id: { $gt: 1 } })', 'User.findOne({ _id: { $gt: 1 } })'],
  ['print(db.users.insertOne({ a: 1 }).insertedId)', 'console.log(result._id)'],
  ['const r = db.users.insertOne({}); function f() { print(r.insertedId) }\nf(); f()', 'console.log(r._id)'],
  ['db.users.updateOne({}, { $set: changes })', 'User.updateOne({}, { $set: changes })'],
  [
    'const c = db.users.find(); const all = c.toArray(); print(all.length)',
    'const all = await User.find().lean()',
  ],
  ['const u = db.users.findOne(); db.logs.insertOne({ by: u?._id })', '{ by: u?._id ?? null }'],
  ['db.users.find().forEach((u) => db.logs.insertOne({ by: u.nick || "x" }))', '{ by: u.nick || "x" }'],
  ['otherDb.users.drop()', 'const OtherUser = otherDb.model("User");'],
  ['db.users.deleteMany(filter)', 'User.collection.deleteMany(filter)'],
  ['db.getCollection(name).drop()', 'mongoose.connection.db.collection(name).drop()'],
  ['db.user.drop(); db.users.drop()', 'await User2.collection.drop();\nawait User.collection.drop();'],
  ['db.users.deleteOne({ a: User })', 'User2.deleteOne({ a: User })'],
  [
    'db.getSiblingDB("old").users.drop(); db.users.drop()',
    'const OldUser = oldDb.model("OldUser", openSchema, "users");',
  ],
  [
    'function wipe(users) { users.deleteMany({}) }\nwipe(db.a); wipe(db.b)',
    'function wipe(User) {\n  await User.deleteMany({});',
  ],
])('%s is written with %s', (text, part) => expect(convert(text).code).toContain(part));

test.each([
  ['db.orders.find(filter)', false, []],
  ['db.orders.aggregate([{ $match: { a: "5ab901c29ee65f5c8550c5b9" } }])', false, []],
  ['const p = []; if (a) p.push({ $skip: 1 }); p.push({ $limit: 1 }); db.orders.aggregate(p)', false, []],
  ['const p = []; if (a) p.push({ $skip: 1 }); db.orders.aggregate(p)', false, ['assumed-type']],
  ['db.order_items.find()', false, ['assumed-collection']],
  ['db.order_items.insertOne({ id: 1 })', true, []],
  ['db.orders.updateOne({}, { $set: changes })', false, ['assumed-type']],
  ['db.orders.updateOne({}, { $set: changes })', true, []],
  ['db.orders.updateOne({}, { $set: { a } })', true, ['assumed-type']],
])('%s, with program %s, warns of %j', (text, program, codes) =>
  expect(convert(text, { program }).warnings.map(({ code }) => code)).toEqual(codes),
);

describe('a session', () => {
  const TRANSACTION =
    'await session.withTransaction(async () => { await db.collection("users").deleteMany({}, { session }); });';
  const around = (body: string) =>
    convert(
      `const session = client.startSession(); try { ${body} } finally { await session.endSession(); }`,
      { from: 'javascript' },
    ).code;

  test('that serves one transaction is left to the connection', () =>
    expect(around(TRANSACTION)).toMatch(/^await mongoose.connection.transaction\(async \(session\) => \{/));

  test.each([
    `${TRANSACTION} await db.collection("users").findOne({}, { session });`,
    `for (let i = 0; i < n; i++) ${TRANSACTION}`,
  ])('stays in %s', (body) =>
    expect(around(body)).toMatch(/^const session = await mongoose.startSession\(\);/),
  );
});

test("a function's own connection and its database read back", () => {
  const text =
    'export async function up(db) { await db.collection("users").deleteMany({}); await db.command({ ping: 1 }); }';
  const { code } = convert(text, { from: 'javascript' });
  expect(code).toContain('const User = db.model("User");');
  const [back, direct] = [code, text].map(
    (each) => transpile(each, { from: 'javascript', to: 'python' }).code,
  );
  expect(back).toBe(direct);
});

test("a function that is handed the application's connection by another uses its models too", () => {
  const text = `async function wipe(db) { await db.collection("users").deleteMany({}); }
    export async function reset(db) { await wipe(db); await wipe(db); }`;
  const { code } = convert(text, { from: 'javascript' });
  expect(code).toContain('const User = db.model("User");');
  expect(code).not.toContain('openSchema');
});
