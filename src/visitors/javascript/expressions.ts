import { assigned, incremented, incrementedAfter } from '../../syntax/assignments';
import type { Token } from 'antlr4';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/JavaScriptParser';
import type {
  ArgumentContext,
  ClassBodyContext,
  ElementContext,
  EntryContext,
  ExpressionContext,
  FunctionBodyContext,
  OperandContext,
  ParenthesizedContext,
  SuffixContext,
  TemplateContext,
} from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { asElement } from '../../syntax/literals';
import { intrinsicCall, name, opaque } from '../../syntax/nodes';
import { byPrecedence, ranksOf } from '../../syntax/precedence';
import type { Operand } from '../../syntax/precedence';
import type { Body, ClassMember, Expression, Parameter, Property, Spread } from '../../syntax/tree';
import { checkedKey } from '../../values/documents';
import { applyPrefix } from './changes';
import { functionOf, patternOf } from './functions';
import type { PropertyWithFallback } from './functions';
import { nameIn, numberLiteral, rawTemplateText, stringIn, templateText } from './literals';

const RANKS = ranksOf([
  '|| ??',
  '&&',
  '|',
  '^',
  '&',
  '== != === !==',
  '< > <= >= in instanceof',
  '<< >> >>>',
  '+ -',
  '* / %',
  '**',
  'u+ u- u! u~ utypeof uvoid udelete u++ u--',
]);

const isOperator = ({ type }: Token): boolean =>
  type === T.SIGN || type === T.NOT || type === T.PREFIX || type === T.INCREMENT;

export function bodyOf(node: FunctionBodyContext, generator?: Token): Body {
  return generator ? { statements: [opaque('a generator', generator)], locals: [] } : (node.built as Body);
}

/** What stands before any `?`, `=` or `=>`. */
function visitChain(node: ExpressionContext): Expression {
  const { _first: first, _rest: rest } = node;
  return rest.length || first._prefixes.length
    ? byPrecedence(operands(node), RANKS, applyPrefix)
    : visitOperand(first);
}

/** An expression whose value nothing uses, so that a member's `a.b++` is the same as `++a.b`. */
export function visitEffect(node: ExpressionContext): Expression {
  const { _first: first } = node;
  if (!first._postfix || first._prefixes.length || first.stop !== node.stop) return visitExpression(node);
  const [target, operator] = [visitSuffixes(first), first._postfix.text];
  return (target.kind === 'name' ? incrementedAfter : incremented)(target, operator, spanOf(node));
}

export function visitExpression(node: ExpressionContext): Expression {
  if (node._arrow) return visitArrow(node);
  const value = visitChain(node);
  if (node._assigned)
    return assigned(value, node._assignment.text.slice(0, -1), visitExpression(node._assigned), spanOf(node));
  if (!node._whenTrue) return value;
  const [whenTrue, whenFalse] = [visitExpression(node._whenTrue), visitExpression(node._whenFalse)];
  return { kind: 'conditional', test: value, whenTrue, whenFalse, ...spanOf(node) };
}

function* operands({ _first: first, _rest: rest }: ExpressionContext): Generator<Operand> {
  let previous = first;
  const logical = new Set<boolean>();
  yield { prefixes: first._prefixes.filter(isOperator), value: visitOperand(first) };
  for (const { _operator: operator, _right: right } of rest) {
    if (
      operator.text === '**' &&
      previous._prefixes.some(
        (each) => (isOperator(each) && each.type !== T.INCREMENT) || each.type === T.AWAIT,
      )
    )
      refuse(
        'syntax',
        'JavaScript needs parentheses around a signed or awaited base of **',
        spanOf(previous),
      );
    if (/^(\?\?|&&|\|\|)$/.test(operator.text) && logical.add(operator.text === '??').size > 1)
      refuse('syntax', 'JavaScript needs parentheses to mix ?? with && or ||', operator);
    previous = right;
    yield { operator, prefixes: right._prefixes.filter(isOperator), value: visitOperand(right) };
  }
}

