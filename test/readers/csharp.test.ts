// What guards the C# reader against misreading, and the renderings that the real driver has confirmed.
import { transpile } from '../../src';
import { MODEL } from '../drivers/cases/inputs/csharp-builders';
import { codesOf, python, refusesAt, sent } from './sending';

const F = 'Builders<BsonDocument>.Filter';
const shell = (text: string) => transpile(text, { from: 'csharp', to: 'shell', width: 1000 });

test.each([
  [
    `${F}.Gt("a", 1) & ${F}.Lt("a", 5L) & ${F}.Eq("b", 5m)`,
    '{ a: { $gt: 1, $lt: Long("5") }, b: Decimal128("5") }',
  ],
  [`${F}.Gt("a", 1) & ${F}.Gt("a", 2)`, '{ $and: [{ a: { $gt: 1 } }, { a: { $gt: 2 } }] }'],
  [`!(${F}.Eq("a", 1) | ${F}.Eq("a", 2) | ${F}.Empty)`, '{ $nor: [{ a: 1 }, { a: 2 }, {}] }'],
  [`!${F}.In("a", new[] { 1 }) & !${F}.Gt("b", 1)`, '{ a: { $nin: [1] }, b: { $not: { $gt: 1 } } }'],
  [
    'Builders<BsonDocument>.Update.Set("a", 1).Unset("b").Set("c", 2)',
    '{ $set: { a: 1, c: 2 }, $unset: { b: 1 } }',
  ],
  [
    'Builders<BsonDocument>.Update.PushEach("a", new[] { 1 }).PullAll("b", [2])',
    '{ $push: { a: 1 }, $pull: { b: 2 } }',
  ],
  ['new BsonDocument { { "a", 1, false }, { "b", @"\\d""" } }', '{ b: "\\\\d\\"" }'],
  ['new BsonDocument("a", """\n    one\n      "two"\n    """)', '{ a: "one\\n  \\"two\\"" }'],
])('%s is rendered as the driver does', (text, expected) =>
  expect(transpile(text, { from: 'csharp', to: 'ejson' }).code).toBe(
    transpile(expected, { from: 'shell', to: 'ejson' }).code,
  ),
);

test.each([
  ['x.Qty > 5 && new[] { 1, 2 }.Contains(x.Id)', '{qty:{$gt:5},_id:{$in:[1,2]}}'],
  ['!(x.Qty == 1 || x.IsPaid)', '{$nor:[{$or:[{qty:1},{IsPaid:true}]}]}'],
  [
    'x.Price > 1 && x.Stage == Stage.Paid && x.Before == Stage.Sent',
    '{price:{$gt:{$numberDecimal:1}},Stage:Paid,Before:6}',
  ],
  ['x.Owner == "5ab901c29ee65f5c8550c5b9"', '{Owner:{$oid:5ab901c29ee65f5c8550c5b9}}'],
  ['x.Item.ToLower().StartsWith("p")', '{item:{$regularExpression:{pattern:^p,options:is}}}'],
  ['x.Tags.Contains("a") && x.Lines.Any(l => l.Sku != null)', '{tags:a,lines:{$elemMatch:{sku:{$ne:null}}}}'],
  ['x.Tags.Count > 1 && x.Place.Town == null', '{tags.1:{$exists:true},Place.town:null}'],
])('the predicate %s is the filter %s', (predicate, filter) =>
  expect(
    sent('csharp', `${MODEL}\ndb.GetCollection<Order>("orders").DeleteMany(x => ${predicate});`),
  ).toEqual([`delete orders ${filter}`]),
);

