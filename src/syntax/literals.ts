// Folds brackets that hold only literals into values while they are parsed, so that a large paste needs no tree.
import * as build from '../ir/build';
import type { Span } from '../ir/node';
import type { Entry, Value } from '../ir/values';
import { isRemarkable } from '../values/documents';
import type { Expression, Property, Spread } from './tree';

/** Whether the node is a value already, of which no language has anything to say. */
export function isValue({ kind }: { readonly kind: string }): boolean {
  switch (kind) {
    case 'string':
    case 'int32':
    case 'double':
    case 'boolean':
    case 'null':
    case 'document':
    case 'array':
      return true;
    default:
      return false;
  }
}

/** A fraction is a double wherever it lands. Only a constructor, such as NumberDecimal, needs its digits. */
export function asElement<Node extends Expression | Spread>(node: Node): Node | Expression {
  return node.kind === 'number' && node.value % 1 ? build.double(node.value, node) : node;
}

export const isEntry = (entry: Property | Spread): boolean =>
  'key' in entry && typeof entry.key === 'string' && !entry.form && isValue(entry.value);

export function object(entries: readonly (Property | Spread)[], { start, end }: Span): Expression {
  const isPlain = entries.every(isEntry) && !isRemarkable(entries as readonly Entry[]);
  return isPlain
    ? { kind: 'document', entries: entries as readonly Entry[], start, end }
    : { kind: 'object', entries, start, end };
}

export function list(elements: readonly (Expression | Spread)[], { start, end }: Span): Expression {
  return elements.every(isValue)
    ? { kind: 'array', elements: elements as readonly Value[], start, end }
    : { kind: 'list', elements, start, end };
}
