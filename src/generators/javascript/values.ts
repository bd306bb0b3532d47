import { toBase64, uuidOf } from '../../ir/bytes';
import { call, constructed } from '../families/ecmascript/literals';
import { ecmascriptValues } from '../families/ecmascript/values';
import type { Construct } from '../families/ecmascript/values';
import type { ValueEmitters } from '../generator';
import { fromDriver } from './imports';

export const construct: Construct = (name, args) => fromDriver(name, constructed(`new ${name}`, args));

export const values: ValueEmitters = {
  ...ecmascriptValues(construct, 'new Date'),
  int64: ({ value }) =>
    fromDriver(
      'Long',
      Number.isSafeInteger(Number(value)) ? `Long.fromNumber(${value})` : `Long.fromString("${value}")`,
    ),
  decimal128: ({ text }) => construct('Decimal128', [`"${text}"`]),
  binary: (node) => {
    const uuid = uuidOf(node);
    if (uuid) return construct('UUID', [`"${uuid}"`]);
    const args = [`"${toBase64(node.bytes)}"`, ...(node.subtype ? [String(node.subtype)] : [])];
    return fromDriver('Binary', call('Binary.createFromBase64', args));
  },
};
