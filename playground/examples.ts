export interface Example {
  readonly title: string;
  readonly from: string;
  readonly text: string;
}

export const EXAMPLES: readonly Example[] = [
  {
    title: 'Find, sort and limit',
    from: 'shell',
    text: `db.orders
  .find({
    status: { $in: ["paid", "shipped"] },
    total: { $gte: NumberDecimal("99.90") },
    // The last seven days
    placed: { $gt: new Date(Date.now() - 7 * 864e5) },
    email: /@example\\.com$/i,
  })
  .sort({ placed: -1 })
  .limit(20)
`,
  },
  {
    title: 'Aggregation pipeline',
    from: 'shell',
    text: `db.orders.aggregate([
  { $match: { placed: { $gte: ISODate("2024-01-01") } } },
  { $unwind: "$items" },
  {
    $group: {
      _id: "$items.sku",
      units: { $sum: "$items.quantity" },
    },
  },
  { $sort: { units: -1 } },
  { $limit: 10 },
])
`,
  },
  {
    title: 'Update from Node.js',
    from: 'javascript',
    text: `await db.collection("stock").updateOne(
  { _id: new ObjectId("5ab901c29ee65f5c8550c5b9") },
  { $inc: { quantity: -1 }, $set: { changed: new Date() } },
  { upsert: true },
);
`,
  },
  {
    title: 'Function from TypeScript',
    from: 'typescript',
    text: `enum Status { Open = "open", Paid = "paid" }

export async function openOrders(db: Db, customer: ObjectId): Promise<Order[]> {
  return db.collection<Order>("orders").find({ customer, status: Status.Open }).toArray();
}
`,
  },
  {
    title: 'Query from PyMongo',
    from: 'python',
    text: `since = datetime.now(timezone.utc) - timedelta(hours=12)

db.events.find(
    {"user": user_id, "at": {"$gte": since}},
    {"_id": False, "kind": True},
).sort("at", -1)
`,
  },
  {
    title: 'Java builders',
    from: 'java',
    text: `db.getCollection("orders")
    .find(and(eq("status", "paid"), gte("total", 100L)))
    .projection(fields(include("item", "total"), excludeId()))
    .sort(descending("placed"))
    .limit(5);
`,
  },
  {
    title: 'Spring Data criteria',
    from: 'java',
    text: `mongoTemplate.updateMulti(
    query(where("status").is("paid").and("total").gte(100)),
    new Update().set("priority", true).inc("points", 10),
    "orders");
`,
  },
  {
    title: 'C# lambdas',
    from: 'csharp',
    text: `record Order(ObjectId Id, [property: BsonElement("status")] string Status, decimal Total);

var orders = await db.GetCollection<Order>("orders")
    .Find(x => x.Status == "paid" && x.Total >= 99.90m)
    .SortByDescending(x => x.Id)
    .Limit(5)
    .ToListAsync();
`,
  },
  {
    title: 'Update from Go',
    from: 'go',
    text: `_, err := db.Collection("stock").UpdateOne(ctx,
	bson.D{{"sku", sku}},
	bson.D{{"$inc", bson.M{"quantity": int64(-1)}}},
	options.UpdateOne().SetUpsert(true))
if err != nil {
	return err
}
`,
  },
  {
    title: 'Extended JSON',
    from: 'ejson',
    text: `{
  "_id": { "$oid": "5ab901c29ee65f5c8550c5b9" },
  "views": { "$numberLong": "9007199254740993" },
  "published": { "$date": "2019-02-12T11:31:14.828Z" },
  "rating": 4.0
}
`,
  },
  {
    title: 'Mongoose debug log',
    from: 'log',
    text: `Mongoose: users.findOne({ email: 'ada@example.com' }, { projection: { name: 1 } })
Mongoose: orders.find({ total: { '$gte': 100 } }, { sort: { placed: -1 }, limit: 20 })
`,
  },
  {
    title: 'Traps, with warnings',
    from: 'shell',
    text: `{
  account: 9007199254740993,
  weight: 1.0,
  opened: new Date(2019, 1, 12),
  name: /^ada/g,
}
`,
  },
];
