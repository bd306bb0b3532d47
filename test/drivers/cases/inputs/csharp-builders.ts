// C# texts of one definition each, which the lines around them send.
import { texts, type InputText } from './texts';

export const MODEL = `public enum Stage { New, Paid = 5, Sent }
public class Line { [BsonElement("sku")] public string Sku { get; set; } public long Count { get; set; } public DateTime Date { get; set; } }
public class Place { [BsonElement("town")] public string Town { get; set; } }
[BsonIgnoreExtraElements]
public class Order
{
    public int Id { get; set; }
    [BsonElement("item")] public string Item { get; set; } = "";
    [BsonElement("qty")] public int Qty { get; set; }
    [BsonElement("status")] public string Status { get; set; }
    [BsonElement("tags")] public List<string> Tags { get; set; } = new();
    [BsonElement("price")] public decimal Price { get; set; }
    [BsonElement("at")] public DateTime? At { get; set; }
    [BsonRepresentation(BsonType.ObjectId)] public string Owner { get; set; }
    [BsonRepresentation(BsonType.String)] public Stage Stage { get; set; }
    public Stage Before { get; set; }
    public bool IsPaid { get; set; }
    public double Weight { get; set; }
    public long[] Codes { get; set; }
    [BsonElement("lines")] public List<Line> Lines { get; set; }
    [BsonIgnoreIfNull] public Place Place { get; set; }
    public Dictionary<string, int> Marks { get; set; }
}`;

export const ORDERS = 'var orders = db.GetCollection<Order>("orders");';
export const PLAIN = 'var orders = db.GetCollection<BsonDocument>("orders");';

/** Each line is a text. */
function lines(topic: string, all: string, around: (line: string) => string): InputText[] {
  return texts(topic, all.trim().replaceAll('\n', '\n\n')).map((text) => {
    const statements = around(text.statements);
    return { ...text, declarations: statements.includes('<Order>') ? MODEL : '', statements };
  });
}

