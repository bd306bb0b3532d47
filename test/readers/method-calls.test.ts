import { transpile } from '../../src';
import { equivalentCalls, methodCalls } from './method-calls';

function read(from, text, options = {}) {
  const { code, warnings } = transpile(text, {
    from,
    to: 'ejson-relaxed',
    width: 1000,
    db: 'shop',
    ...options,
  });
  return { commands: code.split('\n').map((line) => JSON.parse(line)), warnings };
}

test.each(methodCalls.filter(({ commands }) => commands))(
  'in $from, $text is read',
  ({ from, text, commands, repair, ignored }) => {
    const words = repair ?? ignored;
    const code = repair ? 'legacy-operation' : 'ignored-option';
    const result = read(from, text);
    expect(result.commands).toEqual(commands);
    expect(result.warnings).toMatchObject(words ? [{ code, message: expect.stringContaining(words) }] : []);
  },
);

test.each(methodCalls.filter(({ refusal }) => refusal))(
  'in $from, $text is refused',
  ({ from, text, refusal }) => expect(() => read(from, text)).toThrow(refusal),
);

test.each(equivalentCalls)('%s is read as a command with the same answer', (text, command) =>
  expect(read('shell', text)).toEqual({ commands: [command], warnings: [] }),
);

test('the options of update must be written out, as they decide how many documents it changes', () =>
  expect(() => read('shell', 'db.a.update({}, { $set: { b: 1 } }, options)')).toThrow('written out'));

test("watch's options may come without a pipeline", () =>
  expect(read('shell', 'db.a.watch({ fullDocument: "updateLookup" })').commands[0].pipeline).toEqual([
    { $changeStream: { fullDocument: 'updateLookup' } },
  ]));

test('a variable of the application may be named rs', () =>
  expect(
    transpile('db.a.find({ a: rs, b: rs.status, c: rs.total })', { from: 'shell', to: 'javascript' }).code,
  ).toContain('{ a: rs, b: rs_status, c: rs_total }'));

describe('renameCollection', () => {
  const text = 'db.a.renameCollection("b")';
  const python = (options) => transpile(text, { from: 'shell', to: 'python', ...options }).code;

  test("takes the database's name from the option db", () => {
    expect(python({ db: 'shop' })).toContain('{"renameCollection": "shop.a", "to": "shop.b"}');
    expect(python({ program: true })).toContain('"to": "test.b"');
  });

  test('prefers the database that the script chose', () =>
    expect(read('shell', `use own\n${text}`).commands[0].to).toBe('own.b'));

  test('is refused where nothing names the database', () => {
    expect(() => python({})).toThrow('--db');
  });

  test('asks a database that the application supplies for its name', () => {
    const rename = 'await archiveDb.collection("a").rename("b")';
    expect(transpile(rename, { from: 'javascript', to: 'python', db: 'shop' }).code).toMatch(
      /"to": f"\{archiveDb\.name\}\.b"/,
    );
    expect(() => read('javascript', rename)).toThrow('run-time expressions');
  });
});

test.each([
  ['python', 'db.a.find_one(user_id)', '{"_id": user_id}', true],
  ['python', 'db.a.find_one(id)', '{"_id": id}', true],
  ['python', 'db.a.find_one(query_id)', '{"_id": query_id}', true],
  ['python', 'db.a.find_one(query)', 'query', false],
  ['python', 'db.a.find_one(user_filter)', 'user_filter', false],
  ['python', 'db.a.find_one(by_id)', 'by_id', true],
  ['python', 'db.a.find_one(paid)', 'paid', true],
  ['python', 'db.a.find_one(ObjectId(text))', '{"_id": ObjectId(text)}', false],
  ['python', 'key = 5\ndb.a.find_one(key)', '{"_id": key}', false],
  ['python', 'user_id = {"a": 1}\ndb.a.find_one(user_id)', 'user_id', false],
  ['python', 'r = db.a.insert_one({})\ndb.a.find_one(r.inserted_id)', '{"_id": r.inserted_id}', false],
  ['shell', 'db.a.findOne(userId)', '{"_id": userId}', true],
  ['shell', 'db.a.findOne(wanted)', 'wanted', false],
])('in %s, the filter of %j is %s', (from, text, filter, isAssumed) => {
  const { code, warnings } = transpile(text, { from, to: 'python' });
  expect(code.replace(/\bid_\b/, 'id')).toContain(`.find_one(${filter})`);
  expect(warnings.map(({ code }) => code)).toEqual(isAssumed ? ['assumed-id'] : []);
});

test('shell output never has the option noCursorTimeout, which mongosh turns around', () => {
  const shell = (flag) =>
    transpile(`db.a.find(no_cursor_timeout=${flag})`, { from: 'python', to: 'shell' }).code;
  expect([shell('True'), shell('False')]).toEqual(['db.a.find().noCursorTimeout();', 'db.a.find();']);
  expect(() => shell('flag')).toThrow('true or false');
});