function visitArrow(node: ExpressionContext): Expression {
  const { _group: group, _token: token, _prefixes: prefixes, _suffixes: suffixes } = node._first;
  const stray = prefixes.find(({ type }, position) => type !== T.ASYNC || position > 0);
  if (stray) refuse('syntax', `${excerpt(stray.text)} cannot come before what follows it`, stray);
  if (node._rest.length || suffixes.length || node._first._postfix || !(group ?? token?.type === T.NAME))
    refuse('syntax', 'only a parameter or a list of them can come before =>', spanOf(node._first));
  const value = node._result && visitExpression(node._result);
  const body: Body = value
    ? { statements: [{ kind: 'return', value, ...spanOf(node._result) }], locals: [] }
    : bodyOf(node._body);
  const parameters = group ? visitParameters(group) : [{ pattern: patternOf(visitToken(token)) }];
  return { ...functionOf(parameters, body, prefixes.length > 0, spanOf(node)), isArrow: true };
}

export function visitParameters({ _items: items }: ParenthesizedContext): Parameter[] {
  return items.map(({ _spread: spread, _value: value }, position) => {
    if (spread && position < items.length - 1)
      refuse('syntax', 'only the last parameter can take the rest', spread);
    if (spread) return { pattern: patternOf(visitExpression(value)), collects: 'positional' };
    return value._assignment?.text === '='
      ? { pattern: patternOf(visitChain(value)), fallback: visitExpression(value._assigned) }
      : { pattern: patternOf(visitExpression(value)) };
  });
}

export function visitClass(
  { _base: base, _members: members }: ClassBodyContext,
  { start, end }: Span,
): Expression {
  const bases = base ? [visitExpression(base)] : [];
  return { kind: 'class', members: members.map(({ built }) => built as ClassMember), bases, start, end };
}

function checkPrefixes({ _prefixes: prefixes, _body: body }: OperandContext): void {
  prefixes.forEach((prefix, position) => {
    const next = prefixes[position + 1];
    const fits = prefix.type === T.ASYNC ? !next && body : prefix.type !== T.NEW || !next;
    if (!fits) refuse('syntax', `${excerpt(prefix.text)} cannot come before what follows it`, prefix);
  });
}

/** All of an operand but its signs, which bind by precedence. */
export function visitOperand(node: OperandContext): Expression {
  const { _prefixes: prefixes, _postfix: postfix } = node;
  let value = visitSuffixes(node);
  if (postfix) value = incrementedAfter(value, postfix.text, { start: value.start, end: postfix.end });
  const awaited = prefixes.length > 0 && prefixes.find(({ type }) => type === T.AWAIT);
  return awaited ? { kind: 'await', first: value, start: awaited.start, end: node.stop!.end } : value;
}

function visitSuffixes(node: OperandContext): Expression {
  const { _suffixes: suffixes, _prefixes: prefixes } = node;
  let value = visitPrimary(node);
  if (!suffixes.length && !prefixes.length) return value;
  checkPrefixes(node);
  const start = (prefixes.find((prefix) => !isOperator(prefix)) ?? node._token ?? node.start).start;
  let isNew = prefixes.at(-1)?.type === T.NEW;
  for (const suffix of suffixes) {
    value = visitSuffix(value, suffix, start, isNew);
    if (suffix._call) isNew = false;
  }
  return isNew ? { kind: 'call', first: value, arguments: [], isNew, start, end: node.stop!.end } : value;
}

function visitPrimary(node: OperandContext): Expression {
  if (node._token) return visitToken(node._token);
  const brackets = node._document ?? node._list;
  if (brackets) return brackets.built as Expression;
  if (node._text) return visitTemplate(node._text);
  if (node._group) return visitGroup(node._group);
  if (node._definition)
    return visitClass(node._definition, { start: node.start.start, end: node._definition.stop!.end });
  const modifier = node._prefixes.find(({ type }) => type === T.ASYNC);
  const at = { start: (modifier ?? node._keyword).start, end: node._body.stop!.end };
  const own = node._functionName && nameIn(node._functionName);
  return {
    ...functionOf(
      visitParameters(node._parameters),
      bodyOf(node._body, node._generator),
      Boolean(modifier),
      at,
    ),
    name: own,
  };
}

function visitGroup(node: ParenthesizedContext): Expression {
  const [only] = node._items;
  if (!only || node._comma || only._spread)
    refuse('syntax', 'parentheses must hold one value; a list takes square brackets', spanOf(node));
  return visitExpression(only._value);
}

