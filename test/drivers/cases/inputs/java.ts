import { newerStages } from './java-stages';
import { texts, type InputSuite } from './texts';

const ALL = '.into(new ArrayList<>());';

const filters = texts(
  'filters',
  String.raw`
and(eq("status", "A"), gte("qty", 10L))

Filters.eq(2)

or(ne("item", "pen"), lt("qty", 2.0), lte("qty", 7), gt("qty", 1e3))

nor(Arrays.asList(eq("status", "D"), exists("price")))

in("item", "pen", "Pad")

in("item", List.of("pen"))

in("qty", new Integer[] {2, 7})

nin("item", "pen")

all("tags", Arrays.asList("red", "blue"))

not(eq("status", "A"))

not(gt("qty", 5))

not(regex("item", "^p"))

not(eq("size", new Document()))

and(exists("extra", false), type("qty", BsonType.INT32), Filters.type("item", "string"))

mod("qty", 5, 0)

regex("item", "^P", "mi")

regex("item", Pattern.compile("^p.*l$", Pattern.CASE_INSENSITIVE | Pattern.DOTALL))

eq("item", Pattern.compile("(?i)pad"))

regex("item", "^" + Pattern.quote("p.n"))

where("this.qty > 5")

expr(new Document("$gt", Arrays.asList("$qty", "$_id")))

elemMatch("tags", new Document("$eq", "red"))

size("tags", 1)

or(bitsAllSet("qty", 2), bitsAnyClear("qty", 0xff), bitsAllClear("qty", 0b101), bitsAnySet("qty", 017))

jsonSchema(Document.parse("{required: ['item'], properties: {qty: {minimum: 1.0}}}"))

Filters.empty()

geoWithinBox("spot", 0, 0, 10, 10.5)

or(geoWithinCenter("spot", 1, 2, 3), geoWithinCenterSphere("spot", 1, 2, 0.1))

geoWithinPolygon("spot", List.of(List.of(0.0, 0.0), List.of(1.0, 0.0), List.of(1.0, 1.0)))

geoIntersects("area", new Point(new Position(-73.9, 40)))

geoWithin("area", new Polygon(List.of(new Position(0, 0), new Position(1, 0), new Position(1, 1), new Position(0, 0))))

near("spot", new Point(new Position(1, 2)), 1000.0, null)

nearSphere("spot", 1, 2, 10.0, 1.0)

Filters.text("pen", new TextSearchOptions().caseSensitive(true).language("en"))
`,
).map((text) => ({ ...text, statements: `db.getCollection("orders").find(${text.statements})${ALL}` }));

