import { transpile } from '../../src';

const java = (text: string, options = {}) =>
  transpile(text, { from: 'shell', to: 'java', width: 400, ...options });

describe('a value in Java', () => {
  test.each([
    ['{ a: 1, b: { $gt: 1.5 } }', 'new Document("a", 1).append("b", new Document("$gt", 1.5))'],
    ['[Double(1), Double(-0), NaN]', 'Arrays.asList(1.0, -0.0, Double.NaN)'],
    ['NumberLong("5")', '5L'],
    ['[null]', 'Collections.singletonList(null)'],
    ['ISODate("2019-02-12T11:31:14.828Z")', 'Date.from(Instant.parse("2019-02-12T11:31:14.828Z"))'],
    ['new Date(253402300800000)', 'new Date(253402300800000L)'],
    ['new Date(Date.now() - 864e5)', 'Date.from(Instant.now().minus(Duration.ofDays(1)))'],
    ['/^a\\d/i', 'new BsonRegularExpression("^a\\\\d", "i")'],
    ['BinData(128, "YWJj")', 'new BsonBinary((byte) 0x80, Base64.getDecoder().decode("YWJj"))'],
    ['Timestamp(4294967295, 1)', 'new BsonTimestamp((int) 4294967295L, 1)'],
    ['{ a: final, b: Document }', 'new Document("a", final_).append("b", Document_)'],
  ])('%s is written %s', (shell, code) => expect(java(shell).code).toBe(code));

  test('imports exactly what it uses', () => {
    expect(java('{ a: [UUID()] }').imports).toEqual([
      'import java.util.Arrays;',
      'import java.util.UUID;',
      'import org.bson.BsonBinary;',
      'import org.bson.Document;',
    ]);
  });

  test('a first entry that breaks is not mistaken for its siblings', () => {
    const text = '{ address: { street: "5 High Street", city: "Edinburgh" }, n: 1 }';
    expect(java(text, { width: 60 }).code).toBe(`new Document()
    .append("address", new Document("street", "5 High Street")
        .append("city", "Edinburgh"))
    .append("n", 1)`);
  });

  test('a comment holds no Unicode escape', () => {
    expect(java('// C:\\users \\\\u0041\ndb.a.drop()').code).toMatch('// C:\\\\users \\\\u0041\n');
  });

  test('a string too long for a constant is joined at run time', () => {
    expect(java(`"${'é'.repeat(40_000)}"`).code).toMatch(/^String\.join\(\s*"",/);
  });

  test.each([
    ['more values than a method holds', `[${'1,'.repeat(10_000)}]`],
    ['a longer chain than the compiler takes', `{${Array.from({ length: 1000 }, (_, n) => `k${n}: 1`)}}`],
  ])('%s is warned of', (_, text) => expect(java(text).warnings).toMatchObject([{ code: 'target-limit' }]));
});

describe('a statement in Java', () => {
  test.each([
    [
      'db.a.find().sort({ x: 1 }).limit(5)',
      'List<Document> results = db.getCollection("a").find().sort(new Document("x", 1)).limit(5).into(new ArrayList<>());',
    ],
    ['db.a.findOne()', 'Document result = db.getCollection("a").find().first();'],
    [
      'db.a.deleteMany({}, { hint: "x_1", writeConcern: { w: "majority" } })',
      'db.getCollection("a").withWriteConcern(WriteConcern.MAJORITY).deleteMany(new Document(), new DeleteOptions().hintString("x_1"));',
    ],
    [
      'db.a.aggregate([{ $out: "b" }])',
      'db.getCollection("a").aggregate(Arrays.asList(new Document("$out", "b"))).toCollection();',
    ],
    [
      'db.createCollection("a", { timeseries: { timeField: "at", granularity: "hours" } })',
      'db.createCollection("a", new CreateCollectionOptions().timeSeriesOptions(new TimeSeriesOptions("at").granularity(TimeSeriesGranularity.HOURS)));',
    ],
  ])('%s is written %s', (shell, code) => expect(java(shell).code).toBe(code));

  test('a list is declared with the type of its elements', () => {
    expect(java('const ids = [1, 2]; db.a.deleteMany({ _id: { $in: ids } })').code).toMatch(
      'List<Integer> ids = Arrays.asList(1, 2);',
    );
  });

  test('an option that the classes lack sends an administrative call as its command', () => {
    expect(java('db.a.createIndex({ x: 1 }, {}, "majority")').code).toMatch('db.runCommand(');
  });

  test('maxTimeMS on a write is refused', () => {
    expect(() => java('db.a.deleteOne({}, { maxTimeMS: 5 })')).toThrow(
      expect.objectContaining({ code: 'unsupported-option' }),
    );
  });

  test('a program reads a free variable as the type that its place needs', () => {
    const { code } = java('db.a.find({ x }).limit(n)', { program: true });
    expect(code).toMatch('public class Main {');
    expect(code).toMatch('Object x = parameter("PARAM_x");');
    expect(code).toMatch('int n = (Integer) parameter("PARAM_n");');
  });
});