test('a filter that grows under a condition keeps the condition', () => {
  const result = shell(
    `var filter = ${F}.Empty;\nif (name != null) filter &= ${F}.Eq("name", name);\norders.DeleteMany(filter);`,
  );
  expect(result.code).toMatch(
    /if \(.*name.*\) \{\n\s+filter = \{ \$and: \[filter, \{ name(: name)? \}\] \};/,
  );
  expect(codesOf(result)).toEqual(['lossy-output']);
});

test('a service is written as its methods', () => {
  const { code } = shell(`using MongoDB.Driver;
#nullable enable
namespace Shop.Services;

public sealed class BookService : IBookService
{
    #region Set-up
    private readonly IMongoCollection<Book> _books;
    private readonly ILogger<BookService> _logger;

    public BookService(IOptions<Settings> settings, ILogger<BookService> logger)
    {
        _logger = logger ?? throw new ArgumentNullException(nameof(logger));
        _books = new MongoClient(settings.Value.Uri).GetDatabase("shop").GetCollection<Book>("books");
    }
    #endregion

    [HttpGet("{id}")]
    public async Task<Book?> GetAsync([FromRoute] string id, CancellationToken token = default) =>
        await _books.Find(x => x.Id == id).FirstOrDefaultAsync(token);

    public (int Low, int High) Range<T>(IEnumerable<T> all) where T : class, new() => (0, (from x in all select x).Count());
}

public class Book { [BsonRepresentation(BsonType.ObjectId)] public string? Id { get; set; } }`);
  expect(code).toMatch(/function GetAsync\(.*id.*\)[^]*findOne\(\{ _id: ObjectId\(id\) \}\)/);
});

test.each([
  ['orders.Find(x => x.Name == "a").ToList();', ['assumed-mapping']],
  ['orders.InsertOne(new Order { Id = 1 });', ['assumed-mapping']],
  ['orders.Find(x => x.Tags.Contains("a")).ToList();', ['assumed-mapping', 'assumed-type']],
  ['orders.InsertOneAsync(new BsonDocument("a", 1));\norders.DeleteMany("{}");', ['unawaited-operation']],
  ['await orders.InsertOneAsync(new BsonDocument("a", 1));\norders.DeleteMany("{}");', []],
  ['orders.Find(x => x.Birthday.Year > 2000).ToList();', ['assumed-mapping', 'assumed-type']],
  ['orders.DeleteMany(x => x.PaidAt.Value > since);', ['assumed-mapping']],
  ['class A { public Stage Stage { get; set; } }\norders.InsertOne(new A());', ['assumed-mapping']],
  [
    'class A { [BsonGuidRepresentation(GuidRepresentation.CSharpLegacy)] public Guid Id { get; set; } }\nBuilders<A>.Filter.Eq(x => x.Id, id)',
    ['assumed-type'],
  ],
  ['new BsonDocument("at", new DateTime(2024, 1, 1))', ['assumed-utc']],
  [`${F}.Eq("a", Guid.Empty)`, ['bare-uuid']],
])('%j warns of %j', (text, codes) =>
  expect([...new Set(codesOf(python('csharp', text)))].sort()).toEqual(codes),
);

refusesAt('csharp', [
  ['«orders.DeleteMany(x => x.Tags.Contains("a"))»;', 'unknown-type', 'whether Tags is a list'],
  ['orders.DeleteMany(x => «x.CreatedAt.Year» == 2020);', 'application-logic', 'this part of a lambda'],
  ['orders.DeleteMany(x => x.Low > «x.High»);', 'application-logic', 'this part of a lambda'],
  ['orders.DeleteMany(x => x.Name.ToLower() == «name»);', 'application-logic', 'lower case'],
  ['orders.DeleteMany(«$"{{ name: {name} }}"»);', 'application-logic', 'put together at run time'],
  ['«orders.AsQueryable()».ToList();', 'unsupported-operation', 'LINQ'],
  ['new BsonDocument { { "a", 1 }, { «"a"», 2 } }', 'invalid-value', 'added twice'],
  ['«#if DEBUG»\norders.DeleteMany("{}");\n#endif', 'application-logic', '#if'],
  ['«BsonClassMap.RegisterClassMap<Book>»(map => map.AutoMap());', 'application-logic', 'class map'],
  [
    'class A { [«BsonSerializer(typeof(B))»] public int N { get; set; } }\norders.InsertOne(new A());',
    'application-logic',
    'BsonSerializer',
  ],
  [
    'class A { }\nclass B : A { }\ndb.GetCollection<A>("a").InsertOne(«new B()»);',
    'application-logic',
    'name of its class',
  ],
  ['class A : Entity { }\norders.InsertOne(«new A()»);', 'application-logic', 'base Entity'],
  [
    'var cursor = orders.FindSync("{}");\nwhile («cursor.MoveNext»()) foreach (var x in cursor.Current) break;',
    'application-logic',
    'MoveNext',
  ],
  ['«orders.DeleteMany(x => x.Birthday.Year > 2000)»;', 'unknown-type', 'whether Birthday is a time'],
  [
    '«orders.UpdateOne("{}", Builders<A>.Update.Set(x => x.Price.Value, 5))»;',
    'unknown-type',
    'whether Price is a nullable',
  ],
  ['Builders<A>.Update.Set(x => x.Tags[«-1»], "a")', 'invalid-argument', 'FirstMatchingElement'],
  [
    'var n = 1;\nvar f = Builders<A>.Filter.Where(«x => x.Qty > n»);\nn = 5;\norders.DeleteMany(f);',
    'application-logic',
    'changing n after',
  ],
  [
    'var n = 1;\nvar query = orders.Find(«x => x.Qty > n»);\nn = 5;\nquery.ToList();',
    'application-logic',
    'changing n after',
  ],
  [
    'class A { public List<int> All { get; set; } = new(); }\nvar a = new A();\n«a.All.Add(1)»;\norders.InsertOne(a);',
    'application-logic',
    "an object's list",
  ],
  [
    'var a = db.GetCollection<A>("a").Find("{}").First();\n«a.Tags.Remove("b")»;',
    'application-logic',
    'Remove on a part',
  ],
  ['var a = «new A()»;\na.Name = "b";', 'application-logic', 'not declared here'],
  ['db.GetCollection<T>(«typeof(T).Name»).DeleteMany("{}");', 'application-logic', 'only a run tells'],
  [
    'class A<Item> { void Clear() => db.GetCollection<Item>(«typeof(Item).Name»).DeleteMany("{}"); }',
    'application-logic',
    'only a run tells',
  ],
  ['class A { class Item { } }\nclass B { class «Item» { } }', 'application-logic', 'a second class'],
  [
    'class A { public int N() => 1; }\nclass B : A { public new int N() => 2; }\nvar b = «new B()»;',
    'application-logic',
    'hides the N',
  ],
  [
    'class A { public virtual int N { get; set; } }\nclass B : A { public override int N { get; set; } }\norders.InsertOne(«new B()»);',
    'application-logic',
    'has a N too',
  ],
  ['«struct A { public int N; }»\norders.InsertOne(new A());', 'application-logic', 'a struct'],
  ['«record struct A(int N);»\norders.InsertOne(new A(1));', 'application-logic', 'a struct'],
  [
    'class A { public DateTimeOffset At { get; set; } }\nBuilders<A>.Filter.Lt(x => x.At, «since»)',
    'application-logic',
    'a form of its own',
  ],
  [
    'class A { [BsonIgnoreIfNull(«false»)] public string N { get; set; } }\norders.InsertOne(new A());',
    'application-logic',
    'turning off',
  ],
  ['byte n = 255;\n«n++»;', 'application-logic', 'overflows'],
  [
    '[«Conditional("DEBUG")»] static void Clear() => orders.DeleteMany("{}");',
    'application-logic',
    'under a symbol',
  ],
  ['«orders.Count(new BsonDocument())»;', 'unsupported-operation', 'CountDocuments'],
  ['«#if false»\n#elif DEBUG\norders.DeleteMany("{}");\n#endif', 'application-logic', '#if'],
  ['void Copy(A a) { a.Id = «null»; orders.InsertOne(a); }', 'application-logic', 'emptying an id'],
  [
    'BsonSerializer.RegisterSerializer(new GuidSerializer(«BsonType.String»));',
    'application-logic',
    'every Guid',
  ],
  [
    'var some = «ids.Where(id => id > n)»;\nn = 4;\norders.DeleteMany(Builders<A>.Filter.In("a", some));',
    'application-logic',
    'changing n after',
  ],
  [
    'var all = new List<WriteModel<A>>();\nfor (var i = 0; i < n; i++) all.Add(new DeleteOneModel<A>(Builders<A>.Filter.Where(«x => x.Id == i»)));\norders.BulkWrite(all);',
    'application-logic',
    'changing i after',
  ],
  ['orders.Find(«{» a: 1 });', 'syntax', 'no document in braces'],
]);

test('a method that changes its argument, inserts it and returns it gives it its id', () =>
  expect(shell('public A Add(A a) { a.Name = "b"; _all.InsertOne(a); return a; }').code).toContain(
    '._id = result.insertedId',
  ));

refusesAt('csharp', [
  ['orders.Aggregate().Out(«db»);', 'application-logic', 'not named here'],
  ['var all = «List()»;', 'invalid-argument', 'the type of its items'],
]);