const values = texts(
  'values',
  String.raw`
Arrays.asList(5, 5L, 5.0, 5d, 0.1f, (long) 5, (double) 5, (int) 5.9, (byte) 200, (short) 7, 1_000_000, 0xFFFFFFFF)

Arrays.asList(-2147483648, -9223372036854775808L, Integer.MAX_VALUE + 1, Long.MIN_VALUE, Double.NaN, -0.0)

Arrays.asList(7 / 2, -7 / 2, -7 % 3, 7 / 2.0, 1 << 33, 1L << 33, -8 >>> 28, 24 * 60 * 60 * 1000L, ~5, 6 & 3 ^ 1)

Arrays.asList(Long.valueOf(5), Long.parseLong("12"), Integer.parseInt("-3"), Double.valueOf("2"), Math.max(1, 2L), Math.abs(-4))

Arrays.asList("a" + 1 + 2, 1 + 2 + "a", "x" + 1.0 + 1e10 + 5L + true + null + 'c', String.format("%s-%d%%", "a", 5))

Arrays.asList("tab\t\"q\" \\ \u00e9 \101 \s", 'x', "A".toLowerCase(), String.join(",", "a", "b"), " a ".trim())

"""
    first
      second \
    goes on
    """

new Document("a", new Document("b", 1).append("c", null)).append("d", Collections.emptyList())

new BasicDBObject("a", 1).append("b", new BasicDBObject("c", true))

new BsonDocument("a", new BsonInt64(1)).append("b", new BsonDouble(2)).append("c", BsonNull.VALUE).append("d", BsonBoolean.TRUE)

new BsonArray(List.of(new BsonString("a"), new BsonInt32(1), new BsonDateTime(1700000000000L), new BsonMinKey()))

new BsonDocument(List.of(new BsonElement("b", new BsonInt32(1)), new BsonElement("a", new BsonTimestamp(5, 6))))

Map.of("only", 1)

new LinkedHashMap<String, Object>() {{ put("b", 1); put("a", 2L); }}

Document.parse("{ a: 1, 'b': 2.0, \"c\": 3000000000, d: [true, null,], e: -1e2 }")

Document.parse("{ a: ObjectId('660000000000000000000001'), b: ISODate('2024-01-05T10:00:00Z'), c: NumberLong(5), d: NumberDecimal('1.10'), e: /^a/i }")

BsonDocument.parse("{ a: {$oid: '660000000000000000000001'}, b: {$date: 5}, c: {$numberLong: '1'}, d: {$regex: 'a', $options: 'i'}, e: new Date(0), f: Timestamp(1, 2) }")

Document.parse("""
    { "a": { "$date": "2024-01-05T10:00:00.123+02:00" }, "b": BinData(0, "AQI=") }
    """)

Arrays.asList(new ObjectId("660000000000000000000001"), new ObjectId(), ObjectId.get())

Arrays.asList(new BigDecimal("1.10"), BigDecimal.valueOf(2.50), BigDecimal.valueOf(1999, 2), Decimal128.parse("1E+3"), new Decimal128(5), BigDecimal.TEN)

Arrays.asList(new byte[] {1, -1, (byte) 0x80}, "é".getBytes(StandardCharsets.UTF_8), new Binary((byte) 0x80, new byte[2]), Base64.getDecoder().decode("AQI="))

new BsonBinary(UUID.fromString("0a1b2c3d-4e5f-6071-8293-a4b5c6d7e8f9"))

new BsonBinary(UUID.fromString("0a1b2c3d-4e5f-6071-8293-a4b5c6d7e8f9"), UuidRepresentation.JAVA_LEGACY)

Arrays.asList(new Date(1549971074828L), Date.from(Instant.parse("2019-02-12T11:31:14.828123Z")), Instant.ofEpochSecond(86400))

Arrays.asList(LocalDate.of(2024, Month.JANUARY, 31).plusMonths(1), LocalDate.parse("2024-03-01").minusDays(1), LocalDateTime.of(2024, 1, 5, 10, 30))

Arrays.asList(LocalDate.of(2024, 1, 5).atStartOfDay(ZoneOffset.ofHours(2)).toInstant(), LocalDateTime.parse("2024-01-05T10:00").toInstant(ZoneOffset.UTC))

Arrays.asList(ZonedDateTime.of(2024, 1, 5, 1, 0, 0, 0, ZoneId.of("UTC")).toInstant(), OffsetDateTime.parse("2024-01-05T10:00:00-05:00").plusHours(2).toInstant())

Instant.now().minus(Duration.ofDays(7))

new Date(System.currentTimeMillis() - TimeUnit.HOURS.toMillis(3))

new SimpleDateFormat("yyyy-MM-dd'T'HH:mm:ssX").parse("2024-01-05T10:00:00Z")

Arrays.asList(new MinKey(), new Code("f()"), new BsonRegularExpression("a", "xi"), Instant.EPOCH.plus(2, ChronoUnit.HOURS).toEpochMilli())
`,
).map((text) => ({
  ...text,
  statements: `db.getCollection("values").insertOne(new Document("_id", 1).append("v", ${text.statements}));`,
}));

const updates = texts(
  'updates',
  String.raw`
set("status", "B")

combine(set("a", 1), inc("qty", 2L), set("b", 2), unset("extra"), mul("n", 1.5))

Updates.combine(List.of(Updates.min("qty", 1), Updates.max("top", 9), rename("item", "name")))

combine(push("tags", "new"), addToSet("more", 1), setOnInsert("at", 0))

pushEach("tags", List.of("a", "b"), new PushOptions().slice(-2).sort(1).position(0))

pushEach("parts", List.of(new Document("n", 1)), new PushOptions().sortDocument(descending("n")))

addEachToSet("tags", Arrays.asList("red", "pink"))

combine(pull("tags", "red"), popFirst("a"), popLast("b"), pullAll("c", List.of(1)))

pullByFilter(in("tags", "red", "blue"))

combine(bitwiseOr("qty", 1), bitwiseAnd("n", 3L), bitwiseXor("m", 2))

Updates.setOnInsert(new Document("a", 1).append("b", 2))

List.of(Aggregates.set(new Field<>("twice", new Document("$multiply", List.of("$qty", 2)))), Aggregates.unset("extra"))

Document.parse("{$set: {'size.h': 14}}")
`,
).map((text) => ({
  ...text,
  statements: `db.getCollection("orders").updateMany(eq("status", "A"), ${text.statements});`,
}));

