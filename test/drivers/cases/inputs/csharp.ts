import { definitions, MODEL, ORDERS, PLAIN } from './csharp-builders';
import { texts, type InputSuite } from './texts';

const calls = texts(
  'calls',
  String.raw`
orders.Find("{}").Sort("{ qty: -1 }").Skip(1).Limit(2).Project("{ item: 1 }").ToList();

var found = await orders.Find(new BsonDocument("qty", 2)).FirstOrDefaultAsync();
if (found is not null) await orders.DeleteOneAsync(new BsonDocument("_id", found["_id"]));

var found = orders.Find("{ qty: 99 }").First();
orders.DeleteMany("{}");

var only = orders.Find("{ qty: 2 }").Single();
orders.DeleteOne(new BsonDocument("item", only["item"].AsString));

if (await orders.Find("{ qty: 2 }").AnyAsync()) orders.DeleteOne("{ qty: 7 }");

var query = orders.Find("{ status: 'A' }");
var total = await query.CountDocumentsAsync();
var page = await query.Skip(1).Limit(1).ToListAsync(CancellationToken.None);

orders.Find("{}", new FindOptions { BatchSize = 2, Comment = "a", MaxTime = TimeSpan.FromSeconds(5), Hint = "qty_1", AllowDiskUse = true, Collation = new Collation("en", strength: CollationStrength.Secondary, numericOrdering: true) }).ToList();

using var cursor = await orders.FindAsync("{}", new FindOptions<BsonDocument> { Limit = 3, Skip = 1, Sort = "{ qty: 1 }", Projection = Builders<BsonDocument>.Projection.Exclude("tags") });
while (await cursor.MoveNextAsync())
{
    foreach (var order in cursor.Current) orders.UpdateOne(new BsonDocument("_id", order["_id"]), "{ $set: { seen: true } }");
}

var first = orders.FindSync("{}").FirstOrDefault();

await orders.Find("{ qty: 2 }").ForEachAsync(order => Console.WriteLine(order.ToJson()));

foreach (var order in orders.Find("{ status: 'A' }").ToEnumerable())
    if (order["qty"].AsInt32 is > 5 and < 20) orders.DeleteOne(new BsonDocument("_id", order["_id"]));

orders.CountDocuments("{}", new CountOptions { Limit = 2, Skip = 1 });
orders.EstimatedDocumentCountAsync().Wait();

var names = orders.Distinct<string>("item", "{ status: 'A' }").ToList();

var doc = new BsonDocument("item", "ink");
await orders.InsertOneAsync(doc).ConfigureAwait(false);
orders.DeleteOne(new BsonDocument("_id", doc["_id"]));

orders.InsertManyAsync([new() { { "_id", 10 } }, new BsonDocument("_id", 11)], new() { IsOrdered = false }).GetAwaiter().GetResult();

var result = orders.UpdateManyAsync("{ status: 'A' }", "{ $set: { 'tags.$[t]': 'x' } }", new UpdateOptions { ArrayFilters = new[] { new JsonArrayFilterDefinition<BsonDocument>("{ t: 'red' }") } }).Result;
if (result.ModifiedCount > 0) orders.DeleteOne("{ _id: 4 }");

orders.ReplaceOne(filter: "{ _id: 9 }", replacement: new BsonDocument("a", 1), options: new ReplaceOptions { IsUpsert = true }, cancellationToken: default);

var options = new FindOneAndUpdateOptions<BsonDocument> { ReturnDocument = ReturnDocument.After };
options.Sort = Builders<BsonDocument>.Sort.Descending("qty").Ascending("item");
orders.FindOneAndUpdate("{}", Builders<BsonDocument>.Update.Inc("qty", 1), options);

orders.FindOneAndReplace("{ _id: 1 }", new BsonDocument("a", 1));
orders.FindOneAndDelete("{ _id: 2 }");

var writes = new List<WriteModel<BsonDocument>>();
for (var i = 1; i <= 2; i++) writes.Add(new UpdateOneModel<BsonDocument>(new BsonDocument("_id", i), "{ $inc: { qty: 1 } }") { IsUpsert = true });
await orders.BulkWriteAsync(writes);
orders.CountDocuments("{ qty: 3 }");

orders.BulkWrite(new WriteModel<BsonDocument>[] { new InsertOneModel<BsonDocument>(new BsonDocument("_id", 9)), new ReplaceOneModel<BsonDocument>("{ _id: 1 }", new BsonDocument("a", 1)), new UpdateManyModel<BsonDocument>("{}", "{ $set: { b: 1 } }"), new DeleteOneModel<BsonDocument>("{ _id: 2 }"), new DeleteManyModel<BsonDocument>("{ qty: 7 }") });

var keys = Builders<BsonDocument>.IndexKeys;
orders.Indexes.CreateOne(new CreateIndexModel<BsonDocument>(keys.Ascending("item").Descending("qty"), new CreateIndexOptions { Unique = true, Name = "a", Sparse = true }));
orders.Indexes.DropOne("a");

var keys = Builders<BsonDocument>.IndexKeys;
await orders.Indexes.CreateManyAsync([new(keys.Text("item")), new(keys.Hashed("qty")), new(keys.Geo2DSphere("a")), new(keys.Wildcard("size")), new("{ at: 1 }", new() { ExpireAfter = TimeSpan.FromDays(9000) })]);
orders.Indexes.List().ToList();
orders.Indexes.DropAll();

db.CreateCollection("log", new CreateCollectionOptions { Capped = true, MaxSize = 4096, MaxDocuments = 5 });
db.RenameCollection("log", "old");
db.ListCollectionNames().ToList();
db.DropCollection("old");

db.CreateView<BsonDocument, BsonDocument>("open", "orders", new[] { new BsonDocument("$limit", 1) });
db.ListCollections(new ListCollectionsOptions { Filter = "{ name: 'open' }" }).ToList();

db.CreateCollection("readings", new CreateCollectionOptions<BsonDocument> { Validator = Builders<BsonDocument>.Filter.Exists("a"), ValidationLevel = DocumentValidationLevel.Moderate, ValidationAction = DocumentValidationAction.Warn });

db.Client.ListDatabaseNames().ToList();
db.Client.DropDatabase("other");

using (var session = db.Client.StartSession())
{
    session.StartTransaction(new TransactionOptions(writeConcern: WriteConcern.WMajority));
    orders.InsertOne(session, new { Id = 9, Size = new { H = 1.5 } }.ToBsonDocument());
    session.CommitTransaction();
}

orders.Indexes.CreateOne(new CreateIndexModel<BsonDocument>("{ item: 1 }", new CreateIndexOptions<BsonDocument> { PartialFilterExpression = "{ qty: { $gt: 2 } }", Hidden = true }));

db.RunCommand<BsonDocument>("{ count: 'orders' }");

orders.WithWriteConcern(WriteConcern.WMajority.With(journal: true)).DeleteOne("{ _id: 1 }");
orders.WithReadConcern(ReadConcern.Majority).WithReadPreference(ReadPreference.PrimaryPreferred).CountDocuments("{}");

PipelineDefinition<BsonDocument, BsonDocument> pipeline = new[] { new BsonDocument("$limit", 2) };
orders.Aggregate(pipeline.Match("{ qty: 2 }"), new AggregateOptions { AllowDiskUse = true }).ToList();

var all = orders.Aggregate().Match("{ status: 'A' }");
var first = all.FirstOrDefault();
var rest = all.Skip(1).ToList();

orders.Aggregate().Match("{ status: 'A' }").Out("paid");
orders.Aggregate().Out(db.GetCollection<BsonDocument>("all"));

orders.Aggregate().Merge(db.Client.GetDatabase("shop").GetCollection<BsonDocument>("copy"), new MergeStageOptions<BsonDocument> { WhenMatched = MergeStageWhenMatched.Replace });

using var session = await db.Client.StartSessionAsync();
await session.WithTransactionAsync(async (s, token) =>
{
    await orders.DeleteOneAsync(s, "{ _id: 1 }", cancellationToken: token);
    return true;
});

try { orders.InsertOne(new BsonDocument("_id", 1)); }
catch (MongoWriteException e) when (e.WriteError.Category == ServerErrorCategory.DuplicateKey) { orders.DeleteOne("{ _id: 1 }"); }
! lossy-output

var update = Builders<BsonDocument>.Update.Set("a", 1);
if (orders.CountDocuments("{}") > 1) update = update.Set("b", 2).Inc("qty", 1);
orders.UpdateOne("{ _id: 1 }", update);

var updates = new List<UpdateDefinition<BsonDocument>> { "{ $set: { a: 1 } }" };
if (orders.CountDocuments("{}") > 1) updates.Add(Builders<BsonDocument>.Update.Set("b", 2));
orders.UpdateOne("{ _id: 1 }", Builders<BsonDocument>.Update.Combine(updates));

var filters = new List<FilterDefinition<BsonDocument>>();
filters.Add("{ qty: { $gt: 1 } }");
filters.Add(Builders<BsonDocument>.Filter.Lt("qty", 9));
orders.DeleteMany(Builders<BsonDocument>.Filter.And(filters));

var count = orders.CountDocuments("{}");
var size = count switch { 0 => "none", < 3 => "few", _ => "many" };
orders.InsertOne(new BsonDocument { { "_id", 9 }, { "size", size }, { "big", true, count > 3 } });

var doc = new BsonDocument("_id", 9);
doc.Set("a", 1).Set("b", new BsonArray().Add(1).Add(2));
orders.InsertOne(doc);

#if false
db.orders.deleteMany({ qty: { $gt: 1 } })
#else
orders.DeleteOne("{ _id: 1 }");
#endif

orders.Aggregate().Out(db.Client.GetDatabase("other").GetCollection<BsonDocument>("all"));
db.Client.DropDatabase("other");
`,
).map((text) => ({ ...text, statements: `${PLAIN}\n${text.statements}` }));

