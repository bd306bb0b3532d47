import { transpile } from '../../src';

const csharp = (text: string, options = {}) =>
  transpile(text, { from: 'shell', to: 'csharp', width: 400, ...options });
const lastLine = (text: string, options = {}) => csharp(text, options).code.split('\n').at(-1);
const refusal = (code: string) => expect.objectContaining({ code });

describe('a value in C#', () => {
  test.each([
    ['{ a: 1 }', 'new BsonDocument("a", 1)'],
    ['{ a: Double(1), b: null }', 'new BsonDocument { { "a", 1.0 }, { "b", BsonNull.Value } }'],
    ['[NumberLong("5"), -0]', 'new BsonArray { 5L, new BsonDouble(-0.0) }'],
    ['[{ $limit: 5 }]', 'new[] { new BsonDocument("$limit", 5) }'],
    ['ISODate("2019-02-12T11:31:14.028Z")', 'new DateTime(2019, 2, 12, 11, 31, 14, 28, DateTimeKind.Utc)'],
    ['new Date(253402300800000)', 'new BsonDateTime(253402300800000)'],
    ['new Date(Date.now() - 864e5)', 'DateTime.UtcNow.AddDays(-1)'],
    ['/^a\\d"/i', 'new BsonRegularExpression(@"^a\\d""", "i")'],
    ['BSONRegExp("/a/i")', 'new BsonRegularExpression("/a/i", "")'],
    ['Timestamp(4294967295, 1)', 'new BsonTimestamp(unchecked((int)4294967295), 1)'],
  ])('%s is written %s', (shell, code) => expect(csharp(shell).code).toBe(code));

  test('a broken initializer opens on a line of its own', () => {
    expect(csharp('{ first: 1, second: 2 }', { width: 30 }).code).toBe(
      'new BsonDocument\n{\n    { "first", 1 },\n    { "second", 2 }\n}',
    );
  });

  test('uses the namespaces that it needs, System first', () => {
    expect(csharp('"a"').imports).toEqual([]);
    expect(csharp('{ a: new Date() }').imports).toEqual(['using System;', 'using MongoDB.Bson;']);
  });

  test.each(['BinData(2, "YQ==")', 'BinData(4, "YQ==")'])('%s is refused', (shell) => {
    expect(() => csharp(shell)).toThrow(refusal('unsupported-type'));
  });

  test('nesting that the driver will not serialize is warned of', () => {
    const { warnings } = csharp(`${'{ a: '.repeat(120)}1${'}'.repeat(120)}`);
    expect(warnings).toMatchObject([{ code: 'target-limit' }]);
  });
});

describe('a statement in C#', () => {
  test('a collection gets one variable, however often it is used', () => {
    expect(
      csharp('db.orders.deleteOne({}); db.orders.deleteMany({})').code.match(/GetCollection/g),
    ).toHaveLength(1);
  });

  test.each([
    [
      'db.a.find({}).limit(5).sort({ n: -1 })',
      'var results = a.Find(new BsonDocument()).Sort(new BsonDocument("n", -1)).Limit(5).ToList();',
    ],
    ['db.a.aggregate([{ $out: "b" }])', 'a.AggregateToCollection<BsonDocument>(pipeline);'],
    [
      'db.a.deleteOne(f, { writeConcern: { w: "majority" } })',
      'a.WithWriteConcern(WriteConcern.WMajority).DeleteOne(f.AsBsonDocument);',
    ],
    [
      'db.a.updateOne(f, u, { upsert: true })',
      'a.UpdateOne(f.AsBsonDocument, u.AsBsonDocument, new UpdateOptions { IsUpsert = true });',
    ],
    ['db.a.drop()', 'db.DropCollection("a");'],
    ['const r = db.a.insertOne({ n: 1 }); print(r.insertedId)', 'Console.WriteLine(newDocument["_id"]);'],
    ['const d = { n: 1 }; db.a.insertOne(d); db.a.insertOne(d)', 'a.InsertOne(new BsonDocument(d));'],
  ])('%s ends with %s', (shell, code) => expect(lastLine(shell)).toBe(code));

  test('an index is dropped by its keys with the command', () => {
    expect(lastLine('db.a.dropIndex({ n: 1 })')).toMatch(/^db\.RunCommand<BsonDocument>.*"dropIndexes"/);
  });

  test.each(['db.a.deleteOne({}, { maxTimeMS: 5 })', 'db.a.distinct("n", {}, { hint: "n_1" })'])(
    '%s is refused, as the driver has no such option',
    (shell) => expect(() => csharp(shell)).toThrow(refusal('unsupported-option')),
  );
});

