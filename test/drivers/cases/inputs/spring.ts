import { buildingWith, importsOf, SPRING_DATA } from './jars';
import { springPipelines } from './spring-pipelines';
import { HEX, IN_ORDERS, springQueries, withOrder } from './spring-queries';
import { texts, type InputSuite } from './texts';

const updates = texts(
  'updates',
  String.raw`
Update.update("status", "B").set("size.h", 2L).unset("extra").set("none", null)

new Update().inc("qty", 2).inc("visits").multiply("rate", 2).min("low", 1).max("high", 2.5)

new Update().setOnInsert("a", 1).currentDate("b").rename("extra", "more")

new Update().push("tags", "x").addToSet("sizes", 1).pop("a", Update.Position.FIRST).pop("b", Update.Position.LAST)

new Update().push("tags").atPosition(Update.Position.FIRST).slice(3).sort(Direction.DESC).each("a", "b")

new Update().push("lines").sort(Sort.by("n")).atPosition(1).each(List.of(new Document("n", 1))).push("more").atPosition(Update.Position.LAST).value(1)

new Update().addToSet("tags").each("a", "red").addToSet("more").value(2)

new Update().pull("tags", "red").pullAll("sizes", new Object[] {1, 2}).pull("lines", query(where("n").gt(1)))

new Update().bitwise("qty").and(6L).bitwise("flags").or(1L).bitwise("other").xor(2L)

new Update().set("tags.$[t]", "pink").filterArray(where("t").is("red")).set("tags.$[u]", "sky").filterArray("u", "blue")

Update.fromDocument(new Document("$set", new Document("a", 1))).set("b", 2)

new BasicUpdate("{ $inc: { qty: 1 } }")
`,
).map((text) => ({
  ...text,
  statements: `template.updateFirst(query(where("item").is("pen")), ${text.statements}, "orders");`,
}));

const PEN = 'query(where("name").is("pen"))';
const SET = 'Update.update("name", "ink")';

