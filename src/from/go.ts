import { go as reader } from '../inputs/go';
import { InputLanguage } from '../library/input-language';

const SIGNS = [
  /\b(?:bson|primitive|mongo|options|context)\.[A-Z]|:=|\bmap\[string\]|\[\](?:any|interface)\b/,
  /^(?:package\s+\w+\s*$|func\s)|\.[A-Z]\w*\(\s*ctx\b/,
];

export const go = new InputLanguage({
  name: 'go',
  title: 'Go',
  aliases: ['golang'],
  reader,
  hints: { extension: 'go', signs: new RegExp(SIGNS.map(({ source }) => source).join('|'), 'm') },
});
export default go;
