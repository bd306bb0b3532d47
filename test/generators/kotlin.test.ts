import { transpile } from '../../src';

const kotlin = (text: string, options = {}) =>
  transpile(text, { from: 'shell', to: 'kt', width: 400, ...options });

describe('a value in Kotlin', () => {
  test.each([
    ['{ a: 1, b: { $gt: 1.5 } }', 'Document("a", 1).append("b", Document("\\$gt", 1.5))'],
    ['"${x} $y"', '"\\${x} \\$y"'],
    ['[1, NumberLong("2")]', 'listOf<Any?>(1, 2L)'],
    ['[]', 'emptyList<Any>()'],
    ['NumberLong("-9223372036854775808")', 'Long.MIN_VALUE'],
    ['/^a\\d$/i', 'BsonRegularExpression("""^a\\d$""", "i")'],
    ['/\\$price/', 'BsonRegularExpression("\\\\\\$price")'],
    ['BinData(128, "YWJj")', 'BsonBinary(0x80.toByte(), Base64.getDecoder().decode("YWJj"))'],
    ['{ a: fun, b: it }', 'Document("a", fun_).append("b", it_)'],
  ])('%s is written %s', (shell, code) => expect(kotlin(shell).code).toBe(code));

  test("imports exactly what it uses, the platform's packages last", () => {
    expect(kotlin('{ a: [new Date()] }').imports).toEqual([
      'import org.bson.Document',
      'import java.util.Date',
    ]);
  });
});

describe('a statement in Kotlin', () => {
  test.each([
    ['db.a.find().limit(5)', 'val results = db.getCollection<Document>("a").find().limit(5).toList()'],
    ['db.a.findOne()', 'val result = db.getCollection<Document>("a").find().firstOrNull()'],
    ['db.a.distinct("x")', 'val values = db.getCollection<Document>("a").distinct<BsonValue>("x").toList()'],
    [
      'db.a.bulkWrite([{ deleteOne: { filter: {} } }])',
      'db.getCollection<Document>("a").bulkWrite(listOf(DeleteOneModel<Document>(Document())))',
    ],
  ])('%s is written %s', (shell, code) => expect(kotlin(shell).code).toBe(code));

  test('a field of a missing document fails, as it does in the shell, and never matches null', () => {
    const { code } = kotlin('const user = db.a.findOne(); db.b.deleteMany({ owner: user._id })');
    expect(code).toMatch('checkNotNull(user)["_id"]');
  });

  test("a program uses the Kotlin driver's client, and closes it", () => {
    const { code, imports } = kotlin('db.a.find()', { program: true });
    expect(imports).toContain('import com.mongodb.kotlin.client.MongoClient');
    expect(code).toMatch('MongoClient.create(settings).use { client ->');
  });

  test('a builder named like a keyword is quoted', () => {
    expect(kotlin('{ a: { $in: [1, 2] } }', { builders: true }).code).toBe('Filters.`in`("a", 1, 2)');
  });
});