describe('builders in C#', () => {
  const built = (text: string) =>
    lastLine(text, { builders: true })!.replaceAll('Builders<BsonDocument>.', '');

  test.each([
    ['{ a: { $gt: 1 }, b: { $in: ["x"] } }', 'Filter.And(Filter.Gt("a", 1), Filter.In("b", new[] { "x" }))'],
    [
      '{ $nor: [{ a: 1 }, { b: id }] }',
      'Filter.Not(Filter.Or(Filter.Eq("a", 1), Filter.Eq("b", ToBsonValue(id))))',
    ],
    [
      'db.a.updateOne({ a: { $in: ids } }, { $inc: { n } })',
      'a.UpdateOne(Filter.In("a", ToBsonValue(ids).AsBsonArray), Update.Inc("n", n));',
    ],
    ['{ $set: { a: 1 }, $inc: { n: 2 } }', 'Update.Set("a", 1).Inc("n", 2)'],
    [
      'db.a.find({}, { n: 1, _id: 0 }).sort({ n: -1 })',
      'var results = a.Find(Filter.Empty).Project(Projection.Include("n").Exclude("_id")).Sort(Sort.Descending("n")).ToList();',
    ],
    [
      'db.a.deleteOne({ a: { b: 1, c: 2 } })',
      'a.DeleteOne(Filter.Eq("a", new BsonDocument { { "b", 1 }, { "c", 2 } }));',
    ],
  ])('%s is written %s', (shell, code) => expect(built(shell)).toBe(code));

  test.each([
    ['And would merge two subdocuments', 'db.a.deleteOne({ $and: [{ a: { b: 1 } }, { a: { c: 2 } }] })'],
    ['the sign of zero would be lost', 'db.a.updateOne(f, { $set: { a: [-0] } })'],
    ['Not would write $nin', 'db.a.deleteOne({ a: { $not: { $in: [1] } } })'],
    ['PullAll would write $pull', 'db.a.updateOne(f, { $pullAll: { a: [{ b: 1 }] } })'],
  ])('a document stays where %s', (_, shell) => expect(built(shell)).toBe(lastLine(shell)));
});

describe('a pipeline with builders', () => {
  const built = (text: string) =>
    csharp(text, { builders: true })
      .code.replaceAll('Builders<BsonDocument>.', '')
      .replaceAll('BsonDocument', 'D');

  test.each([
    ['{ $match: filter }', '.Match(filter.AsD)'],
    ['{ $sort: { a: -1 } }, stage', '.Sort(Sort.Descending("a")).AppendStage<D>(stage.AsD)'],
    ['{ $limit: NumberLong("5") }, { $skip: 5 }', '.Limit(5L).Skip(5)'],
    ['{ $skip: n }, { $limit: 2.5 }', '.Skip(n).AppendStage<D>(new D("$limit", 2.5))'],
    ['{ $project: { a: { $slice: 2 } } }', '.Project(new D("a", new D("$slice", 2)))'],
    [
      '{ $replaceWith: "$a" }, { $replaceWith: "{}" }',
      '.ReplaceWith<D>("$a").AppendStage<D>(new D("$replaceWith", "{}"))',
    ],
  ])('%s is written %s', (stages, links) =>
    expect(built(`db.a.aggregate([${stages}])`)).toContain(`a.Aggregate()${links}.ToList();`),
  );

  test('is sent where it stands, and one that writes is not read', () => {
    expect(built('const c = db.a.aggregate([{ $match: {} }])')).toMatch(/\.ToCursor\(\);$/);
    expect(built('db.a.aggregate([{ $match: {} }, { $out: "b" }])')).toMatch(/\.ToCollection\(\);$/);
  });

  test('with a name is a definition, unless a change stream takes it', () => {
    const named = 'const p = [{ $match: { a: 1 } }];';
    expect(built(`${named} db.a.aggregate(p)`)).toContain('var p = new EmptyPipelineDefinition<D>().Match(');
    expect(built(`${named} db.a.aggregate(p); db.a.watch(p)`)).toContain('var p = new[] {');
  });
});

describe("the application's value", () => {
  test('is converted by a function that the snippet defines once', () => {
    const { code } = csharp('db.a.deleteOne({ a: { $in: ids }, b })');
    expect(code).toContain('new BsonDocument("$in", ToBsonValue(ids))');
    expect(code.match(/static BsonValue ToBsonValue/g)).toHaveLength(1);
  });

  test('is an object as a parameter, unless it is a clause', () => {
    expect(
      csharp('function f(db, id, clause) { db.a.deleteOne({ _id: id, $and: [clause] }) }').code,
    ).toContain('F(IMongoDatabase db, object id, BsonValue clause)');
  });
});

test("the application's variable is never taken for JSON", () => {
  const text =
    'db.c.findOneAndUpdate(filter, update, { projection: fields, sort: order })\ndb.runCommand(command)';
  for (const builders of [false, true]) {
    const { code } = transpile(text, { from: 'shell', to: 'csharp', builders });
    for (const name of ['filter', 'update', 'fields', 'order', 'command'])
      expect(code).toContain(`${name}.AsBsonDocument`);
  }
});
