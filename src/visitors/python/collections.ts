// What brackets and braces hold: entries, elements and comprehensions.
import { refuse } from '../../ir/diagnostics';
import { checkDepth } from '../../ir/limits';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/PythonParser';
import type {
  ChainContext,
  ClausesContext,
  ElementContext,
  EntryContext,
  ExpressionContext,
} from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { opaque } from '../../syntax/nodes';
import { deferring, refusing } from '../../syntax/opaques';
import type { Expression, Property, Spread } from '../../syntax/tree';
import { checkedKey } from '../../values/documents';
import type { PartVisitor } from './parts';
import { visitTargets } from './patterns';

const MAKES_A_SET =
  'this makes a set, which BSON does not have; for a key and its value write a colon between them, and for a list write [...]';

/** In brackets, * and ** take nothing that binds looser than `|`. */
function unpacked(node: ExpressionContext): ExpressionContext {
  const isLoose =
    node._anonymous ||
    node._condition ||
    node._first._prefixes[0]?.text === 'not' ||
    node._rest.some(({ _operator }) => /^(and|or|is|in|[<>]|.=)$/.test(_operator.text));
  return isLoose ? refuse('syntax', 'this needs parentheses', spanOf(node)) : node;
}

export function refuseSharedBrackets(node: ClausesContext): never {
  return refuse('syntax', 'a comprehension needs brackets of its own', node.start);
}

const both = (first: Expression | undefined, second: Expression): Expression =>
  first ? { kind: 'operator', first, operator: 'and', second, start: first.start, end: second.end } : second;

/** With a `key` it makes a dict. */
export function visitComprehension(
  expressions: PartVisitor,
  { _loops: loops }: ClausesContext,
  result: ExpressionContext,
  at: Span,
  key?: ExpressionContext,
): Expression {
  checkDepth(loops.length, at);
  const visit = ({ _first: first, _rest: rest }: ChainContext): Expression =>
    expressions.visitChain(first, rest);
  const whole = loops.reduceRight(
    (inner, loop): Expression => ({
      kind: 'comprehension',
      item: visitTargets(expressions, loop._bound),
      subject: visit(loop._subject),
      where: loop._tests.map(visit).reduce(both, undefined),
      key: key && loop === loops.at(-1) ? expressions.visit(key) : undefined,
      result: inner,
      ...at,
    }),
    expressions.visit(result),
  );
  return loops.length > 1 ? opaque('a comprehension with more than one "for"', at, [whole]) : whole;
}

export const isSetElement = (node: EntryContext): boolean => !node._value || node._spread?.type === T.STAR;

export const setOf = (elements: readonly (Property | Spread)[], at: Span): Expression =>
  refusing(
    'invalid-value',
    MAKES_A_SET,
    at,
    elements.map(({ value }) => value),
  );

/** `next` is the token after the entry, which tells a set from an entry that is not finished. */
export function visitEntry(
  expressions: PartVisitor,
  node: EntryContext,
  next: Span & { type: number },
  isInSet: boolean,
): Property | Spread {
  const { start, end } = spanOf(node);
  if (!node._value && next.type !== T.COMMA && next.type !== T.CLOSE_BRACE)
    refuse('syntax', 'expected a colon and a value after this key', { start, end });
  if (isSetElement(node) !== isInSet) refuse('invalid-value', MAKES_A_SET, { start, end });
  if (node._spread) return { kind: 'spread', value: expressions.visit(unpacked(node._value)), start, end };
  const key = expressions.visit(node._key);
  if (isInSet) return { kind: 'spread', value: key, start, end };
  return {
    key: key.kind === 'string' ? deferring(() => checkedKey(key.value, key), key) : key,
    value: expressions.visit(node._value),
    start,
    end,
  };
}

export const visitElement = (expressions: PartVisitor, node: ElementContext): Expression | Spread =>
  expressions.visitItem(node._spread, node._spread ? unpacked(node._value) : node._value);
