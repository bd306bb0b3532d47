import org.bson.codecs.{DecoderContext, EncoderContext}
import org.bson.io.BasicOutputBuffer
import org.bson.{BsonBinaryReader, BsonBinaryWriter}
import org.mongodb.scala._
import java.nio.ByteBuffer
import scala.concurrent.duration.Duration
import scala.concurrent.{Await, Future}

/** The operations that need no generated code: the canaries and the BSON tasks. */
object BuiltIns {
  private val codec = MongoClient.DEFAULT_CODEC_REGISTRY.get(classOf[Document])

  def await[T](future: Future[T]): T = Await.result(future, Duration.Inf)

  def decode(bytes: Array[Byte]): Document =
    codec.decode(new BsonBinaryReader(ByteBuffer.wrap(bytes)), DecoderContext.builder().build())

  def number(document: Document, name: String): Int = document(name).asInt32.getValue

  private val cpu: Tally.Operation = (_, _, parameters, tally) => {
    var state = 1L
    var rounds = number(parameters, "rounds")
    while (rounds > 0) {
      state = state * 48271 % 2147483647
      rounds -= 1
    }
    tally.returned += state % 1000
  }

  private val encoding: Tally.Operation = (_, _, parameters, tally) => {
    val document = Document(parameters("document").asDocument)
    for (_ <- 1 to number(parameters, "times")) {
      codec.encode(new BsonBinaryWriter(new BasicOutputBuffer()), document, EncoderContext.builder().build())
      tally.returned += 1
    }
  }

  private val decoding: Tally.Operation = (_, _, parameters, tally) => {
    val bytes = parameters("bytes").asBinary.getData
    for (_ <- 1 to number(parameters, "times")) {
      decode(bytes)
      tally.returned += 1
    }
  }

  val all: Map[String, Tally.Operation] = Map[String, Tally.Operation](
    ("builtin-noop", (_, _, _, _) => ()),
    ("builtin-cpu", cpu),
    ("builtin-sleep", (_, _, parameters, _) => Thread.sleep(number(parameters, "milliseconds").toLong)),
    ("builtin-ping", (db, _, _, _) => await(db.runCommand(Document("ping" -> 1)).toFuture())),
    ("builtin-encode", encoding),
    ("builtin-decode", decoding)
  )
}
