import type { Value } from '../../ir/values';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { assignChecked, returnIf } from './errors';
import { bson, from } from './imports';

/** The call that reads a value from its text, where Go has no literal for it. Such a call also returns an error. */
export function parser(value: Value, context: Context): Doc | undefined {
  if (value.kind === 'objectId') return bson(`ObjectIDFromHex("${value.hex}")`);
  if (value.kind === 'decimal128') return bson(`ParseDecimal128("${value.text}")`);
  if (value.kind !== 'objectIdFrom') return undefined;
  return bson(`ObjectIDFromHex(${context.name(value.variable)})`);
}

/** Declares `name` from a value's parser. */
export const parsing = (name: string, value: Value, call: Doc, context: Context): Doc =>
  assignChecked(name, call, value.kind === 'objectIdFrom' ? 'own' : 'constant', context);

/** Runs a parser before the statement, and gives the name of its result. */
export function parsed(base: string, value: Value, call: Doc, context: Context): string {
  const name = context.fresh(base);
  context.setUp(parsing(name, value, call, context));
  return name;
}

/** Neither the standard library nor the driver exports a UUID type. */
export function randomUuid(context: Context): string {
  const name = context.fresh('uuid');
  context.setUp(
    lines([
      `${name} := make([]byte, 16)`,
      returnIf(code`_, err := ${from('crypto/rand', `Read(${name})`)}; err != nil`, 'constant', context),
      `${name}[6] = ${name}[6]&0x0f | 0x40`,
      `${name}[8] = ${name}[8]&0x3f | 0x80`,
    ]),
  );
  return name;
}
