// What the runtimes' readers of JSON in a string share. The rules in which they differ are in their own folders.
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { fieldOf } from '../ir/values';
import type { DocumentValue, Value } from '../ir/values';
import { regex } from '../values/bson-types';
import { dbRef } from '../values/documents';
import { unwrapped } from '../visitors/ejson/wrappers';

export function parsedJson(text: string, at: Span): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse('invalid-argument', `this string is not JSON: ${(error as SyntaxError).message}`, at);
  }
}

/** Where `--from ejson` keeps the query operator, the runtimes make a regular expression and drop the other keys. */
function legacyRegex(document: DocumentValue, pattern: string): Value {
  const flags = fieldOf(document, '$options') ?? build.string('', document);
  const hasOthers = document.entries.some(({ key }) => key !== '$regex' && key !== '$options');
  if (flags.kind === 'string' && !hasOthers) return regex(pattern, flags.value, document);
  return refuse('invalid-value', 'beside $regex, only a string of $options would be read', document);
}

/** The value that EJSON.parse and json_util.loads both make of an object. */
export function revived(document: DocumentValue): Value {
  const [pattern, collection, id, database] = ['$regex', '$ref', '$id', '$db'].map((key) =>
    fieldOf(document, key),
  );
  if (pattern?.kind === 'string') return legacyRegex(document, pattern.value);
  if (fieldOf(document, '$dbPointer'))
    refuse('invalid-value', 'a $dbPointer would be read as a DBRef; write it as one', document);
  const value = unwrapped(document);
  if (value.kind === 'undefined') return build.bare('null', value);
  if (value.kind !== 'document' || collection?.kind !== 'string' || !id) return value;
  const others = document.entries.filter(({ key }) => !/^\$(ref|id|db)$/.test(key));
  if (
    id.kind === 'null' ||
    (database && database.kind !== 'string') ||
    others.some(({ key }) => key.startsWith('$'))
  )
    refuse('invalid-value', 'this is not a DBRef that can be translated', document);
  return dbRef(
    collection.value,
    id,
    database?.kind === 'string' ? database.value : undefined,
    others,
    document,
  );
}
