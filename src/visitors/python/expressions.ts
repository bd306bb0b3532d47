import type { ParserRuleContext, Token } from 'antlr4';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/PythonParser';
import type {
  ChainContext,
  ClausesContext,
  ElementContext,
  EntryContext,
  ExpressionContext,
  LambdaContext,
  LambdaParameterContext,
  OperandContext,
  OperationContext,
  ParameterContext,
  ParenthesesContext,
  SuffixContext,
} from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { isRepeatable, name, opaque } from '../../syntax/nodes';
import { byPrecedence, ranksOf } from '../../syntax/precedence';
import type { Operand, Operator } from '../../syntax/precedence';
import type { Expression, NamedArgument, Parameter, Property, Spread } from '../../syntax/tree';
import { checkedKey } from '../../values/documents';
import { integerIn } from './literals';
import { nameOf, visitTargets } from './patterns';
import { StringVisitor } from './strings';

const RANKS = ranksOf([
  'or',
  'and',
  'unot',
  // The `and` that a chain of comparisons stands for.
  'chain',
  '== != < > <= >= is isnot in notin',
  '|',
  '^',
  '&',
  '<< >>',
  '+ -',
  '* / // %',
  'u+ u- u~',
  '**',
]);

const isOperator = ({ type }: Token): boolean => type !== T.AWAIT;

/** Each binds tighter than the one before: not, then the signs, then a single await. */
function checkPrefixes(prefixes: readonly Token[]): void {
  const stray = prefixes.find(
    ({ text }, position) =>
      position > 0 &&
      (prefixes[position - 1]!.type === T.AWAIT ||
        (text === 'not' && prefixes[position - 1]!.text !== 'not')),
  );
  if (stray) refuse('syntax', `"${stray.text}" needs parentheses here`, stray);
}

/** In brackets, * and ** take nothing that binds looser than `|`. */
function unpacked(node: ExpressionContext): ExpressionContext {
  const isLoose =
    node._anonymous ||
    node._condition ||
    node._first._prefixes[0]?.text === 'not' ||
    node._rest.some(({ _operator }) => /^(and|or|is|in|[<>]|.=)$/.test(_operator.text));
  return isLoose ? refuse('syntax', 'this needs parentheses', spanOf(node)) : node;
}

/** Joins `is not` and `not in`. The first takes its `not` from the prefixes of the operand after it. */
function operatorOf(
  { _operator: written, _negation: before }: OperationContext,
  prefixes: Token[],
): Operator {
  if (before && before.text !== 'not') refuse('syntax', '"in" cannot follow "~"', written);
  if (before) return { text: 'notin', start: before.start, end: written.end };
  const after = written.text === 'is' && prefixes[0]?.text === 'not' && prefixes.shift();
  return after ? { text: 'isnot', start: written.start, end: after.end } : written;
}

export function refuseSharedBrackets(node: ClausesContext): never {
  return refuse('syntax', 'a comprehension needs brackets of its own', node.start);
}

function visitName({ text, start, end }: Token): Expression {
  if (text === 'True' || text === 'False') return build.boolean(text === 'True', { start, end });
  return text === 'None' ? { kind: 'null', start, end } : name(text, { start, end });
}

export class ExpressionVisitor {
  private readonly strings: StringVisitor;

  constructor(
    private readonly text: string,
    parseHole: (range: Span) => ExpressionContext,
  ) {
    this.strings = new StringVisitor(text, (range) => this.visit(parseHole(range)));
  }

  textOf(node: ParserRuleContext): string {
    return this.text.slice(node.start.start, node.stop!.end);
  }

  visit(node: ExpressionContext): Expression {
    if (node._anonymous) return this.visitLambda(node._anonymous);
    const whenTrue = this.visitChain(node._first, node._rest);
    if (!node._condition) return whenTrue;
    const test = this.visitChain(node._condition, node._tests);
    return { kind: 'conditional', test, whenTrue, whenFalse: this.visit(node._otherwise), ...spanOf(node) };
  }