const mapped = texts(
  'mapped',
  String.raw`
orders.InsertOne(new Order { Id = 9, Qty = 2, Price = 3, Stage = Stage.Paid, Codes = [1], Lines = [new() { Sku = "a" }], Marks = new() { ["a"] = 1 } });

var order = orders.Find(x => x.Qty == 2).FirstOrDefault();
orders.UpdateOne(x => x.Id == order.Id, Builders<Order>.Update.Set(x => x.Item, order.Item).Set(x => x.Qty, order.Qty * 2));

var all = await orders.Find(x => x.Status == "A").SortByDescending(x => x.Qty).ThenBy(x => x.Item).ToListAsync();
var ids = all.Select(x => x.Id).ToList();
await orders.DeleteManyAsync(x => ids.Contains(x.Id));

orders.Find(_ => true).Project(x => new { x.Item, x.Id }).ToList();

orders.Find(_ => true).Project(Builders<Order>.Projection.Include(x => x.Item).Exclude(x => x.Id).Slice(x => x.Tags, 0, 1).ElemMatch(x => x.Lines, l => l.Count > 1)).ToList();

orders.Distinct(x => x.Status, x => x.Qty > 2).ToList();

var isStrict = orders.EstimatedDocumentCount() > 2;
orders.DeleteMany(x => (!isStrict || x.Qty > 5) && x.Status == "A");

for (var i = 1; i < 3; i++) orders.Find(x => x.Id == i).FirstOrDefault();
var least = 1;
var ids = new List<int> { 1, 2 }.Where(id => id > least).ToList();
least = 0;
var filter = new BsonDocument();
if (ids.Count > 0) filter["_id"] = ids[0];
orders.DeleteMany(filter);

var least = 2;
var filter = Builders<Order>.Filter.Where(x => x.Qty > least);
orders.CountDocuments(filter);
least = 7;
orders.DeleteMany(x => x.Qty > least);

var order = orders.Find(x => x.Id == 1).First();
if (!(order.At < DateTime.UnixEpoch)) orders.DeleteOne(x => x.Id == 2);
`,
).map((text) => ({ ...text, declarations: MODEL, statements: `${ORDERS}\n${text.statements}` }));

