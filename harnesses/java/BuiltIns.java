import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoDatabase;
import java.nio.ByteBuffer;
import java.util.Map;
import org.bson.BsonBinaryReader;
import org.bson.BsonBinaryWriter;
import org.bson.Document;
import org.bson.codecs.Codec;
import org.bson.codecs.DecoderContext;
import org.bson.codecs.EncoderContext;
import org.bson.conversions.Bson;
import org.bson.io.BasicOutputBuffer;
import org.bson.types.Binary;

/** The operations that need no generated code: the canaries and the BSON tasks. */
final class BuiltIns {
    static final Map<String, Operation> BY_NAME = Map.of(
        "builtin-noop", (db, session, parameters, tally) -> {},
        "builtin-cpu", BuiltIns::cpu,
        "builtin-sleep", (db, session, parameters, tally) -> Thread.sleep(parameters.getInteger("milliseconds")),
        "builtin-ping", (db, session, parameters, tally) -> db.runCommand(new Document("ping", 1)),
        "builtin-encode", BuiltIns::encode,
        "builtin-decode", BuiltIns::decode);

    private static final Codec<Document> CODEC = Bson.DEFAULT_CODEC_REGISTRY.get(Document.class);

    static Document toDocument(byte[] bytes) {
        return CODEC.decode(new BsonBinaryReader(ByteBuffer.wrap(bytes)), DecoderContext.builder().build());
    }

    private static void cpu(MongoDatabase db, ClientSession session, Document parameters, Tally tally) {
        long state = 1;
        for (int left = parameters.getInteger("rounds"); left > 0; left--) {
            state = state * 48271 % 2147483647;
        }
        tally.returned += state % 1000;
    }

    private static void encode(MongoDatabase db, ClientSession session, Document parameters, Tally tally) {
        Document document = parameters.get("document", Document.class);
        for (int left = parameters.getInteger("times"); left > 0; left--) {
            CODEC.encode(new BsonBinaryWriter(new BasicOutputBuffer()), document, EncoderContext.builder().build());
            tally.returned++;
        }
    }

    private static void decode(MongoDatabase db, ClientSession session, Document parameters, Tally tally) {
        byte[] bytes = parameters.get("bytes", Binary.class).getData();
        for (int left = parameters.getInteger("times"); left > 0; left--) {
            toDocument(bytes);
            tally.returned++;
        }
    }
}
