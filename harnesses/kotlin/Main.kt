// Replays data/steps.bson through the functions of Operations.kt.

import com.mongodb.ConnectionString
import com.mongodb.MongoClientSettings
import org.bson.Document
import org.bson.RawBsonDocument
import org.bson.types.ObjectId
import java.io.DataInputStream
import java.io.File
import java.nio.ByteBuffer
import java.nio.ByteOrder
import kotlin.system.exitProcess

class Step(record: Document) {
    val name: String = record.getString("operation")
    val operation = OPERATIONS[name] ?: BUILT_INS[name] ?: error("no operation is named $name")
    val parameters = record["parameters"] as Document
}

class Replay(val steps: List<Step>, val tallies: List<Tally>, val latencies: LongArray, val seconds: Double)

private fun eachDocument(name: String, action: (ByteArray) -> Unit) {
    DataInputStream(File(System.getenv("WORKLOAD_DATA") ?: "data", name).inputStream().buffered()).use { file ->
        for (size in generateSequence { file.readNBytes(4).takeIf { it.isNotEmpty() } }) {
            val bytes = size.copyOf(ByteBuffer.wrap(size).order(ByteOrder.LITTLE_ENDIAN).int)
            file.readFully(bytes, 4, bytes.size - 4)
            action(bytes)
        }
    }
}

private fun load(db: Database) = eachDocument("load.bson") { command ->
    val errors = db.send(RawBsonDocument(command)).getList("writeErrors", Document::class.java)
    check(errors == null) { errors.first().getString("errmsg") }
}

private fun Replay.report(workload: String) {
    System.getenv("WORKLOAD_LATENCIES")?.let { path -> File(path).writeText(latencies.joinToString("") { "$it\n" }) }
    val digest = Document("operations", steps.groupingBy { it.name }.eachCount())
        .append("returned", tallies.sumOf { it.returned })
        .append("changed", tallies.sumOf { it.changed })
    val result = Document("formatVersion", 1)
        .append("workload", workload)
        .append("language", LANGUAGE)
        .append("threads", tallies.size)
        .append("trial", 1)
        .append("operations", steps.size)
        .append("seconds", seconds)
        .append("opsPerSecond", steps.size / seconds)
        .append("digest", digest)
        .append("concurrency", CONCURRENCY)
    println(result.toJson())
}

private fun measure() {
    val records = buildList { eachDocument("steps.bson") { add(it.toDocument()) } }
    val header = records.first()
    val steps = records.drop(1).map(::Step)
    val warmup = header.getInteger("warmup")
    val threads = System.getenv("WORKLOAD_THREADS")?.toInt() ?: header.getInteger("threads")
    val given = System.getenv("WORKLOAD_DATABASE")
    val settings = MongoClientSettings.builder()
        .applyConnectionString(ConnectionString(System.getenv("MONGODB_URI") ?: "mongodb://localhost:27017"))
        .applyToConnectionPoolSettings { it.maxSize(maxOf(threads, 100)) }
        .build()

    val timed = Client.create(settings).use { client ->
        val db = client.getDatabase(given ?: "bson_transpile_${ObjectId()}")
        try {
            if (given == null) load(db)
            replay(client, db, steps.take(warmup), threads)
            replay(client, db, steps.drop(warmup), threads)
        } finally {
            if (given == null) db.remove()
        }
    }
    timed.report(header.getString("workload"))
}

fun main() {
    try {
        measure()
    } catch (error: Exception) {
        System.err.println("error: ${error.message}")
        exitProcess(1)
    }
}
