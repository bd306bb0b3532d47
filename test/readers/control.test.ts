// Which statements run, and in what order.
import { becomes, codesOf, linesOf, python, refuses, sends, sent } from './sending';

describe('code that does not run', () => {
  sends([
    [
      'shell',
      'const dry = true; const r = dry ? {n: 0} : {n: db.c.findOneAndDelete({}).a}; db.e.find(r)',
      ['find e {n:0}'],
    ],
    ['shell', 'false && db.a.drop(); true || db.b.drop(); 0 ?? db.c.drop(); null ?? db.d.drop()', ['drop d']],
    [
      'shell',
      'if (1) db.a.drop(); else db.b.drop()\nif (0) { db.c.drop() }\nelse if ("") db.d.drop()\nelse { db.e.drop() }',
      ['drop a', 'drop e'],
    ],
    ['shell', 'if (1) if (0) db.a.drop(); else db.b.drop()', ['drop b']],
    ['shell', 'if (0)\n  db.a.drop()\ndb.b.drop()', ['drop b']],
    ['shell', 'function f() { db.a.drop(); return\ndb.b.drop() }\nf()', ['drop a']],
    ['shell', 'db.c.drop()\n--> db.d.drop()\n<!-- db.e.drop()', ['drop c']],
    ['shell', 'function f() { switch (typeof x) { case 1: for (;;) x++ } }\ndb.a.drop()', ['drop a']],
    ['python', 'db.a.drop() if False else db.b.drop()', ['drop b']],
    [
      'python',
      'if []:\n    db.a.drop()\nelif None is None:\n    db.b.drop()\nelse:\n    db.c.drop()',
      ['drop b'],
    ],
    ['python', 'def f():\n    db.a.drop()\n    return\n    db.b.drop()\nf()', ['drop a']],
    ['python', 'def f(x):\n    while x:\n        yield [y for y in x]\n\ndb.a.drop()', ['drop a']],
  ]);

  test('a branch that is left out is reported, and its comments go with it', () => {
    const result = python('shell', 'if (false) {\n  // dead\n  db.a.drop()\n}\n// alive\ndb.b.drop()');
    expect(result.code).toBe('# alive\ndb["b"].drop()');
    expect(codesOf(result)).toEqual(['ignored-setup']);
  });

  refuses([
    ['shell', 'function f() { with (x) {} }\nf()', '"with" is application logic'],
    ['shell', 'const c = db.a.find(); x && c.sort({ a: 1 }); c.toArray()', 'under a condition'],
  ]);

  becomes([
    [
      'shell',
      'const b = db.a.initializeOrderedBulkOp(); x && b.insert({}); b.execute()',
      'writes = []\nif x not in (None, False, 0, ""):\n    writes.append(InsertOne({}))\ndb["a"].bulk_write(writes)',
    ],
    [
      'shell',
      'let n = 1; x && (n = 2); db.a.find({ n })',
      'n = 1\nif x not in (None, False, 0, ""):\n    n = 2\nresults = list(db["a"].find({"n": n}))',
    ],
    ['shell', 'x || quit(); db.a.drop()', 'if x in (None, False, 0, ""):\n    sys.exit()\ndb["a"].drop()'],
  ]);
});

describe('truth and equality', () => {
  test.each([
    ['shell', 'NumberInt(0)', true],
    ['shell', '[]', true],
    ['shell', '"0"', true],
    ['shell', 'NaN', false],
    ['shell', 'null == undefined', true],
    ['shell', 'null === undefined', false],
    ['shell', '0 == null', false],
    ['python', '{}', false],
    ['python', '0 is not None', true],
  ])('in %s, %s is %s', (from, test, holds) => {
    const text =
      from === 'shell'
        ? `${test} ? db.yes.drop() : db.no.drop()`
        : `db.yes.drop() if ${test} else db.no.drop()`;
    expect(sent(from, text)).toEqual([holds ? 'drop yes' : 'drop no']);
  });

  refuses([['shell', 'if (NumberInt(1) === 1) db.a.drop()', 'as objects or as text']]);

  test("what a supplied client holds is the application's to say", () => {
    const result = python('javascript', 'if (client.isConnected) await a.drop()');
    expect(result.code).toMatch(/^if client_isConnected\b.*:\n {4}a\.drop\(\)$/);
    expect(codesOf(result)).toEqual(['renamed-variable']);
  });
});

