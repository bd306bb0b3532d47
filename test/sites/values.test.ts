// What a call site's arguments come to.
import { finds } from './found';

const C = 'db.collection("c")';
const inFunction = (body) => `async function f(req) {\n${body}\n}`;

describe('what the file shows is followed', () =>
  finds('typescript', [
    [
      'constants',
      `const SIZE = 20, KINDS = { a: "A" };\n${inFunction(`${C}.find({ k: KINDS.a }).limit(SIZE);`)}`,
      'db.c.find({ k: "A" }).limit(20);',
    ],
    [
      'a field',
      `class A { private size = 5; f() { ${C}.find().limit(this.size); } }`,
      'db.c.find().limit(5);',
    ],
    [
      'a helper',
      `const own = (u) => ({ owner: u.id, gone: false });\n${inFunction(`${C}.find(own(req.user));`)}`,
      'db.c.find({ owner: userId, gone: false }); // userId = req.user.id',
    ],
    [
      'conditions',
      inFunction(
        `const q = {}; if (req.a) q.a = req.a; else { q.b = 1; } if (req.no) return; ${C}.deleteMany(q);`,
      ),
      'const q = {}; if (a) { q.a = a; } else { q.b = 1; } db.c.deleteMany(q); // a = req.a',
    ],
    [
      'not the branch beside the query',
      inFunction(`const q = {}; if (req.a) q.a = 1; else ${C}.deleteMany(q);`),
      'const q = {}; db.c.deleteMany(q);',
    ],
    [
      'a cursor that is built on',
      inFunction(`const c = ${C}.find(); c.sort({ a: 1 }); return c.limit(2).toArray();`),
      'const c = db.c.find().sort({ a: 1 }).limit(2); const results = c.toArray();',
    ],
    [
      'what is taken apart',
      inFunction(`const { id } = req.params; ${C}.findOne({ _id: new ObjectId(id) }, (err, found) => {});`),
      'db.c.findOne({ _id: ObjectId(id) }); // id = req.params.id',
    ],
  ]));

describe('anything else is a parameter', () =>
  finds('typescript', [
    [
      'named after its key',
      inFunction(`${C}.insertOne({ secret: await hash(req.word), a: next(), b: next() });`),
      'db.c.insertOne({ secret, a, b }); // secret = await hash(req.word), a = next(), b = next()',
    ],
    [
      'each of its own name',
      inFunction(`${C}.find({ a: req.a.id, b: other.id, c: req.a.id });`),
      'db.c.find({ a: id, b: otherId, c: id }); // id = req.a.id, otherId = other.id',
    ],
    [
      'a filter that other code may change',
      inFunction(`const q = { a: 1 }; narrow(q); ${C}.deleteMany(q);`),
      'db.c.deleteMany(q); // q',
    ],
    [
      'a filter that an earlier turn changes',
      inFunction(`const q = {}; while (more()) { ${C}.deleteMany(q); q.a = 1; }`),
      'db.c.deleteMany(q); // q',
    ],
    [
      'a variable that another function assigns',
      `let n = 1; function set(m) { n = m; }\n${inFunction(`${C}.find({ n });`)}`,
      'db.c.find({ n }); // n',
    ],
    [
      'the time at which the application started',
      `const started = new Date();\n${inFunction(`${C}.find({ at: started });`)}`,
      'db.c.find({ at: started }); // started = new Date()',
    ],
    [
      'the id that an insert has written',
      inFunction(`const d = { a: 1 }; await ${C}.insertOne(d); ${C}.deleteOne({ _id: d._id });`),
      'const d = { a: 1 }; db.c.insertOne(d);',
      'db.c.deleteOne({ _id: id }); // id = d._id',
    ],
    [
      "another query's result",
      inFunction(`${C}.deleteMany({ n: await ${C}.countDocuments() });`),
      `db.c.deleteMany({ n }); // n = await ${C}.countDocuments()`,
      'db.c.countDocuments();',
    ],
  ]));