  visitParameter({
    _name: own,
    _fallback: fallback,
    _rest: rest,
  }: ParameterContext | LambdaParameterContext): Parameter {
    const collects = rest && (rest.type === T.STAR ? 'positional' : 'named');
    return { pattern: nameOf(own), fallback: fallback && this.visit(fallback), collects };
  }

  private visitLambda(node: LambdaContext): Expression {
    const parameters = node._parameters.map((parameter) => this.visitParameter(parameter));
    const statements = [
      { kind: 'return', value: this.visit(node._result), ...spanOf(node._result) },
    ] as const;
    return {
      kind: 'function',
      parameters,
      body: { statements, locals: [] },
      isAsync: false,
      ...spanOf(node),
    };
  }

  /** With a `key` it makes a dict. */
  visitComprehension(
    clauses: ClausesContext,
    result: ExpressionContext,
    at: Span,
    key?: ExpressionContext,
  ): Expression {
    const [loop, another] = clauses._loops;
    if (another) return opaque('a comprehension with more than one "for"', another.start);
    const visit = ({ _first: first, _rest: rest }: ChainContext): Expression => this.visitChain(first, rest);
    const where = loop!._tests
      .map(visit)
      .reduce(
        (first: Expression | undefined, second): Expression =>
          first
            ? { kind: 'operator', first, operator: 'and', second, start: first.start, end: second.end }
            : second,
        undefined,
      );
    return {
      kind: 'comprehension',
      item: visitTargets(loop!._item),
      subject: visit(loop!._subject),
      where,
      key: key && this.visit(key),
      result: this.visit(result),
      ...at,
    };
  }

  private visitChain(first: OperandContext, rest: readonly OperationContext[]): Expression {
    return rest.length || first._prefixes.length
      ? byPrecedence(this.operands(first, rest), RANKS)
      : this.visitOperand(first);
  }

  private *operands(first: OperandContext, rest: readonly OperationContext[]): Generator<Operand> {
    let isComparing = false;
    /** The newest operand, where it is the whole right side of a comparison. */
    let middle: Expression | undefined;
    yield { prefixes: first._prefixes.filter(isOperator), value: this.visitOperand(first) };
    for (const operation of rest) {
      const { _operator: written, _right: right } = operation;
      const prefixes = right._prefixes.filter(isOperator);
      const operator = operatorOf(operation, prefixes);
      const isLogical = operator.text === 'and' || operator.text === 'or';
      if (!isLogical && prefixes[0]?.text === 'not')
        refuse('syntax', `"not" needs parentheses after ${written.text}`, prefixes[0]);
      const compares = /^([<>]|[<>=!]=|is|in)$/.test(written.text);
      if (compares && isComparing) {
        if (!middle || !isRepeatable(middle))
          refuse(
            'unsupported-syntax',
            'this chain of comparisons cannot be translated; join them with "and"',
            operator,
          );
        const { start, end } = operator;
        yield { operator: { text: 'and', rankedAs: 'chain', start, end }, prefixes: [], value: middle };
      }
      isComparing = compares || (isComparing && !isLogical);
      const value = this.visitOperand(right);
      middle = compares && !prefixes.length ? value : undefined;
      yield { operator, prefixes, value };
    }
  }

  private visitOperand(node: OperandContext): Expression {
    const { _prefixes: prefixes } = node;
    if (prefixes.length > 1) checkPrefixes(prefixes);
    let value = this.visitPrimary(node);
    const awaited = prefixes.at(-1)?.type === T.AWAIT ? prefixes.at(-1) : undefined;
    const { start } = awaited ?? value;
    for (const suffix of node._suffixes) value = this.visitSuffix(value, suffix, start);
    return awaited ? { kind: 'await', first: value, start, end: node.stop!.end } : value;
  }