describe('scopes', () => {
  sends([
    ['shell', 'f(); function f() { db.a.drop() }', ['drop a']],
    ['shell', 'function f() { db.a.drop() }\n(() => db.b.drop())()', ['drop b']],
    [
      'shell',
      'const x = 1; { const x = 2; db.a.find({ x }) } db.a.find({ x })',
      ['find a {x:2}', 'find a {x:1}'],
    ],
    ['shell', 'const x = 1; function f() { db.a.find({ x }); var x = 2 }\nf()', ['find a {x:null}']],
    ['shell', '{ function f() { g() } function g() { db.a.drop() } f() }', ['drop a']],
    [
      'shell',
      'function o() { { const x = 1; function f() { db.a.find({ x }) } f() } } o()',
      ['find a {x:1}'],
    ],
    ['javascript', '{ const x = 1; function f() { return a.findOne({ x }) } await f() }', ['find a {x:1}']],
    ['shell', 'let x; db.a.find({ x })', ['find a {x:null}']],
    [
      'shell',
      'function f(x = 1) { db.a.find({ x }) }\nf(); f(undefined); f(null)',
      ['find a {x:1}', 'find a {x:1}', 'find a {x:null}'],
    ],
    ['shell', 'let n = 1; const next = () => (n += 1); next(); db.a.find({ n })', ['find a {n:2}']],
    [
      'shell',
      'function f(db) { use("other"); db.a.drop() }\nf(db.getSiblingDB("own")); db.b.drop()',
      ['drop own.a', 'drop other.b'],
    ],
    ['python', 'n = 1\ndef f():\n    global n\n    n += 1\nf()\ndb.a.find({"n": n})', ['find a {n:2}']],
    ['python', 'n = 1\ndef f(x=n):\n    db.a.find({"x": x})\nn = 2\nf()', ['find a {x:1}']],
  ]);

  refuses([
    ['shell', 'const x = 1; { db.a.find({ x }); const x = 2 }', 'before it is given a value'],
    ['shell', 'const x = 1; x = 2; db.a.find({ x })', 'is a const'],
    ['shell', 'var limit = limit || 10; db.a.find().limit(limit)', 'before it is given a value'],
    ['shell', 'function f() { db.a.drop() }\nf()\nfunction f() { db.b.drop() }', 'over another f'],
    [
      'shell',
      'q = { a: {} }; Object.assign(q.a, { b: 1 }); db.a.deleteMany(q)',
      'would change its first argument',
    ],
    ['python', 'x = 1\ndef f():\n    db.a.find({"x": x})\n    x = 2\nf()', 'before it is given a value'],
    [
      'shell',
      'const q = {}; { const q = { a: 1 }; function f() { db.a.deleteMany(q) } f() }',
      'out of its block',
    ],
    ['shell', 'try { function f() { db.a.drop() } const db = other; f() } finally {}', 'out of its block'],
    ['shell', 'function f() { db.a.drop() } if (false) { function f() {} } f()', 'over another f'],
  ]);

  becomes([
    [
      'python',
      'a = [1]\nb = a\nb += [2]\ndb.a.find({"a": a})',
      'a = [1]\nfor item in [2]:\n    a.append(item)\nresults = list(db["a"].find({"a": a}))',
    ],
  ]);
});

describe('loops that print', () => {
  refuses([['shell', 'db.c.find().forEach((d) => { archive.store(d); print(d) })', 'calling archive.store']]);

  becomes([
    [
      'python',
      'x = 1\nfor x in db.c.find(): print(x)\ndb.e.insert_one({"x": x})',
      'x = 1\nfor doc in db["c"].find():\n    x = doc\n    print(x)\ndb["e"].insert_one({"x": x})',
    ],
    [
      'shell',
      'for (var x of db.c.find()) print(x); db.e.insertOne({ x })',
      'cursor = db["c"].find()\nx = None\nfor doc in cursor:\n    x = doc\n    print(x)\ndb["e"].insert_one({"x": x})',
    ],
    [
      'shell',
      'let seen = false; db.c.find().forEach((d) => { if (seen) db.c.drop(); seen = true; print(d) })',
      'seen = False\nfor d in db["c"].find():\n    if seen:\n        db["c"].drop()\n    seen = True\n    print(d)',
    ],
  ]);
});