const filters = lines(
  'filters',
  String.raw`
f.Eq("status", "A") & f.Gte("qty", 10L)
f.Gt("qty", 2) & f.Lt("qty", 20.0) & f.Ne("item", "pen")
f.Gt("qty", 2) & f.Eq("status", "A") & f.Gt("qty", 3) & f.Lte("qty", 1e3)
f.And(f.Eq("qty", 2), f.Eq("qty", 7)) & f.Empty
f.Eq("qty", 2) | f.Eq("qty", 7) | f.Or(f.Exists("price"), f.Exists("extra", false))
(f.Eq("qty", 2) | f.Eq("qty", 7)) & (f.Eq("status", "A") | f.Size("tags", 1))
f.Or(!f.Eq("qty", 2), !f.Ne("qty", 2), !f.Gt("qty", 2), !f.Exists("a"), !f.In("qty", new[] { 1, 2.5 }), !f.Nin("qty", [1, 2]), !f.Regex("item", "^p"))
!(f.Eq("qty", 2) | f.Eq("qty", 7))
f.Not(f.Gt("qty", 2) & f.Lt("qty", 9))
f.Regex("item", "/^P/i") & f.Regex("status", new Regex("a.", RegexOptions.IgnoreCase | RegexOptions.Singleline))
f.Regex("item", new BsonRegularExpression(Regex.Escape("p.n (x)") + @"\d", "mi"))
f.All("tags", new List<string> { "red", "blue" }) & f.AnyEq("a", 1) & f.AnyIn("b", new[] { "x" }) & f.AnyNin("c", new long[] { 1 })
f.AnyGt("a", 1) & f.AnyGte("b", 1) & f.AnyLt("c", 1) & f.AnyLte("d", 1) & f.AnyNe("e", 1)
f.StringIn("item", "pen", new Regex("^P")) & f.StringNin("status", "D", "E") & f.AnyStringIn("tags", "red", "a") & f.AnyStringNin("b", "c", "d")
f.SizeGt("tags", 0) & f.SizeGte("a", 2) & f.SizeLt("b", 2) & f.SizeLte("c", 2)
f.Type("qty", BsonType.Int32) & f.Type("item", "string") & f.Mod("_id", 2, 1)
f.BitsAllSet("qty", 2) | f.BitsAnyClear("qty", 0xff) | f.BitsAllClear("qty", 0b101) | f.BitsAnySet("qty", 1_0)
f.ElemMatch<BsonValue>("tags", new BsonDocument("$eq", "red"))
f.Text("pen") & f.Eq("a", 1)
f.Text("pen", new TextSearchOptions { CaseSensitive = true, Language = "en" })
f.JsonSchema(BsonDocument.Parse("{ required: ['item'] }"))
f.GeoWithinBox("a", 0, 0, 10, 10.5) & f.GeoWithinCenter("b", 1, 2, 3) & f.GeoWithinCenterSphere("c", 1, 2, 0.1) & f.GeoWithinPolygon("d", new double[,] { { 0, 0 }, { 3, 6 }, { 6, 0 } })
f.Near("a", 1, 2, 30) & f.NearSphere("b", GeoJson.Point(GeoJson.Geographic(1, 2)), maxDistance: 5, minDistance: 1)
f.GeoIntersects("a", GeoJson.LineString(GeoJson.Position(0, 0), GeoJson.Position(1, 1))) & f.GeoWithin("b", GeoJson.Polygon(GeoJson.Position(0, 0), GeoJson.Position(1, 1), GeoJson.Position(1, 0), GeoJson.Position(0, 0)))
f.Eq("status", "A") & "{ qty: { $gt: 2 } }"
"{ qty: { $in: [1, 2.0, 3000000000, NumberLong(4), NumberDecimal('1.10')] }, item: /^p/i, at: { $lt: ISODate('2025-01-01T00:00:00Z') } }"
"{ item: { $regex: '^p', $options: 'i' }, a: ObjectId('5ab901c29ee65f5c8550c5b9'), b: CSUUID('00112233-4455-6677-8899-aabbccddeeff') }"
"{ item: { $regex: '^p' } }"
$$"""{ "qty": { "$gt": {{1 + 2}} } }"""
$@"{{ ""item"": ""{"p" + "en"}"" }}"
x => x["qty"] > 5 && x["size"]["h"] == "a"
FilterDefinition<BsonDocument>.Empty
new BsonDocument { { "a", 5L }, { "b", 5.0 }, { "c", 5.10m }, { "d", 1.1f }, { "e", -2147483648 }, { "f", 7 / 2 }, { "g", 1, false }, { "h", BsonNull.Value }, { "i", new BsonArray { 1, "x", true } } }
new BsonDocument { ["a"] = (long)5.9, ["b"] = (decimal)2, ["c"] = int.MaxValue, ["d"] = "a\tb\u00e9", ["e"] = nameof(Console.WriteLine), ["f"] = $"{true}{1.5}" }
new BsonDocument("at", new BsonDocument("$gte", new DateTime(2024, 1, 31, 0, 0, 0, DateTimeKind.Utc).AddMonths(1).AddDays(-1.5)).Add("$lt", DateTime.MaxValue))
new BsonDocument { { "a", DateTime.Parse("2024-01-05T10:00:00+02:00") }, { "b", DateTime.MinValue }, { "c", new DateTimeOffset(2024, 1, 1, 0, 0, 0, TimeSpan.FromHours(2)).UtcDateTime }, { "d", DateTime.UnixEpoch + new TimeSpan(1, 2, 3) } }
new BsonDocument { { "a", new ObjectId("5ab901c29ee65f5c8550c5b9") }, { "b", new BsonBinaryData(Guid.Parse("00112233-4455-6677-8899-aabbccddeeff"), GuidRepresentation.CSharpLegacy) }, { "c", new byte[] { 1, 255 } }, { "d", new BsonTimestamp(1, 2) }, { "e", BsonMaxKey.Value }, { "f", ObjectId.Empty } }
`,
  (filter) => `${PLAIN}\nvar f = Builders<BsonDocument>.Filter;\norders.Find(${filter}).ToList();`,
);

