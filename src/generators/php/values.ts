import { durationOf, isoText } from '../../ir/dates';
import { fitsInt32, INT64_MIN } from '../../ir/values';
import type { DocumentValue, ValueOf } from '../../ir/values';
import { code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { hexDigits, isNumberList, spellDouble } from '../conventions/literals';
import type { ValueEmitters } from '../generator';
import { ARRAY, bytesLiteral, keyed, newBson, NUMBER_ARRAY, quote } from './literals';

const SPECIAL_DOUBLES = { nan: 'NAN', infinity: 'INF', negativeInfinity: '-INF' };

const SUBTYPES: Readonly<Record<number, string>> = {
  1: 'FUNCTION',
  2: 'OLD_BINARY',
  3: 'OLD_UUID',
  4: 'UUID',
  5: 'MD5',
  6: 'ENCRYPTED',
  0x80: 'USER_DEFINED',
};

// PHP has no UUID function. The masks set the version and the variant of a random one.
const RANDOM_UUID =
  "(random_bytes(16) & hex2bin('ffffffffffff0fff3fffffffffffffff')) | hex2bin('00000000000040008000000000000000')";

function document(node: DocumentValue, context: Context): Doc {
  const array = list(
    ARRAY,
    context.entries(node, (key, value) => keyed(key, context.value(value))),
  );
  // An array that is empty, or whose keys count from 0, would be sent as a BSON array.
  return node.entries.every(({ key }, index) => key === `${index}`) ? pair('(object) ', array) : array;
}

function binary(node: ValueOf<'binary'>, context: Context): Doc {
  const { subtype, bytes } = node;
  if ((subtype === 3 || subtype === 4) && bytes.length !== 16)
    context.refuseType('a UUID that is not 16 bytes long', node);
  const type = SUBTYPES[subtype] ? `Binary::TYPE_${SUBTYPES[subtype]}` : `0x${hexDigits(subtype, 2)}`;
  return newBson('Binary', bytesLiteral(bytes), ...(subtype ? [type] : []));
}

// PHP reads the lowest integer as a float that it then negates.
export const integer = (value: bigint): string => (value === INT64_MIN ? 'PHP_INT_MIN' : `${value}`);

const dateTime = (text: string): Doc => newBson('UTCDateTime', `new \\DateTimeImmutable('${text}')`);

function now(offset: number): Doc {
  if (!offset) return newBson('UTCDateTime');
  const { sign, amount, unit } = durationOf(offset);
  // In a zone with summer time, a day is not always 24 hours.
  return dateTime(`${sign}${amount} ${amount === 1 ? unit.slice(0, -1) : unit} UTC`);
}

function javascript(node: ValueOf<'code'>, context: Context): Doc {
  if (node.source.includes('\0')) context.refuseType('JavaScript code that holds a NUL', node);
  return newBson('Javascript', quote(node.source), ...(node.scope ? [context.value(node.scope)] : []));
}

export const values: ValueEmitters = {
  document,
  array: (node, context) => list(isNumberList(node) ? NUMBER_ARRAY : ARRAY, context.elements(node)),
  string: ({ value }) => quote(value),
  int32: ({ value }) => String(value),
  int64: ({ value }) => (fitsInt32(value) ? newBson('Int64', `${value}`) : integer(value)),
  double: ({ value }) => spellDouble(value, SPECIAL_DOUBLES),
  decimal128: ({ text }) => newBson('Decimal128', `'${text}'`),
  boolean: ({ value }) => String(value),
  null: () => 'null',
  date: ({ milliseconds }) => {
    const text = isoText(milliseconds);
    return text ? dateTime(text) : newBson('UTCDateTime', integer(milliseconds));
  },
  objectId: ({ hex }) => newBson('ObjectId', `'${hex}'`),
  binary,
  regex: ({ pattern, flags }) => newBson('Regex', quote(pattern), ...(flags ? [`'${flags}'`] : [])),
  // Named, because the constructor takes them in the opposite order to the shell.
  timestamp: ({ seconds, increment }) =>
    newBson('Timestamp', `increment: ${increment}`, `timestamp: ${seconds}`),
  code: javascript,
  minKey: () => newBson('MinKey'),
  maxKey: () => newBson('MaxKey'),
  symbol: (node, context) => context.refuseType('the deprecated Symbol type', node),
  undefined: (node, context) => context.refuseType('the deprecated Undefined type', node),
  dbPointer: (node, context) => context.refuseType('the deprecated DBPointer type', node),

  variable: ({ variable }, context) => context.name(variable),
  now: ({ offset }) => now(offset),
  nowMilliseconds: ({ offset }) =>
    `floor(microtime(true) * 1000)${offset ? ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}` : ''}`,
  newObjectId: () => newBson('ObjectId'),
  newUuid: () => newBson('Binary', RANDOM_UUID, 'Binary::TYPE_UUID'),
  objectIdFrom: ({ variable }, context) => newBson('ObjectId', context.name(variable)),
  field: ({ variable, path }, context) =>
    context.name(variable) + path.map((key) => `[${quote(key)}]`).join(''),
  insertedId: ({ variable }, context) => code`${context.name(variable)}->getInsertedId()`,
};
