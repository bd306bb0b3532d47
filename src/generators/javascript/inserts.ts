import { childrenOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { insertable } from '../conventions/inserts';
import { ARRAY } from '../families/ecmascript/literals';
import { isMap } from '../families/ecmascript/options';

/** A document or a list to insert. */
export function inserted(value: Value, context: Context): Doc {
  const map = (resolved(value).kind === 'array' ? childrenOf(resolved(value)) : [value]).find(isMap);
  if (map) {
    const message =
      'only a Map keeps these keys in order, and the driver reports a wrong inserted id for a Map';
    context.warn('target-limit', message, map);
    return context.value(value);
  }
  return insertable(value, context, {
    list: (items) => list(ARRAY, items),
    ofDocument: (name) => `{ ...${name} }`,
    ofEachDocument: (name) => `${name}.map((document) => ({ ...document }))`,
  });
}
