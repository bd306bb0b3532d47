import { texts } from './texts';

export const ORDER = `@TypeAlias("order") @org.springframework.data.mongodb.core.mapping.Document("orders")
class Purchase {
    @Id String id;
    @Field("item") String name;
    int qty;
    String status;
    @Field(targetType = FieldType.OBJECT_ID) String owner;
    @Field("ls") List<Line> lines;
    Purchase() {}
    Purchase(String id, String name, int qty) { this.id = id; this.name = name; this.qty = qty; }
    String getId() { return id; }
    String getName() { return name; }
    void setStatus(String status) { this.status = status; }
}
class Line { String id; @Field("n") int count; Line(String id, int count) { this.id = id; this.count = count; } }`;

/** Texts that use the classes above. */
export const withOrder = (topic: string, all: string) =>
  texts(topic, all).map((text) => ({ ...text, declarations: `${ORDER}\n${text.declarations}` }));

export const HEX = '"660000000000000000000001"';
export const IN_ORDERS = 'Document.class, "orders"';

/** Values that are known only at run time: the first is 4, the second 0, and the last is null. */
export const COUNTS = `long all = template.count(new Query(), "orders");
long none = template.count(query(where("qty").is(-1)), "orders");
String missing = System.getenv("NO_SUCH_VARIABLE");`;

const criteria = texts(
  'criteria',
  String.raw`
where("status").is("A")

Criteria.where("qty").gte(2).lt(25L).and("status").ne("D")

where("qty").gt(1.5).lte(10).and("extra").exists(true)

new Criteria("item").in("pen", "Pad")

where("item").nin(List.of("pen")).and("tags").all("red", "blue")

where("qty").in(new Integer[] {2, 7})

where("extra").isNull().and("price").isNullValue()

where("qty").mod(5, 0).and("tags").size(2).and("item").type(2)

where("qty").not().gt(5)

where("qty").ne(3).not().in(1, 2)

where("item").regex("^p")

where("item").regex("^P.*", "i")

where("item").not().regex(Pattern.compile("^p", Pattern.CASE_INSENSITIVE | Pattern.MULTILINE))

where("item").regex(".*" + Pattern.quote("e.") + ".*", "si")

where("tags").elemMatch(new Criteria().gt("b").lt("s"))

where("lines").elemMatch(where("a").is(1).and("b").gt(2))

new Criteria().orOperator(where("qty").lt(5), where("status").is("D"))

where("status").is("A").andOperator(where("qty").gt(1), where("qty").lt(20))

new Criteria().norOperator(Arrays.asList(where("qty").is(2), where("item").is("pen")))

new Criteria().andOperator(new Criteria().orOperator(where("a").is(1), where("b").is(2)), where("c").exists(false)).and("d").is(null)

where("qty").bits().allSet(2).and("_id").bits().anyClear(List.of(0, 1))

where("qty").bits().anySet("AQ==").and("extra").bits().allClear(1)

where("_id").is(${HEX})

where("_id").in(${HEX}, "other").and("owner").is(${HEX})

where("_id").gt(${HEX}).ne("x")

where("id").is(${HEX})

where("at").gte(LocalDate.of(2024, 1, 1)).lt(Instant.parse("2024-02-01T00:00:00Z"))

where("at").lt(LocalDateTime.of(2024, 1, 6, 9, 30)).and("price").is(new Decimal128(new BigDecimal("1.10")))

where("price").gte(new BigDecimal("1.10"))

where("size").is(new Document("h", 1).append("w", 2.0))

where("spot").within(new Circle(1, 2, 0.5))

where("spot").withinSphere(new Circle(new Point(1, 2), 0.1))

where("spot").within(new Box(new Point(0, 0), new Point(1, 2.5)))

where("spot").near(new Point(1, 2)).maxDistance(3)

where("spot").nearSphere(new GeoJsonPoint(1, 2)).minDistance(1).maxDistance(300)

where("area").intersects(new GeoJsonLineString(new Point(0, 0), new Point(1, 1)))

where("spot").within(new GeoJsonPolygon(new Point(0, 0), new Point(1, 0), new Point(1, 1), new Point(0, 0)))

Criteria.expr(ComparisonOperators.valueOf("qty").greaterThan("_id"))

new Criteria().sampleRate(1)

TextCriteria.forDefaultLanguage().matchingAny("pen", "pad").notMatching("ink").matchingPhrase("a b")

TextCriteria.forLanguage("en").matching("pen").caseSensitive(true).diacriticSensitive(false)
`,
).map((text) => ({ ...text, statements: `template.find(new Query(${text.statements}), ${IN_ORDERS});` }));