const stages = texts(
  'stages',
  String.raw`
match(eq("status", "A")), sort(orderBy(descending("qty"), ascending("item", "_id"))), skip(1), limit(2)

group("$status", sum("n", 1), avg("mean", "$qty"), max("most", "$qty"), min("least", "$qty"), push("all", "$item"), addToSet("kinds", "$item"))

group(null, first("a", "$item"), last("z", "$item"), stdDevPop("d", "$qty"), mergeObjects("m", "$size"))

group("$status", topN("best", descending("qty"), "$item", 2), bottom("worst", descending("qty"), "$item"), firstN("two", "$item", 2), maxN("high", "$qty", 1))

group("$status", percentile("p", "$qty", List.of(0.5), QuantileMethod.approximate()), median("m", "$qty", QuantileMethod.approximate()))

group("$status", accumulator("n", "function() { return 0 }", "function(s) { return s + 1 }", "function(a, b) { return a + b }"))

project(fields(include("item", "qty"), excludeId(), computed("n", "$qty"))), sortByCount("$item")

unwind("$tags"), count(), addFields(new Field<>("a", 1), new Field<>("b", "$count"))

unwind("$tags", new UnwindOptions().includeArrayIndex("i").preserveNullAndEmptyArrays(true)), count("n")

lookup("orders", "status", "status", "same"), replaceRoot(new Document("n", new Document("$size", "$same")))

lookup("orders", List.of(new Variable<>("s", "$status")), List.of(match(expr(new Document("$eq", List.of("$status", "$$s"))))), "same")

lookup("orders", List.of(limit(1)), "one"), replaceWith(new Document("a", "$one"))

graphLookup("orders", "$qty", "qty", "_id", "chain", new GraphLookupOptions().depthField("d").maxDepth(2).restrictSearchWithMatch(eq("status", "A")))

facet(new Facet("a", match(eq("status", "A")), count()), new Facet("b", List.of(sample(1))))

bucket("$qty", List.of(0, 10, 20), new BucketOptions().output(sum("n", 1), max("m", "$qty")).defaultBucket("more"))

bucketAuto("$qty", 2, new BucketAutoOptions().granularity(BucketGranularity.POWERSOF2).output(sum("n", 1)))

unionWith("orders", List.of(match(eq(1)))), Aggregates.unset("a", "b"), Aggregates.set(new Field<>("c", 1L))

geoNear(new Point(new Position(1, 2)), "far", GeoNearOptions.geoNearOptions().maxDistance(5).spherical())
`,
).map((text) => ({
  ...text,
  statements: `db.getCollection("orders").aggregate(Arrays.asList(${text.statements}))${ALL}`,
}));

