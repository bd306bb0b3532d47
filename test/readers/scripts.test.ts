import { transpile } from '../../src';
import { becomes, sent } from './sending';

const command = (from, text) =>
  transpile(text, { from, to: 'ejson-relaxed', width: 1000 })
    .code.split('\n')
    .map((line) => JSON.parse(line));
const python = (from, text, options = {}) => transpile(text, { from, to: 'python', ...options });
const codes = ({ warnings }) => warnings.map(({ code }) => code);

/** One command, and the statements of each language that send it. */
function sends(expected, spellings) {
  const cases = Object.entries(spellings).flatMap(([from, texts]) =>
    (texts as string[]).map((text) => [from, text]),
  );
  test.each(cases)(`in %s, %s sends ${Object.keys(expected)[0]}`, (from, text) =>
    expect(command(from, text)).toEqual([expected]),
  );
}

sends(
  { find: 'a', filter: { b: 1 }, projection: { c: 1 }, sort: { d: -1 }, limit: 5 },
  {
    shell: [
      'db.a.find({ b: 1 }, { c: 1 }).sort({ d: -1 }).limit(5).pretty()',
      'db["a"].find({ b: 1 }, { c: 1 }, { sort: { d: -1 }, limit: 5 });',
      'var c = db.getCollection("a").find({ b: 1 })\nc.projection({ c: 1 })\nc.sort({ d: -1 }).limit(5)\nwhile (c.hasNext()) printjson(c.next())',
      'db.a\n  .find({ b: 1 }, { c: 1 })\n  .limit(9).limit(5)\n  .sort({ d: -1 })\n  .forEach(function (d) { print(tojson(d)) })',
    ],
    javascript: [
      'await db.collection("a").find({ b: 1 }, { projection: { c: 1 }, sort: [["d", "desc"]], limit: 5 }).toArray()',
      'db.collection("a").find({ b: 1 }).project({ c: 1 }).sort("d", -1).limit(5).toArray().then(console.log).catch(console.error)',
      'async function newest(n) { return db.collection("a").find({ b: 1 }).project({ c: 1 }).sort({ d: -1 }).limit(n) }\nawait newest(5)',
    ],
    python: [
      'db.a.find({"b": 1}, ["c"], sort=[("d", pymongo.DESCENDING)], limit=5)',
      'list(db["a"].find(filter={"b": 1}, projection={"c": 1}).sort("d", -1).limit(5))',
      '    for d in db.get_collection("a").find({"b": 1}, {"c": 1}, limit=5, skip=None).sort({"d": -1}):\n        print(d)',
    ],
  },
);
sends(
  { drop: 'a' },
  {
    shell: ['connect("mongodb://localhost").a.drop()', 'connect("mongodb://localhost/?appName=a").a.drop()'],
  },
);
sends(
  { find: 'a.b', filter: {}, $db: 'my-shop' },
  {
    shell: [
      'use my-shop\ndb.a.b.find()',
      'use("my-shop"); db["a.b"].find({})',
      'db = db.getSiblingDB("my-shop")\ndb.a["b"].find(null)',
      'connect("localhost/my-shop").a.b.find()',
      'connect("mongodb://localhost:27017/my%2Dshop?appName=a/b").a.b.find()',
    ],
    javascript: [
      'const { MongoClient: Client } = require("mongodb");\nconst c = await Client.connect(process.env.URI || "x");\nc.db("my-shop").collection("a.b").find();\nawait c.close()',
      'client.db("my-shop").collection("a.b").find()',
    ],
    python: [
      'client["my-shop"]["a.b"].find()',
      'import pymongo as m\nwith m.MongoClient(os.environ["URI"]) as c:\n    c.get_database("my-shop").a.b.find()',
    ],
  },
);
sends(
  { find: 'a', filter: { _id: 2 }, limit: 1, singleBatch: true },
  {
    shell: ['db.a.findOne({ _id: 2 })', 'db.a.find({ _id: 2 }).limit(1).next()'],
    python: ['db.a.find_one(2)'],
  },
);
sends(
  { aggregate: 'a', pipeline: [{ $match: { b: 1 } }, { $limit: 2 }], cursor: {} },
  {
    shell: [
      'db.a.aggregate({ $match: { b: 1 } }, { $limit: 2 })',
      'const first = { $match: { b: 1 } }, stages = [first, { $limit: 2 }]; db.a.aggregate(stages)',
    ],
    javascript: ['db.collection("a").aggregate().match({ b: 1 }).limit(2)'],
    python: ['db.a.aggregate(pipeline=[{"$match": {"b": 1}}, {"$limit": 2}])'],
  },
);
sends(
  {
    update: 'a',
    updates: [{ q: {}, u: { $set: { b: 1 } }, multi: true, upsert: true }],
    writeConcern: { w: 'majority', wtimeout: 5 },
  },
  {
    shell: [
      'db.a.update({}, { $set: { b: 1 } }, { multi: true, upsert: true, writeConcern: { w: "majority", wtimeout: 5 } })',
    ],
    javascript: [
      'db.collection("a", { writeConcern: new WriteConcern("majority", 5), readConcern: { level: "local" } }).updateMany({}, { $set: { b: 1 } }, { upsert: true })',
    ],
    python: [
      'db.a.with_options(write_concern=WriteConcern("majority", wtimeout=5)).update_many({}, {"$set": {"b": 1}}, True)',
      'db.with_options(write_concern=WriteConcern(w="majority", wtimeout=5)).a.bulk_write([UpdateMany({}, {"$set": {"b": 1}}, upsert=True)])',
    ],
  },
);
sends(
  { update: 'a', updates: [{ q: {}, u: { b: 1 }, upsert: true }] },
  { shell: ['db.a.update({}, { b: 1 }, true)'], python: ['db.a.replace_one({}, {"b": 1}, upsert=True)'] },
);
sends(
  { delete: 'a', deletes: [{ q: { b: 1 }, limit: 1 }] },
  {
    shell: ['db.a.remove({ b: 1 }, true)', 'db.a.remove({ b: 1 }, { justOne: true })'],
    python: ['db.a.delete_one({"b": 1})'],
  },
);
sends(
  { insert: 'a', documents: [{ b: 1 }] },
  {
    shell: [
      'db.a.insert({ b: 1 })',
      'db.a.insert([{ b: 1 }])',
      'db.a.bulkWrite([{ insertOne: { document: { b: 1 } } }])',
    ],
  },
);
sends(
  { findAndModify: 'a', query: { b: 1 }, update: { $inc: { c: 1 } }, new: true, fields: { c: 1 } },
  {
    shell: [
      'db.a.findAndModify({ query: { b: 1 }, update: { $inc: { c: 1 } }, new: true, fields: { c: 1 } })',
      'db.a.findOneAndUpdate({ b: 1 }, { $inc: { c: 1 } }, { returnNewDocument: true, projection: { c: 1 } })',
    ],
    javascript: [
      'db.collection("a").findOneAndUpdate({ b: 1 }, { $inc: { c: 1 } }, { returnDocument: ReturnDocument.AFTER, projection: { c: 1 } })',
    ],
    python: [
      'db.a.find_one_and_update({"b": 1}, {"$inc": {"c": 1}}, {"c": 1}, return_document=ReturnDocument.AFTER)',
    ],
  },
);
sends(
  { createIndexes: 'a', indexes: [{ key: { b: 1, c: 'text' }, name: 'b_1_c_text', default_language: 'fr' }] },
  {
    shell: [
      'db.a.ensureIndex({ b: 1, c: "text" }, { default_language: "fr" })',
      'db.a.createIndexes([{ b: 1, c: "text" }], { default_language: "fr" })',
    ],
    javascript: ['db.collection("a").createIndexes([{ key: { b: 1, c: "text" }, default_language: "fr" }])'],
    python: [
      'db.a.create_index(["b", ("c", TEXT)], default_language="fr")',
      'db.a.create_indexes([IndexModel([("b", ASCENDING), ("c", "text")], default_language="fr")])',
    ],
  },
);
sends(
  { explain: { find: 'a', filter: {}, limit: 1 }, verbosity: 'allPlansExecution' },
  {
    shell: ['db.a.explain(true).find().limit(1)', 'db.a.find().limit(1).explain("allPlansExecution")'],
    javascript: ['db.collection("a").find().limit(1).explain()'],
    python: ['db.a.find().limit(1).explain()'],
  },
);
sends(
  { create: 'v', viewOn: 'a', pipeline: [] },
  {
    shell: ['db.createView("v", "a", [])', 'db.createCollection("v", { viewOn: "a" })'],
    python: ['db.create_collection("v", viewOn="a", pipeline=[])'],
  },
);
sends(
  { ping: 1, $db: 'admin' },
  {
    shell: ['db.adminCommand("ping")'],
    javascript: ['db.admin().ping()', 'client.db("admin").command({ ping: 1 })'],
    python: ['client.admin.command("ping")'],
  },
);
sends(
  { collStats: 'stats', scale: 2 },
  { shell: ['db.stats.stats({ scale: 2 })'], python: ['db.command("collStats", "stats", scale=2)'] },
);