const queries = texts(
  'queries',
  String.raw`
Query query = Query.query(where("status").is("A")).skip(1).limit(2).with(Sort.by("qty"));

Query query = new Query().with(Sort.by(Sort.Direction.DESC, "qty", "item")).with(Sort.by("at").ascending());

Query query = new Query().with(Sort.by(Sort.Order.desc("qty"), Sort.Order.asc("item")).and(Sort.by("at").descending()));

Query query = new Query().with(Sort.by(List.of(new Sort.Order(Direction.fromString("desc"), "qty")))).limit(0);

Query query = new Query().with(PageRequest.of(1, 2));

Query query = new Query().with(PageRequest.of(0, 3, Sort.by("qty").descending()));

Query query = new Query().with(PageRequest.of(2, 1, Direction.ASC, "item")).with(Sort.unsorted());

Query query = new Query().with(Pageable.ofSize(2)).with(Pageable.unpaged());

Query query = new Query();
query.addCriteria(where("status").is("A"));
query.addCriteria(where("qty").gt(5));
query.fields().include("item").exclude("_id");

Query query = new Query();
query.fields().slice("tags", 1).elemMatch("lines", where("a").is(1));

Query query = query(where("tags").is("red"));
query.fields().position("tags", 1);

Query query = new Query().withHint("qty_1").comment("why").maxTimeMsec(500).cursorBatchSize(3).allowDiskUse(true);

Query query = new Query().withHint("{ qty: 1 }").maxTime(Duration.ofSeconds(2)).noCursorTimeout().partialResults().limit(Limit.of(2));

Query query = new Query().collation(Collation.of("en").strength(Collation.ComparisonLevel.secondary()).numericOrderingEnabled());

Query query = new Query().collation(Collation.of(Locale.FRENCH).strength(1).caseLevel(true).alternate("shifted"));

Query query = new Query().withReadConcern(com.mongodb.ReadConcern.MAJORITY).allowSecondaryReads();

Query query = new BasicQuery("{ qty: { $lt: 20 }, 'size.h': null }", "{ item: 1 }");

Query query = new BasicQuery(new Document("status", "A")).addCriteria(where("status").is("D")).limit(1);

Query base = query(where("status").is("A")).limit(1).skip(1).comment("c");
Query query = Query.of(base).limit(-1).skip(-1);

Query query = TextQuery.queryText(TextCriteria.forDefaultLanguage().matching("pen")).sortByScore();

Criteria criteria = new Criteria();
criteria.and("status").is("A");
criteria.and("qty").gt(2);
Query query = new Query(criteria);
`,
).map((text) => ({ ...text, statements: `${text.statements}\ntemplate.find(query, ${IN_ORDERS});` }));

