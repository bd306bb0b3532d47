import { childrenOf } from '../../ir/values';
import type { DocumentValue, Value } from '../../ir/values';
import { code, list } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { ELEMENTS, quote } from './literals';
import { parsed, parser } from './parsing';
import { scopeOf } from './scope';

const OPERATOR: ListStyle = { ...ELEMENTS, hug: 'alone' };
const NAMEABLE_KEY = /^_?([a-z]\w*)$/;

/** Lets a variable that a run-time expression needs be named after its key. */
export function hinted(key: string, value: Value, context: Context): void {
  const base = value.kind === 'computed' && NAMEABLE_KEY.exec(key)?.[1];
  if (base) scopeOf(context).hints.set(value, base);
}

function fieldValue(key: string, value: Value, context: Context): Doc {
  hinted(key, value, context);
  const call = parser(value, context);
  const base = call && NAMEABLE_KEY.exec(key)?.[1];
  return base ? parsed(base, value, call, context) : context.value(value);
}

/** Whether this is a stage or an operator with enough inside it to open on the same line. */
function opensBlock({ entries: [first] }: DocumentValue): boolean {
  if (!first?.key.startsWith('$')) return false;
  const children = childrenOf(first.value);
  return (
    children.length > 1 &&
    (first.value.kind === 'document' || children.some(({ kind }) => kind === 'document'))
  );
}

/** A `bson.D` without its type, as it stands in a slice of them. */
export function elements(node: DocumentValue, context: Context, spell?: (value: Value) => Doc): Doc {
  return list(
    opensBlock(node) ? OPERATOR : ELEMENTS,
    context.entries(
      node,
      (key, value) => code`{Key: ${quote(key)}, Value: ${spell?.(value) ?? fieldValue(key, value, context)}}`,
    ),
  );
}
