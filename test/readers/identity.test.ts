// What is one thing in the input is one in the output, and what are two stay two.
import { transpile, transpileQuery } from '../../src';
import { becomes, codesOf, linesOf, python, refuses, sends } from './sending';

describe("a collection's name", () => {
  refuses([
    ['shell', 'db.user-events.deleteMany({a: 1})', 'getCollection("user-events")'],
    [undefined, 'db.logs-2024.deleteMany({a: 1})', 'getCollection("logs-2024")'],
    [undefined, 'shopDb.user-events.deleteMany({a: 1})', 'getCollection("user-events")'],
    ['python', 'client.my-shop.orders.drop()', '["my-shop"]'],
  ]);

  test.each(['db.version.drop()', 'db._c.drop()'])('in %s is taken for one, with a warning', (text) =>
    expect(codesOf(python('shell', text))).toEqual(['assumed-collection']),
  );
});

describe('what the application supplies', () => {
  test.each([
    [
      'shell',
      'db.u.deleteOne({ a: user.id, b: user_id })',
      ['db["u"].delete_one({"a": user_id_2, "b": user_id})'],
    ],
    ['shell', 'db.u.deleteOne({ a: a.b_c, b: a_b.c })', ['db["u"].delete_one({"a": a_b_c_2, "b": a_b_c_3})']],
    [
      'shell',
      'const { id } = a; { const { id: n } = b; db.u.deleteOne({ id, n }) }',
      ['db["u"].delete_one({"id": id, "n": n})'],
    ],
    [
      'javascript',
      'await src.db.collection("u").drop(); await dst.db.collection("u").drop()',
      ['src_db["u"].drop()', 'dst_db["u"].drop()'],
    ],
    [
      'python',
      'self.live.users.drop(); self.archive.users.drop()',
      ['live_users.drop()', 'archive_users.drop()'],
    ],
    [
      'python',
      'from live import db\ndb.c.drop()\nfrom archive import db\ndb.c.drop()',
      ['db_2["c"].drop()', 'db_3["c"].drop()'],
    ],
    [
      'javascript',
      '{ const { users } = require("./a"); await users.drop() } { const { users } = require("./b"); await users.drop() }',
      ['users_2.drop()', 'users_3.drop()'],
    ],
    ['javascript', 'await mongoose.connection.db.collection("u").drop()', ['db["u"].drop()']],
    ['python', 'self.db.a.drop(); self.users.drop()', ['db["a"].drop()', 'users.drop()']],
  ])('in %s, %s keeps its names apart', (from, text, lines) =>
    expect(linesOf(python(from, text))).toEqual(lines),
  );

  test("a form's fields keep their names apart", () => {
    const fields = { collection: 'u', filter: '{ _id: user.id }', update: '{ $set: { by: user_id } }' };
    expect(transpileQuery(fields, { from: 'shell', to: 'python' }).code).toBe(
      'db["u"].update_many({"_id": user_id_2}, {"$set": {"by": user_id}})',
    );
  });

  test('a program refuses two databases that it cannot tell apart', () =>
    expect(() => python('shell', 'archiveDb.u.drop(); liveDb.u.drop()', { program: true })).toThrow(
      'one database',
    ));
});

