// json.loads and json_util.loads of a constant string. Both keep every digit, and tell 1 from 1.0.
import { text } from '../../evaluator/params';
import { signature } from '../../evaluator/signatures';
import type { Builtin, Site } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { Refusal, refuse } from '../../ir/diagnostics';
import type { DocumentValue, Value } from '../../ir/values';
import { visitPlainJson } from '../../visitors/ejson';
import { parsedJson, revived } from '../json-text';

const DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d(:?\d\d)?)?$/;

function extended(document: DocumentValue): Value {
  const [first, second] = document.entries;
  const date = first?.key === '$date' && !second ? first.value : undefined;
  if (date?.kind === 'string' && !DATE.test(date.value))
    refuse('invalid-value', 'a $date needs a date and a time, such as "2024-01-05T10:00:00Z"', document);
  if (date?.kind === 'int32') return build.date(BigInt(date.value), document);
  const value = revived(document);
  return value.kind === 'symbol' ? build.string(value.value, value) : value;
}

/** The parser's places are inside the string, so every part is placed at the call instead. */
function loaded(json: string, revive: (document: DocumentValue) => Value, site: Site): Value {
  const { start, end } = site;
  const placedAtCall = (value: Value): Value => {
    if (value.kind === 'array') return build.array(value.elements.map(placedAtCall), site);
    if (value.kind === 'document')
      return revive(
        build.document(
          value.entries.map((entry) => build.entry(entry.key, placedAtCall(entry.value))),
          site,
        ),
      );
    const digits = value.kind === 'double' ? json.slice(value.start, value.end) : '';
    if (digits === '-0') return build.int32(0, site);
    if (/^-?\d+$/.test(digits))
      refuse('invalid-value', 'a number here does not fit in a 64-bit integer', site);
    return { ...value, start, end };
  };
  try {
    return placedAtCall(visitPlainJson(json));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(error.code, error.message, site);
  }
}

const loads = (revive: (document: DocumentValue) => Value): Builtin =>
  signature([text('s')], ([json], site) => {
    site.evaluation.expansion.grow(json.length, site);
    // The visitor takes more than JSON, such as a non-breaking space.
    parsedJson(json, site);
    return loaded(json, revive, site);
  });

export const JSON_LOADS = loads((document) => document);
export const JSON_UTIL_LOADS = loads(extended);
