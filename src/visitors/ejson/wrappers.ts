// Extended JSON's type wrappers: canonical, relaxed and legacy.
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import { fieldOf } from '../../ir/values';
import type { DocumentValue, Kind, Value, ValueOf } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { microsecondsOf, notADate, parseIso } from '../../values/calendar';
import { floorDivide } from '../../values/integers';

const KIND_NAMES: Partial<Record<Kind, string>> = { document: 'an object', objectId: 'an $oid' };

function expect<K extends Kind>(value: Value | undefined, kind: K, name: string, at: Span): ValueOf<K> {
  if (value?.kind === kind) return value as ValueOf<K>;
  return refuse('invalid-value', `${name} must be ${KIND_NAMES[kind] ?? `a ${kind}`}`, value ?? at);
}

/** The document's values for exactly these keys, in this order. A key that ends in "?" may be missing. */
function only(document: DocumentValue, ...keys: string[]): (Value | undefined)[] {
  const names = keys.map((key) => key.replace('?', ''));
  const stray = document.entries.find(({ key }) => !names.includes(key));
  if (stray)
    refuse(
      'invalid-value',
      `an object with ${names[0]} cannot also have the key ${JSON.stringify(stray.key)}`,
      stray,
    );
  return names.map(
    (name, index) =>
      fieldOf(document, name) ??
      (keys[index] === name ? refuse('invalid-value', `this needs the key ${name}`, document) : undefined),
  );
}

function integer(value: Value | undefined, name: string, at: Span): bigint {
  return value?.kind === 'int32' || value?.kind === 'int64'
    ? BigInt(value.value)
    : refuse('invalid-value', `${name} must be a whole number`, value ?? at);
}

const textOf = (value: Value | undefined, name: string, at: Span): string =>
  expect(value, 'string', name, at).value;

type Wrapper = (document: DocumentValue, key: string) => Value;

const fromText =
  (read: (text: string, at: Span) => Value): Wrapper =>
  (document, key) =>
    read(textOf(only(document, key)[0], key, document), document);

function binary(base64: Value | undefined, subtype: Value | undefined, at: Span): Value {
  const digits = textOf(subtype, "a binary's subtype", at);
  if (!/^[\da-f]{1,2}$/i.test(digits))
    refuse('invalid-value', "a binary's subtype must be one or two hex digits", subtype!);
  return build.binary(
    parseInt(digits, 16),
    bson.base64Bytes(textOf(base64, "a binary's data", at), base64!),
    at,
  );
}

const regex = (pattern: Value | undefined, flags: Value | undefined, at: Span): Value =>
  bson.regex(textOf(pattern, 'a pattern', at), textOf(flags, "a pattern's options", at), at);

function inner(document: DocumentValue, key: string, ...keys: string[]): (Value | undefined)[] {
  return only(expect(only(document, key)[0], 'document', key, document), ...keys);
}

function boundKey(kind: 'minKey' | 'maxKey'): Wrapper {
  return (document, key) => {
    const [one] = only(document, key);
    return one?.kind === 'int32' && one.value === 1
      ? build.bare(kind, document)
      : refuse('invalid-value', `${key} must be 1`, document);
  };
}

function date(document: DocumentValue): Value {
  const [written] = only(document, '$date');
  if (written?.kind === 'int64') return build.date(written.value, document);
  if (written?.kind !== 'string')
    return refuse('invalid-value', '$date must be an ISO 8601 string or { "$numberLong": "…" }', written!);
  const time = parseIso(written.value);
  return build.date(
    floorDivide(microsecondsOf(time?.day ? time : notADate(written.value, written), written), 1000n),
    document,
  );
}

const WRAPPERS: Readonly<Record<string, Wrapper>> = {
  $oid: fromText(bson.objectId),
  $symbol: fromText(bson.symbol),
  $numberInt: fromText((digits, at) => bson.int32(bson.parseInteger(digits, at), at)),
  $numberLong: fromText((digits, at) => bson.int64(bson.parseInteger(digits, at), at)),
  $numberDouble: fromText((digits, at) => build.double(bson.parseDouble(digits, at), at)),
  $numberDecimal: fromText(bson.decimal128),
  $uuid: fromText((digits, at) => {
    if (!/^(\w{8}(-\w{4}){3}-\w{12}|\w{32})$/.test(digits))
      refuse('invalid-value', '$uuid must be 32 hex digits, grouped 8-4-4-4-12', at);
    return build.binary(4, bson.uuidBytes(digits, at), at);
  }),
  $date: date,
  $binary: (document, key) => {
    const [data, subtype] =
      fieldOf(document, key)?.kind === 'string'
        ? only(document, key, '$type')
        : inner(document, key, 'base64', 'subType');
    return binary(data, subtype, document);
  },
  $code: (document, key) => {
    const [source, scope] = only(document, key, '$scope?');
    return bson.code(
      textOf(source, key, document),
      scope && expect(scope, 'document', '$scope', document),
      document,
    );
  },
  $timestamp: (document, key) => {
    const [seconds, increment] = inner(document, key, 't', 'i');
    return bson.timestamp(integer(seconds, 't', document), integer(increment, 'i', document), document);
  },
  $regularExpression: (document, key) => {
    const [pattern, flags] = inner(document, key, 'pattern', 'options');
    return regex(pattern, flags, document);
  },
  $dbPointer: (document, key) => {
    const [namespace, id] = inner(document, key, '$ref', '$id');
    const { start, end } = document;
    return {
      kind: 'dbPointer',
      namespace: textOf(namespace, '$ref', document),
      hex: expect(id, 'objectId', '$id', document).hex,
      start,
      end,
    };
  },
  $minKey: boundKey('minKey'),
  $maxKey: boundKey('maxKey'),
  $undefined: (document, key) => {
    if (!expect(only(document, key)[0], 'boolean', key, document).value)
      refuse('invalid-value', '$undefined must be true', document);
    return build.bare('undefined', document);
  },
};

/** The typed value that a document spells, or the document. `$regex` and `$type` stay the query operators that they are. */
export function unwrapped(document: DocumentValue): Value {
  for (const { key } of document.entries) {
    const wrapper = key.charCodeAt(0) === 0x24 && lookUp(WRAPPERS, key);
    if (wrapper) return wrapper(document, key);
  }
  return document;
}