describe('a refusal says why, and hides no other query', () =>
  finds('typescript', [
    [
      'options that may hold anything',
      inFunction(`${C}.updateOne({}, { $set: { a: 1 } }, req.options); ${C}.drop();`),
      expect.stringContaining('written out'),
      'db.c.drop();',
    ],
    [
      'a mistake in an update',
      inFunction(`const u = { a: 1 }; ${C}.updateOne({}, u);`),
      'invalid-argument: an update needs operators such as $set',
    ],
    [
      'a document that deletes itself',
      inFunction('const u = await User.findById(1); await u.deleteOne(); await req.user.deleteOne();'),
      expect.anything(),
      ...Array(2).fill(expect.stringContaining('a method of a document')),
    ],
    [
      'the second save of a document',
      `const U = mongoose.model("U");\n${inFunction('const u = new U({ a: 1 }); await u.save(); await u.save();')}`,
      'db.us.insertOne({ a: 1 });',
      expect.stringContaining('that have changed'),
    ],
  ]));

describe('Python', () =>
  finds('python', [
    [
      'a guarded conversion',
      'def f(text):\n  try:\n    key = ObjectId(text)\n  except InvalidId:\n    return\n  db.c.delete_one({"_id": key})',
      'const key = ObjectId(text); db.c.deleteOne({ _id: key }); // text',
    ],
    [
      'a conversion that may not have happened',
      'def f(key):\n  try:\n    key = ObjectId(key)\n  except InvalidId:\n    pass\n  db.c.delete_one({"_id": key})',
      'db.c.deleteOne({ _id: key }); // key',
    ],
    [
      'a filter for each turn',
      'def f(all):\n  for one in all:\n    q = {"a": one["user_id"]}\n    db.c.delete_one(q)',
      'const q = { a: user_id }; db.c.deleteOne(q); // user_id = one["user_id"]',
    ],
  ]));

describe('Java', () =>
  finds('java', [
    [
      'types',
      'class A { static final long MOST = 5; void f(MongoDatabase db, User user) { db.getCollection("c").find(and(lt("n", MOST), eq("u", user.getId()))); } }',
      'const MOST = NumberLong("5"); db.c.find({ $and: [{ n: { $lt: MOST } }, { u: userId }] }); // userId = user.getId()',
    ],
    [
      'a field that is injected',
      'class A { @Value("${n}") private int n = 1; void f(MongoDatabase db) { db.getCollection("c").find().limit(n); } }',
      'db.c.find().limit(n); // n',
    ],
    [
      "an entity's class",
      '@Document("people") class P { @Field("n") String name; }\nclass A { MongoTemplate t; void f(P p) { t.insert(p); t.remove(Query.query(Criteria.where("name").is("a")), P.class); } }',
      'db.people.insertOne(p); // p',
      'db.people.deleteMany({ n: "a" });',
    ],
  ]));

describe('C#', () =>
  finds('csharp', [
    [
      'a query that is sent twice',
      'class A { void F(IMongoDatabase db, int n) { var q = db.GetCollection<B>("c").Find(x => x.N == n); var all = q.CountDocuments(); var some = q.Limit(2).ToList(); } }',
      'db.c.countDocuments({ N: n }); // n',
      'db.c.find({ N: n }).limit(2).toArray(); // n',
    ],
    [
      'an out variable',
      'class A { void F(IMongoDatabase db) { var n = 1; int.TryParse(text, out n); db.GetCollection<B>("c").DeleteMany(x => x.N == n); } }',
      'db.c.deleteMany({ N: n }); // n',
    ],
  ]));

describe('Go', () => {
  const inGo = (body) => `func f(db *mongo.Database, text string) error {\n${body}\n}`;
  finds('go', [
    [
      'a conversion whose error ends the function',
      inGo(
        'id, err := primitive.ObjectIDFromHex(text)\nif err != nil { return err }\ndb.Collection("c").DeleteOne(ctx, bson.M{"_id": id})',
      ),
      'const id = ObjectId(text); db.c.deleteOne({ _id: id }); // text',
    ],
    [
      'one whose error is a condition',
      inGo(
        'q := bson.M{}\nif id, err := primitive.ObjectIDFromHex(text); err == nil { q["a"] = id }\ndb.Collection("c").DeleteMany(ctx, q)',
      ),
      expect.stringMatching(/^const q = \{\}; if \(\w+ == null\) \{ q\.a = id; \}/),
    ],
    [
      'what a pointer fills',
      inGo('var q bson.M\nread(&q)\ndb.Collection("c").DeleteMany(ctx, q)'),
      'db.c.deleteMany(q); // q',
    ],
    [
      'what differs from turn to turn',
      inGo(
        'q := bson.M{}\nfor _, key := range keys {\nif value, ok := all[key]; ok { q[key] = value }\n}\ndb.Collection("c").DeleteMany(ctx, q)',
      ),
      'db.c.deleteMany(q); // q',
    ],
  ]);
});
