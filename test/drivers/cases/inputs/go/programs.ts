import { texts, type InputText } from '../texts';

const STANDARD =
  'context encoding/base64 encoding/hex encoding/json errors fmt log math os regexp strconv strings time';
const OF_DRIVER =
  'bson bson/primitive mongo mongo/options mongo/readconcern mongo/readpref mongo/writeconcern';

/** In these texts ´ stands for a backtick and a last ? for the usual check. `coll` is the shop's orders. */
export function goTexts(
  topic: string,
  all: string,
  around = (statements: string) => statements,
): InputText[] {
  return texts(topic, all.replaceAll('´', '`')).map((text) => {
    const statements = around(text.statements).replace(/ \?$/gm, '\nif err != nil {\n\tpanic(err)\n}');
    const head = /(?<![.\w])coll\b(?!:)/.test(statements) ? 'coll := db.Collection("orders")\n' : '';
    return { ...text, statements: head + statements };
  });
}

/** Go refuses an import that nothing uses. */
export function program({ declarations, statements }: InputText, module: string, connection: string): string {
  const code = `${declarations}

func main() {
ctx := context.Background()
client, problem := mongo.Connect(${connection})
if problem != nil {
panic(problem)
}
defer client.Disconnect(ctx)
db := client.Database("shop")
_ = db
${statements}
}`;
  const paths = [...STANDARD.split(' '), ...OF_DRIVER.split(' ').map((path) => `${module}/${path}`)];
  const used = paths.filter((path) => new RegExp(`(?<![.\\w])${path.split('/').at(-1)}\\.[A-Z]`).test(code));
  return `package main\n\n${used.map((path) => `import "${path}"\n`).join('')}\n${code}`;
}

export const CLIENT_OPTIONS = 'options.Client().ApplyURI(os.Getenv("MONGODB_URI"))';
