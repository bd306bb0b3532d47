import { transpile } from '../../src';

const from =
  (language: string) =>
  (text: string, options = {}) =>
    transpile(text, { from: language, to: 'javascript', width: 200, ...options });
const fromShell = from('shell');
const fromEjson = from('ejson');

describe('a value in JavaScript', () => {
  test.each([
    ['Double(1)', 'new Double(1)'],
    ['3000000000', '3000000000'],
    ['1e20', '1e20'],
    ['-0', '-0'],
    ['NumberLong("5")', 'Long.fromNumber(5)'],
    ['NumberLong("9007199254740993")', 'Long.fromString("9007199254740993")'],
    ['NumberDecimal("1.10")', 'new Decimal128("1.10")'],
    ['ISODate("2019-02-12T11:31:14.828Z")', 'new Date("2019-02-12T11:31:14.828Z")'],
    ['new Date(Date.now() - 6048e5)', 'new Date(Date.now() - 7 * 24 * 60 * 60 * 1000)'],
    ['BinData(2, "AQI=")', 'Binary.createFromBase64("AQI=", 2)'],
    ['Timestamp(1, 2)', 'new Timestamp({ t: 1, i: 2 })'],
    ['{ id: id, "a.b": 1 }', '{ id, "a.b": 1 }'],
  ])('%s is written %s', (shell, javascript) => expect(fromShell(shell).code).toBe(javascript));

  test.each([
    ['^a\\d', 'im', '/^a\\d/im'],
    ['a/b', '', 'new BSONRegExp("a/b")'],
    ['a.b', 's', 'new BSONRegExp("a.b", "s")'],
    ['a++', '', 'new BSONRegExp("a++")'],
    ['(?i:a)', '', 'new BSONRegExp("(?i:a)")'],
    ['', '', 'new BSONRegExp("")'],
  ])(
    'the pattern "%s" with flags "%s" is a literal only if that sends the same',
    (pattern, options, code) => {
      expect(fromEjson(JSON.stringify({ r: { $regularExpression: { pattern, options } } })).code).toBe(
        `{ r: ${code} }`,
      );
    },
  );

  test.each([
    ['{"b": 1, "2": 1}', 'new Map([\n  ["b", 1],\n  ["2", 1],\n])'],
    ['{"2": 1, "1": 1}', 'new Map([\n  ["2", 1],\n  ["1", 1],\n])'],
    ['{"_bsontype": 1}', 'new Map([["_bsontype", 1]])'],
    ['{"1": 1, "2": 1, "b": 1}', '{ "1": 1, "2": 1, b: 1 }'],
    ['{"b": 1, "01": 1, "4294967295": 1}', '{ b: 1, "01": 1, "4294967295": 1 }'],
    ['{"__proto__": 1}', '{ ["__proto__"]: 1 }'],
  ])('%s keeps its keys as %s', (json, code) => expect(fromEjson(json).code).toBe(code));

  test('imports the classes that it uses, in one line', () => {
    expect(fromShell('{ a: ObjectId(), b: MinKey, c: /x/ }').imports).toEqual([
      'import { MinKey, ObjectId } from "mongodb";',
    ]);
  });

  test.each(['{"a": {"$undefined": true}}', '{"a": {"$date": {"$numberLong": "8640000000000001"}}}'])(
    '%s is refused',
    (json) => expect(() => fromEjson(json)).toThrow(expect.objectContaining({ code: 'unsupported-type' })),
  );
});

describe('a statement in JavaScript', () => {
  test.each([
    [
      'db.a.find({ x: 1 }, { y: 1 }).sort({ z: -1 }).limit(5).hint("i")',
      'const results = await db.collection("a").find({ x: 1 }, { hint: "i" }).project({ y: 1 }).sort({ z: -1 }).limit(5).toArray();',
    ],
    [
      'db.a.deleteOne({ x: 1 }, { writeConcern: { w: 2, j: true } })',
      'await db.collection("a").deleteOne({ x: 1 }, { writeConcern: { w: 2, journal: true } });',
    ],
    ['db.createView("v", "a", [])', 'await db.createCollection("v", { viewOn: "a", pipeline: [] });'],
    ['db.a.dropIndex({ x: 1 })', 'await db.command({ dropIndexes: "a", index: { x: 1 } });'],
  ])('%s is written as the driver documents it', (shell, code) => expect(fromShell(shell).code).toBe(code));

  test('an aggregation that writes is run even when its cursor is only named', () => {
    expect(fromShell('const done = db.a.aggregate([{ $out: "b" }])').code).toContain('await done.hasNext();');
  });

  test("a query's hint whose keys an object reorders is warned of, since the driver empties a Map", () => {
    const { warnings } = fromShell('db.a.find().hint({ b: 1, "2": 1 })');
    expect(warnings.map(({ code }) => code)).toContain('lossy-output');
  });

  test('a document that is inserted twice is copied, so that each gets its own _id', () => {
    const twice = (value: string, method: string) =>
      fromShell(`const d = ${value}; db.a.${method}(d); db.a.${method}(d)`).code;
    expect(twice('{ x: 1 }', 'insertOne')).toContain('insertOne({ ...d })');
    expect(twice('[{ x: 1 }]', 'insertMany')).toContain('insertMany(d.map((document) => ({ ...document })))');
    expect(twice('{ _id: 1 }', 'insertOne')).toContain('insertOne(d)');
  });

  test('a null _id, which the driver replaces, is warned of', () => {
    expect(
      transpile('db.a.insert_many([{"_id": None}])', { from: 'python', to: 'javascript' }).warnings,
    ).toMatchObject([{ code: 'lossy-output' }]);
  });

  test('a program makes a plain number of a limit that is a parameter', () => {
    expect(fromShell('db.a.find().limit(n)', { program: true }).code).toContain(
      'Number(parameter("PARAM_n"))',
    );
  });
});

test.each([
  ['user?.address?.city', 'user?.address?.city'],
  ['user?.["a b"].c?.d', 'user?.["a b"].c?.d'],
  ['user?._id', 'user?._id'],
  ['`${user?.name}`', 'user?.name'],
  ['user == null ? null : user.name', '!user ? null : user.name'],
])('%s is written with %s', (value, expected) =>
  expect(fromShell(`const user = db.users.findOne(); db.log.insertOne({ v: ${value} })`).code).toContain(
    expected,
  ),
);

test.each([
  ['parseFloat(row.price)', 'parseFloat(row.price)'],
  ['parseFloat(row.price.trim())', 'parseFloat(row.price.trim())'],
  ['parseInt(row.count)', 'parseInt(row.count, 10)'],
  ['Number(row.count)', 'Number(row.count)'],
  ['NumberInt(row.count)', 'Math.trunc(Number(row.count)) || 0'],
  ['NumberInt(row.count * 1.5)', 'Math.trunc(row.count * 1.5) || 0'],
])('the conversion %s is written %s', (value, expected) =>
  expect(fromShell(`db.a.find().forEach((row) => db.b.insertOne({ v: ${value} }))`).code).toContain(
    `{ v: ${expected} }`,
  ),
);

test('NumberLong of a text that is known only at run time keeps its digits', () => {
  const stored = (value: string) =>
    fromShell(`db.a.find().forEach((row) => db.b.insertOne({ v: ${value} }))`).code;
  expect(stored('NumberLong(row.id)')).toContain('? Long.fromString(row.id)');
  expect(stored('NumberLong(row.id.trim())')).toContain('v: Long.fromString(row.id.trim())');
  expect(stored('NumberLong(parseInt(row.id))')).toContain('Long.fromNumber(parseInt(row.id, 10))');
});
