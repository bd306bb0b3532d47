import { durationOf, isoText } from '../../ir/dates';
import { fitsInt32, INT64_MIN } from '../../ir/values';
import type { DocumentValue, ValueOf } from '../../ir/values';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elementList } from '../conventions/lists';
import { hexByte, spellDouble } from '../conventions/literals';
import { inWords, shiftText } from '../conventions/times';
import { entryList, refuseOddUuid, usualValues } from '../conventions/values';
import { noteKeys } from '../families/scripting/temporaries';
import type { ValueEmitters } from '../generator';
import { ARRAY, bytesLiteral, keyed, newBson, quote } from './literals';
import { isListLike, mayBeList } from './shapes';
import { variableName } from './targets';

const NOT_FINITE = ['NAN', 'INF', '-INF'] as const;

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
  noteKeys(node);
  const array = entryList(node, ARRAY, keyed, context);
  return isListLike(node) ? pair('(object) ', array) : array;
}

function binary(node: ValueOf<'binary'>, context: Context): Doc {
  const { subtype, bytes } = node;
  refuseOddUuid(node, context);
  const type = SUBTYPES[subtype] ? `Binary::TYPE_${SUBTYPES[subtype]}` : hexByte(subtype);
  return newBson('Binary', bytesLiteral(bytes), ...(subtype ? [type] : []));
}

// PHP reads the lowest integer as a float that it then negates.
export const integer = (value: bigint): string => (value === INT64_MIN ? 'PHP_INT_MIN' : `${value}`);

const dateTime = (text: string): Doc => newBson('UTCDateTime', `new \\DateTimeImmutable('${text}')`);

/** An offset in PHP's relative format, which reads only 13 digits of a number. */
function relative(offset: number): string {
  const duration = durationOf(offset);
  if (duration.amount < 1e13) return duration.sign + inWords(duration);
  const rest = offset % 1000;
  return `${relative(offset - rest)} ${relative(rest)}`;
}

function now(offset: number): Doc {
  if (!offset) return newBson('UTCDateTime');
  // In a zone with summer time, a day is not always 24 hours.
  return dateTime(`${relative(offset)} UTC`);
}

function dateFrom({ variable, offset }: ValueOf<'dateFrom'>, context: Context): Doc {
  const name = context.name(variable);
  if (!offset) return name;
  return newBson('UTCDateTime', `${name}->toDateTime()->modify('${relative(offset)}')`);
}

function javascript(node: ValueOf<'code'>, context: Context): Doc {
  if (node.source.includes('\0')) context.refuseType('JavaScript code that holds a NUL', node);
  return newBson('Javascript', quote(node.source), ...(node.scope ? [context.value(node.scope)] : []));
}

export const values: ValueEmitters = {
  ...usualValues(quote),
  document,
  array: (node, context) => elementList(node, ARRAY, context),
  int64: ({ value }) => (fitsInt32(value) ? newBson('Int64', `${value}`) : integer(value)),
  double: ({ value }) => spellDouble(value, NOT_FINITE),
  decimal128: ({ text }) => newBson('Decimal128', `'${text}'`),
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

  now: ({ offset }) => now(offset),
  nowMilliseconds: ({ offset }) => `floor(microtime(true) * 1000)${shiftText(offset)}`,
  dateFrom,
  // A UTCDateTime gives its milliseconds only as a string.
  millisecondsFrom: ({ variable, offset }, context) =>
    `(float) (string) ${context.name(variable)}${shiftText(offset)}`,
  newObjectId: () => newBson('ObjectId'),
  newUuid: () => newBson('Binary', RANDOM_UUID, 'Binary::TYPE_UUID'),
  objectIdFrom: ({ variable }, context) => newBson('ObjectId', context.name(variable)),
  field: (node, context) => context.operand(node),
  variable: (node, context) =>
    (mayBeList(node, context) ? '(object) ' : '') + variableName(node.variable, context),
  insertedId: ({ variable }, context) => code`${context.name(variable)}->getInsertedId()`,
};