  private visitPrimary(node: OperandContext): Expression {
    const { _token: token } = node;
    if (token?.type === T.NAME) return visitName(token);
    if (token?.type === T.INTEGER) return integerIn(token);
    if (token) return build.double(Number(token.text.replaceAll('_', '')), token);
    if (node._strings.length) return this.strings.visit(node._strings);
    return node._tuple
      ? this.visitParentheses(node._tuple)
      : ((node._dict ?? node._list).built as Expression);
  }

  private visitParentheses(node: ParenthesesContext): Expression {
    const [only] = node._items;
    const generator = node._items.find((item) => item._generator)?._generator;
    if (generator && node._comma) refuseSharedBrackets(generator);
    if (generator) return this.visitComprehension(generator, only!._value, spanOf(node));
    if (only && !node._comma && !only._spread) return this.visit(only._value);
    const elements = node._items.map((item) => this.visitItem(item._spread, item._value));
    return { kind: 'list', elements, isTuple: true, ...spanOf(node) };
  }

  private visitItem(spread: Token | undefined, node: ExpressionContext): Expression | Spread {
    const value = this.visit(node);
    return spread ? { kind: 'spread', value, start: spread.start, end: value.end } : value;
  }

  private visitSuffix(first: Expression, node: SuffixContext, start: number): Expression {
    const { end } = node.stop!;
    if (node._member) return { kind: 'member', first, name: node._member.text, start, end };
    if (node._range) {
      const message = 'a slice cannot be translated; on a cursor write skip(…) and limit(…)';
      const { start: colon } = node._range;
      return { kind: 'opaque', code: 'unsupported-syntax', message, start: colon.start, end: colon.end };
    }
    if (node._moreIndexes.length) return opaque('indexing with several keys', { start, end });
    if (node._index) return { kind: 'index', first, key: this.visit(node._index), start, end };
    return { kind: 'call', first, arguments: this.visitArguments(node), start, end };
  }

  private visitArguments({
    _items: items,
    _comma: comma,
  }: SuffixContext): (Expression | Spread | NamedArgument)[] {
    let hasNamed = false;
    return items.map((item) => {
      const at = spanOf(item);
      if (item._generator && comma) refuseSharedBrackets(item._generator);
      if (item._generator) return this.visitComprehension(item._generator, item._value, at);
      if (!item._keywordValue && item._spread?.type !== T.POWER) {
        if (hasNamed && !item._spread)
          refuse('syntax', 'an argument without a name cannot follow one with a name', at);
        return this.visitItem(item._spread, item._value);
      }
      hasNamed = true;
      const first = this.visit(item._value);
      if (item._spread) return { kind: 'named', value: first, ...at };
      if (first.kind !== 'name' || first.start !== at.start)
        refuse('syntax', 'only a name can come before = here', spanOf(item._value));
      return { kind: 'named', name: first.name, value: this.visit(item._keywordValue), ...at };
    });
  }

  /** `next` is the token after the entry, which tells a set from an entry that is not finished. */
  visitEntry(node: EntryContext, next: Span & { type: number }): Property | Spread {
    const { start, end } = spanOf(node);
    if (node._spread) return { kind: 'spread', value: this.visit(unpacked(node._value)), start, end };
    if (!node._value) {
      if (next.type !== T.COMMA && next.type !== T.CLOSE_BRACE)
        refuse('syntax', 'expected a colon and a value after this key', { start, end });
      refuse(
        'invalid-value',
        'this makes a set, which BSON does not have; for a key and its value write a colon between them, and for a list write [...]',
        { start, end },
      );
    }
    const key = this.visit(node._key);
    return {
      key: key.kind === 'string' ? checkedKey(key.value, key) : key,
      value: this.visit(node._value),
      start,
      end,
    };
  }

  visitElement(node: ElementContext): Expression | Spread {
    return this.visitItem(node._spread, node._spread ? unpacked(node._value) : node._value);
  }
}
