// Asking what an `any` is, and making one of the code's own types of it.
import * as build from '../../ir/build';
import { isListType, isNumberType, ITEM_TYPES } from '../../ir/operators';
import type { HeldType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Context } from '../context';
import { isOperator, keepsItsKind } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { KINDS } from '../families/scripting/choices';
import { keepsFloats } from '../families/scripting/numbers';
import { baseFor } from '../families/scripting/temporaries';
import { all, comparison, some } from '../families/scripting/tests';
import type { Test } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { isKnown, note, placeOf } from '../families/scripting/facts';
import type { Kind } from '../families/scripting/facts';
import { builtin, cast, checked, ternary, truth } from './guards';
import { using } from './imports';
import { leniently, subject } from './lookups';
import type { Subject } from './lookups';
import { isFound } from './shapes';

/** instanceof binds more tightly than `!`. */
const INSTANCE_OF = (RANK.prefix + RANK.atom) / 2;

const instanceOf = (each: Subject, namespace: string, name: string): Test =>
  truth(ranked(INSTANCE_OF, code`${enclosed(each(), RANK.atom)} instanceof ${using(namespace, name, name)}`));

const passes = (name: string, each: Subject): Test => truth(builtin(name, each()));

/** The library gives an int64 as an int, unless it is asked for raw BSON, as a program does. */
export const mayBeInt64 = (value: Value, context: Context): boolean =>
  context.program || !isFound(value, context);

const CLASSES = { array: ['BSONArray', 'PackedArray'], document: ['BSONDocument', 'Document'] } as const;

function isContainer(
  type: 'array' | 'document',
  value: Value,
  each: Subject,
  context: Context,
  isLoose: boolean,
): Test {
  const [model, raw] = CLASSES[type];
  if (isFound(value, context))
    return context.program ? instanceOf(each, 'BSON', raw) : instanceOf(each, 'Model', model);
  const isPhpArray = passes('is_array', each);
  const isList = passes('array_is_list', each);
  // An application writes an empty document as an empty array.
  const array = isLoose
    ? isPhpArray
    : all(isPhpArray, type === 'array' ? isList : { yes: isList.no, no: isList.yes });
  const objects = [
    ...(context.program && type === 'array' ? [] : [instanceOf(each, 'Model', model)]),
    ...(context.program ? [instanceOf(each, 'BSON', raw)] : []),
  ];
  return some(array, ...objects);
}

export function hasType(type: Kind, value: Value, each: Subject, context: Context): Test {
  switch (type) {
    case 'string':
      return passes('is_string', each);
    case 'boolean':
      return passes('is_bool', each);
    case 'date':
      return instanceOf(each, 'BSON', 'UTCDateTime');
    case 'objectId':
      return instanceOf(each, 'BSON', 'ObjectId');
    case 'array':
    case 'document':
      return isContainer(type, value, each, context, false);
    default:
      return some(
        passes('is_int', each),
        ...(type === 'number' ? [passes('is_float', each)] : []),
        ...(mayBeInt64(value, context) ? [instanceOf(each, 'BSON', 'Int64')] : []),
      );
  }
}

export function is({ operands, tested }: Computed, context: Context): Test {
  const [value] = operands as [Value];
  const isOnce = tested === 'array' || tested === 'document' ? isFound(value, context) : tested !== 'number';
  return hasType(
    tested!,
    value,
    isOnce ? () => context.expression(value) : subject(value, 'value', context),
    context,
  );
}

/** A number that has been checked, as an int or a float. */
export function nativeNumber(value: Value, each: Subject, context: Context): Expression {
  return mayBeInt64(value, context) ? ternary(passes('is_float', each), each(), cast('int', each())) : each();
}

function converted(type: HeldType, value: Value, each: Subject, context: Context): Expression {
  if (isListType(type)) return builtin('iterator_to_array', each());
  if (type === 'int32' || type === 'int64') return mayBeInt64(value, context) ? cast('int', each()) : each();
  if (type === 'number') return keepsItsKind(value) ? each() : nativeNumber(value, each, context);
  if (type !== 'double') return each();
  const needsCast = keepsFloats(context) || (mayBeInt64(value, context) && !keepsItsKind(value));
  return needsCast ? cast('float', each()) : each();
}

