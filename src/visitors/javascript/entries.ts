import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/JavaScriptParser';
import type { EntryContext } from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { asElement } from '../../syntax/literals';
import { name, opaque } from '../../syntax/nodes';
import type { Expression, Property, Spread } from '../../syntax/tree';
import { checkedKey } from '../../values/documents';
import { modifiersOf, starIn } from './classes';
import { withinBson } from './dialects';
import { visitExpression, visitFunction } from './expressions';
import type { PropertyWithFallback } from './functions';
import { nameIn, stringIn } from './literals';
import { visitName, visitToken } from './tokens';

function visitKey(node: EntryContext): string | Expression {
  const key = node._key;
  if (!key) return visitExpression(node._computed);
  if (key.type === T.NUMBER) return visitToken(key);
  return key.type === T.STRING ? withinBson(node, () => checkedKey(stringIn(key), key)) : nameIn(key);
}

function visitMethod(node: EntryContext, at: Span): Expression {
  const modifiers = modifiersOf(node._head).join(' ');
  if (node._head && !/^(get|set|async|\*|async \*)$/.test(modifiers))
    refuse('syntax', `${excerpt(node._head.start.text)} cannot stand here in an object`, node._head.start);
  const method = visitFunction(node, modifiers.includes('async'), starIn(node._head), at);
  return modifiers.endsWith('et') ? opaque('a getter or a setter', at, [method]) : method;
}

/** `next` is the token after the entry, which tells a shorthand from a mistyped key. */
export function visitEntry(
  node: EntryContext,
  next: Span & { type: number; text: string },
): Property | PropertyWithFallback | Spread {
  const { start, end } = spanOf(node);
  if (node._spread) return { kind: 'spread', value: visitExpression(node._value), start, end };
  const key = visitKey(node);
  if (node._body) return { key, value: visitMethod(node, { start, end }), start, end };
  if (node._head) {
    const after = node._key ?? node._computed.start;
    refuse('syntax', `a comma or a colon is missing before ${excerpt(after.text)}`, after);
  }
  // Only a pattern may have a default, and it is not known yet whether this is one.
  if (node._fallback) {
    const { start: from, end: to } = node._equals;
    const message = `expected a colon and a value after the key ${excerpt(node.start.text)}`;
    const value: Expression = { kind: 'opaque', code: 'syntax', message, start: from, end: to };
    if (node._key?.type !== T.NAME) return { key, value, start, end };
    const binds = { name: name(nameIn(node._key), node._key), fallback: visitExpression(node._fallback) };
    return { key, value, binds, start, end };
  }
  if (node._value) {
    const value = asElement(visitExpression(node._value));
    return key === '__proto__' ? { key, value, form: 'prototype', start, end } : { key, value, start, end };
  }
  if (next.type === T.DOT || next.text === '-') {
    const message = `a field name with ${next.type === T.DOT ? 'a dot' : 'a dash'} needs quotes around it`;
    refuse('syntax', message, { start, end: next.end });
  }
  const isAlone = next.type === T.COMMA || next.type === T.CLOSE_BRACE || next.type === T.EOF;
  const written = typeof key === 'string' ? key : node.start.text;
  if (node._key?.type !== T.NAME || !isAlone || /^(true|false|null|this)$/.test(written))
    refuse(
      'syntax',
      `expected a colon and a value after the key ${excerpt(written)}`,
      isAlone ? { start, end } : next,
    );
  return { key, value: visitName(node._key), form: 'shorthand', start, end };
}
