import { toBase64 } from '../../ir/bytes';
import { list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { caller, CLOSED_ARGUMENTS, filled } from '../conventions/lists';
import { hexDigits, isPrintable, quoter } from '../conventions/literals';
import { system } from './imports';

export const ELEMENT: ListStyle = { open: '{', close: '}', padded: true };
const INITIALIZER: ListStyle = { open: ' {', close: '}', padded: true, openBelow: true, block: true };

export const call = caller(CLOSED_ARGUMENTS);

/** An object, collection or array initializer after `creation`. */
export function initialized(creation: Doc, items: readonly Doc[], fill = false): Doc {
  return items.length ? pair(creation, list(filled(INITIALIZER, fill), items)) : creation;
}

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
