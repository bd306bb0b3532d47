// The checks that a BSON type needs, whatever language spells it.
import * as build from '../ir/build';
import { fromHex, fromLatin1 } from '../ir/bytes';
import { excerpt, refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { fitsInt32, INT64_MAX, INT64_MIN } from '../ir/values';
import type { DocumentValue, Value, ValueOf } from '../ir/values';
import { decimalText } from './decimals';

const invalid = (message: string, at: Span): never => refuse('invalid-argument', message, at);
const shown = (value: bigint | number): string => excerpt(String(value)).slice(1, -1);

export function checkedText(text: string, at: Span): string {
  return text.isWellFormed()
    ? text
    : refuse('invalid-value', 'this string has half of a surrogate pair, which UTF-8 cannot hold', at);
}

export function parseInteger(digits: string, at: Span): bigint {
  return /^[+-]?\d{1,400}$/.test(digits)
    ? BigInt(digits)
    : invalid(`${excerpt(digits)} is not a whole number`, at);
}

export function parseDouble(digits: string, at: Span): number {
  if (!/^([+-]?((\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|Infinity)|NaN)$/i.test(digits))
    invalid(`${excerpt(digits)} is not a number`, at);
  const value = Number(digits);
  return Number.isNaN(value) && digits !== 'NaN' ? invalid(`${excerpt(digits)} is not a number`, at) : value;
}

export function int32(value: bigint, at: Span): Value {
  return fitsInt32(value)
    ? build.int32(Number(value), at)
    : refuse('invalid-value', `${shown(value)} does not fit in a 32-bit integer`, at);
}

export function int64(value: bigint, at: Span): ValueOf<'int64'> {
  if (value < INT64_MIN || value > INT64_MAX)
    refuse('invalid-value', `${shown(value)} does not fit in a 64-bit integer`, at);
  return build.int64(value, at);
}

export function date(milliseconds: bigint, at: Span): Value {
  return build.date(int64(milliseconds, at).value, at);
}

export function decimal128(digits: string, at: Span, mayRound = false): ValueOf<'decimal128'> {
  try {
    return { kind: 'decimal128', text: decimalText(digits, mayRound), start: at.start, end: at.end };
  } catch {
    const isNumber = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(digits);
    return invalid(
      `${excerpt(digits)} ${isNumber ? 'cannot be held exactly in the 34 digits of a Decimal128' : 'is not a decimal number'}`,
      at,
    );
  }
}

export function objectId(hex: string, at: Span): ValueOf<'objectId'> {
  if (hex.length !== 24) invalid(`ObjectId needs 24 hex digits, and this has ${hex.length}`, at);
  if (!/^[0-9a-f]+$/i.test(hex))
    invalid(`ObjectId needs 24 hex digits, and ${excerpt(hex.match(/[^0-9a-f]/i)![0])} is not one`, at);
  return { kind: 'objectId', hex: hex.toLowerCase(), start: at.start, end: at.end };
}

function uint32(value: bigint, what: string, at: Span): number {
  return value >= 0n && value < 2n ** 32n
    ? Number(value)
    : invalid(`${what} must be from 0 to 4294967295, and this is ${shown(value)}`, at);
}

/** The lowest ObjectId of that second, as used for range queries. */
export function objectIdAt(seconds: bigint, at: Span): Value {
  return objectId(
    uint32(seconds, "an ObjectId's time in seconds", at).toString(16).padStart(8, '0').padEnd(24, '0'),
    at,
  );
}

export function timestamp(seconds: bigint, increment: bigint, at: Span): Value {
  return {
    kind: 'timestamp',
    seconds: uint32(seconds, "a Timestamp's time", at),
    increment: uint32(increment, "a Timestamp's increment", at),
    start: at.start,
    end: at.end,
  };
}

export function hexBytes(hex: string, at: Span): Uint8Array {
  return hex.length % 2 === 0 && /^[0-9a-f]*$/i.test(hex)
    ? fromHex(hex)
    : invalid(`${excerpt(hex)} is not pairs of hex digits`, at);
}

export function base64Bytes(base64: string, at: Span): Uint8Array {
  try {
    return fromLatin1(atob(base64));
  } catch {
    return invalid(`${excerpt(base64)} is not base64`, at);
  }
}

export function binary(subtype: bigint, bytes: Uint8Array, at: Span): Value {
  if (subtype < 0n || subtype > 255n)
    invalid(`a binary subtype is from 0 to 255, and this is ${shown(subtype)}`, at);
  return build.binary(Number(subtype), bytes, at);
}

export function uuidBytes(text: string, at: Span): Uint8Array {
  const hex = text.replace(/^urn:uuid:|[{}-]/g, '');
  return /^[0-9a-f]{32}$/i.test(hex)
    ? fromHex(hex)
    : invalid(`a UUID needs 32 hex digits, and ${excerpt(text)} is not that`, at);
}

/** The order in which each old driver stored a UUID's bytes under subtype 3. */
const LEGACY_ORDERS = {
  python: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
  java: [7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8],
  csharp: [3, 2, 1, 0, 5, 4, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15],
};

export function legacyUuid(
  bytes: Uint8Array,
  driver: keyof typeof LEGACY_ORDERS,
  at: Span,
): ValueOf<'binary'> {
  return build.binary(
    3,
    Uint8Array.from(LEGACY_ORDERS[driver], (index) => bytes[index]!),
    at,
  );
}

export function regex(pattern: string, flags: string, at: Span): Value {
  if (pattern.includes('\0'))
    refuse('invalid-value', 'a BSON regular expression cannot hold a NUL character; write \\x00', at);
  const stray = /[^ilmsux]/.exec(flags);
  if (stray)
    invalid(`${excerpt(stray[0])} is not a BSON regular expression flag; those are i, l, m, s, u and x`, at);
  const sorted = flags.length < 2 ? flags : [...new Set(flags)].sort().join('');
  return { kind: 'regex', pattern: checkedText(pattern, at), flags: sorted, start: at.start, end: at.end };
}

export function code(source: string, scope: DocumentValue | undefined, at: Span): Value {
  return { kind: 'code', source: checkedText(source, at), scope, start: at.start, end: at.end };
}

export function symbol(value: string, { start, end }: Span): Value {
  return { kind: 'symbol', value, start, end };
}

export function nowMilliseconds(offset: number, at: Span): Value {
  if (!Number.isInteger(offset) || Math.abs(offset) > 8.64e15)
    refuse('invalid-value', 'the current time can move only by whole milliseconds, and not this far', at);
  return { kind: 'nowMilliseconds', offset, start: at.start, end: at.end };
}
