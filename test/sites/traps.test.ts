// What a call site seems to send, and does not.
import { emit, findQueries } from '../../src';
import { finds } from './found';

const C = 'db.collection("c")';
const inFunction = (body) => `async function f(o) {\n${body}\n}`;
const WHOLE = 'db.c.deleteMany(q); // q';
const wipes = (before) => inFunction(`${before}\n${C}.deleteMany(q);`);

describe('a filter is a parameter where it may have been changed', () =>
  finds(
    'typescript',
    [
      'const q = { a: 1 }; _.extend(q, o);',
      'const q = { a: 1 }; catalog.restrict(q);',
      'const q = { a: 1 }; scope.add(q);',
      'const q = { $and: [{ a: 1 }] }; narrow(q.$and[0]);',
      'const q = { a: 1 }; const all = { q }; all.q.b = o;',
      'const q = { a: 1 }; for (const each of [q]) each.b = o;',
      'const q = { a: 1 }; switch (o) { case 1: if (o.b) break; q.b = 1; break; }',
      'const q = { a: 1 }; done: { if (o) break done; q.b = 1; }',
    ].map((before) => [before, wipes(before), WHOLE]),
  ));

describe('TypeScript', () =>
  finds('typescript', [
    [
      'a change after it is put into another',
      inFunction(`const $set = { a: 1 }; const u = { $set }; if (o) $set.b = o; ${C}.updateOne({}, u);`),
      'db.c.updateOne({}, u); // u = { $set }',
    ],
    [
      'a limit under a condition',
      inFunction(`let c = ${C}.find(); if (o) c = c.limit(5); return c.toArray();`),
      expect.stringMatching(/= 5; \} .*find\(\)\.limit/),
    ],
    [
      'a helper that may give nothing',
      `function own(u) { if (!u.admin) return { owner: u.id }; }\n${inFunction(`${C}.deleteMany(own(o));`)}`,
      'db.c.deleteMany(own); // own = own(o)',
    ],
    [
      "a helper's default",
      `const of = (s = "on") => ({ s });\n${C}.deleteMany(of(undefined));`,
      'db.c.deleteMany({ s: "on" });',
    ],
    [
      'an operand in parentheses',
      inFunction(`const skip = (o.page - 1) * (o.size + 1); ${C}.find().skip(skip);`),
      'db.c.find().skip(skip); // skip = (o.page - 1) * (o.size + 1)',
    ],
    [
      'a counter',
      `let n = 0; function f() { ${C}.insertOne({ n: ++n }); }`,
      'db.c.insertOne({ n }); // n = ++n',
    ],
    [
      'a date that is set in an expression',
      inFunction(`const d = new Date(); const t = d.setDate(1); ${C}.deleteMany({ d });`),
      'db.c.deleteMany({ d }); // d',
    ],
    [
      'an id that an earlier query has',
      inFunction(`const run = new ObjectId(); await job(run); ${C}.deleteMany({ run: { $ne: run } });`),
      'db.c.deleteMany({ run: { $ne: run } }); // run = new ObjectId()',
    ],
    [
      'a database with a name like a setting',
      'client.db("config").collection("c").drop();',
      'db.getSiblingDB("config").c.drop();',
    ],
    [
      'a method that a subclass has too',
      `class A { scope() { return {}; } f() { ${C}.deleteMany(this.scope()); } }\nclass B extends A { scope() { return { t: 1 }; } }`,
      'db.c.deleteMany(scope); // scope = this.scope()',
    ],
    [
      'a field that other code sets',
      `class A { s = "new"; f() { ${C}.insertOne({ s: this.s }); } }\njob.s = "done";`,
      'db.c.insertOne({ s }); // s = this.s',
    ],
    [
      "a model's static method",
      's.statics.wipe = async function () { const r = await this.deleteMany({ a: 1 }); return r; };\nconst s = new mongoose.Schema({ a: Number }); mongoose.model("Cat", s);',
      'db.cats.deleteMany({ a: 1 });',
    ],
    [
      'a session',
      'function f(id, session) { return User.deleteOne({ a: id }).session(session); }',
      expect.stringMatching(/deleteOne.* \/\/ .*session/),
    ],
  ]));

describe('Python', () =>
  finds('python', [
    [
      "a data class's default",
      'class Item(BaseModel):\n  done: bool = False\ndef f(item: Item):\n  db.c.insert_one({"done": item.done})',
      'db.c.insertOne({ done }); // done = item.done',
    ],
    [
      'keywords that a helper collects',
      'def of(**more):\n  return {"a": 1, **more}\ndb.c.delete_many(of(b=2))',
      expect.stringContaining('= of(b=2)'),
    ],
    [
      'a collection by a variable',
      'def f(name):\n  db[name].delete_many({"a": 1})',
      'db.getCollection(name).deleteMany({ a: 1 }); // name',
    ],
  ]));

describe('the others', () => {
  finds('javascript', [
    ['a sibling database', 'db.getSiblingDB("b").c.drop();', 'db.getSiblingDB("b").c.drop();'],
  ]);
  finds('go', [
    [
      'a helper with options that its call leaves out',
      'type C struct { db *mongo.Database }\nfunc (c *C) open(name string, more ...Option) *mongo.Collection { return c.db.Collection(name, more...) }\nfunc (c *C) F() { c.open("c").Drop(ctx) }',
      'db.c.drop();',
    ],
    [
      'a method that fills its struct',
      'type U struct { Hash string }\nfunc f(c *mongo.Collection) {\nu := U{}\nif err := u.Prepare(); err != nil { return }\nc.InsertOne(ctx, u)\n}',
      'c.insertOne(u); // u',
    ],
    [
      'a part under another name',
      'func f(c *mongo.Collection) {\nq := bson.M{"a": bson.M{}}\npart := q["a"].(bson.M)\npart["b"] = 1\nc.DeleteMany(ctx, q)\n}',
      'c.deleteMany(q); // q',
    ],
  ]);
  finds('csharp', [
    [
      'a branch that may be compiled',
      'class A { void F(IMongoCollection<B> c) {\nFilterDefinition<B> q;\n#if DEBUG\nq = "{}";\n#else\nq = "{ a: 1 }";\n#endif\nc.DeleteMany(q); } }',
      'c.deleteMany(q); // q',
    ],
  ]);
  finds('java', [
    [
      'criteria that are added to late',
      'class A { MongoTemplate t; void f(String x) { Criteria c = Criteria.where("a").is(1); Query q = new Query(c); if (x != null) c.and("b").is(x); t.remove(q, "c"); } }',
      expect.not.stringMatching(/^db\.c\.deleteMany\(\{ a: 1 \}\)/),
    ],
  ]);
});

test.each([
  ['js', `function all() { return ${C}.find(); }\nall().limit(1);`],
  ['js', inFunction(`const c = ${C}.find(); paginate(c); return c.toArray();`)],
  ['py', 'page = db.c.find({})[5:10]'],
])('a query that other code goes on with has a warning, in %s: %s', (from, text) => {
  const [{ parsed }] = findQueries(text, { from });
  expect(emit(parsed, { to: 'shell' }).warnings).toMatchObject([
    { message: expect.stringContaining('may still change the query') },
  ]);
});
