import type { Document } from 'bson';
import type { Script } from '../cases/scripts';
import { printedDocuments } from './printed';

const NOT_AN_EXPRESSION = /^(const|for|print|\/\/)|\.forEach\(/;
const SILENT = /\.(drop\w*|createCollection|createView)\(/;
const LIST_OF_VALUES = /\.(distinct|getCollectionNames|createIndexes)\(/;

/** `show` prints a line per result, as mongosh's prompt would, but as Extended JSON. */
const PRELUDE = `
globalThis.connection ??= new Mongo(process.env.MONGODB_URI);
db = connection.getDB('shop');
const write = (result) => process.stdout.write(EJSON.stringify({ result }, null, 0, { relaxed: false }) + '\\n');
const show = (result) => {
  if (Array.isArray(result)) return result.forEach((item) => write(item));
  if (typeof result?.tryNext !== 'function') return write(result);
  for (let item; (item = result.tryNext()) || !result.isClosed(); ) {
    if (item) write(item);
    if (item?.operationType === 'invalidate') return;
  }
};
const [print, printjson] = [show, show];
`;

function shown(line: string): string {
  if (line.startsWith('use ')) return `use('${line.slice(4)}');`;
  if (NOT_AN_EXPRESSION.test(line) || SILENT.test(line)) return `${line};`;
  if (line.includes('.explain(') && line.includes(').find(')) return `write(${line}.finish());`;
  return `${LIST_OF_VALUES.test(line) ? 'write' : 'show'}(${line});`;
}

/** The script as it was written, for real mongosh, with each statement's result printed. */
export function forMongosh({ text, env = {} }: Script): string {
  const parameters = Object.entries(env).map(
    ([name, value]) =>
      `const ${name.replace('PARAM_', '')} = EJSON.parse(${JSON.stringify(value)}, { relaxed: ${!value.includes('$number')} });`,
  );
  return [PRELUDE, ...parameters, ...text.split('\n').map(shown)].join('\n');
}

/** A result of mongosh's as a program prints it (docs/statements.md). */
function asPrinted(result): Document {
  const isDocument = result?.constructor === Object && !Object.keys(result)[0]?.startsWith('$');
  if (!isDocument) return { value: result };
  if (result.acknowledged === undefined) return result;
  const { acknowledged, insertedId, insertedIds, ...counts } = result;
  if (!acknowledged) return { acknowledged };
  if ('insertedCount' in counts) return counts;
  if ('matchedCount' in counts) return { ...counts, upsertedId: insertedId ?? undefined };
  return { insertedId, insertedIds, ...counts };
}

export function resultsOfMongosh(lines: string[]): Document[] {
  return printedDocuments(lines.filter((line) => line.startsWith('{"result":'))).map(({ result }) =>
    asPrinted(result),
  );
}
