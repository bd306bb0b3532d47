// What takes a parsed text for a value or a list of operations must not lose what stands in a block.
import { emit, parse, toBSON, transpile, transpileQuery } from '../../src';
import { shell } from '../../src/compat';
import { run } from '../cli/command';
import { codesOf, linesOf, python, refusalOf, refusesAt, sent } from '../readers/sending';
import { DRIVER_TARGETS } from '../targets';

const GIVEN = 'function f() { return { n: 1 } }\nf()';
const program = (text, options = {}) => python('shell', text, { program: true, ...options });

describe('a command that names a collection in full', () => {
  const RENAME = 'db.a.renameCollection("b")';

  test.each([
    `if (db.a.findOne()) ${RENAME}`,
    `try { db.b.drop() } finally { ${RENAME} }`,
    `db.c.find().forEach(() => ${RENAME})`,
  ])('gets its database in %j', (text) => {
    expect(program(text, { db: 'shop' }).code).toContain('{"renameCollection": "shop.a", "to": "shop.b"}');
    expect(() => python('shell', text)).toThrow("this command needs its database's name");
  });

  test('in a function, asks the database that it is given for its name', () => {
    const text = `function f(db) { ${RENAME} }\nf(db.getSiblingDB("other"))`;
    expect(program(text, { db: 'shop' }).code).toContain('"renameCollection": f"{db.name}.a"');
    expect(sent('shell', text, { db: 'shop' })).toEqual(['renameCollection admin.other.a']);
  });
});

describe('a cursor that is never read', () => {
  const UNREAD = 'const c = db.a.find()';

  test.each([
    `if (db.x.findOne()) { ${UNREAD}; db.b.drop() }`,
    `if (db.x.findOne()) { ${UNREAD} }\ndb.b.drop()`,
    `function f() { ${UNREAD} }\nf(); db.b.drop()`,
    `function f() { ${UNREAD} }\nf(); db.b.drop(); f()`,
    `function wipe() { db.b.drop() }\n${UNREAD}; wipe()`,
    `db.x.find().forEach(() => { db.b.drop(); ${UNREAD} })`,
  ])('is not read by a program before the write in %j', (text) => {
    const { code } = program(text);
    expect(code).toContain('["b"].drop()');
    expect(code).not.toContain('["a"]');
  });

  test.each(DRIVER_TARGETS)('in %s, leaves a function that is called twice one function', (to) => {
    const text = `function visit() { ${UNREAD}; db.pets.drop() }\nvisit(); visit()`;
    const { code } = transpile(text, { from: 'shell', to, program: true });
    expect(code.match(/\bvisit(Async)?\b/gi).length).toBeGreaterThanOrEqual(3);
    expect(code).not.toMatch(/visit_?2|find/i);
  });

  test.each([
    `if (db.x.findOne()) { db.b.drop(); ${UNREAD} }`,
    `if (db.x.findOne()) { ${UNREAD} } else db.b.drop()`,
    `function f() { ${UNREAD} }\ndb.b.drop(); f()`,
    `function wipe() { db.b.drop() }\nwipe(); ${UNREAD}`,
  ])('is shown, with a warning, in %j', (text) => {
    const result = program(text);
    expect(result.code).toContain('["a"].find()');
    expect(codesOf(result)).toEqual(['unread-cursor']);
  });
});

describe('toBSON', () => {
  const valueOf = (text) => JSON.stringify(toBSON(parse(text, { from: 'shell' })));

  test.each([
    ['const q = { a: 1 }; q.b = 2; delete q.a', '{"b":2}'],
    ['const stages = []; stages.push({ $limit: 1 })', '[{"$limit":1}]'],
    ['function f(n) { return { n } }\nf(2)', '{"n":2}'],
    ['const q = {}; for (const k of ["a", "b"]) q[k] = 1', '{"a":1,"b":1}'],
  ])('gives what %j comes to', (text, json) => expect(valueOf(text)).toBe(json));

  test.each([
    ['let q = { a: 1 }; «if (x) q = { b: 2 }»', 'unsupported-operation'],
    ['const q = {}; for (const k of keys) «q[k] = 1»', 'application-logic'],
    ['({ a: «Math.random()» })', 'free-variable'],
  ])('refuses %j', (place, code) => expect(refusalOf(place, valueOf)).toMatchObject({ place, code }));
});

describe('a field of a query', () => {
  const query = (fields, to = 'python') =>
    transpileQuery({ collection: 'a', ...fields }, { from: 'shell', to });

  test.each(DRIVER_TARGETS)('to %s, a variable takes its type from its field', (to) =>
    expect(query({ filter: 'f', limit: 'n' }, to).code).toBe(
      transpile('db.a.find(f).limit(n)', { from: 'shell', to }).code,
    ),
  );

  test.each(['python', 'java', 'go'])('to %s, an expression shares its variables with other fields', (to) =>
    expect(query({ filter: '{ a: name.trim(), b: name }', hint: 'name' }, to).code).toBe(
      transpile('db.a.find({ a: name.trim(), b: name }).hint(name)', { from: 'shell', to }).code,
    ),
  );

  test('may map a list', () =>
    expect(query({ filter: '{ _id: { $in: ids.map((id) => ObjectId(id)) } }' }).code).toContain(
      '{"$in": [ObjectId(str(id)) for id in ids]}',
    ));

  test('may be what a function gives', () =>
    expect(query({ filter: GIVEN }).code).toBe('results = list(db["a"].find({"n": 1}))'));

  test.each([
    [{ filter: '{}', sort: '{\n a: x.trim() }' }, 'c', { field: 'sort', line: 2, column: 5 }],
    [{ filter: '{ a: n ?? 1 }', limit: 'n' }, 'python', { field: 'filter', code: 'invalid-argument' }],
    [{ filter: 'if (x) db.a.drop()' }, 'python', { field: 'filter', code: 'unsupported-syntax' }],
  ])('%j is refused for %s in its field', (fields, to, error) =>
    expect(() => query(fields, to)).toThrow(expect.objectContaining(error)),
  );
});