const calls = withOrder(
  'calls',
  String.raw`
template.find(query(where("id").is(${HEX}).and("name").in("pen").and("owner").in(${HEX}).and("lines.0.count").gt(1).and("other.id").is(${HEX})), Purchase.class);

template.find(query(where("lines").elemMatch(where("id").is(${HEX}).and("count").gt(1)).and("lines.id").ne(${HEX})), Purchase.class);

Query query = new Query().with(Sort.by("name", "id"));
query.fields().include("name");
template.findOne(query, Purchase.class);

BasicQuery query = new BasicQuery(new Document("_id", new org.bson.BsonString(${HEX})));
query.setSortObject(new Document("name", -1));
template.find(query, Purchase.class);

Document added = template.insert(new Document("name", "ink"), "names");
template.remove(query(where("owner").is(added.get("_id"))), "names");

template.findOne(${PEN}, Purchase.class);
template.findAll(Purchase.class, "copy");
template.findById(2, ${IN_ORDERS});
template.findById(${HEX}, Purchase.class);

template.count(${PEN}.skip(1).limit(2).withHint("qty_1").comment("c"), Purchase.class);
template.estimatedCount(Purchase.class);

if (template.exists(${PEN}, Purchase.class)) template.dropCollection("orders");

template.findDistinct(${PEN}, "name", Purchase.class, String.class);
template.findDistinct("status", Purchase.class, String.class);

template.stream(${PEN}, Purchase.class).forEach(each -> template.insert(new Document("name", each.getName()), "names"));

template.updateFirst(query(where("qty").is(-1)), new Update().currentTimestamp("at"), Purchase.class);

UpdateResult result = template.updateMulti(query(where("status").is("A")), ${SET}.set("lines.$[].count", 1).set("owner", ${HEX}), Purchase.class);

template.upsert(query(where("id").is(${HEX})).collation(Collation.of("en")), ${SET}.push("lines", new Line("a", 1)), Purchase.class);

template.findAndModify(${PEN}.with(Sort.by("name")), ${SET}, FindAndModifyOptions.options().returnNew(true).upsert(true), Purchase.class);
template.findAndModify(${PEN}, ${SET}, Purchase.class, "orders");

template.findAndReplace(${PEN}, new Purchase(null, "ink", 1), FindAndReplaceOptions.options().returnNew().upsert());

template.replace(${PEN}, new Purchase(null, "ink", 1), ReplaceOptions.replaceOptions().upsert());

template.findAndRemove(${PEN}.with(Sort.by("qty")), Purchase.class);
template.remove(query(where("status").is("D")), "orders");

Purchase purchase = new Purchase(null, "ink", 1);
purchase.owner = ${HEX};
purchase.lines = List.of(new Line(${HEX}, 2));
template.insert(purchase);
template.updateFirst(query(where("id").is(purchase.getId())), Update.update("status", "N"), Purchase.class);

Purchase purchase = new Purchase(${HEX}, "ink", 1);
template.save(purchase);
purchase.setStatus("B");
template.save(purchase, "copy");
template.remove(purchase);

template.save(new Purchase(null, "ink", 1));
template.save(new Document("_id", 1).append("item", "ink"), "orders");
template.save(new Document("_id", ${HEX}), "orders");
template.insert(new Document("_id", ${HEX}), "copy");

template.insertAll(List.of(new Purchase("a", "ink", 1), new Purchase(null, "nib", 2)));
template.insert(Arrays.asList(new Document("a", 1)), "copy");

enum Level { LOW, HIGH }
class Base { Date made = new Date(0); }
@TypeAlias("note") class StickyNote extends Base { Level level = Level.HIGH; @Version Long version; @MongoId String key = ${HEX}; @Transient int skipped; }
---
template.save(new StickyNote());
template.updateFirst(query(where("key").is(${HEX}).and("level").is(Level.HIGH)), new Update().set("level", Level.LOW), StickyNote.class);

@TypeAlias("tag") @org.springframework.data.mongodb.core.mapping.Document(collection = "tags", collation = "en") record Tag(@Id Long number, String label) {}
---
template.insert(new Tag(1L, "a"));
template.remove(query(where("number").is(1L)), Tag.class);
template.indexOps(Tag.class).createIndex(new Index("label", Direction.ASC));

template.query(Purchase.class).matching(where("name").is("pen")).all();
template.query(Purchase.class).inCollection("copy").matching(${PEN}).first();
template.query(Purchase.class).count();
template.query(Purchase.class).matching(${PEN}).exists();
template.query(Purchase.class).distinct("name").as(String.class).all();

template.query(Purchase.class).matching(${PEN}).oneValue();
! lossy-output

template.update(Purchase.class).matching(${PEN}).apply(${SET}).first();
template.update(Purchase.class).apply(new Update().inc("qty", 1)).all();
template.update(Purchase.class).matching(${PEN}).apply(${SET}).upsert();

template.update(Purchase.class).matching(${PEN}).apply(${SET}).withOptions(new FindAndModifyOptions().returnNew(true)).findAndModifyValue();
template.update(Purchase.class).matching(where("qty").is(2)).replaceWith(new Purchase(null, "nib", 1)).findAndReplace();

template.remove(Purchase.class).matching(${PEN}).one();
template.remove(Purchase.class).matching(where("status").is("A")).all();
template.insert(Purchase.class).inCollection("copy").one(new Purchase("a", "nib", 1));

template.bulkOps(BulkOperations.BulkMode.ORDERED, Purchase.class).insert(new Purchase("a", "nib", 1)).updateMulti(${PEN}, ${SET}).upsert(${PEN}, ${SET}).remove(query(where("qty").lt(3))).replaceOne(query(where("qty").is(7)), new Purchase(null, "box", 1)).execute();

template.indexOps(Purchase.class).createIndex(new Index().on("name", Direction.ASC).on("qty", Direction.DESC).unique().named("both").partial(PartialIndexFilter.of(where("name").exists(true))));
template.indexOps("orders").ensureIndex(new Index("at", Direction.ASC).expire(Duration.ofDays(9000)).sparse());

template.indexOps("orders").createIndex(new CompoundIndexDefinition(new Document("a", 1).append("b", -1)).hidden());
template.indexOps("orders").createIndex(HashedIndex.hashed("item"));
template.indexOps("orders").dropIndex("qty_1");
template.indexOps("orders").getIndexInfo();
template.indexOps("orders").dropAllIndexes();

template.indexOps(Purchase.class).createIndex(new GeospatialIndex("spot").typed(GeoSpatialIndexType.GEO_2DSPHERE));
template.indexOps(Purchase.class).createIndex(new GeospatialIndex("place"));
template.indexOps(Purchase.class).createIndex(TextIndexDefinition.builder().onField("name").onField("status").withDefaultLanguage("english").build());

try {
    template.insert(new Document("_id", 1), "orders");
} catch (org.springframework.dao.DuplicateKeyException e) {
    template.remove(query(where("_id").is(1)), "orders");
}

if (!template.collectionExists("log")) template.createCollection("log", CollectionOptions.empty().capped().size(4096).maxDocuments(5));
template.dropCollection(Purchase.class);
template.createCollection(Purchase.class);

template.executeCommand("{ count: 'orders' }");
template.getCollection(template.getCollectionName(Purchase.class)).deleteOne(new Document("qty", 2));
template.getDb().getCollection("orders").countDocuments();

Query query = new Query();
List.of(Criteria.where("status").is("A"), Criteria.where("qty").gt(1)).forEach(query::addCriteria);
Update update = new Update();
new Document("a", 1).append("b", "c").forEach(update::set);
template.updateMulti(query, update, "orders");
`,
);

