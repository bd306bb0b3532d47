import type { Token } from 'antlr4';
import type { Span } from '../../ir/node';
import type { TargetsContext } from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { name, opaque } from '../../syntax/nodes';
import type { Expression, Name, Pattern, Spread } from '../../syntax/tree';

export const nameOf = (token: Token): Name => name(token.text, token);

export function elementsPattern(
  elements: readonly (Expression | Spread | Pattern)[],
  { start, end }: Span,
): Pattern {
  return elements.every((element) => element.kind === 'name')
    ? { kind: 'elements', elements, start, end }
    : opaque('taking a value apart in this way', { start, end });
}

/** What stands between `for` and `in`. */
export function visitTargets(node: TargetsContext): Pattern {
  const items = node._items.map((item) => {
    if (item._inner) return visitTargets(item._inner);
    return item._spread ? opaque('taking the rest of a value', spanOf(item)) : nameOf(item._name);
  });
  return node._comma ? elementsPattern(items, spanOf(node)) : items[0]!;
}
