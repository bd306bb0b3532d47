import { transpile } from '../../src';

const php = (text: string, options = {}) =>
  transpile(text, { from: 'shell', to: 'php', width: 400, ...options });
const refusal = (code: string) => expect.objectContaining({ code });

describe('a value in PHP', () => {
  test.each([
    ['{ a: Double(1), b: null }', "['a' => 1.0, 'b' => null]"],
    ['{ a: {}, b: [] }', "['a' => (object) [], 'b' => []]"],
    ['{ "0": "a", "1": "b" }', "(object) ['0' => 'a', '1' => 'b']"],
    ['{ "1": "a" }', "['1' => 'a']"],
    ['[NumberLong("5"), NumberLong("3000000000")]', '[new Int64(5), 3000000000]'],
    ['NumberLong("-9223372036854775808")', 'PHP_INT_MIN'],
    [
      'ISODate("2019-02-12T11:31:14.028Z")',
      "new UTCDateTime(new \\DateTimeImmutable('2019-02-12T11:31:14.028Z'))",
    ],
    ['new Date(Date.now() - 864e5)', "new UTCDateTime(new \\DateTimeImmutable('-1 day UTC'))"],
    ['Timestamp(100, 1)', 'new Timestamp(increment: 1, timestamp: 100)'],
    ['/^a\\d$/i', "new Regex('^a\\d$', 'i')"],
    ['"$a\\n"', '"\\$a\\n"'],
    ['"it\'s C:\\\\"', "'it\\'s C:\\\\'"],
    ['{ a: $id, b: GLOBALS }', "['a' => $id, 'b' => $GLOBALS_]"],
  ])('%s is written %s', (shell, code) => expect(php(shell).code).toBe(code));

  test('imports the classes that it uses', () => {
    expect(php('{ a: 1 }').imports).toEqual([]);
    expect(php('{ a: ObjectId(), b: /x/ }').imports).toEqual([
      'use MongoDB\\BSON\\ObjectId;',
      'use MongoDB\\BSON\\Regex;',
    ]);
  });

  test.each(['BSONSymbol("a")', 'Code("a\\0b")', 'BinData(4, "YQ==")'])('%s is refused', (shell) => {
    expect(() => php(shell)).toThrow(refusal('unsupported-type'));
  });
});

describe('a statement in PHP', () => {
  test.each([
    ['db.a.find()', '$results = $db->a->find()->toArray();'],
    ['db.a.find().limit(5)', "$results = $db->a->find([], ['limit' => 5])->toArray();"],
    ['db.getSiblingDB("x").getCollection("a-b").drop()', "$client->x->getCollection('a-b')->drop();"],
    ['db.a.replaceOne({}, {})', '$db->a->replaceOne([], (object) []);'],
    [
      'db.a.bulkWrite([{ deleteOne: { filter: { n: 1 } } }])',
      "$db->a->bulkWrite([['deleteOne' => [['n' => 1]]]]);",
    ],
    ['db.runCommand({ ping: 1 })', "$reply = $db->command(['ping' => 1])->toArray()[0];"],
    ['db.createCollection("a", { size: NumberLong("5") })', "$db->createCollection('a', ['size' => 5]);"],
    ['db.a.dropIndex({ n: 1 })', "$db->command(['dropIndexes' => 'a', 'index' => ['n' => 1]]);"],
  ])('%s is written %s', (shell, code) => expect(php(shell).code).toBe(code));

  test('a comment cannot close the script', () => {
    expect(php('// ?> out\ndb.a.drop()').code).toBe('// ? > out\n$db->a->drop();');
  });

  test('an empty key in a query is warned of', () => {
    expect(php('db.a.find({ a: { "": 1 } })').warnings).toMatchObject([{ code: 'target-limit' }]);
  });

  test('a negative limit is refused', () => {
    expect(() => php('db.a.find().limit(-1)')).toThrow(refusal('unsupported-option'));
  });

  test('an option that the library would ignore is refused', () => {
    expect(() => php('db.a.deleteOne({}, { maxTimeMS: 5 })')).toThrow(refusal('unsupported-option'));
  });
});

test.each([
  ['db.a.updateOne({}, { $set: { a: 1 } })', false],
  ['db.a.updateOne({}, { $set: { a: 1 } }, { sort: { b: 1 } })', true],
  ['db.a.bulkWrite([{ replaceOne: { filter: {}, replacement: { a: 1 }, sort: { b: 1 } } }])', true],
  ['db.a.distinct("b", {}, { hint: "b_1" })', true],
  ['db.getCollection("a-b").drop()', true],
])('whether the program for %s checks for library 1.21 is %s', (text, checks) => {
  expect(php(text, { program: true }).code.includes('library, 1.21 or later')).toBe(checks);
  expect(php(text).code).not.toContain('1.21');
});
