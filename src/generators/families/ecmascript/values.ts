import { durationOf, isoText } from '../../../ir/dates';
import { fitsInt32 } from '../../../ir/values';
import type { DocumentValue, Value } from '../../../ir/values';
import { list } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { lastKeyOf, noField, parentsOf } from '../../conventions/fields';
import type { Field } from '../../conventions/fields';
import { styleFor } from '../../conventions/lists';
import { productOf } from '../../conventions/times';
import { usualValues } from '../../conventions/values';
import { RANK, ranked } from '../../flow-generator';
import type { Expression } from '../../flow-generator';
import type { ValueEmitters } from '../../generator';
import { check } from '../dynamic/checks';
import { array, call } from './breaking';
import { stopIf } from './flow/syntax';
import { ARRAY, member, needsMap, numberText, OBJECT, property, quote, regexLiteral } from './literals';

const LAST_DATE = 8_640_000_000_000_000n;

function shifted(milliseconds: string, offset: number): string {
  if (!offset) return milliseconds;
  const duration = durationOf(offset);
  return `${milliseconds} ${duration.sign} ${productOf(duration)}`;
}

export const objectEntries = (node: DocumentValue, context: Context): Doc[] =>
  context.entries(node, (key, value) => {
    const doc = context.value(value);
    return doc === key && /^(variable|computed)$/.test(value.kind) && !/^(\d|true$|false$|null$)/.test(key)
      ? key
      : property(key, doc);
  });

export const objectLiteral = (node: DocumentValue, context: Context): Doc =>
  list(OBJECT, objectEntries(node, context));

/** A time in milliseconds as the language's own number. */
export function millisecondsOf(value: Value, context: Context): Expression | undefined {
  if (value.kind !== 'nowMilliseconds' && value.kind !== 'millisecondsFrom') return undefined;
  const start = value.kind === 'nowMilliseconds' ? 'Date.now()' : `${context.name(value.variable)}.getTime()`;
  return ranked(value.offset ? RANK.sum : RANK.atom, shifted(start, value.offset));
}

export function pairs(node: DocumentValue, context: Context): Doc {
  return array(context.entries(node, (key, value) => list(ARRAY, [quote(key), context.value(value)])));
}

/** The driver sends a missing field's `undefined` as null. */
function field(node: Field, context: Context): Doc {
  const holder = context.name(node.variable) + parentsOf(node).map(member).join('');
  const key = lastKeyOf(node);
  if (node.ifMissing === 'error') {
    // A string and an array have a length of their own, which is no field.
    const isMissing =
      key === 'length'
        ? `!Object.keys(${holder}).includes("length")`
        : call('!Object.hasOwn', [holder, quote(key)]);
    check(node, stopIf(isMissing, 'Error', noField(node)), context);
  }
  return holder + member(key);
}

/** A large whole number is sent as a double, but EJSON, which programs print with, takes it for an int64. */
export function needsDouble(value: number, { program }: Context): boolean {
  const looksWhole = Number.isInteger(value) && !Object.is(value, -0);
  return looksWhole && (program ? Math.abs(value) <= 2 ** 63 : fitsInt32(value));
}

/** How a language makes an instance of one of the `bson` package's classes. */
export type Construct = (name: string, args?: readonly Doc[]) => Doc;

/** What the Node driver and the shell spell alike, given how they call a constructor and read an ISO date. */
export function ecmascriptValues(
  construct: Construct,
  isoDate: string,
): Omit<ValueEmitters, 'int64' | 'decimal128' | 'binary'> {
  const asDouble = (milliseconds: string, context: Context): Doc =>
    context.program ? construct('Double', [milliseconds]) : milliseconds;
  return {
    ...usualValues(quote),
    document: (node, context) =>
      needsMap(node) ? call('new Map', [pairs(node, context)]) : objectLiteral(node, context),
    array: (node, context) => array(context.elements(node), styleFor(node, ARRAY)),
    double: ({ value }, context) =>
      needsDouble(value, context) ? construct('Double', [numberText(value)]) : numberText(value),
    date: (node, context) => {
      const { milliseconds } = node;
      if (milliseconds > LAST_DATE || milliseconds < -LAST_DATE)
        context.refuseType('a date more than 100 million days from 1970', node);
      const text = isoText(milliseconds);
      return text ? `${isoDate}("${text}")` : `new Date(${milliseconds})`;
    },
    objectId: ({ hex }) => construct('ObjectId', [`"${hex}"`]),
    regex: ({ pattern, flags }) =>
      regexLiteral(pattern, flags) ??
      construct('BSONRegExp', flags ? [quote(pattern), `"${flags}"`] : [quote(pattern)]),
    timestamp: ({ seconds, increment }) => construct('Timestamp', [`{ t: ${seconds}, i: ${increment} }`]),
    code: ({ source, scope }, context) =>
      construct('Code', scope ? [quote(source), context.value(scope)] : [quote(source)]),
    minKey: () => construct('MinKey'),
    maxKey: () => construct('MaxKey'),
    symbol: ({ value }) => construct('BSONSymbol', [quote(value)]),

    now: ({ offset }) => `new Date(${offset ? shifted('Date.now()', offset) : ''})`,
    nowMilliseconds: ({ offset }, context) => asDouble(shifted('Date.now()', offset), context),
    dateFrom: ({ variable, offset }, context) =>
      `new Date(${shifted(`${context.name(variable)}.getTime()`, offset)})`,
    millisecondsFrom: ({ variable, offset }, context) =>
      asDouble(shifted(`${context.name(variable)}.getTime()`, offset), context),
    newObjectId: () => construct('ObjectId'),
    newUuid: () => construct('UUID'),
    objectIdFrom: ({ variable }, context) => construct('ObjectId', [context.name(variable)]),
    field,
    insertedId: ({ variable }, context) => `${context.name(variable)}.insertedId`,
  };
}
