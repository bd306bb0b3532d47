import { filePer, type Adapter } from '../adapter';
import { NO_WRITE_TIME_LIMIT } from '../harness/gaps';
import { caseFile, embedKotlin } from '../harness/jvm';

const VALUE_TYPES = {
  document: 'org.bson.conversions.Bson',
  pipeline: 'List<org.bson.conversions.Bson>',
  array: 'List<*>',
  scalar: 'Any?',
};

export default {
  encode: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `case${index}/Case.kt`,
      caseFile(
        index,
        snippet,
        `fun document(): org.bson.conversions.Bson {
    val v: ${VALUE_TYPES[snippet.shape]} =
${snippet.code}
    return ${snippet.shape === 'document' ? 'v' : 'org.bson.Document("v", v)'}
}`,
      ),
    ]),
    'Main.kt': `import com.mongodb.MongoClientSettings
import java.util.HexFormat
import org.bson.*
import org.bson.codecs.BsonDocumentCodec
import org.bson.conversions.Bson

fun main() = repeat(${snippets.length}) { index ->
    try {
        val value = Class.forName("case$index.CaseKt").getMethod("document").invoke(null) as Bson
        val document = value.toBsonDocument(BsonDocument::class.java, MongoClientSettings.getDefaultCodecRegistry())
        val bytes = RawBsonDocument(document, BsonDocumentCodec()).byteBuffer
        println(HexFormat.of().formatHex(bytes.array(), 0, bytes.limit()))
    } catch (error: Exception) {
        println("$error \${error.cause}".replace(Regex("\\\\s"), " "))
    }
}
`,
  }),

  bundle: (programs) => ({
    ...filePer(programs, (program, index) => [`case${index}/Main.kt`, `package case${index}\n${program}\n`]),
    'Main.kt': `import java.lang.reflect.InvocationTargetException

fun main() = generateSequence(::readlnOrNull).forEach { index ->
    try {
        Class.forName("case$index.MainKt").getMethod("main").invoke(null)
        println("#done")
    } catch (error: InvocationTargetException) {
        System.err.println(error.cause)
        println("#failed")
    }
}
`,
  }),

  embed: embedKotlin('com.mongodb.kotlin.client', 'fun'),

  refusals: [NO_WRITE_TIME_LIMIT],
} satisfies Adapter;
