// JSON.parse and EJSON.parse of a constant string. Every number passes through a double, as it does when they run.
import { anything, optional, text } from '../../evaluator/params';
import { signature } from '../../evaluator/signatures';
import type { Site } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { checkDepth } from '../../ir/limits';
import { fieldOf, fitsInt32, INT64_MAX, INT64_MIN } from '../../ir/values';
import type { DocumentValue, Value } from '../../ir/values';
import { checkedText } from '../../values/bson-types';
import { checkedKey } from '../../values/documents';
import { parsedJson, revived } from '../json-text';
import { isOn, optionsIn } from './driver-options';

type Mode = 'plain' | 'relaxed' | 'canonical';

/** The only dates that `Date.parse` reads alike on every machine. */
const ZONED_DATE = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d))?$/;

const isWhole = (value: number): boolean => Number.isInteger(value) && !Object.is(value, -0);

function numberOf(value: number, mayBeLong: boolean, site: Site): Value {
  if (Number.isInteger(value) && !Number.isSafeInteger(value))
    site.evaluation.warn(
      'exact-number',
      `${site.name} holds this number as a double, which may round it`,
      site,
    );
  if (isWhole(value) && fitsInt32(value)) return build.int32(value, site);
  const isLong = mayBeLong && isWhole(value) && value >= INT64_MIN && value <= INT64_MAX;
  return isLong ? build.int64(BigInt(value), site) : build.double(value, site);
}

function extended(document: DocumentValue, mode: Mode, site: Site): Value {
  const unread = (what: string): never => refuse('invalid-value', `${site.name} ${what}`, site);
  const [date, binary, pattern, collection] = ['$date', '$binary', '$regex', '$ref'].map((key) =>
    fieldOf(document, key),
  );
  if (date?.kind === 'string' && !ZONED_DATE.test(date.value))
    unread('needs a $date in ISO 8601 with its zone, such as "2024-01-05T10:00:00Z"');
  if (
    mode === 'relaxed' &&
    (date?.kind === 'int32' || date?.kind === 'double') &&
    Math.abs(date.value) <= 8.64e15
  )
    return build.date(BigInt(Math.trunc(date.value)), site);
  if (binary?.kind === 'string') unread('needs a $binary to hold base64 and subType');
  if (pattern && pattern.kind !== 'string' && pattern.kind !== 'regex')
    unread('needs a $regex to be a string');
  if (collection?.kind === 'string' && collection.value.split('.').length === 2 && fieldOf(document, '$id'))
    unread("would split this DBRef's name at the dot");
  const value = revived(document);
  const isNumber = value.kind === 'int64' || value.kind === 'double';
  return mode === 'relaxed' && isNumber ? numberOf(Number(value.value), false, site) : value;
}

function valueOf(json: unknown, mode: Mode, site: Site, depth = 1, key = ''): Value {
  if (json === null) return build.bare('null', site);
  if (typeof json === 'number') return numberOf(json, mode === 'canonical', site);
  if (typeof json === 'string') return build.string(checkedText(json, site), site);
  if (typeof json !== 'object') return build.boolean(json === true, site);
  checkDepth(depth, site);
  if (Array.isArray(json))
    return build.array(
      json.map((item) => valueOf(item, mode, site, depth + 1)),
      site,
    );
  // A timestamp's parts are unsigned, so they are whole numbers beyond an int32.
  const inner = key === '$timestamp' && mode === 'relaxed' ? 'canonical' : mode;
  const entries = Object.entries(json).map(([name, item]) =>
    build.entry(checkedKey(checkedText(name, site), site), valueOf(item, inner, site, depth + 1, name)),
  );
  const document = build.document(entries, site);
  return mode === 'plain' ? document : extended(document, mode, site);
}

function parse(json: string, mode: Mode, site: Site): Value {
  site.evaluation.expansion.grow(json.length, site);
  return valueOf(parsedJson(json, site), mode, site);
}

export const JSON_PARSE = signature([text('text')], ([json], site) => parse(json, 'plain', site));

export const EJSON_PARSE = signature(
  [text('text'), optional(anything('options'))],
  ([json, options], site) => {
    const keywords = optionsIn(options, site);
    const stray = keywords.find(({ name, value }) => name !== 'relaxed' || value.kind === 'null');
    if (stray)
      refuse('unknown-option', `of the options of ${site.name}, only relaxed can be translated`, stray);
    return parse(json, !keywords[0] || isOn(keywords[0].value, site) ? 'relaxed' : 'canonical', site);
  },
);
