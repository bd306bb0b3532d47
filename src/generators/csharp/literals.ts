import { toBase64 } from '../../ir/bytes';
import { block, lines, list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { caller, CLOSED_ARGUMENTS, filled } from '../conventions/lists';
import { hexDigits, isPrintable, quoter } from '../conventions/literals';
import { RANK, ranked } from '../flow-generator';
import type { Ranked } from '../flow-generator';
import { system } from './imports';

export const ELEMENT: ListStyle = { open: '{', close: '}', padded: true };
const INITIALIZER: ListStyle = { open: ' {', close: '}', padded: true, openBelow: true, block: true };

export const call = caller(CLOSED_ARGUMENTS);

/** An object, collection or array initializer after `creation`. */
export function initialized(creation: Doc, items: readonly Doc[], fill = false): Doc {
  return items.length ? pair(creation, list(filled(INITIALIZER, fill), items)) : creation;
}

/** A heading, and a block whose brace has a line of its own. */
export function braced(heading: Doc, body: readonly Doc[], close: Doc = '}'): Doc {
  return lines([heading, body.length ? block('{', body, close) : lines(['{', close])]);
}

const CONTINUATION: ListStyle = { open: ' ', close: '', separator: '', closeInline: true };

/** Parts that start with an operator. Where they do not fit on the first one's line, each takes its own. */
export const continued = (first: Doc, rest: readonly Doc[]): Doc => pair(first, list(CONTINUATION, rest));

export const choice = (test: Doc, whenTrue: Doc, whenFalse: Doc): Ranked =>
  ranked(RANK.choice, continued(test, [pair('? ', whenTrue), pair(': ', whenFalse)]));

export const quote = quoter({ quote: '"' });

export function quotePattern(pattern: string): string {
  return pattern.includes('\\') && isPrintable(pattern)
    ? `@"${pattern.replaceAll('"', '""')}"`
    : quote(pattern);
}

export function bytesLiteral(bytes: Uint8Array): Doc {
  if (!bytes.length) return system('Array.Empty<byte>()');
  if (bytes.length > 8) return system(`Convert.FromBase64String("${toBase64(bytes)}")`);
  return `new byte[] { ${Array.from(bytes, (byte) => `0x${hexDigits(byte, 2).toUpperCase()}`).join(', ')} }`;
}