const DESCRIPTIONS: Record<Kind, string> = {
  string: 'a string',
  boolean: 'a boolean',
  integer: 'an integer',
  number: 'a number',
  objectId: 'an ObjectId',
  date: 'a date',
  document: 'a document',
  array: 'an array',
};

function described(value: Value): string {
  const name = isOperator(value, 'environment') ? value.operands[0]! : undefined;
  if (name?.kind === 'string') return name.value;
  return value.kind === 'variable' ? value.variable.name : baseFor(value, 'the value');
}

/** What the output says when it stops at a value of none of these kinds. */
export const isNot = (value: Value, ...kinds: Kind[]): string =>
  `${described(value)} is not ${kinds
    .map((kind) => DESCRIPTIONS[kind])
    .join(', ')
    .replace(/, ([^,]+)$/, ' or $1')}`;

/** A list whose items are each checked in turn. */
function withItemsAs(type: 'documents' | 'strings', list: Value, context: Context): Expression {
  const item = { name: 'item', type: 'any', origin: 'generated', isItem: true } as const;
  const subject = heldType(list) === 'any' ? build.computed('as', [list], 'array', list) : list;
  const each = build.computed('as', [build.reference(item, list)], ITEM_TYPES[type], list);
  return context.expression({ ...build.computed('map', [subject, each], type, list), item });
}

/** Whether the code has tested the value, or all but a null for which it has a constant of that kind. */
function isSettled(value: Value, kind: Kind, context: Context): boolean {
  if (!isOperator(value, 'orElse')) return isKnown(placeOf(value, context), kind, context);
  const [first, fallback] = value.operands as [Value, Value];
  const type = heldType(fallback) as HeldType;
  const fits = (isNumberType(type) ? 'number' : KINDS[type]) === kind;
  return fits && isKnown(placeOf(first, context), `${kind} or null`, context);
}

/** What `use` makes of a value, after the code has stopped unless it is of this kind. */
export function verified(
  value: Value,
  kind: Kind,
  context: Context,
  use: (each: Subject) => Expression = (each) => each(),
): Expression {
  const isOptional = heldType(value) === 'optionalDocument';
  if (heldType(value) !== 'any' && !isOptional) return context.expression(value);
  const place = placeOf(value, context);
  const expression = leniently(value, context);
  if (isOptional ? isKnown(place, 'filled', context) : isSettled(value, kind, context))
    return use(() => expression);

  const each = subject(value, 'value', context, expression);
  const test = isOptional
    ? comparison(each(), ['!==', '==='], 'null')
    : kind === 'document'
      ? isContainer(kind, value, each, context, true)
      : hasType(kind, value, each, context);
  if (!context.isConditional) note(place, isOptional ? 'filled' : kind, context);
  return checked(test, isNot(value, kind), () => use(each), context);
}

/** Stops the code before the statement, unless the value is null or of this kind. */
export function verifyUnlessNull(value: Value, kind: Kind, context: Context): void {
  const place = placeOf(value, context);
  if (isKnown(place, kind, context) || isKnown(place, `${kind} or null`, context)) return;
  const each = subject(value, 'value', context, leniently(value, context));
  const test = some(comparison(each(), ['===', '!=='], 'null'), hasType(kind, value, each, context));
  checked(test, isNot(value, kind), each, context);
  note(place, `${kind} or null`, context);
}

export function as({ operands, type }: Pick<Computed, 'operands' | 'type'>, context: Context): Expression {
  const [value] = operands as [Value];
  if (type === 'documents' || type === 'strings') return withItemsAs(type, value, context);
  const kind = KINDS[type];
  if (!kind) return context.expression(value);
  if (isOperator(value, 'environment') && type === 'string') {
    const setting = builtin('getenv', context.expression(value.operands[0]!));
    const isSet = comparison(setting, ['!==', '==='], 'false');
    return checked(isSet, `${described(value)} is not set`, () => setting, context);
  }
  return verified(value, kind, context, (each) => converted(type, value, each, context));
}

/** A list for `foreach`, which takes the driver's own as they are. */
export const iterable = (list: Value, context: Context): Expression =>
  isOperator(list, 'as') && list.type === 'array'
    ? verified(list.operands[0]!, 'array', context)
    : context.expression(list);
