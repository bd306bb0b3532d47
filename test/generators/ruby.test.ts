import { transpile } from '../../src';

const ruby = (text: string, options = {}) =>
  transpile(text, { from: 'shell', to: 'ruby', width: 200, ...options });

describe('a value in Ruby', () => {
  test.each([
    ['{ a: Double(1), b: null }', "{ 'a' => 1.0, 'b' => nil }"],
    ['NumberLong("5")', 'BSON::Int64.new(5)'],
    ['NumberLong("3000000000")', '3000000000'],
    ['ISODate("2019-02-12T11:31:14.028Z")', 'Time.utc(2019, 2, 12, 11, 31, 14, 28_000)'],
    ['new Date(253402300800000)', 'Time.at(0, 253402300800000, :millisecond).utc'],
    ['new Date(Date.now() - 864e5)', 'Time.now - 24 * 60 * 60'],
    ['new Date(Date.now() + 1500)', 'Time.now + 1500 / 1000r'],
    ['/^a\\d/i', "BSON::Regexp::Raw.new('^a\\d', 'i')"],
    ['BinData(5, "YWJj")', "BSON::Binary.new('abc', :md5)"],
    ['BinData(129, "YWJj")', "BSON::Binary.new('abc', 129)"],
    ['"#{x}"', "'#{x}'"],
    ['"it\'s #{x} #$y"', '"it\'s \\#{x} \\#$y"'],
    ['"C:\\\\a\\\\"', "'C:\\\\a\\\\'"],
    ['{ a: MaxAge, b: end }', "{ 'a' => max_age, 'b' => end_ }"],
  ])('%s is written %s', (shell, code) => expect(ruby(shell).code).toBe(code));

  test('requires the libraries that it uses', () => {
    expect(ruby('{ a: 1 }').imports).toEqual([]);
    expect(ruby('{ a: UUID() }').imports).toEqual(["require 'bson'", "require 'securerandom'"]);
  });

  test('a reserved binary subtype is refused', () => {
    expect(() => ruby('BinData(50, "")')).toThrow(expect.objectContaining({ code: 'unsupported-type' }));
  });

  test.each(['(?s)a.b', '(?P<name>a)', '(?<=a+)b', 'a(', '\\users'])(
    'the pattern %s, which Ruby cannot compile, is warned of',
    (pattern) =>
      expect(ruby(`BSONRegExp(${JSON.stringify(pattern)})`).warnings).toMatchObject([
        { code: 'target-limit' },
      ]),
  );

  test.each(['(?i)a++', '(?>a|b)', '(?<=a)b*', '\\\\users'])('the pattern %s is not', (pattern) =>
    expect(ruby(`BSONRegExp(${JSON.stringify(pattern)})`).warnings).toEqual([]),
  );

  test('a comment cannot choose the encoding of the file', () => {
    expect(ruby('// coding: latin-1\ndb.a.drop()').code).toBe('# coding - latin-1\ndb[:a].drop');
  });
});

describe('a statement in Ruby', () => {
  test.each([
    ['db.a.find().sort({ x: 1 }).limit(5)', "results = db[:a].find.sort({ 'x' => 1 }).limit(5).to_a"],
    ['db["a-b"].findOne({ x: 1 })', "result = db['a-b'].find({ 'x' => 1 }).limit(1).first"],
    [
      'db.a.deleteMany({}, { writeConcern: { w: "majority" } })',
      'db[:a].with(write_concern: { w: :majority }).delete_many({})',
    ],
    ['db.createCollection("a", { capped: true, size: 9 })', 'db[:a].create(capped: true, size: 9)'],
    [
      'db.a.createIndex({ x: 1 }, { expireAfterSeconds: 9 })',
      "db[:a].indexes.create_one({ 'x' => 1 }, expire_after: 9)",
    ],
    ['db.runCommand({ ping: 1 })', "reply = db.command({ 'ping' => 1 }).first"],
  ])('%s is written as the driver documents it', (shell, code) => expect(ruby(shell).code).toBe(code));

  test('inserting a null _id is refused, since the driver would send two', () => {
    expect(() => transpile('db.a.insert_one({"_id": None})', { from: 'python', to: 'ruby' })).toThrow(
      expect.objectContaining({ code: 'unsupported-type' }),
    );
  });

  test('a hidden index is sent as a command, since create_one would drop the option', () => {
    expect(ruby('db.a.createIndex({ x: 1 }, { hidden: true })').code).toMatch(
      /^db\.command\(.*'hidden' => true/,
    );
  });

  test.each(['db.a.distinct("x", {}, { hint: "i" })', 'db.a.deleteOne({}, { maxTimeMS: 5 })'])(
    '%s is refused, since the driver would ignore the option',
    (shell) => expect(() => ruby(shell)).toThrow(expect.objectContaining({ code: 'unsupported-option' })),
  );
});

test("a write never takes the application's nil for the filter that matches everything", () => {
  const text = 'db.c.deleteMany(filter)\ndb.c.bulkWrite([{ deleteOne: { filter } }])\ndb.c.find(filter)';
  const { code } = transpile(text, { from: 'shell', to: 'ruby' });
  expect(code.match(/filter\.to_hash/g)).toHaveLength(2);
  expect(code).toContain('find(filter)');
});