test("a cursor's count heeds its limit in mongosh, and in old PyMongo only when asked", () => {
  const limited = 'count = db["a"].count_documents({}, limit=2)';
  expect(python('shell', 'db.a.find().limit(2).count()').code).toBe(limited);
  expect(python('shell', 'db.a.find().limit(2).size()').code).toBe(limited);
  expect(python('python', 'db.a.find().limit(2).count(True)').code).toBe(limited);
  expect(python('python', 'db.a.find().limit(2).count()').code).toBe('count = db["a"].count_documents({})');
});

test('variables keep their names, and one that was only folded goes', () => {
  const { code } = python(
    'shell',
    'const day = 864e5, n = 3\nlet since = new Date(Date.now() - day)\nvar orders = db.orders\nr = orders.find({ since }).limit(n)\nr = orders.findOne()',
  );
  expect(code.split('\n').filter(Boolean)).toEqual([
    'n = 3',
    'since = datetime.now(timezone.utc) - timedelta(days=1)',
    'orders = db["orders"]',
    'r = orders.find({"since": since}, limit=n)',
    'r2 = orders.find_one()',
  ]);
});

test("a result's field and an inserted id can be used in a later query", () => {
  const { code } = python(
    'shell',
    'const user = db.users.findOne()\ndb.b.deleteOne({ _id: db.a.insertOne({ city: user.address.city }).insertedId })',
  );
  expect(code).toContain(
    'result = db["a"].insert_one({"city": user["address"].get("city")})\ndb["b"].delete_one({"_id": result.inserted_id})',
  );
});