const calls = texts(
  'calls',
  String.raw`
orders.find(and(eq("status", "A"), gte("qty", 2L))).sort(descending("at")).limit(5).forEach(doc -> System.out.println(doc.toJson()));

Document doc = orders.find(eq("item", "pen")).projection(fields(include("item"), slice("tags", 1), excludeId())).first();

orders.find().filter(gt("qty", 1)).projection(Projections.elemMatch("tags", new Document("$eq", "red"))).skip(1).batchSize(10).into(new ArrayList<>());

orders.find().hintString("qty_1").maxTime(2, TimeUnit.SECONDS).comment("why").allowDiskUse(true).showRecordId(true).into(new ArrayList<>());

orders.find(eq("item", "PEN")).collation(Collation.builder().locale("en").collationStrength(CollationStrength.SECONDARY).build()).first();

FindIterable<Document> found = orders.find(eq("status", "A"));
found.sort(ascending("qty"));
found.limit(2);
for (Document order : found) System.out.println(order);

System.out.println(orders.countDocuments(eq("status", "A"), new CountOptions().skip(1).limit(5)));

long all = orders.estimatedDocumentCount();

List<String> items = orders.distinct("item", String.class).filter(gt("qty", 2)).into(new ArrayList<>());

for (String status : orders.distinct("status", lt("qty", 20), String.class)) orders.countDocuments(eq("status", status));

Document plan = orders.find(eq("qty", 2)).explain(ExplainVerbosity.QUERY_PLANNER);

orders.aggregate(List.of(match(eq("status", "A")), out("copies"))).toCollection();

orders.aggregate(List.of(merge(new MongoNamespace("shop", "copies"), new MergeOptions().whenNotMatched(MergeOptions.WhenNotMatched.INSERT).uniqueIdentifier("_id").whenMatched(MergeOptions.WhenMatched.KEEP_EXISTING)))).toCollection();

Document top = orders.aggregate(List.of(sort(descending("qty")))).allowDiskUse(true).first();

InsertOneResult result = orders.insertOne(new Document("item", "ink"));
orders.deleteOne(eq("_id", result.getInsertedId().asObjectId().getValue()));

Document ink = new Document("item", "ink");
orders.insertOne(ink);
orders.updateOne(eq(ink.getObjectId("_id")), set("qty", 1));

orders.insertMany(List.of(new Document("_id", 8), new Document("_id", 9)), new InsertManyOptions().ordered(false));

UpdateOptions options = new UpdateOptions();
options.upsert(true);
orders.updateOne(eq("_id", 9), inc("qty", 1), options);

orders.updateOne(eq(1), set("tags.$[t]", "pink"), new UpdateOptions().arrayFilters(List.of(eq("t", "red"))).hint(ascending("_id")));

orders.replaceOne(eq(9), new Document("item", "ink"), new ReplaceOptions().upsert(true));

orders.deleteMany(lt("qty", 8), new DeleteOptions().comment("old"));

orders.findOneAndUpdate(eq("status", "A"), inc("qty", -1), new FindOneAndUpdateOptions().sort(ascending("qty")).returnDocument(ReturnDocument.AFTER));

orders.findOneAndReplace(eq(1), new Document("item", "ink"), new FindOneAndReplaceOptions().projection(include("item")));

orders.findOneAndDelete(eq("status", "D"));

orders.bulkWrite(Arrays.asList(
    new InsertOneModel<>(new Document("_id", 7)),
    new UpdateManyModel<Document>(eq("status", "A"), set("seen", true), new UpdateOptions().upsert(true)),
    new ReplaceOneModel<>(eq(2), new Document("item", "ink")),
    new DeleteOneModel<>(eq(4))), new BulkWriteOptions().ordered(true));

String name = orders.createIndex(compoundIndex(descending("at"), Indexes.text("item")), new IndexOptions().name("both").defaultLanguage("french"));

orders.createIndex(Indexes.ascending("at"), new IndexOptions().expireAfter(10000L, TimeUnit.DAYS).partialFilterExpression(exists("gone")));

orders.createIndexes(List.of(new IndexModel(hashed("item")), new IndexModel(geo2dsphere("area"), new IndexOptions().sparse(true))));

orders.dropIndex("qty_1");

orders.dropIndexes();

orders.listIndexes().forEach(System.out::println);

orders.renameCollection(new MongoNamespace(db.getName(), "sales"), new RenameCollectionOptions().dropTarget(true));

orders.drop();

db.createCollection("log", new CreateCollectionOptions().capped(true).sizeInBytes(4096).maxDocuments(10));

db.createCollection("people", new CreateCollectionOptions().validationOptions(new ValidationOptions().validator(exists("name")).validationLevel(ValidationLevel.MODERATE)));

db.createCollection("readings", new CreateCollectionOptions().timeSeriesOptions(new TimeSeriesOptions("at").granularity(TimeSeriesGranularity.MINUTES).metaField("sensor")));

db.createView("open", "orders", List.of(match(eq("status", "A"))));

if (!db.listCollectionNames().into(new ArrayList<>()).contains("log")) db.createCollection("log");

Document reply = db.runCommand(new BsonDocument("count", new BsonString("orders")));

orders.withWriteConcern(WriteConcern.MAJORITY.withWTimeout(2, TimeUnit.SECONDS)).deleteOne(eq(1));

orders.withReadConcern(ReadConcern.MAJORITY).withReadPreference(ReadPreference.secondaryPreferred()).countDocuments();

try (ClientSession session = client.startSession()) {
    session.withTransaction(() -> {
        orders.updateOne(session, eq(1), inc("qty", -1));
        return orders.insertOne(session, new Document("_id", 8));
    }, TransactionOptions.builder().writeConcern(WriteConcern.MAJORITY).build());
}

ClientSession session = client.startSession();
try {
    session.startTransaction();
    orders.deleteOne(session, eq(1));
    session.commitTransaction();
} catch (MongoException e) {
    session.abortTransaction();
} finally {
    session.close();
}
`,
).map((text) => ({
  ...text,
  statements: `MongoCollection<Document> orders = db.getCollection("orders");\n${text.statements}`,
}));

