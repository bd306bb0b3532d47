// Spring sends a text of 24 hex digits as an ObjectId, where a property holds ids.
import { mapped } from '../../../evaluator/flow/mapping';
import { and, isOfType, test } from '../../../evaluator/run-time/conditions';
import { compute, isOperator, isRunTime, typeOfHeld, valueOf } from '../../../evaluator/run-time/types';
import type { Site } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import * as bson from '../../../values/bson-types';
import { declaredKind } from '../../typed/conversions';
import { method } from '../../typed/methods';
import { declaredClass } from '../declared';

const HEX_DIGITS = 24;

/** Set on a BsonValue, which Spring sends as it is. A property, unlike a map's entry, goes with each copy. */
const UNMAPPED = Symbol('unmapped');

export const AS_IS = method(1, 1, ([term], site) =>
  Object.assign({ ...site.evaluation.toValue(term) }, { [UNMAPPED]: true }),
);

export const isUnmapped = (value: Value): boolean => UNMAPPED in value || UNMAPPED in resolved(value);

/** The id that a text was made of, as that of a String property is. */
function idInText(value: Value): Value | undefined {
  const [only, second] = isOperator(value, 'concat', 'text') ? value.operands : [];
  if (!only || second) return undefined;
  const source = resolved(only);
  const isId =
    source.kind === 'insertedId' ||
    typeOfHeld(only) === 'objectId' ||
    (source.kind === 'field' && source.path.at(-1) === '_id');
  return isId ? only : idInText(only);
}

/** No target tests for hex digits alike, so at run time the length decides, and other text of that length stops the output. */
export function asId(value: Value, site: Site): Value {
  const { evaluation } = site;
  const known = resolved(value);
  if (isUnmapped(value)) return value;
  if (known.kind === 'string')
    return /^[\da-f]{24}$/i.test(known.value) ? bson.objectId(known.value, value) : value;
  const source = idInText(known);
  if (source) return source;
  if (declaredClass(value, evaluation) === 'UUID') return value;
  const type = declaredKind(value, evaluation) ?? typeOfHeld(value);
  if (!isRunTime(known) || (type !== 'string' && type !== 'any')) return value;
  const isText = isOfType(value, 'string', value, evaluation);
  const text = typeOfHeld(value) === 'string' ? value : compute('as', [value], 'string', value);
  const fits = test(
    'equal',
    [compute('unitCount', [text], 'int32', value), build.int32(HEX_DIGITS, value)],
    value,
  );
  return compute(
    'choose',
    [and(isText, fits, value), compute('toObjectId', [text], 'objectId', value), value],
    'any',
    value,
  );
}

export function asIds(list: Value, site: Site): Value {
  const { evaluation } = site;
  const known = resolved(list);
  if (isUnmapped(list)) return list;
  if (known.kind === 'array') {
    const ids = known.elements.map((each) => asId(each, site));
    return ids.every((id, place) => id === known.elements[place]) ? list : build.array(ids, list);
  }
  if (!isRunTime(known)) return asId(list, site);
  const { start, end } = list;
  return evaluation.toValue(
    mapped(list, (item, _, give) => give(asId(valueOf(item, evaluation), site)), { start, end }, evaluation),
  );
}
