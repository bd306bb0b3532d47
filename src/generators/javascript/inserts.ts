import { childrenOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { ARRAY } from '../ecmascript-literals';
import { isMap } from '../ecmascript-options';
import { idOf } from '../inserts';

const getsId = (value: Value): boolean =>
  resolved(value).kind === 'document' && !idOf(value) && !isMap(value);

/** A document or a list to insert. The driver writes the `_id` into it, so one that is used again is copied. */
export function inserted(value: Value, context: Context): Doc {
  if (value.kind === 'array' && value.elements.some(({ kind }) => kind === 'variable')) {
    return list(
      ARRAY,
      context.elements(value, (document) => inserted(document, context)),
    );
  }
  const isList = resolved(value).kind === 'array';
  const documents = isList ? childrenOf(resolved(value)) : [value];
  const map = documents.find(isMap);
  if (map) {
    const message =
      'only a Map keeps these keys in order, and the driver reports a wrong inserted id for a Map';
    context.warn('target-limit', message, map);
  }
  const isShared = value.kind === 'variable' && context.usesOf(value.variable) > 1;
  if (!isShared || map || !documents.some(getsId)) return context.value(value);
  const name = context.name(value.variable);
  return isList ? `${name}.map((document) => ({ ...document }))` : `{ ...${name} }`;
}
