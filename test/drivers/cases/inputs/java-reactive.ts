import { buildingWith, importsOf } from './jars';
import { texts, type InputSuite } from './texts';

// Without a batchSize of its own the driver asks for as many documents as its subscriber does.
const FIND = 'orders.find(eq("status", "A")).batchSize(5)';

const calls = texts(
  'calls',
  String.raw`
Mono.from(orders.insertOne(new Document("_id", 9))).block();

Publisher<DeleteResult> removal = orders.deleteMany(eq("status", "A"));
Mono.from(orders.updateOne(eq("qty", 2), set("status", "B"))).block();
Mono.from(removal).block();

Mono.from(orders.deleteOne(eq("qty", 2))).then(Mono.from(orders.drop())).then(Mono.from(db.createCollection("log"))).block();

Document found = Mono.from(orders.find(eq("qty", 2)).first()).block();
Mono.from(orders.deleteOne(eq("_id", found.get("_id")))).block();

List<Document> all = Flux.from(${FIND}).collectList().block();
Mono.from(db.getCollection("copy").insertMany(all)).block();

for (Document each : Flux.from(${FIND}).toIterable()) Mono.from(orders.deleteOne(eq("_id", each.get("_id")))).block();

Flux.from(${FIND}).doOnNext(each -> System.out.println(each.toJson())).blockLast();

Mono.from(orders.find(eq("qty", -1)).first()).doOnNext(each -> System.out.println(each.getString("item"))).block();

Mono.from(orders.deleteOne(eq("qty", 2))).thenMany(${FIND}).then().block();

long count = Mono.from(orders.countDocuments(eq("status", "A"))).block();
if (count > 1) Mono.from(orders.createIndex(new Document("status", 1))).block();

Publisher<Void> copy = orders.aggregate(List.of(Aggregates.out("copy"))).toCollection();
Mono.from(orders.deleteOne(eq("qty", 2))).block();
Mono.from(copy).block();

Flux.from(orders.distinct("status", String.class)).collectList().block();
Mono.from(db.runCommand(new Document("count", "orders"))).block();

UpdateResult result = Mono.from(orders.updateMany(eq("status", "A"), set("seen", true))).block();
if (result.getModifiedCount() > 0) Mono.from(orders.bulkWrite(List.of(new DeleteOneModel<>(eq("qty", 2))))).block();
`,
).map((text) => ({
  ...text,
  statements: `MongoCollection<Document> orders = db.getCollection("orders");\n${text.statements}`,
}));

export const javaReactive: InputSuite = {
  title: 'Reactive Java',
  language: 'java',
  texts: calls,
  program: ({
    statements,
  }) => `${importsOf(`java.util.* org.bson.Document org.reactivestreams.Publisher reactor.core.publisher.*
    com.mongodb.client.model.* com.mongodb.client.result.* com.mongodb.reactivestreams.client.*`)}
${importsOf('Filters.eq Updates.set', 'static com.mongodb.client.model.')}

public class Main {
    public static void main(String[] args) {
        try (MongoClient client = MongoClients.create(System.getenv("MONGODB_URI"))) {
            MongoDatabase db = client.getDatabase("shop");
${statements}
        }
    }
}`,
  build: buildingWith(['org.mongodb', 'mongodb-driver-reactivestreams', '5.15.0']),
};
