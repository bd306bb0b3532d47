import com.mongodb.ClientSessionOptions;
import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.bson.Document;
import org.bson.RawBsonDocument;
import org.bson.types.ObjectId;

/** Replays data/steps.bson through the methods of Operations. */
public class Main {
    private record Step(String name, Operation operation, Document parameters) {}

    private record Replay(List<Step> steps, Tally[] tallies, long[] latencies, double seconds) {}

    public static void main(String[] args) {
        try {
            run();
        } catch (Exception error) {
            System.err.println("error: " + error.getMessage());
            System.exit(1);
        }
    }

    private static void run() throws Exception {
        List<Document> records = new ArrayList<>();
        eachDocument("steps.bson", bytes -> records.add(BuiltIns.toDocument(bytes)));
        Document header = records.remove(0);
        List<Step> steps = records.stream().map(Main::step).toList();
        int warmup = header.getInteger("warmup");
        int threads = Integer.parseInt(setting("WORKLOAD_THREADS", header.get("threads").toString()));
        String given = System.getenv("WORKLOAD_DATABASE");
        MongoClientSettings settings = MongoClientSettings.builder()
            .applyConnectionString(new ConnectionString(setting("MONGODB_URI", "mongodb://localhost:27017")))
            .applyToConnectionPoolSettings(pool -> pool.maxSize(Math.max(threads, 100)))
            .build();

        Replay timed;
        try (MongoClient client = MongoClients.create(settings)) {
            MongoDatabase db = client.getDatabase(given != null ? given : "bson_transpile_" + new ObjectId());
            try {
                if (given == null) eachDocument("load.bson", command -> load(db, command));
                replay(client, db, steps.subList(0, warmup), threads);
                timed = replay(client, db, steps.subList(warmup, steps.size()), threads);
            } finally {
                if (given == null) db.drop();
            }
        }
        report(header.getString("workload"), timed);
    }

    private static String setting(String name, String otherwise) {
        return System.getenv().getOrDefault(name, otherwise);
    }

    private static void eachDocument(String name, Consumer<byte[]> action) throws IOException {
        Path path = Path.of(setting("WORKLOAD_DATA", "data"), name);
        try (DataInputStream file = new DataInputStream(new BufferedInputStream(Files.newInputStream(path)))) {
            for (byte[] size = file.readNBytes(4); size.length > 0; size = file.readNBytes(4)) {
                byte[] bytes = Arrays.copyOf(size, ByteBuffer.wrap(size).order(ByteOrder.LITTLE_ENDIAN).getInt());
                file.readFully(bytes, 4, bytes.length - 4);
                action.accept(bytes);
            }
        }
    }

    private static Step step(Document record) {
        String name = record.getString("operation");
        Operation operation = Operations.BY_NAME.getOrDefault(name, BuiltIns.BY_NAME.get(name));
        if (operation == null) throw new IllegalArgumentException("no operation is named " + name);
        return new Step(name, operation, record.get("parameters", Document.class));
    }

    private static void load(MongoDatabase db, byte[] command) {
        List<Document> errors = db.runCommand(new RawBsonDocument(command)).getList("writeErrors", Document.class);
        if (errors != null) throw new IllegalStateException(errors.get(0).getString("errmsg"));
    }

    private static Replay replay(MongoClient client, MongoDatabase db, List<Step> steps, int threads)
        throws InterruptedException {
        ClientSessionOptions causal = ClientSessionOptions.builder().causallyConsistent(true).build();
        AtomicReference<String> failure = new AtomicReference<>();
        long[] latencies = new long[steps.size()];
        Tally[] tallies = new Tally[threads];
        Thread[] workers = new Thread[threads];
        Arrays.setAll(workers, worker -> new Thread(() -> {
            Tally tally = new Tally();
            String doing = "start a session";
            try (ClientSession session = client.startSession(causal)) {
                for (int index = worker; index < latencies.length && failure.get() == null; index += threads) {
                    Step step = steps.get(index);
                    doing = step.name();
                    long start = System.nanoTime();
                    step.operation().run(db, session, step.parameters(), tally);
                    latencies[index] = System.nanoTime() - start;
                }
            } catch (Throwable error) {
                failure.compareAndSet(null, doing + ": " + error);
            }
            tallies[worker] = tally;
        }));

        long start = System.nanoTime();
        for (Thread worker : workers) worker.start();
        for (Thread worker : workers) worker.join();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (failure.get() != null) throw new IllegalStateException(failure.get());
        return new Replay(steps, tallies, latencies, seconds);
    }

    private static void report(String workload, Replay replay) throws IOException {
        String path = System.getenv("WORKLOAD_LATENCIES");
        if (path != null) Files.write(Path.of(path), Arrays.stream(replay.latencies()).mapToObj(Long::toString).toList());
        Document operations = new Document();
        for (Step step : replay.steps()) operations.put(step.name(), operations.getInteger(step.name(), 0) + 1);
        Document digest = new Document("operations", operations)
            .append("returned", Arrays.stream(replay.tallies()).mapToLong(tally -> tally.returned).sum())
            .append("changed", Arrays.stream(replay.tallies()).mapToLong(tally -> tally.changed).sum());
        Document result = new Document("formatVersion", 1)
            .append("workload", workload)
            .append("language", "java")
            .append("threads", replay.tallies().length)
            .append("trial", 1)
            .append("operations", replay.steps().size())
            .append("seconds", replay.seconds())
            .append("opsPerSecond", replay.steps().size() / replay.seconds())
            .append("digest", digest)
            .append("concurrency", "threads");
        System.out.println(result.toJson());
    }
}
