import { linesOf } from '../pasted/outline';
import { loggerOf } from './records';

/** A log may open with a long start-up, but a large input of another kind should not be searched to its end. */
const SEARCHED = 256 * 1024;
const SIGN = /\$db|inprog|opid|millis|\[conn\d|Mongoose:|using query|(?:Executing|Streaming) |"t":\{"\$date"/;
const TOKEN = /(?:"([^"\n]*)"|'([^'\n]*)'|([\w$]+))(\s*:)?|[{}]/g;

function keysOfFirstDocument(text: string): Set<string> {
  const keys = new Set<string>();
  if (!/^\s*(?:\[\s*)?\{/.test(text)) return keys;
  let depth = 0;
  for (const [token, double, single, bare, colon] of text.replace(/\\./g, '__').matchAll(TOKEN)) {
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) break;
    else if (colon && depth === 1) keys.add(double ?? single ?? bare!);
  }
  return keys;
}

export function isLog(text: string): boolean {
  const head = text.slice(0, SEARCHED);
  if (!SIGN.test(head)) return false;
  const keys = keysOfFirstDocument(head);
  const isCommand = keys.has('$db') && !keys.has('$ref');
  const isEntry =
    ['op', 'ns', 'command'].every((key) => keys.has(key)) && (keys.has('opid') || keys.has('millis'));
  return isCommand || isEntry || keys.has('inprog') || linesOf(head).some(loggerOf);
}