const reactive = withOrder(
  'reactive',
  String.raw`
reactiveTemplate.updateFirst(${PEN}, ${SET}, Purchase.class).block();

Mono<Purchase> saved = reactiveTemplate.insert(new Purchase("a", "nib", 1));
reactiveTemplate.remove(${PEN}, Purchase.class).block();
saved.block();

reactiveTemplate.find(${PEN}.limit(2).cursorBatchSize(5), Purchase.class).collectList().block();
reactiveTemplate.count(${PEN}, Purchase.class).block();
reactiveTemplate.findOne(${PEN}, Purchase.class).block();
`,
);

/** Each is a method, and then how it is called. */
const repositories = withOrder(
  'repositories',
  String.raw`
@org.springframework.data.mongodb.repository.Query("{ 'name' : ?0, qty: { $gte: ?1 } }") List<Purchase> load(String name, int least);
---
load("pen", 2)

@org.springframework.data.mongodb.repository.Query(value = "{ id: { $in: ?0 } }", fields = "{ name: 1 }", sort = "{ name: -1 }", hint = "qty_1", collation = "en") List<Purchase> load(List<String> ids);
---
load(List.of(${HEX}, "other"))

@org.springframework.data.mongodb.repository.Query("{ name: { $regex: ?0, $options: 'i' } }") List<Purchase> load(String pattern, Sort sort);
---
load("^p", Sort.by("name"))

@org.springframework.data.mongodb.repository.Query("{ name: { $regex: '^?0' }, status: /?1/i, extra: 'x?0' }") List<Purchase> load(String start, String status, Pageable pageable);
---
load("p", "a", PageRequest.of(1, 2))

@org.springframework.data.mongodb.repository.Query("{ name: ?#{[0]}, qty: :#{#qty}, _id: ObjectId(?2) }") Optional<Purchase> load(String name, long qty, String id);
---
load("pen", 10L, ${HEX})
! lossy-output

@org.springframework.data.mongodb.repository.Query(value = "{ status: ?0 }", count = true) long load(String status);
---
load("A")

@org.springframework.data.mongodb.repository.Query("{ name: { $regex: ?0 }, status: { $regex: 'A' }, extra: { $regex: 'x', $options: 'i' }, at: { $lt: ?1 }, _id: { $oid: ?2 } }") List<Purchase> load(String pattern, Date before, String id);
---
load("^p", new Date(0), ${HEX})

@ExistsQuery("{ status: ?0 }") boolean load(String status);
---
load("A")

@org.springframework.data.mongodb.repository.Query(value = "{ status: ?0 }", delete = true) long load(String status);
---
load("A")

@org.springframework.data.mongodb.repository.Query("{ status: ?0 }") @org.springframework.data.mongodb.repository.Update("{ $inc: { qty: ?1 }, $set: { name: 'x' } }") void load(String status, int by);
---
load("A", 2)

@org.springframework.data.mongodb.repository.Query("{}") @org.springframework.data.mongodb.repository.Update(pipeline = {"{ $set: { qty: { $add: ['$qty', ?0] } } }"}) long load(int by);
---
load(2)

@Meta(allowDiskUse = "true", comment = "c") @org.springframework.data.mongodb.repository.Aggregation(pipeline = {"{ $match: { name: { $ne: ?0 } } }", "{ $group: { _id: $status, names: { $addToSet: '$name' } } }", "{ $limit: ?1 }"}) List<Document> load(String name, int most);
---
load("pen", 5)
`,
).map(({ declarations, statements, ...text }) => ({
  ...text,
  declarations: declarations.replace(
    /.*$/,
    (method) => `interface Purchases extends MongoRepository<Purchase, String> { ${method} }`,
  ),
  statements: `Purchases purchases = new MongoRepositoryFactory(template).getRepository(Purchases.class);\npurchases.${statements};`,
}));