describe('errors', () => {
  sends([
    ['shell', 'try { db.a.drop() } catch (e) { print(e); throw e }\ndb.b.drop()', ['drop a', 'drop b']],
    [
      'python',
      'try:\n    db.a.drop()\nexcept Exception:\n    sys.exit(1)\ndb.b.drop()',
      ['drop a', 'drop b'],
    ],
    [
      'python',
      'try:\n    db.command("ping")\nexcept Exception as e:\n    print(e)\ndb.b.drop()',
      ['ping 1', 'drop b'],
    ],
  ]);

  becomes([
    [
      'shell',
      'try { db.c.insertOne({_id: 1}) } finally { db.c.insertOne({_id: 9}) }',
      'try:\n    db["c"].insert_one({"_id": 1})\nfinally:\n    db["c"].insert_one({"_id": 9})',
    ],
    [
      'shell',
      'try { db.c.insertOne({_id: 1}) } catch (e) { print(e) }\ndb.c.drop()',
      'try:\n    db["c"].insert_one({"_id": 1})\nexcept Exception as e:\n    print(e)\ndb["c"].drop()',
    ],
    [
      'python',
      'try:\n    db.a.drop()\nexcept Exception:\n    pass\ndb.b.drop()',
      'try:\n    db["a"].drop()\nexcept Exception:\n    pass\ndb["b"].drop()',
    ],
    [
      'javascript',
      'await a.drop().catch(() => {}); await b.drop()',
      'try:\n    a.drop()\nexcept Exception:\n    pass\nb.drop()',
    ],
    [
      'javascript',
      'await a.drop().catch(console.error); await b.drop()',
      'try:\n    a.drop()\nexcept Exception as error:\n    print(error, file=sys.stderr)\nb.drop()',
    ],
    ['javascript', 'await a.drop().finally(() => b.drop())', 'try:\n    a.drop()\nfinally:\n    b.drop()'],
  ]);
});

describe('promises', () => {
  sends([
    ['javascript', 'await a.drop().then(() => b.drop()); await c.drop()', ['drop a', 'drop b', 'drop c']],
    ['javascript', 'const p = a.findOne(); await p; await b.drop()', ['find a {}', 'drop b']],
    [
      'python',
      'async def f(c):\n    await c.drop()\nasync def g():\n    later = f(db.a)\n    await f(db.b)\n    await later\nasyncio.run(g())',
      ['drop b', 'drop a'],
    ],
  ]);

  refuses([
    [
      'javascript',
      'let x = 1; const p = e.insertOne({}).then(() => e.insertOne({x})); x = 2; await p',
      'uses x too',
    ],
    [
      'javascript',
      'async function f() { await a.drop(); await b.drop() }\nf(); await c.drop()',
      'order of their operations is unknown',
    ],
    ['javascript', 'const d = a.findOne(); await a.deleteMany({ b: d.b })', 'this gives a promise'],
    ['javascript', 'client.db("a").collection("b").drop(); client.close()', 'may stop that write'],
    ['javascript', 'a.watch().on("change", console.log); await a.drop()', 'not awaited'],
    [
      'javascript',
      'const c = new MongoClient(uri); await c.close(); await c.db("a").dropDatabase()',
      'client is closed',
    ],
    ['shell', 'db.a.drop().then(() => db.b.drop())', 'has no then'],
    ['python', 'async def f():\n    await db.a.drop()\nf()', 'never awaited'],
    ['python', 'await db.a.drop()\ndb.b.drop()', 'not awaited'],
  ]);

  test('operations that are not awaited are written in order, with a warning, unless a shell takes them', () => {
    expect(codesOf(python('javascript', 'a.drop(); b.drop()'))).toEqual(['unawaited-operation']);
    expect(python(undefined, 'd = { a: 1 }; db.a.insertOne(d); db.a.deleteMany(d)').warnings).toEqual([]);
  });

  test('Python that awaits keeps doing so', () =>
    expect(python('python', 'await db.c.insert_one({})').code).toBe('await db["c"].insert_one({})'));
});

describe('cursors', () => {
  const OUT = 'db.collection("c").aggregate([{ $out: "o" }])';

  test("Node's bare $out is run, with a warning", () =>
    expect(codesOf(python('javascript', `await ${OUT}`))).toEqual(['unread-cursor']));

  refuses([['javascript', `const c = ${OUT}`, 'never read']]);

  test('one that PyMongo sends at once is read before a later write', () =>
    expect(linesOf(python('python', 'c = db.a.aggregate([])\ndb.a.drop()\nfor d in c: print(d)'))).toEqual([
      'c = db["a"].aggregate([])',
      'results = list(c)',
      'db["a"].drop()',
      'for document in results:',
      '    print(document)',
    ]));
});

test('what nests without brackets is refused before the stack is full', () => {
  for (const text of [
    `${'1 ** '.repeat(50_000)}1`,
    `${'a = '.repeat(50_000)}1`,
    `${'if (1) '.repeat(50_000)}1`,
  ])
    expect(() => python('shell', text)).toThrow(expect.objectContaining({ code: 'limit-exceeded' }));
  const branches = `if 0: pass\n${'elif 0: pass\n'.repeat(50_000)}`;
  expect(() => python('python', branches)).toThrow(expect.objectContaining({ code: 'limit-exceeded' }));
});

