import { reference } from '../../ir/build';
import { durationOf } from '../../ir/dates';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { spellDouble } from '../conventions/literals';
import { inWords, shiftText } from '../conventions/times';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Numbers } from '../families/c/arithmetic';
import { Environment } from '../families/c/environment';
import { including } from '../families/c/includes';
import { int32Text, int64Text, millisecondsText, quote } from '../families/c/literals';
import { textOf } from './bcon';
import { leaveIf, stated } from './failures';
import { BSON } from './scope';
import { SCALARS } from './types';

const typeOf = (type: VariableType): Doc => needs(BSON, SCALARS[type]!.declared.trim());

export const numbers: Numbers = {
  cast: (type, operand) => ranked(RANK.prefix, code`(${typeOf(type)}) ${enclosed(operand, RANK.prefix)}`),
  isInt32: () => false,
  typeOf,
  pointer: (type) => `${type} *`,
  library: (header, name) => including(`${header}.h`, name),
  stopIf: (failed, message, context) => leaveIf(failed, stated(message), context),
};

export const environment = new Environment(numbers);

const NOT_FINITE = [
  including('math.h', 'NAN'),
  including('math.h', 'INFINITY'),
  including('math.h', '-INFINITY'),
] as const;

function remarkOn(offset: number): string {
  const duration = durationOf(offset);
  return offset && duration.unit !== 'milliseconds' ? ` /* ${inWords(duration)} */` : '';
}

function nowMilliseconds(offset: number, context: Context): string {
  const now = context.fresh('now');
  context.setUp(needs(BSON, `struct timeval ${now};`), `bson_gettimeofday(&${now});`);
  return `${now}.tv_sec * INT64_C(1000) + ${now}.tv_usec / 1000${shiftText(offset)}${remarkOn(offset)}`;
}

/** The C expression for a value that has one. */
export function expressionOf(value: Value, context: Context): Doc | undefined {
  switch (value.kind) {
    case 'variable':
      return context.name(value.variable);
    case 'string':
      return quote(value.value);
    case 'int32':
      return int32Text(value.value);
    case 'int64':
      return int64Text(value.value);
    case 'double':
      return spellDouble(value.value, NOT_FINITE);
    case 'boolean':
      return String(value.value);
    case 'date':
      return millisecondsText(value.milliseconds);
    case 'now':
    case 'nowMilliseconds':
      return nowMilliseconds(value.offset, context);
    case 'dateFrom':
    case 'millisecondsFrom':
      return context.name(value.variable) + shiftText(value.offset) + remarkOn(value.offset);
    default:
      return undefined;
  }
}

/** Declares an ObjectId or a Decimal128, which libbson fills in place. False for any other value. */
export function declareStruct(value: Value, name: string, context: Context): boolean {
  const declare = (type: string, fill: string): true => {
    context.setUp(needs(BSON, `${type} ${name};`), fill);
    return true;
  };
  switch (value.kind) {
    case 'decimal128':
      return declare('bson_decimal128_t', `bson_decimal128_from_string("${value.text}", &${name});`);
    case 'objectId':
    case 'dbPointer':
      return declare('bson_oid_t', `bson_oid_init_from_string(&${name}, "${value.hex}");`);
    case 'newObjectId':
      return declare('bson_oid_t', `bson_oid_init(&${name}, NULL);`);
    case 'objectIdFrom':
    case 'computed': {
      if (value.kind === 'computed' && value.operator !== 'toObjectId') return false;
      const digits = value.kind === 'computed' ? value.operands[0]! : reference(value.variable, value);
      const hex = textOf(digits, context);
      const invalid = including('string.h', `!bson_oid_is_valid(${hex}, strlen(${hex}))`);
      leaveIf(invalid, { format: '"%s is not an ObjectId"', args: [hex] }, context);
      return declare('bson_oid_t', `bson_oid_init_from_string(&${name}, ${hex});`);
    }
    default:
      return false;
  }
}