const predicates = lines(
  'predicates',
  String.raw`
x => x.Qty > 5 && ids.Contains(x.Id)
x => x.Qty > 2 && x.Qty <= 20 && x.Status != "D"
x => x.Qty > 2 && x.Qty > 3
x => 5 < x.Qty || x.Item == "pen" || x.Item.Equals("Pad")
x => (x.Qty == 2 || x.Qty == 7) && x.Status == "A"
x => !(x.Qty == 2 || x.Qty == 7)
x => !(x.Qty > 2) && !ids.Contains(x.Id) && !x.IsPaid
x => x.IsPaid && x.Price > 1 && x.Weight < 2 && x.Qty > 2.5
x => x.At == null || x.At.HasValue || x.At.Value > DateTime.UnixEpoch || x.IsPaid == false
x => x.Stage == Stage.Paid && x.Before >= Stage.Sent
x => x.Owner == "5ab901c29ee65f5c8550c5b9" || new[] { "5ab901c29ee65f5c8550c5b0" }.Contains(x.Owner)
x => x.Item.StartsWith("p.") || x.Item.EndsWith("n") || x.Item.Contains("e n") || !x.Item.Contains("z")
x => x.Item.ToLower() == "pad" || x.Item.ToUpperInvariant().Contains("PEN") || x.Item.StartsWith("a", StringComparison.CurrentCultureIgnoreCase)
x => Regex.IsMatch(x.Item, "^p", RegexOptions.IgnoreCase) && new Regex("A").IsMatch(x.Status)
x => string.IsNullOrEmpty(x.Item) || !string.IsNullOrWhiteSpace(x.Status)
x => x.Tags.Contains("red") && !x.Codes.Any(code => code == 3)
x => x.Tags.Any()
x => x.Tags.Any(tag => tag == "red" || tag == "blue") && x.Codes.Any(code => code > 1 && code < 5)
x => x.Tags.Any(tag => tag.StartsWith("r")) && x.Codes.All(code => code > 1)
x => x.Tags.Any(tag => new[] { "red" }.Contains(tag))
x => x.Lines.Any(line => line.Sku == "a" && line.Count > 2) && x.Place.Town == "Oslo"
x => x.Lines.All(line => line.Sku == "a") || x.Lines[0].Count == 1 || x.Lines.First().Sku != null
x => x.Tags.Count == 2 || x.Tags.Count() > 1 || x.Codes.Length < 2 || x.Lines.Count != 0
x => x.Qty % 2 == 1 && x.Marks["a"] == 1 && x.Marks.ContainsKey("b")
x => (ids.Count == 0 || x.Qty > 2) && (x.Status == "A" || ids == null)
_ => true
_ => false
x => x.Qty > 2 && ids.Count > 5
x => x.Qty > 2 || ids.Count > 1
x => x.Item.ToLower() == "A" && x.Qty > 1
x => x.Lines.Exists(line => !line.Sku.Contains("a")) && !x.Tags.Any()
Builders<Order>.Filter.Gt(x => x.Price, 1) & Builders<Order>.Filter.Gt("Weight", 1) & Builders<Order>.Filter.In(x => x.Stage, new[] { Stage.New, Stage.Sent })
Builders<Order>.Filter.Eq("Id", 1) & Builders<Order>.Filter.Eq("Lines.Sku", "a") & Builders<Order>.Filter.Eq("Owner", "5ab901c29ee65f5c8550c5b9") & Builders<Order>.Filter.Eq("other.Sku", 1)
Builders<Order>.Filter.ElemMatch(x => x.Lines, line => line.Count > 1) & Builders<Order>.Filter.AnyEq(x => x.Codes, 1) & Builders<Order>.Filter.Where(x => x.Qty < 3)
Builders<Order>.Filter.ElemMatch(x => x.Tags, tag => tag == "red")
`,
  (filter) => `${ORDERS}\nvar ids = new List<int> { 1, 3 };\norders.CountDocuments(${filter});`,
);

const updates = lines(
  'updates',
  String.raw`
u.Set(x => x.Status, "B").Inc(x => x.Qty, 1).Set(x => x.Price, 2)
u.Combine(u.Set("a", 1), u.Mul(x => x.Weight, 2), u.Set("a", 2.5), u.Unset(x => x.Item))
u.Min(x => x.Qty, 1).Max("Weight", 2).Rename(x => x.Item, "name").SetOnInsert(x => x.Stage, Stage.Sent)
u.CurrentDate(x => x.At).CurrentDate("b", UpdateDefinitionCurrentDateType.Date)
u.BitwiseAnd(x => x.Qty, 6).BitwiseOr("b", 1L).BitwiseXor("c", 1)
u.Push(x => x.Tags, "a").AddToSet(x => x.Codes, 1).PopFirst("a").PopLast("b")
u.Push(x => x.Lines, new Line { Sku = "a", Count = 2 })
u.PushEach(x => x.Lines, [new() { Sku = "a" }, new() { Count = 1 }], slice: 5, position: 0, sort: Builders<Line>.Sort.Descending(l => l.Sku))
u.PushEach(x => x.Tags, new[] { "a" }).AddToSetEach(x => x.Codes, new long[] { 1, 2 })
u.Pull(x => x.Tags, "red").PullAll(x => x.Codes, new long[] { 1, 2 }).PullAll("b", new[] { 1 })
u.PullFilter(x => x.Lines, line => line.Sku == "a")
u.Set(x => x.Tags.AllElements(), "a").Set(x => x.Place, new() { Town = "Oslo" })
u.Set(x => x.Tags.FirstMatchingElement(), "a").Set(x => x.Marks["a"], 1)
u.Set(x => x.Owner, "5ab901c29ee65f5c8550c5b9").Set(x => x.Before, Stage.Paid).Set(x => x.At, null)
u.Pipeline(new[] { new BsonDocument("$set", new BsonDocument("a", "$qty")) })
"{ $inc: { qty: 1 } }"
`,
  (update) =>
    `${ORDERS}\nvar u = Builders<Order>.Update;\norders.UpdateOne(x => x.Tags.Contains("red"), ${update});`,
);

