// Asking what an `any` is, and making one of the code's own types of it.
import * as build from '../../ir/build';
import { isListType, ITEM_TYPES } from '../../ir/operators';
import type { HeldType, TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Context } from '../context';
import { keepsItsKind } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { keepsFloats } from '../families/scripting/numbers';
import { baseFor } from '../families/scripting/temporaries';
import { all, comparison, some, ternary } from '../families/scripting/tests';
import type { Test } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { isKnown, note, placeOf } from './facts';
import type { Fact } from './facts';
import { builtin, cast, checked, truth } from './guards';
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

export function hasType(type: TestedType | 'integer', value: Value, each: Subject, context: Context): Test {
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

const WANTED: Partial<Record<HeldType, [fact: TestedType | 'integer', description: string]>> = {
  string: ['string', 'a string'],
  boolean: ['boolean', 'a boolean'],
  int32: ['integer', 'an integer'],
  int64: ['integer', 'an integer'],
  double: ['number', 'a number'],
  number: ['number', 'a number'],
  objectId: ['objectId', 'an ObjectId'],
  date: ['date', 'a date'],
  document: ['document', 'a document'],
  array: ['array', 'an array'],
};

const described = (value: Value): string =>
  value.kind === 'variable' ? value.variable.name : baseFor(value, 'the value');

/** A list whose items are each checked in turn. */
function withItemsAs(type: 'documents' | 'strings', list: Value, context: Context): Expression {
  const item = { name: 'item', type: 'any', origin: 'generated', isItem: true } as const;
  const subject = heldType(list) === 'any' ? build.computed('as', [list], 'array', list) : list;
  const each = build.computed('as', [build.reference(item, list)], ITEM_TYPES[type], list);
  return context.expression({ ...build.computed('map', [subject, each], type, list), item });
}

export function as({ operands, type }: Pick<Computed, 'operands' | 'type'>, context: Context): Expression {
  const [value] = operands as [Value];
  if (type === 'documents' || type === 'strings') return withItemsAs(type, value, context);
  const wanted = WANTED[type];
  const isOptional = heldType(value) === 'optionalDocument';
  if (!wanted || (heldType(value) !== 'any' && !isOptional)) return context.expression(value);
  const fact: Fact = isOptional ? 'filled' : wanted[0];
  const place = placeOf(value, context);
  const expression = leniently(value, context);
  if (isKnown(place, fact, context)) return converted(type, value, () => expression, context);

  const each = subject(value, 'value', context, expression);
  const test = isOptional
    ? comparison(each(), ['!==', '==='], 'null')
    : type === 'document'
      ? isContainer(type, value, each, context, true)
      : hasType(wanted[0], value, each, context);
  if (!context.isConditional) note(place, fact, context);
  return checked(
    test,
    `${described(value)} is not ${wanted[1]}`,
    () => converted(type, value, each, context),
    context,
  );
}
