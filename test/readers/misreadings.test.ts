// Inputs whose plainest translation would send something else than they do.
import { becomes, python, refusesAt } from './sending';

const warningsOf = (from, text) => python(from, text).warnings.map(({ code }) => code);

becomes([
  [
    'shell',
    '["a", "b"].forEach((name) => connect("localhost/" + name).c.drop())',
    'client["a"]["c"].drop()\nclient["b"]["c"].drop()',
  ],
  [
    'shell',
    'function old() { return db.a.find({ o: 1 }) } const c = old(); db.a.drop(); c.forEach((d) => db.b.insertOne(d))',
    'db["a"].drop()\nc = db["a"].find({"o": 1})\nfor d in c:\n    db["b"].insert_one(d)',
  ],
  [
    'shell',
    'const all = db.a.find().toArray(); for (const d of all) { var x; if (d.a === 5) x = 1; db.d.insertOne({ x }) }',
    'all = list(db["a"].find())\nx = None\nfor d in all:\n    if d.get("a") == 5:\n        x = 1\n    db["d"].insert_one({"x": x})',
  ],
  [
    'python',
    'd = {"a": 1}\ndb.a.bulk_write([InsertOne(d)])\ndb.b.insert_one({"r": d.get("_id")})',
    'd = {"a": 1, "_id": ObjectId()}\ndb["a"].bulk_write([InsertOne(d)])\ndb["b"].insert_one({"r": d.get("_id")})',
  ],
  [
    'python',
    'class A:\n    n = "a"\n    def rm(self): db[self.n].drop()\na = A()\nA.n = "b"\na.rm()',
    'n = "b"\ndef rm() -> None:\n    db[n].drop()\nrm()',
  ],
  [
    'javascript',
    'class R { constructor(db) { this.c = db.collection("people") } rm = async () => { await this.c.drop() } } await new R(db).rm()',
    'c = db["people"]\ndef rm() -> None:\n    c.drop()\nrm()',
  ],
]);

test('a null argument does not get a default that is worked out', () => {
  const { code } = python('shell', 'function f(at = new Date()) { db.c.insertOne({ at }) } f(null)');
  expect(code).not.toContain('datetime');
});

test('a constant that a function returns is copied for each insert', () => {
  const { code } = python(
    'shell',
    'const T = { a: 1 }; function t() { return T } db.b.insertOne(t()); db.b.insertOne(t())',
  );
  expect(code.match(/insert_one\(t\(\)\.copy\(\)\)/g)).toHaveLength(2);
});

test.each([
  [
    'shell',
    'const seen = db.a.distinct("x"); db.a.find().forEach((d) => { if (seen.includes(d.x)) db.b.drop() })',
  ],
  ['shell', 'db.a.find().forEach((d) => { for (const k in d.items) db.b.insertOne({ k }) })'],
  ['shell', 'const n = db.a.countDocuments(); db.b.insertOne({ share: 1 / n })'],
])('in %s, %j warns of what it assumes', (from, text) =>
  expect(warningsOf(from, text)).toContain('assumed-type'),
);

test('an option that the driver ignores is left out with a warning', () => {
  const text = 'db.a.updateOne({}, { $set: { a: 1 } }, { multi: true })';
  expect(python('shell', text).code).not.toContain('multi');
  expect(warningsOf('shell', text)).toEqual(['ignored-option']);
});

refusesAt('shell', [
  [
    'const q = { a: 1 }; function get() { return q } const f = get(); f.x = 1; db.c.deleteMany(«q»)',
    'application-logic',
    'shares a part',
  ],
  [
    'let last = null; db.a.find().forEach((d) => { if (last) db.b.insertOne(last); last = d; «d.y = 1» })',
    'application-logic',
    'shares a part',
  ],
  [
    'db.a.find().forEach((d) => { d.b = d.a; if («d.b» === undefined) db.d.drop() })',
    'application-logic',
    'null from undefined',
  ],
  [
    'const q = { a: 1 }; const c = «db.c.find(q)»; q.a = 2; c.forEach((d) => db.x.insertOne(d))',
    'application-logic',
    'has changed',
  ],
  [
    'db.a.find().forEach((d) => { for (let i = 1; i < 3; i++) «d.items[i].n» = 0; db.a.save(d) })',
    'application-logic',
    'an item of a list',
  ],
  [
    'function f() { try { «return 1» } finally { db.a.drop() } } db.b.insertOne({ n: f() })',
    'application-logic',
    'mongosh may lose this result',
  ],
]);

refusesAt('javascript', [
  [
    'const all = []; for (let i = 0; i < 2; i++) { const u = { i }; all.push(u); await a.insertOne(u) } await b.insertOne({ r: all.map((u) => «u._id») })',
    'application-logic',
    'after the driver gave it an _id',
  ],
  [
    'const all = [{ a: 1 }]; for (const d of all) await a.insertOne(d); await b.insertOne({ r: «all[0]»._id })',
    'application-logic',
    'after the driver gave its documents ids',
  ],
  [
    'const ids = []; a.find().forEach((d) => { ids.push(d._id) }); await b.deleteMany({ _id: { $nin: «ids» } })',
    'application-logic',
    'not awaited',
  ],
]);

refusesAt('python', [
  [
    'def wipe(uri):\n    «MongoClient(uri).x.c.drop()»\nwipe("mongodb://localhost:1")\nwipe("mongodb://localhost:2")',
    'application-logic',
    'a second server',
  ],
  [
    'with client.start_session() as s:\n    with s.start_transaction():\n        «s.abort_transaction()»',
    'application-logic',
    'inside the "with" that ends it',
  ],
]);
