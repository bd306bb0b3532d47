import { transpile } from '../../src';

const from = (language: string) => (text: string) =>
  transpile(text, { from: language, to: 'shell', width: 200 });
const fromNode = from('javascript');
const fromShell = from('shell');

describe('a value in the shell', () => {
  test.each([
    ['new Double(1)', 'Double(1)'],
    ['5n', 'NumberLong("5")'],
    ['new Decimal128("1.10")', 'NumberDecimal("1.10")'],
    ['new Date(0)', 'ISODate("1970-01-01T00:00:00Z")'],
    ['new Date(253402300800000)', 'new Date(253402300800000)'],
    ['Binary.createFromBase64("AQI=", 128)', 'BinData(128, "AQI=")'],
    ['new BSONRegExp("a b", "x")', 'BSONRegExp("a b", "x")'],
  ])('%s is written %s, with no import', (javascript, shell) => {
    expect(fromNode(javascript)).toMatchObject({ code: shell, imports: [] });
  });
});

describe('a statement in the shell', () => {
  test.each([
    ['orders', 'db.orders'],
    ['orderItems', 'db.orderItems'],
    ['order-items', 'db.getCollection("order-items")'],
    ['_private', 'db.getCollection("_private")'],
    ['stats', 'db.getCollection("stats")'],
    ['serverStatus', 'db.getCollection("serverStatus")'],
  ])('the collection %s is %s', (name, collection) => {
    expect(fromNode(`db.collection("${name}").drop()`).code).toBe(`${collection}.drop();`);
  });

  test('a projection is the second argument, and options are methods of the cursor', () => {
    expect(fromNode('db.collection("a").find({}, { projection: { x: 1 }, limit: 2 })').code).toBe(
      'db.a.find({}, { x: 1 }).limit(2);',
    );
  });

  test.each([
    'db.a.find({}, null, { let: { x: 1 } });',
    'db.a\n  .find()\n  .readConcern("majority")\n  .readPref("secondary", [{ dc: "east" }]);',
    'db.a.find().sort([\n  ["b", 1],\n  ["2", 1],\n]);',
    'db.a.explain("executionStats").aggregate([{ $limit: 1 }]);',
    'db.a.createIndexes([{ x: 1 }, { y: 1 }], { unique: true });',
    'db.a.createIndex({ x: 1 }, {}, "majority");',
    'db.adminCommand({ ping: 1 });',
    'db.getSiblingDB("other").a.getIndexes();',
  ])('%s is written as it was read', (code) => expect(fromShell(code).code).toBe(code));

  test('a long chain breaks between its calls', () => {
    const calls = [
      '.find({ status: "A", region: "north" })',
      '.sort({ placedAt: -1, _id: 1 })',
      '.limit(20);',
    ];
    expect(transpile(`db.orders${calls.join('')}`, { from: 'shell', to: 'shell' }).code).toBe(
      ['db.orders', ...calls].join('\n  '),
    );
  });

  test('indexes with different options are sent as a command', () => {
    const { code } = fromNode(
      'db.collection("a").createIndexes([{ key: { x: 1 }, unique: true }, { key: { y: 1 } }])',
    );
    expect(code).toMatch(/^db\.runCommand\(\{\s+createIndexes: "a"/);
  });

  test('an inserted document is never a Map, which the shell would insert empty', () => {
    const { code, warnings } = fromNode('db.collection("a").insertOne(new Map([["b", 1], ["2", 1]]))');
    expect(code).toBe('db.a.insertOne({ b: 1, "2": 1 });');
    expect(warnings).toMatchObject([{ code: 'lossy-output' }]);
  });

  test('an option that getIndexes cannot take is refused', () => {
    expect(() => fromNode('db.collection("a").listIndexes({ batchSize: 1 })')).toThrow(
      expect.objectContaining({ code: 'unsupported-option' }),
    );
  });
});

test('a null that Node would fail to insert stops the shell too', () => {
  const text = 'const d = await db.collection("a").findOne(); await db.collection("b").insertOne(d)';
  expect(transpile(text, { from: 'javascript', to: 'shell' }).code).toContain('if (!d) {');
});
