import * as build from '../ir/build';
import { excerpt, refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { lookUp } from '../ir/tables';
import { resolved } from '../ir/values';
import type { DocumentValue, Entry, Value } from '../ir/values';
import { WRAPPER_KEY } from '../ir/wrapper-keys';

/** Below this many entries, comparing each pair is quicker than a map. */
const FEW = 12;

export function checkedKey(key: string, at: Span): string {
  return key.includes('\0') ? refuse('invalid-value', 'a BSON key cannot hold a NUL character', at) : key;
}

function mayRepeat(entries: readonly Entry[]): boolean {
  if (entries.length > FEW) return new Set(entries.map(({ key }) => key)).size < entries.length;
  for (let index = 1; index < entries.length; index++) {
    const { key } = entries[index]!;
    for (let earlier = 0; earlier < index; earlier++) if (entries[earlier]!.key === key) return true;
  }
  return false;
}

/**
 * A repeated key keeps its last value at its first position, as in both languages. Without `warn` that is silent,
 * for a merge, where overriding is the point.
 */
export function documentOf(entries: readonly Entry[], at: Span, warn?: Warn): DocumentValue {
  if (!mayRepeat(entries)) return build.document(entries, at);
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    const earlier = byKey.get(entry.key);
    if (earlier && earlier.start >= at.start && entry.start >= at.start) {
      warn?.(
        'duplicate-key',
        `the key ${excerpt(entry.key)} is repeated, so only its last value is kept`,
        entry,
      );
    }
    byKey.set(entry.key, entry);
  }
  return build.document([...byKey.values()], at);
}

const isArrayIndex = (key: string): boolean => /^(0|[1-9]\d{0,9})$/.test(key) && Number(key) < 2 ** 32 - 1;

export function warnOfKeyOrder(document: DocumentValue, warn: Warn): void {
  let last = -1;
  for (const { key } of document.entries) {
    const position =
      key.charCodeAt(0) <= 0x39 && key.charCodeAt(0) >= 0x30 && isArrayIndex(key) ? Number(key) : Infinity;
    if (position < last)
      return warn(
        'key-order',
        'JavaScript would send integer-like keys first; the written order is kept',
        document,
      );
    last = position;
  }
}

/** What to write in a wrapper's place: in mongosh and Node, then in Python. */
const CONSTRUCTORS: Readonly<Record<string, readonly [string, string]>> = {
  $oid: ['new ObjectId("…")', 'ObjectId("…")'],
  $date: ['new Date(…)', 'datetime(…)'],
  $numberInt: ['the number', 'the number'],
  $numberLong: ['Long.fromString("…")', 'Int64(…)'],
  $numberDouble: ['new Double(…)', 'a float'],
  $numberDecimal: ['new Decimal128("…")', 'Decimal128("…")'],
  $binary: ['Binary.createFromBase64("…", subtype)', 'Binary(b"…", subtype)'],
  $uuid: ['new UUID("…")', 'Binary.from_uuid(UUID("…"))'],
  $regularExpression: ['new BSONRegExp("…", "…")', 'Regex("…", "…")'],
  $timestamp: ['new Timestamp({ t, i })', 'Timestamp(t, i)'],
  $minKey: ['new MinKey()', 'MinKey()'],
  $maxKey: ['new MaxKey()', 'MaxKey()'],
  $code: ['new Code("…")', 'Code("…")'],
  $symbol: ['new BSONSymbol("…")', 'a string'],
  $undefined: ['null', 'None'],
  $dbPointer: ['new DBRef(…)', 'DBRef(…)'],
};
/** Whether any language could have something to say of these keys: a repeat, a number or a wrapper's. */
export function isRemarkable(entries: readonly Entry[]): boolean {
  const first = entries[0]?.key;
  if (first?.charCodeAt(0) === 0x24 && WRAPPER_KEY.test(first)) return true;
  return mayRepeat(entries) || entries.some(({ key }) => key.charCodeAt(0) <= 0x39 && isArrayIndex(key));
}

export function warnOfWrapper(document: DocumentValue, warn: Warn): void {
  const key = document.entries[0]?.key;
  const spellings = key?.charCodeAt(0) === 0x24 && lookUp(CONSTRUCTORS, key);
  if (!spellings) return;
  const [own, python] = spellings;
  const advice = own === python ? own : `${own}, or ${python} in Python`;
  warn(
    'extended-json-wrapper',
    `${key} is an ordinary key here, not a typed value; write ${advice}. A text that is all JSON can be read with --from ejson`,
    document,
  );
}

/** The entries of a list of `[key, value]` pairs. */
export function entriesOfPairs(pairs: readonly Value[]): Entry[] {
  return pairs.map((element) => {
    const pair = resolved(element);
    const key = pair.kind === 'array' && pair.elements.length === 2 && resolved(pair.elements[0]!);
    if (!key || key.kind !== 'string')
      return refuse('invalid-argument', 'expected a pair of a string and a value', element);
    return build.entry(checkedKey(key.value, key), pair.elements[1]!, element);
  });
}

export function dbRef(
  collection: string,
  id: Value,
  database: string | undefined,
  extra: readonly Entry[],
  at: Span,
): Value {
  return documentOf(
    [...build.record({ $ref: collection, $id: id, $db: database }, at).entries, ...extra],
    at,
  );
}
