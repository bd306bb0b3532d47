import { filePer, withImports, type Adapter, type ValueSnippet } from '../adapter';
import { NO_WRITE_TIME_LIMIT } from '../harness/gaps';
import { NO_REACTIVE_TIME_LIMIT } from '../harness/jvm';

const inPackage = (index: number, text: string): [string, string] => [
  `case${index}/Case.scala`,
  `package case${index}\n${text}\n`,
];

// The names are written in full, so that the compiler finds any import that the snippet lacks or does not use.
const DOCUMENT = 'org.mongodb.scala.Document';

function asDocument({ shape, code }: ValueSnippet): string {
  const type = { document: `: ${DOCUMENT}`, pipeline: `: Seq[${DOCUMENT}]`, array: '', scalar: '' }[shape];
  return `val v${type} = {\n${code}\n}\n${shape === 'document' ? 'v' : `${DOCUMENT}("v" -> v)`}`;
}

export default {
  encode: (snippets) => ({
    ...filePer(snippets, (snippet, index) =>
      inPackage(
        index,
        withImports(snippet, `object Case { def document(): ${DOCUMENT} = {\n${asDocument(snippet)}\n} }`),
      ),
    ),
    'Main.scala': `import java.util.HexFormat
import org.bson.RawBsonDocument
import org.mongodb.scala.{Document, MongoClient}

object Main {
  def main(args: Array[String]): Unit = for (index <- 0 until ${snippets.length}) {
    try {
      val document = Class.forName(s"case$index.Case").getMethod("document").invoke(null).asInstanceOf[Document]
      val codec = MongoClient.DEFAULT_CODEC_REGISTRY.get(classOf[Document])
      val bytes = new RawBsonDocument(document, codec).getByteBuffer
      println(HexFormat.of().formatHex(bytes.array(), 0, bytes.limit()))
    } catch {
      case error: Exception => println(s"$error \${error.getCause}".replaceAll("\\\\s", " "))
    }
  }
}
`,
  }),

  bundle: (programs) => ({
    ...filePer(programs, (program, index) => inPackage(index, program)),
    'Main.scala': `import java.lang.reflect.InvocationTargetException
import scala.io.Source

object Main {
  def main(args: Array[String]): Unit = for (index <- Source.stdin.getLines()) {
    try {
      Class.forName(s"case$index.Main").getMethod("main", classOf[Array[String]]).invoke(null, args)
      println("#done")
    } catch {
      case error: InvocationTargetException =>
        Console.err.println(error.getCause)
        println("#failed")
    }
  }
}
`,
  }),

  embed: (snippets) => ({
    ...filePer(snippets, (snippet, index) =>
      inPackage(
        index,
        withImports(
          snippet,
          `class Case(val client: org.mongodb.scala.MongoClient, val db: org.mongodb.scala.MongoDatabase) {
  def snippet(): Unit = {
${snippet.code}
  }
}`,
        ),
      ),
    ),
    'Main.scala': 'object Main { def main(args: Array[String]): Unit = () }\n',
  }),

  refusals: [NO_WRITE_TIME_LIMIT, NO_REACTIVE_TIME_LIMIT],
} satisfies Adapter;
