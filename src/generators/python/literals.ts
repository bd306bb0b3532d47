import { toBase64 } from '../../ir/bytes';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import { imported } from '../conventions/imports';
import { ARGUMENTS, BRACES, caller } from '../conventions/lists';
import { asciiText, eitherQuoter, hexDigits, isPrintable, quoter } from '../conventions/literals';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';

export const DICT = BRACES;

export const call = caller({ ...ARGUMENTS, hug: 'alone' });

const unseen = (unit: number): string =>
  unit < 0x100 ? `\\x${hexDigits(unit, 2)}` : `\\u${hexDigits(unit, 4)}`;

export const quote = eitherQuoter(unseen);

export const doubleQuote = quoter({ quote: '"', unseen });

export const choice = (whenTrue: Expression, test: Expression, whenFalse: Expression): Expression =>
  ranked(
    RANK.choice,
    code`${enclosed(whenTrue, RANK.or)} if ${enclosed(test, RANK.or)} else ${enclosed(whenFalse, RANK.choice)}`,
  );

export const keyed = (key: string, value: Doc): Doc => pair(`${quote(key)}: `, value);

/** A raw string cannot end in a backslash or hold its own quote. */
export function quotePattern(pattern: string): string {
  const mark = ['"', "'"].find((candidate) => !pattern.includes(candidate));
  const isRaw = mark && pattern.includes('\\') && !pattern.endsWith('\\') && isPrintable(pattern);
  return isRaw ? `r${mark}${pattern}${mark}` : quote(pattern);
}

export function bytesLiteral(bytes: Uint8Array): Doc {
  const text = asciiText(bytes);
  if (text !== undefined) return `b${quote(text)}`;
  if (bytes.length > 8) return imported('base64', 'b64decode', `("${toBase64(bytes)}")`);
  return `b"${Array.from(bytes, unseen).join('')}"`;
}
