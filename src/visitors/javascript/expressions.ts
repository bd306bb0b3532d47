import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/JavaScriptParser';
import type {
  ArgumentContext,
  ElementContext,
  ExpressionContext,
  FunctionBodyContext,
  OperandContext,
  ParenthesizedContext,
  SequenceContext,
  SuffixContext,
  TemplateContext,
} from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { incremented, incrementedAfter } from '../../syntax/assignments';
import { block, name, opaque } from '../../syntax/nodes';
import { byPrecedence } from '../../syntax/precedence';
import type { Operand } from '../../syntax/precedence';
import type { Body, Expression, FunctionNode, Parameter, Spread } from '../../syntax/tree';
import { applyPrefix, assignedTo } from './changes';
import { isInFile, marksOf, oddity, withinBson } from './dialects';
import { functionOf, patternOf } from './functions';
import { nameIn, rawTemplateText, templateText } from './literals';
import { checkOperators, checkPrefixes, isOperator, RANKS } from './operators';
import { visitToken } from './tokens';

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
  if (!first?._postfix || first._prefixes.length || first.stop !== node.stop) return visitExpression(node);
  const [target, operator] = [visitSuffixes(first), first._postfix.text];
  return (target.kind === 'name' ? incrementedAfter : incremented)(target, operator, spanOf(node));
}

export function visitExpression(node: ExpressionContext): Expression {
  if (node._arrow) return visitArrow(node);
  if (node._yielded) return opaque('using "yield"', spanOf(node), [visitExpression(node._yielded)]);
  const value = visitChain(node);
  if (node._assigned)
    return assignedTo(
      value,
      node._assignment.text.slice(0, -1),
      visitExpression(node._assigned),
      spanOf(node),
    );
  if (!node._whenTrue) return value;
  const [whenTrue, whenFalse] = [visitExpression(node._whenTrue), visitExpression(node._whenFalse)];
  return { kind: 'conditional', test: value, whenTrue, whenFalse, ...spanOf(node) };
}

export function visitSequence(node: SequenceContext): Expression {
  const values = node._items.map(visitExpression);
  return values.length > 1 ? opaque('the comma operator', spanOf(node), values) : values[0]!;
}

function* operands(node: ExpressionContext): Generator<Operand> {
  const { _first: first, _rest: rest } = node;
  if (rest.length) checkOperators(node);
  yield { prefixes: first._prefixes.filter(isOperator), value: visitOperand(first) };
  for (const { _operator: operator, _right: right } of rest)
    yield { operator, prefixes: right._prefixes.filter(isOperator), value: visitOperand(right) };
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
    : (node._body.built as Body);
  const parameters = group ? visitParameters(group) : [{ pattern: patternOf(visitToken(token)) }];
  const returns = group && marksOf(group.stop).annotation;
  return { ...functionOf(parameters, body, prefixes.length > 0, spanOf(node), returns), isArrow: true };
}

function visitParameter({ _spread: spread, _value: value }: ArgumentContext): Parameter {
  const { annotation } = marksOf(value._first?.stop ?? value.stop);
  if (spread) return { pattern: patternOf(visitExpression(value)), annotation, collects: 'positional' };
  return value._assignment?.text === '='
    ? { pattern: patternOf(visitChain(value)), annotation, fallback: visitExpression(value._assigned) }
    : { pattern: patternOf(visitExpression(value)), annotation };
}

function visitParameters({ _items: items }: ParenthesizedContext): Parameter[] {
  const early = items.find(({ _spread: spread }, position) => spread && position < items.length - 1);
  if (early) refuse('syntax', 'only the last parameter can take the rest', early._spread);
  // TypeScript gives `this` its type as if it were the first parameter.
  return (items[0]?.start.text === 'this' ? items.slice(1) : items).map(visitParameter);
}

export function visitFunction(
  node: { _parameters: ParenthesizedContext; _body: FunctionBodyContext },
  isAsync: boolean,
  generator: Span | undefined,
  at: Span,
): FunctionNode {
  const written = node._body.built as Body;
  const body = generator
    ? {
        ...written,
        statements: [opaque('a generator', generator, [block(written.statements, spanOf(node._body))])],
      }
    : written;
  return functionOf(
    visitParameters(node._parameters),
    body,
    isAsync,
    at,
    marksOf(node._parameters.stop).annotation,
  );
}