describe('servers', () => {
  refuses([
    [
      'javascript',
      'await srcClient.db("a").dropDatabase(); await dstClient.db("a").dropDatabase()',
      'second server',
    ],
    [
      'python',
      'MongoClient(os.environ["A"]).a.b.drop()\nMongoClient(os.environ["B"]).a.b.drop()',
      'second server',
    ],
    ['shell', 'db.a.drop(); connect("far.example:1/a").a.drop()', 'second server'],
  ]);

  sends([
    ['shell', 'db = connect("localhost/a"); db.c.drop(); use b\ndb.c.drop()', ['drop a.c', 'drop b.c']],
    [
      'python',
      'MongoClient("mongodb://h/a").get_database().c.drop()\nMongoClient("mongodb://h/b").get_database().c.drop()',
      ['drop a.c', 'drop b.c'],
    ],
  ]);

  test("mongosh's own db is not on a connection that the script opens beside it", () => {
    const text = 'const other = new Mongo("mongodb://far.example"); db.a.drop()';
    expect(python('shell', text, { program: true }).code).not.toContain('far.example');
    expect(python('javascript', text.replace('Mongo', 'MongoClient'), { program: true }).code).toContain(
      'far.example',
    );
  });

  test("a connection string's concerns go on each call", () => {
    const uri =
      'mongodb://h/a?W=majority&journal=true&readPreference=secondary&readPreferenceTags=dc:east&readConcernLevel=local';
    const text = `const c = new MongoClient("${uri}").db().collection("b"); await c.drop(); await c.distinct("x")`;
    const { code } = transpile(text, { from: 'javascript', to: 'ejson-relaxed', width: 1000 });
    expect(code.split('\n').map((line) => JSON.parse(line))).toMatchObject([
      { writeConcern: { w: 'majority', j: true } },
      { readConcern: { level: 'local' }, $readPreference: { mode: 'secondary', tags: [{ dc: 'east' }] } },
    ]);
  });
});

describe('the id that a driver writes into a document', () => {
  test('is not there before an insert that an earlier failure in its try skips', () => {
    const text =
      'd = {"a": 1}\ntry:\n  db.a.drop()\n  db.b.insert_one(d)\nexcept Exception:\n  db.c.delete_many(d)';
    expect(linesOf(python('python', text))[0]).toBe('d = {"a": 1}');
  });

  test.each([
    ['python', 'd = {"a": 1}\ndb.e.insert_one(d)\ndb.c.delete_many(d)'],
    ['python', 'd = {"a": 1}\nall = [d]\ndb.e.insert_many(all)\ndb.c.delete_many(d)'],
    ['python', 'd = {"a": 1}\nc = db.c.find(d)\ndb.e.insert_one(d)\nlist(c)'],
    ['javascript', 'const d = { a: 1 }, x = d; await e.insertOne(x); await c.deleteMany(d)'],
    ['shell', 'd = { a: 1 }; db.e.bulkWrite([{ insertOne: { document: d } }]); db.c.deleteMany(d)'],
  ])('in %s, %j shows', (from, text) =>
    expect(linesOf(python(from, text))[0]).toBe('d = {"a": 1, "_id": ObjectId()}'),
  );

  test.each([
    ['shell', 'd = { a: 1 }; db.e.insertOne(d); db.c.deleteMany(d)'],
    ['python', 'd = {"a": 1}\ndb.e.insert_one(d)\ndb.c.delete_many({"a": d["a"]})'],
    ['python', 'd = {"a": 1}\ndb.e.insert_one({**d})\ndb.c.delete_many(d)'],
    ['python', 'def add():\n    d = {"a": 1}\n    db.e.insert_one(d)\nadd()\nadd()'],
  ])('in %s, %j does not show', (from, text) => expect(python(from, text).code).not.toContain('_id'));

  test("of the application's document is the inserted id", () =>
    expect(linesOf(python('python', 'db.e.insert_one(d)\ndb.c.delete_many({"e": d["_id"]})'))).toEqual([
      'result = db["e"].insert_one(d)',
      'db["c"].delete_many({"e": result.inserted_id})',
    ]));

  test('takes the place of null in JavaScript, but not in Python', () => {
    expect(python('shell', 'db.e.insertOne({ _id: null })').code).toContain('{"_id": ObjectId()}');
    expect(python('python', 'db.e.insert_one({"_id": None})').code).toContain('{"_id": None}');
  });

  refuses([
    ['python', 'db.e.insert_one(d)\ndb.c.delete_many(d)', 'may have added an _id'],
    [
      'python',
      'd = {"a": 1}\ndb.c.delete_many(d)\ndb.e.insert_one(d)\ndb.c.delete_many(d)',
      'both before and after',
    ],
    [
      'python',
      'd = {"a": 1}\ndef purge(query):\n  db.c.delete_many(query)\npurge(d)\ndb.e.insert_one(d)\npurge(d)',
      'both before and after',
    ],
    [
      'python',
      'd = {"a": 1}\ndef purge():\n  db.c.delete_many(d)\npurge()\ndb.e.insert_one(d)\npurge()',
      'both before and after',
    ],
  ]);
});