describe('what is constant only while nothing fails', () => {
  refuses([
    [
      'javascript',
      'const ok = await a.insertOne({}).then(() => true, () => false); if (!ok) await b.drop()',
      'a second function for "then"',
    ],
    [
      'python',
      'd = db.c.find_one()\ntry:\n    x = d["a"]\nexcept KeyError:\n    print("no")\ndb.d.drop()',
      'catching this class of errors',
    ],
    [
      'javascript',
      'const p = a.insertOne({}); try { await p } catch (e) {} await b.drop()',
      'what was started before it',
    ],
    ['javascript', 'await a.insertOne({}).catch(cleanUp)', 'no function named cleanUp'],
  ]);

  becomes([
    [
      'shell',
      'let ok = false; try { db.c.insertOne({}); ok = true } catch (e) { print(e) } if (!ok) db.d.drop()',
      'ok = False\ntry:\n    db["c"].insert_one({})\n    ok = True\nexcept Exception as e:\n    print(e)\nif not ok:\n    db["d"].drop()',
    ],
    [
      'shell',
      'let ok = false; try { db.c.insertOne({}); ok = true } finally { if (!ok) db.d.drop() }',
      'ok = False\ntry:\n    db["c"].insert_one({})\n    ok = True\nfinally:\n    if not ok:\n        db["d"].drop()',
    ],
    [
      'shell',
      'let id; try { id = ObjectId(s) } catch (e) { id = s } db.d.deleteOne({ _id: id })',
      'try:\n    id = ObjectId(s)\nexcept Exception:\n    id = s\ndb["d"].delete_one({"_id": id})',
    ],
  ]);
});

describe('a test that only looks constant', () => {
  sends([
    ['shell', 'if (new Number(0)) db.c.drop(); else db.d.drop()', ['drop c']],
    ['python', 'if "\\uffff" < "\\U0001F600":\n    db.c.drop()', ['drop c']],
    ['shell', 'if (new String("")) db.c.drop(); else db.d.drop()', ['drop c']],
    ['shell', 'var q = { a: { b: 1 } }\n["a"]\ndb.c.deleteMany(q)', ['delete c {b:1}']],
  ]);

  refuses([
    ['shell', 'if (NumberLong("9") < NumberLong("10")) db.c.drop()', 'as objects or as text'],
    ['javascript', 'if (db.readOnly) await db.collection("c").drop()', 'a collection is not a value'],
    ['python', 'if False: db.a.find()\n    db.b.drop()', 'not indented like the others'],
    ['python', 'def f():\n    db.a.drop()\n    return\n    yield\nf()', '"yield"'],
    ['shell', 'function F() { return false } if (new F()) db.c.drop()', 'making an object'],
  ]);

  becomes([['shell', 'const o = { z: 0n }; if (o.z) db.c.drop()', 'if 0:\n    db["c"].drop()']]);
});

test('a name that an import may replace is left to the application, with a warning', () => {
  const result = python('python', 'DRY = False\nfrom settings import *\nif not DRY:\n    db.c.drop()');
  expect(linesOf(result)).toEqual(['DRY2 = False', 'if not DRY:', '    db["c"].drop()']);
  expect(codesOf(result)).toEqual(['ignored-setup']);
});

describe('a method of a result', () => {
  refuses([
    [
      'shell',
      'const u = db.a.distinct("k"); u.fill(0); db.b.deleteMany({ k: { $in: u } })',
      'changing a result',
    ],
    [
      'shell',
      'const d = db.a.findOne(); d.t.setFullYear(2000); db.b.insertOne({ t: d.t })',
      'changing a result',
    ],
    ['javascript', 'const d = await users.findOne({}); await d.save()', 'changing a result'],
    ['javascript', 'await users.findOne({}).select("a")', 'has no select'],
    ['javascript', 'console.log(a.aggregate([{ $out: "o" }]))', 'writes nothing'],
  ]);

  becomes([
    [
      'python',
      'docs = list(db.a.find())\nfor d in docs:\n    print(d.pop("_id"))\ndb.b.insert_many(docs)',
      [
        'docs = list(db["a"].find())',
        'changed_docs = []',
        'for d in docs:',
        '    value = d["_id"]',
        '    d.pop("_id", None)',
        '    print(value)',
        '    changed_docs.append(d)',
        'db["b"].insert_many([document.copy() for document in changed_docs])',
      ].join('\n'),
    ],
  ]);

  test("Python's next is reported, as the output does not raise where there is no document", () => {
    expect(codesOf(python('python', 'd = next(db.c.find())\ndb.c.drop()'))).toEqual(['lossy-output']);
    expect(codesOf(python('python', 'd = next(db.c.find(), None)\ndb.c.drop()'))).toEqual([]);
  });
});
