import { filePer, type Adapter } from '../adapter';
import { NO_WRITE_TIME_LIMIT } from '../harness/gaps';
import { caseFile, membersAndBody } from '../harness/jvm';

const VALUE_TYPES = {
  document: 'org.bson.conversions.Bson',
  pipeline: 'java.util.List<org.bson.conversions.Bson>',
  array: 'java.util.List<?>',
  scalar: 'Object',
};

export default {
  encode: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `case${index}/Case.java`,
      caseFile(
        index,
        snippet,
        `public class Case {
    public static org.bson.conversions.Bson document() {
        ${VALUE_TYPES[snippet.shape]} v =
${snippet.code}
        ;
        return ${snippet.shape === 'document' ? 'v' : 'new org.bson.Document("v", v)'};
    }
}`,
      ),
    ]),
    'Main.java': `import com.mongodb.MongoClientSettings;
import java.util.HexFormat;
import org.bson.*;
import org.bson.codecs.BsonDocumentCodec;
import org.bson.conversions.Bson;

public class Main {
    public static void main(String[] args) {
        for (int index = 0; index < ${snippets.length}; index++) {
            try {
                Bson value = (Bson) Class.forName("case" + index + ".Case").getMethod("document").invoke(null);
                BsonDocument document = value.toBsonDocument(BsonDocument.class, MongoClientSettings.getDefaultCodecRegistry());
                ByteBuf bytes = new RawBsonDocument(document, new BsonDocumentCodec()).getByteBuffer();
                System.out.println(HexFormat.of().formatHex(bytes.array(), 0, bytes.limit()));
            } catch (Exception error) {
                System.out.println((error + " " + error.getCause()).replaceAll("\\\\s", " "));
            }
        }
    }
}
`,
  }),

  bundle: (programs) => ({
    ...filePer(programs, (program, index) => [
      `case${index}/Main.java`,
      `package case${index};\n${program}\n`,
    ]),
    'Main.java': `import java.lang.reflect.InvocationTargetException;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws Exception {
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            try {
                Class.forName("case" + input.nextLine() + ".Main").getMethod("main", String[].class).invoke(null, (Object) args);
                System.out.println("#done");
            } catch (InvocationTargetException error) {
                System.err.println(error.getCause());
                System.out.println("#failed");
            }
        }
    }
}
`,
  }),

  embed: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `case${index}/Case.java`,
      caseFile(
        index,
        snippet,
        `class Case {
    com.mongodb.client.MongoClient client;
    com.mongodb.client.MongoDatabase db;

${membersAndBody(snippet)[0]}

    void snippet() throws InterruptedException {
${membersAndBody(snippet)[1]}
    }
}`,
      ),
    ]),
    'Main.java': 'public class Main { public static void main(String[] args) {} }\n',
  }),

  refusals: [NO_WRITE_TIME_LIMIT],
} satisfies Adapter;