test.each([
  [
    'var now = Date.now(); db.e.insertOne({a: new Date(now)}); db.e.deleteMany({a: new Date(now)})',
    ['now = datetime.now(timezone.utc)', 'db["e"].insert_one({"a": now})', 'db["e"].delete_many({"a": now})'],
  ],
  [
    'const now = new Date(), ago = new Date(now - 864e5); db.e.deleteMany({ ago, now })',
    [
      'now = datetime.now(timezone.utc)',
      'ago = now - timedelta(days=1)',
      'db["e"].delete_many({"ago": ago, "now": now})',
    ],
  ],
  [
    'const t = Date.now(); db.e.drop(); db.e.deleteMany({ a: new Date(t + 1000) })',
    [
      't = datetime.now(timezone.utc)',
      'db["e"].drop()',
      'db["e"].delete_many({"a": t + timedelta(seconds=1)})',
    ],
  ],
])('%s reads the clock once, and where the input does', (text, lines) =>
  expect(linesOf(python('shell', text))).toEqual(lines),
);

describe("a result's field", () => {
  test.each([
    ['shell', 'd = db.c.findOne(); db.c.deleteMany({ b: d.b })', 'd.get("b")'],
    ['python', 'd = db.c.find_one(); db.c.delete_many({"b": d["b"]})', 'd["b"]'],
    ['python', 'd = db.c.find_one(); db.c.delete_many({"b": d.get("b")})', 'd.get("b")'],
  ])('in %s, %s keeps its rule for one that is missing', (from, text, field) =>
    expect(python(from, text).code).toContain(`{"b": ${field}}`),
  );

  refuses([
    ['python', 'd = db.c.find_one(); db.e.delete_many({"n": d["_id"].generation_time})', '.generation_time'],
  ]);

  becomes([
    [
      'shell',
      'var d = db.c.findOne(); db.e.deleteMany({n: d?.b})',
      'd = db["c"].find_one()\ndb["e"].delete_many({"n": None if d is None else d.get("b")})',
    ],
    [
      'python',
      'd = db.c.find_one(); db.e.delete_many({"n": d.get("n", 0)})',
      'd = db["c"].find_one()\ndb["e"].delete_many({"n": d.get("n", 0)})',
    ],
    [
      'shell',
      'var d = db.c.findOne(); db.e.insertOne({n: d.b.length})',
      'd = db["c"].find_one()\nif isinstance(d.get("b"), str):\n    value = len(d.get("b").encode("utf-16-le")) // 2\nelse:\n    if not isinstance(d.get("b"), list):\n        raise TypeError("d.b is not a list")\n    value = len(d.get("b"))\ndb["e"].insert_one({"n": value})',
    ],
  ]);
});

describe.each(['client', 'conn'])('a client that a function takes as %s', (name) => {
  const purge = `async function purge(${name}) { await ${name}.db("shop").collection("c").deleteMany({}) }`;
  const convert = (text: string) => transpile(text, { from: 'javascript', to: 'python' });

  test('stays its parameter', () => {
    for (const text of [purge, `${purge}\nawait purge(liveClient); await purge(liveClient)`])
      expect(convert(text)).toMatchObject({
        code: expect.stringMatching(/^def purge\(client/),
        warnings: [],
      });
  });

  test('is refused where two calls pass different ones', () => {
    expect(() => convert(`${purge}\nawait purge(liveClient); await purge(archiveClient)`)).toThrow(
      /second server/,
    );
  });
});