const conditions = withOrder(
  'conditions',
  String.raw`
Query query = new Query();
if (all > 0) query.addCriteria(where("name").is("pen"));
if (none > 0) query.addCriteria(where("qty").gt(1));
if (missing != null) query.addCriteria(where("status").is(missing));
template.remove(query, Purchase.class);

List<Criteria> parts = new ArrayList<>();
if (all > 0) parts.add(where("name").regex("^p"));
if (none > 0) parts.add(where("qty").gt(1));
parts.add(where("id").ne(${HEX}));
Query query = new Query();
if (!parts.isEmpty()) query.addCriteria(new Criteria().andOperator(parts.toArray(new Criteria[0])));
template.count(query, Purchase.class);

List<Criteria> parts = new ArrayList<>();
for (Purchase each : template.findAll(Purchase.class)) parts.add(where("name").is(each.getName()));
template.remove(query(new Criteria().orOperator(parts)), Purchase.class);

Criteria criteria = where("status").is("A");
if (all > 0) criteria.and("qty").gte(2).lt(20);
if (none > 0) criteria.and("name").is("x");
template.remove(new Query(criteria), Purchase.class);

Criteria criteria = new Criteria();
if (all > 0) criteria = criteria.and("name").is("pen");
if (none > 0) criteria = criteria.and("qty").is(1);
template.remove(new Query(criteria).addCriteria(where("status").is("A")), Purchase.class);

Criteria range = where("qty");
if (all > 0) range.gte(5);
if (none > 0) range.lte(8);
Query query = query(where("status").is("A"));
if (all > 1) query.addCriteria(range);
template.remove(query, Purchase.class);

Criteria criteria;
if (none > 0) criteria = where("name").is("pen");
else criteria = where("name").is("Pad");
criteria.and("qty").gt(1);
if (all > 0) criteria.orOperator(where("name").ne("a"), where("name").ne("b"));
template.remove(query(criteria), Purchase.class);

template.remove(query(all > 0 ? where("name").is("pen") : where("qty").is(2)), Purchase.class);

Update update = new Update().set("status", "B");
if (all > 0) update.set("name", "ink");
if (none > 0) update.set("qty", 0);
if (all > 1) update.inc("visits", 1);
if (all > 2) update.inc("turns", 2);
if (none > 0) update.unset("extra");
template.updateFirst(query(where("qty").is(10)), update, Purchase.class);

Update update = new Update();
for (String key : template.findDistinct(new Query(), "status", "orders", String.class)) update.set(key, all);
template.updateMulti(new Query(), update, "orders");
! assumed-mapping assumed-type

Query query = new Query();
if (all > 0) query.limit(2);
if (none > 0) query.skip(1);
if (all > 1) query.with(Sort.by("name").descending());
if (none > 0) query.fields().include("qty");
template.find(query, Purchase.class);

Sort sort = none > 0 ? Sort.by("name").ascending() : Sort.by("name").descending();
template.find(new Query().with(PageRequest.of((int) none + 1, (int) all, sort)), Purchase.class);

template.find(new Query().with(Sort.by(all > 0 ? Direction.DESC : Direction.ASC, "name")), Purchase.class);

Query query = new Query();
if (all > 0) query.addCriteria(where("status").is("A"));
long total = template.count(query, Purchase.class);
query.with(PageRequest.of(0, 2));
if (total > 0) template.find(query, Purchase.class);

String id = "66000000000000000000000" + all;
String other = "x" + all;
template.findById(id, Purchase.class);
template.remove(query(where("id").in(id, other).and("owner").is(id)), Purchase.class);

List<String> ids = new ArrayList<>();
ids.add("66000000000000000000000" + all);
if (all > 0) ids.add("short");
template.remove(query(where("id").in(ids)), Purchase.class);

List<AggregationOperation> stages = new ArrayList<>();
if (all > 0) stages.add(match(where("name").is("pen")));
if (none > 0) stages.add(limit(1));
stages.add(sort(Direction.DESC, "name"));
template.aggregate(newAggregation(stages), Purchase.class, Document.class);

BulkOperations bulk = template.bulkOps(BulkMode.UNORDERED, Purchase.class);
for (Purchase each : template.findAll(Purchase.class)) {
    bulk.updateOne(query(where("name").is(each.getName())), Update.update("status", "S"));
}
bulk.execute();

List<Criteria> parts = new ArrayList<>();
if (StringUtils.hasText(missing)) parts.add(where("status").is(missing));
if (StringUtils.hasText(" " + all)) parts.add(where("qty").gt(2));
if (!ObjectUtils.isEmpty(none) && !StringUtils.hasLength(missing)) parts.add(where("qty").lt(20));
if (("A" + none).equalsIgnoreCase("a0")) parts.add(where("status").is("A"));
if (!CollectionUtils.isEmpty(parts)) template.remove(query(new Criteria().andOperator(parts.toArray(Criteria[]::new))), Purchase.class);

List<Criteria> parts = new ArrayList<>();
if (all > 0) parts.add(where("name").ne("pen"));
Query query = query(new Criteria().andOperator(parts.toArray(new Criteria[parts.size()])));
Pageable pageable = PageRequest.of(1, 2, Sort.by("name"));
long total = template.count(Query.of(query).limit(-1).skip(-1), Purchase.class);
Page<Purchase> page = new PageImpl<>(template.find(query.with(pageable), Purchase.class), pageable, total);
! lossy-output

Update update = new Update();
template.findById(4, Document.class, "orders").forEach((key, value) -> { if (!key.equals("_id")) update.set(key, value); });
Query query = new Query();
if (all > 0) query = query(where("qty").gt(2));
query.addCriteria(where("status").is("A"));
template.updateMulti(query, update, "orders");
! assumed-mapping

class Queries { static Query active() { return query(where("status").is("A")); } static Criteria named(String name) { return where("name").is(name); } }
---
template.find(Queries.active().limit(1), Purchase.class);
template.remove(query(Queries.named("pen").and("qty").gt(1)), Purchase.class);

class Narrowing { static void narrow(Query query, long least) { if (least > 0) query.addCriteria(where("qty").gte(least)); } }
---
Query query = new Query().limit(3);
Narrowing.narrow(query, all);
template.find(query, Purchase.class);
`,
).map((text) => ({ ...text, statements: `${COUNTS}\n${text.statements}` }));

export const springQueries = [...criteria, ...queries, ...conditions];