const code = texts(
  'code',
  String.raw`
long least = 5;
double most = 20;
var step = 1L;
step = 2;
orders.countDocuments(and(gt("qty", least), lt("qty", most), ne("qty", step)));

Document filter = new Document();
filter.put("status", "A");
filter.append("qty", 10).append("item", "pen");
filter.remove("qty");
orders.deleteMany(filter);

List<Bson> pipeline = new ArrayList<>();
pipeline.add(match(eq("status", "A")));
if (orders.countDocuments() > 2) pipeline.add(limit(2));
orders.aggregate(pipeline).into(new ArrayList<>());

List<Bson> changes = new ArrayList<>();
changes.add(set("a", 1));
changes.add(set("b", 2));
orders.updateOne(eq(1), combine(changes));

Bson match = match(eq("status", "A"));
Bson limit = limit(1);
orders.aggregate(Arrays.asList(match, limit)).forEach(d -> System.out.println(d.get("item")));

try (MongoCursor<Document> cursor = orders.find().iterator()) {
    while (cursor.hasNext()) {
        Document order = cursor.next();
        orders.updateOne(eq("_id", order.get("_id")), set("half", order.getInteger("qty") / 2));
    }
}

List<WriteModel<Document>> writes = new ArrayList<>();
for (Document order : orders.find(eq("status", "A"))) {
    if (order.getString("item").startsWith("p")) writes.add(new DeleteOneModel<>(eq("_id", order.get("_id"))));
}
if (!writes.isEmpty()) orders.bulkWrite(writes);

List<Document> batch = new ArrayList<>();
for (int i = 10; i < 13; i++) batch.add(new Document("_id", i).append("name", "n" + i).append("big", i * 2L).append("part", i / 4.0));
orders.insertMany(batch);

long total = 0;
for (String status : List.of("A", "D")) total += orders.countDocuments(eq("status", status));
orders.insertOne(new Document("_id", 9).append("total", total).append("small", (int) total));

List<Object> ids = orders.find(eq("status", "A")).into(new ArrayList<>()).stream().map(d -> d.get("_id")).collect(Collectors.toList());
orders.deleteMany(in("_id", ids));

Document found = orders.find(eq(99)).first();
if (found == null) orders.insertOne(new Document("_id", 99));
else orders.deleteOne(eq(99));

try {
    orders.insertOne(new Document("_id", 1));
} catch (MongoException e) {
    if (e.getCode() != 11000) throw e;
    orders.deleteOne(eq(1));
}

for (Document order : orders.find()) {
    switch (order.getString("status")) {
        case "A" -> orders.updateOne(eq("_id", order.get("_id")), set("open", true));
        default -> orders.deleteOne(eq("_id", order.get("_id")));
    }
}

UpdateResult result = orders.updateMany(eq("status", "A"), set("a", 1));
orders.insertOne(new Document("_id", 9).append("changed", result.getModifiedCount()));

orders.find().forEach(new Consumer<Document>() {
    @Override public void accept(Document order) { orders.countDocuments(eq("qty", order.get("qty"))); }
});

static Bson open(long least) { return and(eq("status", "A"), gte("qty", least)); }
---
orders.deleteMany(open(10));

static final String STATUS = "status";
static long count(MongoCollection<Document> collection, String status) { return collection.countDocuments(eq(STATUS, status)); }
---
System.out.println(count(orders, "A") + count(orders, "D"));

static class Orders {
    private final MongoCollection<Document> collection;
    Orders(MongoDatabase database) { collection = database.getCollection("orders"); }
    void remove(int id) { collection.deleteOne(eq(id)); }
    void remove(String item) { this.collection.deleteOne(eq("item", item)); }
}
---
Orders repository = new Orders(db);
repository.remove(1);
repository.remove("Pad");

enum Status { A, D }
---
orders.deleteMany(or(eq("status", Status.D), eq("was", Status.A.name())));

public record Line(String item, @BsonProperty("n") long count, @BsonId int number, Double price) {}
---
db.getCollection("lines", Line.class).insertOne(new Line("ink", 2, 7, null));

public record Order(@BsonId int id, String item, @BsonProperty("qty") int quantity) {}
---
for (Order order : db.getCollection("orders", Order.class).find()) orders.countDocuments(and(eq("item", order.item()), eq("qty", order.quantity())));

public static class Person {
    private ObjectId id;
    private String name;
    @BsonProperty("years") private int age;
    private String secret = "x";
    public Person() {}
    public Person(String name) { this.name = name; }
    public ObjectId getId() { return id; }
    public void setId(ObjectId id) { this.id = id; }
    public String getName() { return name; }
    public int getAge() { return age; }
    public void setAge(int age) { this.age = age; }
}
---
CodecRegistry registry = CodecRegistries.fromRegistries(MongoClientSettings.getDefaultCodecRegistry(), CodecRegistries.fromProviders(PojoCodecProvider.builder().automatic(true).build()));
MongoCollection<Person> people = db.getCollection("people", Person.class).withCodecRegistry(registry);
Person ada = new Person("Ada");
people.insertOne(ada);
ada.setAge(36);
people.replaceOne(eq("_id", ada.getId()), ada);
! assumed-mapping

List<String> items = new ArrayList<>(List.of("pen"));
List<String> more = items.stream().collect(Collectors.toList());
more.add("Pad");
Document filter = new Document("status", "A");
BsonDocument copy = filter.toBsonDocument();
copy.put("qty", new BsonInt32(2));
db.getCollection("orders").deleteMany(and(filter, in("item", items)));

char letter = 'a';
int code = letter;
byte small = 127;
small++;
db.getCollection("orders").deleteOne(new Document("code", code).append("small", small).append("text", "\u00a0a\1".trim().toUpperCase(Locale.ROOT)));

Optional<String> none = Optional.empty();
Optional<String> blank = Optional.of("");
db.getCollection("orders").deleteOne(new Document("a", blank.isEmpty()).append("b", none.map(String::trim).orElse("c")).append("d", blank.get().isEmpty()));

Document wanted = new Document("item", "pen").append("qty", 2L);
for (Map.Entry<String, Object> entry : wanted.entrySet()) db.getCollection("orders").deleteOne(eq(entry.getKey(), entry.getValue()));

int kind = 2;
db.getCollection("orders").deleteOne(eq("qty", switch (kind) { case 1: yield 5; default: yield 7; }));

List<Bson> updates = new ArrayList<>(List.of(set("a", 1), inc("n", 2L)));
if (orders.countDocuments() > 0) updates.add(set("b", "c"));
if (orders.countDocuments() < 0) updates.add(unset("qty"));
updates.add(set("a", 3));
orders.updateMany(eq("status", "A"), combine(updates));
`,
).map((text) => ({
  ...text,
  statements: `MongoCollection<Document> orders = db.getCollection("orders");\n${text.statements}`,
}));

