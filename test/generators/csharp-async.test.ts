import { transpile } from '../../src';

const csharp = (text: string, from = 'shell') =>
  transpile(text, { from, to: 'csharp:async', width: 400 }).code;
const inFunction = (body: string) => csharp(`function run(db) { ${body} }`);

describe('async C#', () => {
  test.each([
    ['db.a.deleteOne({})', 'await a.DeleteOneAsync(new BsonDocument(), cancellationToken);'],
    [
      'db.a.insertOne({})',
      'await a.InsertOneAsync(new BsonDocument(), cancellationToken: cancellationToken);',
    ],
    [
      'return db.a.findOne()',
      'return await a.Find(new BsonDocument()).FirstOrDefaultAsync(cancellationToken);',
    ],
    ['return db.a.find()', 'return await a.Find(new BsonDocument()).ToCursorAsync(cancellationToken);'],
    ['return db.a.aggregate([]).toArray()', 'return await cursor.ToListAsync(cancellationToken);'],
    ['db.a.find().forEach(printjson)', '.ToAsyncEnumerable().WithCancellation(cancellationToken))'],
    ['return db.a.deleteOne({}).deletedCount', 'return result.DeletedCount;'],
    ['db.a.drop(); sleep(5)', 'await Task.Delay(5, cancellationToken);'],
    [
      'try { db.a.drop() } finally { db.b.drop() }',
      'await db.DropCollectionAsync("b", CancellationToken.None);',
    ],
  ])('passes the token in %s', (body, line) => expect(inFunction(body)).toContain(line));

  test('has no token outside a function', () => {
    expect(csharp('db.a.drop()')).toBe('await db.DropCollectionAsync("a");');
  });

  test('makes a task only of a function that waits', () => {
    const code = csharp(`
      function idOf(n) { return { _id: n } }
      function remove(n, hard = true) { if (hard) db.a.deleteOne(idOf(n)) }
      function run() { remove(1); remove(2) }`);
    expect(code).toMatch(/static BsonDocument IdOf\(\w+ n\)/);
    expect(code).toContain('await RemoveAsync(db, 1, cancellationToken: cancellationToken);');
  });

  test("keeps a C# method's name and its one token, and reads back the same", () => {
    const code = inFunction(
      'for (const b of db.a.find()) try { db.a.deleteOne({ b }) } catch (error) { print(error.message) }',
    );
    const [heading] = code.split('\n');
    expect(heading).toBe(
      'public static async Task RunAsync(IMongoDatabase db, CancellationToken cancellationToken = default)',
    );
    expect(csharp(code, 'csharp')).toBe(code);
  });
});