const code = texts(
  'code',
  String.raw`
public record Book([property: BsonElement("t")] string Title, int Pages = 3) { public ObjectId Id { get; init; } }
---
var books = db.GetCollection<Book>("books");
var book = new Book("Emma");
books.InsertOne(book);
books.DeleteOne(x => x.Id == book.Id);

public abstract class Entity { [BsonId, BsonRepresentation(BsonType.ObjectId)] public string? Key { get; set; } }
public class Note : Entity { public string Text { get; set; } public int Size => 1; public float Rank = 0.1f; [BsonIgnore] public int Draft { get; set; } [BsonIgnoreIfDefault] public int Views { get; set; } }
---
var notes = db.GetCollection<Note>("notes");
Note note = new() { Text = "a" };
await notes.InsertOneAsync(note);
await notes.ReplaceOneAsync(x => x.Key == note.Key, new Note { Key = note.Key, Text = "b" });

public class Store(IMongoDatabase database)
{
    private IMongoCollection<BsonDocument> Orders => database.GetCollection<BsonDocument>("orders");
    public Task RemoveAsync(int id, CancellationToken token = default) => Orders.DeleteOneAsync(new BsonDocument("_id", id), token);
}
---
await new Store(db).RemoveAsync(2);

public class Repository
{
    protected readonly IMongoCollection<BsonDocument> _items;
    protected Repository(IMongoDatabase database, string name) { _items = database.GetCollection<BsonDocument>(name) ?? throw new ArgumentNullException(nameof(name)); }
}
public sealed class Orders : Repository
{
    public Orders(IMongoDatabase database) : base(database, "orders") { }
    public long Clear(string status) => _items.DeleteMany(new BsonDocument("status", status)).DeletedCount;
}
---
Console.WriteLine($"{new Orders(db).Clear("A")} are gone");

public class Note { public int Id { get; set; } [BsonElement("t")] public string Text { get; set; } public long Views { get; set; } [BsonRepresentation(BsonType.ObjectId)] public List<string> Owners { get; set; } public Dictionary<string, double> Marks { get; set; } }
---
var notes = db.GetCollection<Note>("notes");
notes.InsertOne(new Note { Id = 1, Owners = [], Marks = new() });
var note = notes.Find(x => x.Id == 1).First();
note.Text = "b";
note.Views = 3;
note.Owners.Add("5ab901c29ee65f5c8550c5b9");
note.Marks["a"] = 1;
notes.ReplaceOne(x => x.Id == 1, note);

public enum Size : long { Small = 1 }
public class Guild { public ulong Id { get; set; } public uint Count { get; set; } public char Grade { get; set; } public char Spare { get; set; } public Size Size { get; set; } public TimeSpan? Wait { get; set; } }
---
var guilds = db.GetCollection<Guild>(typeof(Guild).Name);
guilds.InsertOne(new Guild { Id = 1, Count = 2, Grade = 'a' });
guilds.DeleteOne(x => x.Id == 1 && x.Count > 1);

public static class Rules
{
    public static void Trim(IMongoCollection<BsonDocument> orders, int? most)
    {
        if (!(most < 5)) orders.DeleteOne("{ status: 'A' }");
    }
}
---
Rules.Trim(db.GetCollection<BsonDocument>("orders"), null);
Rules.Trim(db.GetCollection<BsonDocument>("orders"), 2);

public class Tool { public string Id { get; set; } public string LongName { get; set; } }
---
ConventionRegistry.Register("camel", new ConventionPack { new CamelCaseElementNameConvention() }, _ => true);
var tools = db.GetCollection<Tool>("tools");
tools.InsertOne(new Tool { Id = "a", LongName = "saw" });
tools.DeleteOne(x => x.LongName == "saw");
`,
);