/** All of an operand but its signs, which bind by precedence. */
function visitOperand(node: OperandContext): Expression {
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
  let news = 0;
  for (const { type } of prefixes) if (type === T.NEW) news++;
  for (const suffix of suffixes) {
    value = visitSuffix(value, suffix, start, news > 0);
    if (suffix._call) news--;
  }
  for (; news > 0; news--)
    value = { kind: 'call', first: value, arguments: [], isNew: true, start, end: node.stop!.end };
  return value;
}

function visitPrimary(node: OperandContext): Expression {
  const { _token: token } = node;
  if (token)
    return token.type === T.NAME || !isInFile(node)
      ? visitToken(token)
      : withinBson(node, () => visitToken(token));
  const built = node._document ?? node._list ?? node._definition;
  if (built) return built.built as Expression;
  if (node._text) return visitTemplate(node._text);
  if (node._tags) return opaque('JSX', spanOf(node._tags), node._tags._holes.map(visitSequence));
  const modifier = node._prefixes.find(({ type }) => type === T.ASYNC);
  // Where no arrow follows, `async (…)` calls a function of that name.
  if (node._group)
    return modifier
      ? visitCall(name('async', modifier), node._group, modifier.start)
      : visitGroup(node._group);
  const at = { start: (modifier ?? node._keyword).start, end: node._body.stop!.end };
  const own = node._functionName && nameIn(node._functionName);
  return { ...visitFunction(node, Boolean(modifier), node._generator, at), name: own };
}

function visitGroup(node: ParenthesizedContext): Expression {
  const { _items: items, _comma: comma } = node;
  const advice = 'parentheses must hold one value; a list takes square brackets';
  if (!items.length || comma?.start >= items.at(-1)!.stop!.end || items.some(({ _spread: spread }) => spread))
    refuse('syntax', advice, spanOf(node));
  if (!comma) return visitExpression(items[0]!._value);
  const parts = items.map(({ _value: value }) => visitExpression(value));
  return oddity(node, 'the comma operator', advice, spanOf(node), parts);
}

function visitTemplate(node: TemplateContext): Expression {
  const parts = node._texts.flatMap((token, position) => {
    const [text, hole] = [withinBson(node, () => templateText(token)), node._holes[position]];
    return hole ? [text, visitSequence(hole)] : [text];
  });
  return { kind: 'template', parts, ...spanOf(node) };
}

/** Without --from, Python's `session=s` must not pass for JavaScript. */
function visitArgument(item: ArgumentContext): Expression | Spread {
  const node = visitItem(item);
  if (node.kind !== 'assignment' || !item._value._assignment || isInFile(item)) return node;
  const message =
    'JavaScript has no named arguments, and would assign a variable here; write { name: value }';
  return { kind: 'opaque', code: 'syntax', message, parts: [node], start: node.start, end: node.end };
}

function visitCall(first: Expression, node: ParenthesizedContext, start: number, isNew = false): Expression {
  const { types } = marksOf(node.start);
  return {
    kind: 'call',
    first,
    arguments: node._items.map(visitArgument),
    isNew,
    types,
    start,
    end: node.stop!.end,
  };
}

function visitSuffix(first: Expression, node: SuffixContext, start: number, isNew: boolean): Expression {
  const { end } = node.stop!;
  if (node._call) {
    const call = visitCall(first, node._call, start, isNew);
    return node._optional ? opaque('calling with ?.', call, [call]) : call;
  }
  if (node._index)
    return {
      kind: 'index',
      first,
      key: visitSequence(node._index),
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
  if (isRaw && node._tagged) return build.string(rawTemplateText(node._tagged), { start, end });
  return opaque('a tagged template', { start, end }, [
    first,
    ...(node._filled?._holes.map(visitSequence) ?? []),
  ]);
}

export function visitItem(node: ArgumentContext | ElementContext): Expression | Spread {
  const value = visitExpression(node._value);
  return node._spread ? { kind: 'spread', value, ...spanOf(node) } : value;
}
