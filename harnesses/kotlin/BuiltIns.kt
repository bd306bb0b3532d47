import org.bson.BsonBinaryReader
import org.bson.BsonBinaryWriter
import org.bson.Document
import org.bson.codecs.DecoderContext
import org.bson.codecs.EncoderContext
import org.bson.conversions.Bson
import org.bson.io.BasicOutputBuffer
import org.bson.types.Binary
import java.nio.ByteBuffer

private val codec = Bson.DEFAULT_CODEC_REGISTRY.get(Document::class.java)

fun ByteArray.toDocument(): Document =
    codec.decode(BsonBinaryReader(ByteBuffer.wrap(this)), DecoderContext.builder().build())

/** The operations that need no generated code: the canaries and the BSON tasks. */
val BUILT_INS: Map<String, Operation> = mapOf(
    "builtin-noop" to { _, _, _, _ -> },
    "builtin-cpu" to { _, _, parameters, tally ->
        var state = 1L
        repeat(parameters.getInteger("rounds")) { state = state * 48271 % 2147483647 }
        tally.returned += state % 1000
    },
    "builtin-sleep" to { _, _, parameters, _ -> pause(parameters.getInteger("milliseconds").toLong()) },
    "builtin-ping" to { db, _, _, _ -> db.runCommand(Document("ping", 1)) },
    "builtin-encode" to { _, _, parameters, tally ->
        val document = parameters["document"] as Document
        repeat(parameters.getInteger("times")) {
            codec.encode(BsonBinaryWriter(BasicOutputBuffer()), document, EncoderContext.builder().build())
            tally.returned++
        }
    },
    "builtin-decode" to { _, _, parameters, tally ->
        val bytes = (parameters["bytes"] as Binary).data
        repeat(parameters.getInteger("times")) {
            bytes.toDocument()
            tally.returned++
        }
    },
)