const PACKAGES =
  'com.mongodb com.mongodb.client com.mongodb.client.model com.mongodb.client.model.geojson com.mongodb.client.result com.mongodb.client.model.densify com.mongodb.client.model.fill com.mongodb.client.model.search java.math java.nio.charset java.text java.time java.time.temporal java.util java.util.concurrent java.util.function java.util.regex java.util.stream org.bson org.bson.codecs.configuration org.bson.codecs.pojo org.bson.codecs.pojo.annotations org.bson.conversions org.bson.types';

/** Where two builders share a name, these are the ones that the texts mean by it. */
const staticImports = (name: string): string[] => [
  ...['Filters', 'Sorts', 'Projections'].map((builder) => `${builder}.*`),
  ...(/stages/.test(name)
    ? ['Aggregates.*', 'Accumulators.*']
    : ['Updates.*', ...'match limit sort out merge'.split(' ').map((stage) => `Aggregates.${stage}`)]),
  ...'compoundIndex hashed geo2dsphere'.split(' ').map((index) => `Indexes.${index}`),
  'Filters.elemMatch',
];

export const java: InputSuite = {
  title: 'Java',
  language: 'java',
  texts: [...filters, ...values, ...updates, ...stages, ...newerStages, ...calls, ...code],
  program: ({ name, declarations, statements }) => `${PACKAGES.split(' ')
    .map((each) => `import ${each}.*;`)
    .join('\n')}
import com.mongodb.client.MongoClient;
${staticImports(name)
  .map((each) => `import static com.mongodb.client.model.${each};`)
  .join('\n')}

public class Main {
${declarations}
    public static void main(String[] args) throws Exception {
        try (MongoClient client = MongoClients.create(System.getenv("MONGODB_URI"))) {
            MongoDatabase db = client.getDatabase("shop");
${statements}
        }
    }
}`,
};