function visitName(token: Token): Expression {
  const text = nameIn(token);
  if (text === 'true' || text === 'false') return build.boolean(text === 'true', token);
  if (text === 'null') return { kind: 'null', start: token.start, end: token.end };
  return text === 'arguments' || text === 'super' ? opaque(`using "${text}"`, token) : name(text, token);
}

function visitToken(token: Token): Expression {
  switch (token.type) {
    case T.STRING:
      return build.string(stringIn(token), token);
    case T.NUMBER:
      return numberLiteral(token.text, token);
    case T.NAME:
      return visitName(token);
    case T.TEMPLATE:
      return build.string(templateText(token), token);
    default: {
      const { text } = token;
      const slash = text.lastIndexOf('/');
      const parts = [text.slice(1, slash), text.slice(slash + 1)].map((part) => build.string(part, token));
      return intrinsicCall('RegExp', parts, token);
    }
  }
}

function visitTemplate(node: TemplateContext): Expression {
  const parts = node._texts.flatMap((text, position) => {
    const hole = node._holes[position];
    return hole ? [templateText(text), visitExpression(hole)] : [templateText(text)];
  });
  return { kind: 'template', parts, ...spanOf(node) };
}

/** Without --from, Python's `session=s` must not pass for JavaScript. */
function visitArgument(item: ArgumentContext): Expression | Spread {
  const node = visitItem(item);
  const message =
    'JavaScript has no named arguments, and would assign a variable here; write { name: value }';
  return node.kind === 'assignment' && item._value._assignment
    ? { kind: 'opaque', code: 'syntax', message, start: node.start, end: node.end }
    : node;
}

function visitSuffix(first: Expression, node: SuffixContext, start: number, isNew: boolean): Expression {
  const { end } = node.stop!;
  if (node._call) {
    if (node._optional) return opaque('calling with ?.', { start, end });
    return { kind: 'call', first, arguments: node._call._items.map(visitArgument), isNew, start, end };
  }
  if (node._index)
    return {
      kind: 'index',
      first,
      key: visitExpression(node._index),
      isOptional: Boolean(node._optional),
      start,
      end,
    };
  if (node._member) {
    const isOptional = node.start.end - node.start.start > 1;
    return { kind: 'member', first, name: nameIn(node._member), isOptional, start, end };
  }
  const isRaw =
    first.kind === 'member' &&
    first.name === 'raw' &&
    first.first.kind === 'name' &&
    first.first.name === 'String';
  const at: Span = { start, end };
  return isRaw ? build.string(rawTemplateText(node._tagged), at) : opaque('a tagged template', at);
}

export function visitItem(node: ArgumentContext | ElementContext): Expression | Spread {
  const value = visitExpression(node._value);
  return node._spread ? { kind: 'spread', value, ...spanOf(node) } : value;
}

function visitKey(node: EntryContext): string | Expression {
  const key = node._key ?? node._modifier;
  if (!key) return visitExpression(node._computed);
  if (key.type === T.NUMBER) return visitToken(key);
  return key.type === T.STRING ? checkedKey(stringIn(key), key) : nameIn(key);
}

/** `next` is the token after the entry, which tells a shorthand from a mistyped key. */
export function visitEntry(
  node: EntryContext,
  next: Span & { type: number; text: string },
): Property | PropertyWithFallback | Spread {
  const { start, end } = spanOf(node);
  if (node._spread) return { kind: 'spread', value: visitExpression(node._value), start, end };
  const key = visitKey(node);
  const isAsync = Boolean(node._modifier && node._key);
  if (node._body) {
    const value = functionOf(visitParameters(node._parameters), bodyOf(node._body), isAsync, { start, end });
    return { key, value, start, end };
  }
  if (isAsync) refuse('syntax', `a comma or a colon is missing before ${excerpt(node._key.text)}`, node._key);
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
  const isAlone = next.type === T.COMMA || next.type === T.CLOSE_BRACE || next.type === T.NEWLINE;
  const written = typeof key === 'string' ? key : node.start.text;
  if (node._key?.type !== T.NAME || !isAlone || /^(true|false|null|this)$/.test(written))
    refuse(
      'syntax',
      `expected a colon and a value after the key ${excerpt(written)}`,
      isAlone ? { start, end } : next,
    );
  return { key, value: visitName(node._key), form: 'shorthand', start, end };
}
