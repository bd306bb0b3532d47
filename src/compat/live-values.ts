import { BSONRegExp, Code, DBRef, Double, Int32, ObjectId } from 'bson';
import { fitsInt32 } from '../ir/values';

function nativeRegex({ pattern, options }: BSONRegExp): RegExp | undefined {
  // The bson package drops or changes the other flags of a RegExp.
  if (!/^i?m?$/.test(options)) return undefined;
  try {
    const regex = new RegExp(pattern, options);
    return regex.source === pattern ? regex : undefined;
  } catch {
    return undefined;
  }
}

/** The class splits a collection's name at a dot, so such a reference stays a document. */
function dbRefOf(document: Record<string, unknown>): DBRef | undefined {
  const { $ref, $id, $db } = document;
  const keys = Object.keys(document).join();
  const isExact = keys === '$ref,$id' || (keys === '$ref,$id,$db' && typeof $db === 'string');
  if (!isExact || typeof $ref !== 'string' || $ref.includes('.') || !($id instanceof ObjectId))
    return undefined;
  return new DBRef($ref, $id, $db as string | undefined);
}

const liveEntries = (entries: Iterable<[string, unknown]>): [string, unknown][] =>
  [...entries].map(([key, value]) => [key, liveValue(value)]);

/** Puts plain numbers, RegExp and DBRef wherever they serialize to the same bytes. */
export function liveValue(value: unknown): unknown {
  if (value instanceof Int32) return value.value;
  if (value instanceof Double)
    return Number.isInteger(value.value) && fitsInt32(value.value) ? value : value.value;
  if (value instanceof BSONRegExp) return nativeRegex(value) ?? value;
  if (value instanceof Code) return new Code(value.code, liveValue(value.scope) as Code['scope']);
  if (Array.isArray(value)) return value.map(liveValue);
  if (value instanceof Map) return new Map(liveEntries(value));
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const document = Object.fromEntries(liveEntries(Object.entries(value)));
  return dbRefOf(document) ?? document;
}
