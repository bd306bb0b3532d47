import { typescript as reader } from '../inputs/typescript';
import { InputLanguage } from '../library/input-language';

const TYPE = String.raw`(?:string|number|boolean|any|unknown|void|ObjectId|Date|Db|Document|MongoClient|ClientSession)\b`;

const SIGNS = [
  /\b(?:const|let|var)\s+[\w$]+!?\s*:/,
  /^[ \t]*(?:export\s+)?(?:interface\s+\w+\s*[{<e]|type\s+\w+\s*[=<]|(?:const\s+)?enum\s+\w+\s*\{|import\s+type\b|declare\s+\w)/,
  /\.[a-z]\w*<[^\n()<]{1,200}(?:<[^\n()]{1,200})?>\(/,
  /[\w)\]}] (?:as|satisfies) (?:const\b|any\b|unknown\b|string\b|number\b|[A-Z])/,
  /[\w)\]]![.,;)]/,
  /\b(?:private|public|protected|readonly)\s+[\w$]+[?!]?\s*[:(=]/,
  new RegExp(String.raw`\(\s*[\w$]+\??\s*:\s*(?:${TYPE}|[A-Z{])|\)\s*:\s*(?:${TYPE}|Promise<)`),
];

export const typescript = new InputLanguage({
  name: 'typescript',
  title: 'TypeScript',
  aliases: ['ts'],
  reader,
  hints: { extension: 'ts', signs: new RegExp(SIGNS.map(({ source }) => source).join('|'), 'm') },
});
export default typescript;
