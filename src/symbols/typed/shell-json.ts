// What the Java and C# drivers both make of the JSON in a string.
import { either, optional, text, whole } from '../../evaluator/params';
import { constant, signature } from '../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import { lookUp } from '../../ir/tables';
import { fieldOf } from '../../ir/values';
import type { DocumentValue, Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { notADate, parseIso } from '../../values/calendar';
import { documentOf } from '../../values/documents';
import { unwrapped } from '../../visitors/ejson/wrappers';
import { visitShellJson } from '../../visitors/shell-json';
import type { JsonMeaning } from '../../visitors/shell-json';
import { now } from '../clock';
import { dateOfInstant, writtenInstant } from './times';

const digits = either(text('value'), whole('value'));
const integerOf = (value: string | bigint, site: Site): bigint =>
  typeof value === 'string' ? bson.parseInteger(value, site) : value;
const bound = (kind: 'minKey' | 'maxKey'): Builtin => ({
  ...constant((site) => build.bare(kind, site)),
  ...signature([], (_, site) => build.bare(kind, site)),
  members: undefined,
});

const ISO_DATE = signature([optional(text('date'))], ([iso], site) => {
  if (iso === undefined) return now(site);
  const time = parseIso(iso);
  return dateOfInstant(writtenInstant(time?.day ? time : notADate(iso, site), site));
});

/** The bare names and the constructors of the old shell. */
export const SHELL_NAMES: Symbols = {
  true: constant((site) => build.boolean(true, site)),
  false: constant((site) => build.boolean(false, site)),
  null: constant((site) => build.bare('null', site)),
  undefined: constant((site) => build.bare('undefined', site)),
  NaN: constant((site) => build.double(NaN, site)),
  Infinity: constant((site) => build.double(Infinity, site)),
  MinKey: bound('minKey'),
  MaxKey: bound('maxKey'),
  ObjectId: signature([text('hex')], ([hex], site) => bson.objectId(hex, site)),
  ISODate: ISO_DATE,
  Date: signature([optional(whole('milliseconds'))], ([milliseconds], site) => {
    if (!site.isNew) refuse('invalid-value', 'without "new", Date gives a text; write ISODate("…")', site);
    return milliseconds === undefined ? now(site) : bson.date(milliseconds, site);
  }),
  NumberInt: signature([digits], ([value], site) => bson.int32(integerOf(value, site), site)),
  NumberLong: signature([digits], ([value], site) => bson.int64(integerOf(value, site), site)),
  NumberDecimal: signature([digits], ([value], site) => bson.decimal128(String(value), site)),
  Timestamp: signature([whole('time'), whole('increment')], ([time, increment], site) =>
    bson.timestamp(time, increment, site),
  ),
  BinData: signature([whole('subtype'), text('base64')], ([subtype, base64], site) =>
    bson.binary(subtype, bson.base64Bytes(base64, site), site),
  ),
  HexData: signature([whole('subtype'), text('hex')], ([subtype, hex], site) =>
    bson.binary(subtype, bson.hexBytes(hex, site), site),
  ),
  UUID: signature([text('uuid')], ([uuid], site) => build.binary(4, bson.uuidBytes(uuid, site), site)),
  RegExp: signature([text('pattern'), optional(text('flags'))], ([pattern, flags = ''], site) =>
    bson.regex(pattern, flags, site),
  ),
};

/** Extended JSON, with the older spellings of a date and a regular expression. */
function revived(document: DocumentValue): Value {
  const [date, pattern] = [fieldOf(document, '$date'), fieldOf(document, '$regex')];
  if (date?.kind === 'int32' && document.entries.length === 1)
    return build.date(BigInt(date.value), document);
  const flags = fieldOf(document, '$options');
  const isRegex =
    pattern?.kind === 'string' && document.entries.length === (flags?.kind === 'string' ? 2 : 1);
  return isRegex
    ? bson.regex(pattern.value, flags?.kind === 'string' ? flags.value : '', document)
    : unwrapped(document);
}

export function jsonMeaning(names: Symbols, site: Site): JsonMeaning {
  const { evaluation } = site;
  return {
    document: (entries) => revived(documentOf(entries, site, evaluation.warn)),
    named: (name, args, isNew) => {
      const builtin = lookUp(names, name);
      const at = { ...site, name, isNew };
      const term = args ? builtin?.call?.({ positional: args, keywords: [] }, at) : builtin?.value?.(at);
      return (
        (term as Value | undefined) ??
        refuse(
          'invalid-argument',
          `the driver reads no ${excerpt(name)} in JSON; if it is text, put quotes around it`,
          site,
        )
      );
    },
  };
}

/** The value of a text that must be constant, since JSON that is put together at run time could say anything. */
export function parsedShellJson(json: Term, meaning: JsonMeaning, site: Site): Value {
  const known = site.evaluation.constant(json);
  if (known.kind !== 'string')
    return refuse(
      'application-logic',
      'JSON that is put together at run time could say anything; build the document instead',
      json,
    );
  site.evaluation.expansion.grow(known.value.length, site);
  return visitShellJson(known.value, meaning, site);
}