const IMPORTS = [
  importsOf(
    'java.math.* java.time.* java.util.* java.util.regex.Pattern org.bson.Document org.bson.types.* com.mongodb.client.result.* reactor.core.publisher.* org.springframework.util.StringUtils org.springframework.util.CollectionUtils org.springframework.util.ObjectUtils',
  ),
  importsOf(
    `annotation.* domain.* mongodb.MongoExpression domain.Sort.Direction geo.* mongodb.core.* mongodb.core.BulkOperations.BulkMode mongodb.core.aggregation.*
    mongodb.core.geo.* mongodb.core.index.* mongodb.core.mapping.Field mongodb.core.mapping.FieldType mongodb.core.mapping.MongoId mongodb.core.query.*
    mongodb.repository.ExistsQuery mongodb.repository.Meta mongodb.repository.MongoRepository mongodb.repository.support.MongoRepositoryFactory`,
    'org.springframework.data.',
  ),
  importsOf(
    'aggregation.Aggregation.* query.Criteria.where query.Query.query',
    'static org.springframework.data.mongodb.core.',
  ),
].join('\n');

export const spring: InputSuite = {
  title: 'Spring Data',
  language: 'java',
  texts: [...springQueries, ...updates, ...calls, ...springPipelines, ...reactive, ...repositories],
  program: ({ name, declarations, statements }) => {
    const [clients, template] = name.includes('reactive')
      ? [
          'com.mongodb.reactivestreams.client',
          'ReactiveMongoTemplate reactiveTemplate = new ReactiveMongoTemplate',
        ]
      : ['com.mongodb.client', 'MongoTemplate template = new MongoTemplate'];
    return `${IMPORTS}
import ${clients}.MongoClients;
${declarations}
public class Main {
    public static void main(String[] args) {
        try (var client = MongoClients.create(System.getenv("MONGODB_URI"))) {
            ${template}(client, "shop");
${statements}
        }
    }
}`;
  },
  build: buildingWith(['org.mongodb', 'mongodb-driver-reactivestreams', '5.15.0'], ...SPRING_DATA),
};