test('a find runs where its cursor is first read', () => {
  const { code } = python('shell', 'const c = db.a.find()\ndb.a.insertOne({})\nc.forEach(print)');
  expect(code.indexOf('insert_one')).toBeLessThan(code.indexOf('.find('));
});

test('a collection that is never defined stays a variable, and a program says what it assumes', () => {
  expect(python('javascript', 'await movies.deleteOne({ title })').code).toBe(
    'movies.delete_one({"title": title})',
  );
  const program = python('javascript', 'await movies.deleteOne({ title })', { program: true, db: 'film' });
  expect(program.code).toContain('title = parameter("PARAM_title")\n    movies = client["film"]["movies"]');
  expect(codes(program)).toEqual(['assumed-collection']);
});

test('printing part of a result prints just that part', () => {
  const result = python('python', 'for d in db.a.find():\n    print("name:", d["name"])');
  expect(result.code).toBe(`for d in db["a"].find():\n    print(f"name: {d['name']}")`);
  expect(codes(result)).toEqual([]);
});

describe('comments', () => {
  test('stay beside, above and below what they were written by', () => {
    const { code } = python(
      'shell',
      '// head\ndb.a.find({\n  // above\n  a: 1, // beside\n  b: [/* first */ 2],\n  // below\n}) // tail',
    );
    expect(code).toBe(
      [
        '# head',
        'results = list(',
        '    db["a"].find(',
        '        {',
        '            # above',
        '            "a": 1,  # beside',
        '            "b": [',
        '                # first',
        '                2,',
        '            ],',
        '            # below',
        '        }',
        '    )',
        ')  # tail',
      ].join('\n'),
    );
  });

  test('around a value move inside it, so that it stays one expression', () => {
    expect(python('shell', '/*\n * why\n */\n{ a: 1 }').code).toBe('{\n    # why\n    "a": 1,\n}');
  });

  test('inside what is folded away are not lost', () => {
    const { code } = python(
      'javascript',
      'const options = {\n  // newest first\n  limit: 1 + /* one more */ 1,\n};\nawait c.find({}, options)',
    );
    expect(code).toMatch(/^# newest first\n# one more\n/);
  });
});

sends(
  { update: 'a', updates: [{ q: { _id: 1 }, u: { _id: 1, b: 2 }, upsert: true }] },
  {
    shell: [
      'db.a.save({ _id: 1, b: 2 })',
      'var bulk = db.a.initializeOrderedBulkOp()\nbulk.find({ _id: 1 }).upsert().replaceOne({ _id: 1, b: 2 })\nbulk.execute()',
    ],
    python: [
      'class A(TypedDict):\n    _id: int\n    b: Dict[str, int]\ndb.a.replace_one({"_id": 1}, A(_id=1, b=2), upsert=True)',
    ],
  },
);

describe('scopes and functions', () => {
  const filters = (from, text) => command(from, text).map(({ filter }) => filter);

  test.each([
    ['shell', 'const x = 1; function f() { db.a.find({ x }) }\nfunction g() { const x = 2; f() }\ng()'],
    ['shell', 'const x = 1; function f() { let x; x = 2 }\nf(); db.a.find({ x })'],
    ['shell', 'try { var x = 1 } finally {}\ndb.a.find({ x })'],
    ['shell', 'let x = 1; try { db.a.find({ x }) } catch (e) { x = 2; quit() }\ndb.a.find({ x })'],
    ['python', 'x = 1\ndef f():\n    x = 2\nf()\ndb.a.find({"x": x})'],
    ['python', 'x = 2\ndef f():\n    db.a.find({"x": x})\nx = 1\nf()'],
    ['python', 'def f(c, x=1):\n    return c.find({\n"x": x})\nf(db.a)\nf(x=1, c=db.b)'],
    [
      'python',
      'x = 1\ntry:\n    db.a.find({"x": x})\nexcept Exception:\n    x = 2\n    raise\ndb.a.find({"x": x})',
    ],
  ])('in %s, x is 1 throughout %j', (from, text) =>
    expect(new Set(filters(from, text).map(({ x }) => x))).toEqual(new Set([1])),
  );

  test('an argument that is not given is undefined', () =>
    expect(filters('shell', 'const x = 1; function f(x) { db.a.find({ x }) }\nf()')).toEqual([{ x: null }]));

  test.each([
    ['shell', 'function reset() { db.a.drop() }\ndb.a.find()'],
    ['python', 'def reset():\n    db.a.drop()\ndb.a.find()'],
  ])('in %s, a function that the script never calls sends nothing', (from, text) => {
    expect(command(from, text)).toEqual([{ find: 'a', filter: {} }]);
    expect(python(from, text).code).toMatch(
      /^def reset\(\) -> None:\n {4}db\["a"\]\.drop\(\)\n+results = [^\n]*$/,
    );
    const program = python(from, text, { program: true });
    expect(program.code).not.toContain('drop');
    expect(codes(program)).toEqual(['ignored-setup']);
  });

  test.each([
    ['shell', 'function reset() { db.a.drop() }\nfunction main() { reset() }'],
    ['python', 'def reset():\n    db.a.drop()\ndef main():\n    reset()'],
  ])('in %s, a function that only the entry calls runs once', (from, text) => {
    expect(sent(from, text, { entry: 'main' })).toEqual(['drop a']);
    const { code } = python(from, text, { entry: 'main', program: true });
    expect(code.match(/(?<=^ +)(reset|main)(?=\(\)$)/gm)).toEqual(['reset', 'main']);
  });

  test.each([
    ['python', 'def f(a):\n    db.a.drop()\nf()', 'f needs its a'],
    ['python', 'a = 1\nb = 2\n  db.a.drop()', 'not indented like'],
    ['python', 'def f():\ndb.a.drop()', 'indented block'],
  ])('in %s, %j is refused', (from, text, words) => expect(() => python(from, text)).toThrow(words));

  becomes([
    [
      'python',
      'n = 0\nfor d in db.a.find():\n    n = 1\n    print(d)\ndb.a.find({"n": n})',
      'n = 0\nfor d in db["a"].find():\n    n = 1\n    print(d)\nresults = list(db["a"].find({"n": n}))',
    ],
    [
      'python',
      'def f():\n    for d in db.a.find():\n        print(d)\n        return',
      'def f() -> None:\n    for d in db["a"].find():\n        print(d)\n        return',
    ],
  ]);
});

test.each([
  ['shell', 'const d = { _id: ObjectId() }; db.a.insertOne(d); db.a.find({ _id: d._id })', /ObjectId\(/g],
  ['shell', 'const d = { at: new Date() }; db.a.insertOne({ ...d }); db.a.find({ ...d })', /now\(/g],
  ['shell', 'const ids = [UUID()]; db.a.insertOne({ a: ids[0] }); db.a.find({ a: ids[0] })', /uuid4\(/g],
  ['python', 'u = uuid4(); db.a.find({"a": Binary.from_uuid(u), "b": Binary.from_uuid(u)})', /uuid4\(/g],
])('in %s, %s makes its value once', (from, text, making) =>
  expect(python(from, text).code.match(making)).toHaveLength(1),
);

test.each([
  [
    'const d = new Date(); d.setDate(d.getDate() - 7); db.a.find({ d })',
    '- timedelta(days=7)',
    ['assumed-utc'],
  ],
  [
    'const t = new Date(), d = new Date(t); d.setUTCHours(t.getUTCHours() + 2); db.a.find({ d })',
    '+ timedelta(hours=2)',
    [],
  ],
  ['new Date(new Date().setUTCDate(new Date().getUTCDate() - 30))', '- timedelta(days=30)', []],
])('%s moves now', (text, move, warnings) => {
  const result = python('shell', text);
  expect(result.code.match(/now\(.*/g)).toEqual([`now(timezone.utc) ${move}`]);
  expect(codes(result)).toEqual(warnings);
});

test.each([
  ['shell', 'const c = db.a.aggregate([]); db.a.drop(); c.toArray()', ['drop', 'aggregate']],
  ['shell', 'const c = db.a.aggregate([{ $out: "b" }]); db.a.drop(); c.toArray()', ['aggregate', 'drop']],
  [
    'javascript',
    'const c = a.aggregate([{ $out: "b" }]); await a.drop(); await c.toArray()',
    ['drop', 'aggregate'],
  ],
  ['python', 'c = db.a.aggregate([]); db.a.drop(); list(c)', ['aggregate', 'drop']],
])('in %s, %s sends %j', (from, text, names) =>
  expect(command(from, text).map((sent) => Object.keys(sent)[0])).toEqual(names),
);

sends(
  { drop: 'a', $db: 'shop' },
  {
    javascript: ['new MongoClient("mongodb://localhost/shop?appName=x").db().collection("a").drop()'],
    python: [
      'MongoClient("mongodb://localhost/shop").get_default_database("other").a.drop()',
      'MongoClient().get_default_database("shop").a.drop()',
      'client.shop.get_collection("b", write_concern=WriteConcern(w=2)).database.a.drop()',
      'db.with_options(write_concern=WriteConcern(w=2)).client.shop.a.drop()',
    ],
  },
);

test("a program connects to the script's host and port", () =>
  expect(python('python', 'MongoClient("localhost", 27018).a.b.drop()', { program: true }).code).toContain(
    '"mongodb://localhost:27018"',
  ));

becomes([
  ['shell', 'db.a.find().forEach((d) => print(tojson(1)))', 'for d in db["a"].find():\n    print(1)'],
]);

test.each(['Object.assign({}, { b: 1 }, { 2: 1 })', 'Object.fromEntries([["b", 1], ["2", 1]])'])(
  '%s keeps the written order, with a warning',
  (text) => expect(codes(python('shell', text))).toEqual(['key-order']),
);

test('set-up alone makes no program', () => {
  expect(() => python('shell', 'use shop', { program: true })).toThrow('needs an operation or a value');
});

test('a name that is assigned again is numbered in the order of the text', () =>
  expect(python('shell', 'q = { a: 1 }; q = { a: 2 }; db.a.drop(); print(q)').code).toMatch(
    /^q = .*\nq2 = [^]*\(q2\)$/,
  ));
