// Casts one value to a type that holds no others.
import { mapped } from '../../evaluator/flow/mapping';
import { derivedFrom } from '../../evaluator/fresh-values';
import { compute, demand, inferType, isRunTime, typeOfHeld } from '../../evaluator/run-time/types';
import { number } from '../../evaluator/terms';
import type { Evaluation } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { isNumberType } from '../../ir/operators';
import { lookUp } from '../../ir/tables';
import { fieldOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { objectId } from '../../values/bson-types';
import { DATE } from '../javascript/dates';
import { objectIdConstructor } from '../object-ids';
import { siteAt } from './vocabulary';
import type { Casting, Path, ScalarType } from './vocabulary';

export const HEX_ID = /^[\da-f]{24}$/i;
const OBJECT_ID = objectIdConstructor('id');
const TRUTHS: Readonly<Record<string, boolean>> = {
  true: true,
  yes: true,
  1: true,
  false: false,
  no: false,
  0: false,
};
const SETTERS = {
  lower: (text: string) => text.toLowerCase(),
  upper: (text: string) => text.toUpperCase(),
  trim: (text: string) => text.trim(),
};

/** What a variable holds, where that may be written in its place. */
export function contentOf(value: Value, evaluation: Evaluation): Value {
  const known = evaluation.constant(value);
  return known === value || known.kind === 'unknown' ? value : evaluation.toValue(known);
}

const primitiveOf = (value: Value): string | number | boolean | undefined =>
  value.kind === 'string' || value.kind === 'int32' || value.kind === 'double' || value.kind === 'boolean'
    ? value.value
    : undefined;

/** Each gives the value itself where it has the type, and undefined where Mongoose cannot cast it. */
const CONSTANTS: Readonly<Record<ScalarType, (value: Value, evaluation: Evaluation) => Value | undefined>> = {
  string: (value) => {
    if (value.kind === 'string' || value.kind === 'regex') return value;
    const text = value.kind === 'objectId' ? value.hex : primitiveOf(value);
    return text === undefined ? undefined : build.string(String(text), value);
  },
  number: (value, evaluation) => {
    if (/^(int32|double|nowMilliseconds)$/.test(value.kind)) return value;
    const given =
      value.kind === 'date' ? value.milliseconds : value.kind === 'int64' ? value.value : primitiveOf(value);
    if (given === '') return build.bare('null', value);
    return Number.isNaN(Number(given)) ? undefined : evaluation.toValue(number(Number(given), value));
  },
  boolean: (value) => {
    const truth = lookUp(TRUTHS, String(primitiveOf(value)));
    return value.kind === 'boolean' ? value : truth === undefined ? undefined : build.boolean(truth, value);
  },
  date: (value, evaluation) => {
    if (value.kind === 'date' || value.kind === 'now') return value;
    if (value.kind === 'nowMilliseconds') return derivedFrom(value, build.now(value.offset, value));
    const given = primitiveOf(value);
    if (given === '') return build.bare('null', value);
    if (given === undefined || typeof given === 'boolean') return undefined;
    // Digits that are too many for a year are milliseconds.
    const source = Math.abs(Number(given)) > 275_760 ? number(Number(given), value) : value;
    const site = { ...siteAt('Date', value, evaluation), isNew: true };
    return evaluation.toValue(DATE.call!({ positional: [source], keywords: [] }, site));
  },
  objectId: (value, evaluation) => {
    if (value.kind === 'objectId' || value.kind === 'newObjectId') return value;
    const inner = value.kind === 'document' && fieldOf(value, '_id');
    if (inner) return CONSTANTS.objectId(resolved(inner), evaluation);
    return value.kind === 'string' && HEX_ID.test(value.value) ? objectId(value.value, value) : undefined;
  },
};

/** Whether it was read from the database, where an id is an ObjectId already. */
function isStored(value: Value, evaluation: Evaluation): boolean {
  const source = resolved(value);
  if (source.kind === 'insertedId') return true;
  if (source.kind === 'computed')
    return /^(as|get|at|require|map)$/.test(source.operator) && isStored(source.operands[0]!, evaluation);
  if (source.kind !== 'field' && source.kind !== 'variable') return false;
  const { key, source: first, list } = evaluation.variables.of(source.variable);
  const origin = first ?? (list && build.reference(list, value));
  if (origin) return isStored(origin, evaluation);
  return String(key).startsWith('result ') || Boolean(evaluation.variables.of(source.variable).isFound);
}

/** Whether a run-time value may be an id that is still text. */
export const mayBeText = (value: Value, evaluation: Evaluation): boolean =>
  typeOfHeld(value) === 'string' || (typeOfHeld(value) === 'any' && !isStored(value, evaluation));

function idAtRunTime(value: Value, evaluation: Evaluation): Value {
  if (!mayBeText(value, evaluation)) return value;
  const site = siteAt('ObjectId', value, evaluation);
  return evaluation.toValue(OBJECT_ID.call!({ positional: [value], keywords: [] }, site));
}

/** A list of ids that is known only at run time. */
export function idsAtRunTime(list: Value, evaluation: Evaluation): Value {
  if (isStored(list, evaluation)) return list;
  if (list.kind === 'variable') inferType(list.variable, 'strings', evaluation);
  const ids = mapped(
    list,
    (item, _, give) => give(idAtRunTime(evaluation.toValue(item), evaluation)),
    list,
    evaluation,
  );
  return evaluation.toValue(ids);
}

export function warnOfRunTime(value: Value, { model, evaluation, isWrite }: Casting): void {
  if (isStored(value, evaluation)) return;
  const more = isWrite ? ', and an undefined one is not left out' : '';
  const message = `a value that is known only at run time is not cast by ${model.name}'s schema${more}`;
  evaluation.warn('lossy-output', message, value);
}

function atRunTime(value: Value, type: ScalarType, { setters = [] }: Path, casting: Casting): Value {
  const { evaluation } = casting;
  if (type === 'objectId') return idAtRunTime(value, evaluation);
  if (type === 'date' && value.kind === 'millisecondsFrom') return { ...value, kind: 'dateFrom' };
  if (type === 'string' && setters.length)
    return setters.reduce<Value>(
      (text, setter) => compute(setter, [text], 'string', value),
      demand(value, 'string', evaluation, 'this is taken to be a string; for anything else the output stops'),
    );
  const held = typeOfHeld(value);
  if (held !== type && !(type === 'number' && isNumberType(held))) warnOfRunTime(value, casting);
  return value;
}

/** The value itself where the cast changes nothing, so that a variable stays one. */
export function castScalar(value: Value, type: ScalarType, path: Path, casting: Casting): Value {
  const { model, evaluation } = casting;
  const content = contentOf(value, evaluation);
  if (isRunTime(content)) return atRunTime(value, type, path, casting);
  if (content.kind === 'null') return value;
  const wanted = type === 'objectId' ? 'an ObjectId' : `a ${type}`;
  const cast =
    CONSTANTS[type](content, evaluation) ??
    refuse(
      'invalid-value',
      `${model.name}'s schema has ${wanted} here, and Mongoose cannot cast this to one`,
      value,
    );
  if (cast.kind !== 'string') return cast === content ? value : cast;
  const text = (path.setters ?? []).reduce((each, setter) => SETTERS[setter](each), cast.value);
  return cast === content && text === cast.value ? value : build.string(text, value);
}

/** Without a schema, an `_id` that is text is taken for an ObjectId. */
export function assumedId(value: Value, { model, evaluation }: Casting, isList = false): Value {
  const content = contentOf(value, evaluation);
  const cast = isRunTime(content)
    ? (isList ? idsAtRunTime : idAtRunTime)(value, evaluation)
    : content.kind === 'string' && HEX_ID.test(content.value)
      ? objectId(content.value, value)
      : value;
  if (cast !== value)
    evaluation.warn('assumed-mapping', `the _id of ${model.name} is taken to be an ObjectId`, value);
  return cast;
}