const NAMESPACES =
  'System System.Collections.Generic System.Linq System.Text.RegularExpressions System.Threading System.Threading.Tasks MongoDB.Bson MongoDB.Bson.Serialization.Attributes MongoDB.Bson.Serialization.Conventions MongoDB.Driver MongoDB.Driver.GeoJsonObjectModel MongoDB.Driver.Linq MongoDB.Driver.Search';

export const csharp: InputSuite = {
  title: 'CSharp',
  language: 'csharp',
  // A convention lasts as long as its process, so the text that registers one is the last.
  texts: [...definitions, ...calls, ...mapped, ...code],
  program: ({ declarations, statements }) => `${NAMESPACES.replace(/(\S+) ?/g, 'using $1;\n')}
${declarations}

public static class App
{
    public static async Task Main()
    {
        using var client = new MongoClient(Environment.GetEnvironmentVariable("MONGODB_URI"));
        var db = client.GetDatabase("shop");
${statements}
    }
}`,
  // Each file gets a namespace of its own, and a case of the bundle calls it.
  build: (trial, programs) =>
    trial.build(
      {
        ...trial.adapter.bundle(
          programs.map((_, index) => `Text${index}.App.Run().GetAwaiter().GetResult();`),
        ),
        ...Object.fromEntries(
          programs.map((text, index) => [
            `Text${index}.cs`,
            `namespace Text${index};\n${text.replace('Task Main()', 'Task Run()')}`,
          ]),
        ),
      },
      false,
    ),
};
