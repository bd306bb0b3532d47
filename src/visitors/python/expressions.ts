import type { ParserRuleContext, Token } from 'antlr4';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/PythonParser';
import type {
  ArgumentContext,
  ExpressionContext,
  ExpressionListContext,
  LambdaContext,
  LambdaParameterContext,
  OperandContext,
  OperationContext,
  ParameterContext,
  ParenthesesContext,
  SuffixContext,
  YieldValueContext,
} from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { name, opaque } from '../../syntax/nodes';
import { deferring, refusing } from '../../syntax/opaques';
import type { Expression, Name, NamedArgument, Parameter, Spread } from '../../syntax/tree';
import { refuseSharedBrackets, visitComprehension } from './collections';
import { integerIn } from './literals';
import { checkPrefixes, visitOperators } from './operators';
import { nameOf } from './patterns';
import { StringVisitor } from './strings';

/** What a function's expressions say of the function as a whole. */
export interface Traits {
  /** The names that it binds with no declaration, as `:=` does. */
  readonly bound: Name[];
  firstYield?: Span;
}

const alone = (item: Expression | Spread): Expression =>
  item.kind === 'spread' ? refuse('syntax', 'a value after * needs brackets or a comma', item) : item;

function visitName({ text, start, end }: Token): Expression {
  if (text === 'True' || text === 'False') return build.boolean(text === 'True', { start, end });
  return text === 'None' ? { kind: 'null', start, end } : name(text, { start, end });
}

function visitToken(token: Token): Expression {
  switch (token.type) {
    case T.NAME:
      return visitName(token);
    case T.INTEGER:
      return deferring(() => integerIn(token), token);
    case T.FLOAT:
      return build.double(Number(token.text.replaceAll('_', '')), token);
    case T.IMAGINARY:
      return refusing(
        'invalid-value',
        'BSON has no complex numbers; if this is text, put quotes around it',
        token,
      );
    default:
      return refusing('unsupported-syntax', '... needs real code or a real value in its place', token);
  }
}

export class ExpressionVisitor {
  /** Those of the function being read. */
  traits: Traits = { bound: [] };
  private readonly strings: StringVisitor;

  constructor(
    private readonly text: string,
    parseHole: (range: Span) => ExpressionListContext,
  ) {
    this.strings = new StringVisitor(text, (range) => this.visitValues(parseHole(range)));
  }

  textOf(node: ParserRuleContext): string {
    return this.text.slice(node.start.start, node.stop!.end);
  }

  visit(node: ExpressionContext): Expression {
    if (node._anonymous) return this.visitLambda(node._anonymous);
    const whenTrue = this.visitChain(node._first, node._rest);
    if (node._walrus) return this.visitWalrus(whenTrue, node);
    if (!node._condition) return whenTrue;
    const test = this.visitChain(node._condition, node._tests);
    return { kind: 'conditional', test, whenTrue, whenFalse: this.visit(node._otherwise), ...spanOf(node) };
  }

  /** One value, or a tuple without its parentheses. */
  visitValues(node: ExpressionListContext): Expression {
    if (node._yielded) return this.visitYield(node._yielded);
    const elements = node._items.map((item) => this.visitItem(item._spread, item._value));
    return node._comma ? { kind: 'list', elements, isTuple: true, ...spanOf(node) } : alone(elements[0]!);
  }

  private visitWalrus(pattern: Expression, node: ExpressionContext): Expression {
    if (pattern.kind !== 'name') return refuse('syntax', 'only a name can come before :=', node._walrus);
    this.traits.bound.push(pattern);
    const at = spanOf(node);
    const value = this.visit(node._assigned);
    return {
      ...opaque('changing a variable', at, [
        { kind: 'declaration', pattern, value, reach: 'function', ...at },
      ]),
      names: [pattern],
    };
  }

  private visitYield(node: YieldValueContext): Expression {
    const { _source: source, _values: values } = node;
    this.traits.firstYield ??= node.start;
    const value = source ? this.visit(source) : values && this.visitValues(values);
    return opaque('"yield"', spanOf(node), value && [value]);
  }

  /** A bare * or / only says how the parameters around it may be given. */
  visitParameters(written: readonly (ParameterContext | LambdaParameterContext)[]): Parameter[] {
    return written.flatMap((node): Parameter | [] => {
      const { _name: own, _fallback: fallback, _rest: rest, _annotation: type } = node as ParameterContext;
      if (!own && !/^[*/]$/.test(node.start.text)) refuse('syntax', 'a parameter needs a name', node.start);
      if (!own) return [];
      return {
        pattern: nameOf(own),
        fallback: fallback && this.visit(fallback),
        collects: rest && (rest.type === T.STAR ? 'positional' : 'named'),
        annotation: type && this.textOf(type),
      };
    });
  }

  private visitLambda(node: LambdaContext): Expression {
    const parameters = this.visitParameters(node._parameters);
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

  visitChain(first: OperandContext, rest: readonly OperationContext[]): Expression {
    return rest.length || first._prefixes.length
      ? visitOperators(first, rest, (operand) => this.visitOperand(operand))
      : this.visitOperand(first);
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
    if (node._token) return visitToken(node._token);
    if (node._strings.length) return this.strings.visit(node._strings);
    return node._tuple
      ? this.visitParentheses(node._tuple)
      : ((node._dict ?? node._list).built as Expression);
  }

  private visitParentheses(node: ParenthesesContext): Expression {
    if (node._yielded) return this.visitYield(node._yielded);
    const [only] = node._items;
    const stray = node._items.find((item) => item._bound);
    if (stray) refuse('syntax', '"as" needs a with before it', spanOf(stray));
    const generator = node._items.find((item) => item._generator)?._generator;
    if (generator && node._comma) refuseSharedBrackets(generator);
    if (generator) return visitComprehension(this, generator, only!._value, spanOf(node));
    if (only && !node._comma && !only._spread) return this.visit(only._value);
    const elements = node._items.map((item) => this.visitItem(item._spread, item._value));
    return { kind: 'list', elements, isTuple: true, ...spanOf(node) };
  }

  visitItem(spread: Token | undefined, node: ExpressionContext): Expression | Spread {
    const value = this.visit(node);
    return spread ? { kind: 'spread', value, start: spread.start, end: value.end } : value;
  }

  private visitSuffix(first: Expression, node: SuffixContext, start: number): Expression {
    const { end } = node.stop!;
    if (node._member) return { kind: 'member', first, name: node._member.text, start, end };
    if (node._call)
      return { kind: 'call', first, arguments: this.visitArguments(node._items, node._comma), start, end };
    const key = node._keys[0]!;
    if (!node._comma && !key._range && !key._spread)
      return { kind: 'index', first, key: this.visit(key._value), start, end };
    const keys = node._keys.flatMap(({ _value: value, _range: range }) =>
      [value ?? [], range?._bounds ?? []].flat(),
    );
    const parts = [first, ...keys.map((each) => this.visit(each))];
    const message = 'a slice cannot be translated; on a cursor write skip(…) and limit(…)';
    return key._range
      ? refusing('unsupported-syntax', message, { start, end }, parts)
      : opaque('indexing with several keys', { start, end }, parts);
  }

  visitArguments(items: readonly ArgumentContext[], comma?: Token): (Expression | Spread | NamedArgument)[] {
    let hasNamed = false;
    return items.map((item) => {
      const at = spanOf(item);
      if (item._generator && comma) refuseSharedBrackets(item._generator);
      if (item._generator) return visitComprehension(this, item._generator, item._value, at);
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
}
