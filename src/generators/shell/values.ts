import { toBase64, uuidOf } from '../../ir/bytes';
import { call, constructed } from '../families/ecmascript/literals';
import { ecmascriptValues } from '../families/ecmascript/values';
import type { ValueEmitters } from '../generator';

export const values: ValueEmitters = {
  ...ecmascriptValues(constructed, 'ISODate'),
  int64: ({ value }) => `NumberLong("${value}")`,
  decimal128: ({ text }) => `NumberDecimal("${text}")`,
  binary: (node) => {
    const uuid = uuidOf(node);
    return uuid ? `UUID("${uuid}")` : call('BinData', [String(node.subtype), `"${toBase64(node.bytes)}"`]);
  },
};
