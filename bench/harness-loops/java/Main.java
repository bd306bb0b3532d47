import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import org.bson.Document;

public class Main {
    static void findEach(MongoCollection<Document> items, int from, int to) {
        for (int id = from; id < to; id++) {
            items.find(new Document("_id", id)).first();
        }
    }

    public static void main(String[] args) {
        int warmup = Integer.parseInt(args[0]);
        int iterations = Integer.parseInt(args[1]);
        try (MongoClient client = MongoClients.create(System.getenv("MONGODB_URI"))) {
            MongoCollection<Document> items = client.getDatabase(System.getenv("WORKLOAD_DATABASE")).getCollection("items");
            findEach(items, 0, warmup);
            long start = System.nanoTime();
            findEach(items, warmup, warmup + iterations);
            System.out.println((System.nanoTime() - start) / 1e9);
        }
    }
}