const stages = lines(
  'stages',
  String.raw`
.Match(x => x.Qty > 2).SortByDescending(x => x.Qty).ThenBy(x => x.Id).Skip(1).Limit(2)
.Sort(Builders<Order>.Sort.Ascending(x => x.Item)).Sample(9).Count()
.Group(x => x.Status, g => new { Status = g.Key, Total = g.Sum(x => x.Qty), Count = g.Count(), Most = g.Max(x => x.Qty) })
.Group(x => new { x.Status, x.Item }, g => new { Id = g.Key.Status, Mean = g.Average(x => x.Qty), g.First().Item, All = g.Select(x => x.Item).ToList() })
.Group(new BsonDocument { { "_id", "$status" }, { "n", new BsonDocument("$sum", 1) } }).Sort("{ n: -1 }")
.Project(x => new { x.Id, Name = x.Item }).Match(x => x.Name == "pen")
.Project(Builders<Order>.Projection.Include(x => x.Item).Slice(x => x.Tags, 1))
.Unwind(x => x.Tags).SortByCount<string>("$tags")
.Unwind("tags", new AggregateUnwindOptions<BsonDocument> { IncludeArrayIndex = "i", PreserveNullAndEmptyArrays = true })
.Lookup("items", "Item", "name", "found").AppendStage<BsonDocument>("{ $unset: 'found' }")
.SortByCount(x => x.Status)
.Group(x => x.Status, g => new { g.Key, Total = g.Sum(x => 1), Count = g.Count() })
.Match(x => x.Qty < 0).Group(x => x.Status, g => new { g.Key, g.Last().Place.Town, One = g.First(), Count = g.LongCount(), Least = g.Min(x => x.Price) })
.Match(x => x.Qty < 0).Lookup<Order, Line, Order>(db.GetCollection<Line>("lines"), x => x.Item, l => l.Sku, x => x.Lines).ReplaceWith(x => x.Place)
.Search(Builders<Order>.Search.GeoShape("a", GeoShapeRelation.Within, new GeoJsonPoint<GeoJson2DCoordinates>(new(1, 2)), Builders<Order>.SearchScore.Constant(1)), new SearchOptions<Order> { IndexName = "a", Sort = "{ a: 1 }", ScoreDetails = true, SearchAfter = "b" }).Project(Builders<Order>.Projection.MetaSearchScore("s").MetaSearchHighlights("h").SearchMeta("m"))
.UnionWith(db.GetCollection<Order>("old")).As<BsonDocument>()
.Match(x => x.Qty < 0).ReplaceRoot(x => x.Place)
.Search(Builders<Order>.Search.Text(x => x.Item, "pen", new SearchFuzzyOptions { MaxEdits = 1 }, Builders<Order>.SearchScore.Boost(2)), indexName: "a")
.Search(Builders<Order>.Search.Compound().Must(Builders<Order>.Search.Phrase(x => x.Item, "a b", 2), Builders<Order>.Search.Exists(x => x.At)).Filter(Builders<Order>.Search.Equals(x => x.IsPaid, true)))
.Search(Builders<Order>.Search.Compound().Should(Builders<Order>.Search.Range(x => x.Qty, SearchRangeV2Builder.Gt(1).Lte(5)), Builders<Order>.Search.Near(x => x.Qty, 9, 1), Builders<Order>.Search.In(x => x.Item, ["a", "b"])).MinimumShouldMatch(1))
.Search(Builders<Order>.Search.Compound().MustNot(Builders<Order>.Search.Regex(x => x.Item, "a.*", true), Builders<Order>.Search.Wildcard(Builders<Order>.SearchPath.Multi(x => x.Item, x => x.Status), "a*"), Builders<Order>.Search.Autocomplete(x => x.Item, "p"), Builders<Order>.Search.QueryString(x => x.Item, "a")))
`,
  (chain) => `${ORDERS}\norders.Aggregate()${chain}.ToList();`,
);

export const definitions = [...filters, ...predicates, ...updates, ...stages];
