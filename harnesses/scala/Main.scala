// Replays data/steps.bson through the functions of Operations.scala.

import BuiltIns.{await, decode, number}
import org.bson.RawBsonDocument
import org.mongodb.scala._
import org.mongodb.scala.bson.{BsonInt32, ObjectId}
import java.io.{BufferedInputStream, DataInputStream}
import java.nio.file.{Files, Paths}
import java.nio.{ByteBuffer, ByteOrder}
import java.util.concurrent.atomic.AtomicReference
import scala.util.Using
import scala.util.control.NonFatal

object Main {
  private final class Step(record: Document) {
    val name: String = record("operation").asString.getValue
    val operation: Tally.Operation =
      Operations.all.orElse(BuiltIns.all).lift(name).getOrElse(sys.error(s"no operation is named $name"))
    val parameters: Document = Document(record("parameters").asDocument)
  }

  private case class Replay(steps: Vector[Step], tallies: Seq[Tally], latencies: Array[Long], seconds: Double)

  private def reading[T](name: String)(use: Iterator[Array[Byte]] => T): T = {
    val path = Paths.get(sys.env.getOrElse("WORKLOAD_DATA", "data"), name)
    Using.resource(new DataInputStream(new BufferedInputStream(Files.newInputStream(path)))) { file =>
      use(Iterator.continually(file.readNBytes(4)).takeWhile(_.nonEmpty).map { size =>
        val bytes = Array.copyOf(size, ByteBuffer.wrap(size).order(ByteOrder.LITTLE_ENDIAN).getInt)
        file.readFully(bytes, 4, bytes.length - 4)
        bytes
      })
    }
  }

  private def load(db: MongoDatabase): Unit = reading("load.bson") { commands =>
    for (command <- commands; errors <- await(db.runCommand(new RawBsonDocument(command)).toFuture()).get("writeErrors"))
      sys.error(errors.asArray.get(0).asDocument.getString("errmsg").getValue)
  }

  private def replay(client: MongoClient, db: MongoDatabase, steps: Vector[Step], threads: Int): Replay = {
    val causal = ClientSessionOptions.builder().causallyConsistent(true).build()
    val failure = new AtomicReference[Option[String]](None)
    val latencies = new Array[Long](steps.size)
    val tallies = Vector.fill(threads)(new Tally)

    def work(worker: Int): Unit = {
      var doing = "start a session"
      try {
        Using.resource(await(client.startSession(causal).toFuture())) { session =>
          for (index <- worker until steps.size by threads if failure.get.isEmpty) {
            val step = steps(index)
            doing = step.name
            val start = System.nanoTime()
            step.operation(db, session, step.parameters, tallies(worker))
            latencies(index) = System.nanoTime() - start
          }
        }
      } catch {
        case error: Throwable => failure.compareAndSet(None, Some(s"$doing: $error"))
      }
    }

    val start = System.nanoTime()
    val workers = Vector.tabulate(threads)(worker => new Thread(() => work(worker)))
    workers.foreach(_.start())
    workers.foreach(_.join())
    val seconds = (System.nanoTime() - start) / 1e9
    failure.get.foreach(sys.error)
    Replay(steps, tallies, latencies, seconds)
  }

  private def report(workload: String, timed: Replay): Unit = {
    for (path <- sys.env.get("WORKLOAD_LATENCIES"))
      Files.writeString(Paths.get(path), timed.latencies.map(latency => s"$latency\n").mkString)
    val counts = timed.steps.groupBy(_.name).toSeq.map { case (name, steps) => name -> BsonInt32(steps.size) }
    val result = Document(
      "formatVersion" -> 1,
      "workload" -> workload,
      "language" -> "scala",
      "threads" -> timed.tallies.size,
      "trial" -> 1,
      "operations" -> timed.steps.size,
      "seconds" -> timed.seconds,
      "opsPerSecond" -> timed.steps.size / timed.seconds,
      "digest" -> Document(
        "operations" -> Document.fromSeq(counts),
        "returned" -> timed.tallies.map(_.returned).sum,
        "changed" -> timed.tallies.map(_.changed).sum
      ),
      "concurrency" -> "threads"
    )
    println(result.toJson())
  }

  private def measure(): Unit = {
    val records = reading("steps.bson")(_.map(decode).toVector)
    val header = records.head
    val (warmup, steps) = records.tail.map(new Step(_)).splitAt(number(header, "warmup"))
    val threads = sys.env.get("WORKLOAD_THREADS").fold(number(header, "threads"))(_.toInt)
    val loaded = sys.env.get("WORKLOAD_DATABASE")
    val settings = MongoClientSettings.builder()
      .applyConnectionString(ConnectionString(sys.env.getOrElse("MONGODB_URI", "mongodb://localhost:27017")))
      .applyToConnectionPoolSettings(pool => pool.maxSize(threads.max(100)))
      .build()

    val timed = Using.resource(MongoClient(settings)) { client =>
      val db = client.getDatabase(loaded.getOrElse(s"bson_transpile_${new ObjectId()}"))
      try {
        if (loaded.isEmpty) load(db)
        replay(client, db, warmup, threads)
        replay(client, db, steps, threads)
      } finally {
        if (loaded.isEmpty) await(db.drop().toFuture())
      }
    }
    report(header("workload").asString.getValue, timed)
  }

  def main(args: Array[String]): Unit =
    try measure()
    catch {
      case NonFatal(error) =>
        Console.err.println(s"error: ${error.getMessage}")
        sys.exit(1)
    }
}