describe('compat', () => {
  test('compiles what a function gives', () => {
    expect(shell.python.compile(GIVEN)).toBe('{"n": 1}');
    expect(JSON.stringify(shell.object.compile(GIVEN))).toBe('{"n":1}');
  });

  test.each([
    ['{ a: x.trim() }', 'x is not defined'],
    ['{ a: [x + 1] }', 'x is not defined'],
    ['{ a: Math.random() }', 'worked out at run time'],
    ['if (x) db.a.drop()', 'expected a value'],
  ])('refuses %s', (text, words) => expect(() => shell.python.compile(text)).toThrow(words));
});

describe('Extended JSON', () => {
  test('lists what each call of a function sends', () =>
    expect(sent('shell', 'function f(n) { db.a.insertOne({ n }) }\nf(1); f(2)')).toEqual([
      'insert a {n:1}',
      'insert a {n:2}',
    ]));

  refusesAt(
    'shell',
    [
      ['db.a.drop(); «if (db.b.findOne()) db.c.drop()»', 'application-logic', 'known only at run time'],
      ['«db.a.find().forEach((d) => db.b.insertOne(d))»', 'application-logic', 'known only at run time'],
      ['db.a.find({ n: «x.trim()» })', 'unsupported-operation', 'run-time expressions'],
    ],
    { to: 'ejson' },
  );

  test('does not give the first value of a variable that may get another', () =>
    expect(() => sent('shell', 'let q = { a: 1 }; if (x) q = { b: 2 }')).toThrow('run time'));
});

test('one parsed text serves a target with functions and one without, in either order', () => {
  const text = 'function move() { db.a.renameCollection("b") }\nmove()';
  const parsed = parse(text, { from: 'shell' });
  for (const [to, db] of [
    ['python', 'one'],
    ['ejson', 'two'],
    ['python', 'three'],
  ])
    expect(emit(parsed, { to, db })).toEqual(transpile(text, { from: 'shell', to, db }));
});

describe('detection', () => {
  test.each([
    ['shell', 'db.a.drop()'],
    ['shell', 'if (db.a.countDocuments({}) > 0) db.b.drop()'],
    ['shell', 'if (!db.a.findOne({ n: 1 })) db.a.insertOne({ n: 1 })'],
    ['shell', 'try { db.a.insertOne({ _id: 1 }) } catch (e) { if (e.code !== 11000) throw e }'],
    ['shell', 'print("n: " + db.a.countDocuments())'],
    ['shell', 'function has(n) { return db.a.findOne({ n }) !== null }'],
    ['shell', 'db.a.insert([{ b: 1 }])'],
    ['shell', 'db.a.findOneAndUpdate({}, { $inc: { n: 1 } }, { returnNewDocument: true })'],
    ['shell', 'function wipe() { db.a.drop() }\nwipe()'],
    ['javascript', 'async function f() { const pets = await db.createCollection("pets") }\nawait f()'],
    ['javascript', 'export async function up(db) { await db.collection("a").drop() }'],
    ['python', 'for d in db.a.find():\n    db.b.insert_one(d)'],
  ])('reads as %s %j', (from, text) => expect(python(undefined, text).code).toBe(python(from, text).code));

  test.each([
    'async function f() { await a.findOne({}, { skip: 1 }) }\nawait f()',
    'if (isOn) a.findOne({}, { skip: 1 })',
    'const other = new Mongo("mongodb://far.example"); db.a.drop()',
    'await db.a.insert([{ b: 1 }])',
  ])('does not choose a language for %j', (text) =>
    expect(() => python(undefined, text)).toThrow(expect.objectContaining({ code: 'ambiguous-language' })),
  );

  test('compares a function once, however often it is called', () => {
    const callers = Array.from(
      { length: 30 },
      (_, n) => `async function f${n + 1}() { await f${n}(); await f${n}() }`,
    );
    const text = ['async function f0() { await a.drop() }', ...callers, 'await f30()'].join('\n');
    expect(linesOf(python(undefined, text)).at(-1)).toBe('f30()');
  });
});

describe('the command', () => {
  const MIGRATION =
    'exports.up = (db) => db.collection("a").drop()\nexports.down = (db) => db.collection("b").drop()';

  test('--each takes the array that a function gives', () =>
    expect(
      run(['--to', 'python', '--each', '-e', 'function f() { return [{ n: 1 }, { n: 2 }] }\nf()']).stdout,
    ).toBe('{"n": 1}\n{"n": 2}\n'));

  test('--each refuses an array that is made at run time', () =>
    expect(run(['--to', 'python', '--each', '-e', 'ids.map((id) => ({ id }))'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--each needs the input to be one array'),
    }));

  test('--program needs --entry to choose among functions, and then holds only that one', () => {
    const args = ['--from', 'javascript', '--to', 'python', '--program', '-e', MIGRATION];
    expect(run(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('--entry: up, down') });
    const { stdout } = run([...args, '--entry', 'down']);
    expect(stdout).toMatch(/db\["b"\]\.drop\(\)[^]*\n +down\(db\)/);
    expect(stdout).not.toContain('"a"');
  });
});
