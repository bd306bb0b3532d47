import type { ParserRuleContext } from 'antlr4';
import { call, index, keyText, member, spreadElements, spreadEntries } from '../../evaluator/access';
import { keywordsOf } from '../../evaluator/driver/concerns';
import { printable } from '../../evaluator/driver/printing';
import type { Evaluation } from '../../evaluator/evaluation';
import { choose, fold } from '../../evaluator/operators';
import type { Link } from '../../evaluator/operators';
import type { Arguments, Keyword, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Entry, Value } from '../../ir/values';
import T from '../../parsers/generated/PythonParser';
import type {
  ArgumentContext,
  ElementContext,
  EntryContext,
  ExpressionContext,
  OperandContext,
  OperationContext,
  ParenthesesContext,
  SuffixContext,
} from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import type { Token } from '../../parsers/token-stream';
import { OPERATORS } from '../../symbols/python/operators';
import { checkedKey, documentOf, warnOfWrapper } from '../../values/documents';
import { integerIn } from './literals';
import { StringVisitor } from './strings';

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
    node._condition ||
    node._first._prefixes[0]?.text === 'not' ||
    node._rest.some(({ _operator }) => /^(and|or|[<>]|.=)$/.test(_operator.text));
  return isLoose ? refuse('syntax', 'this needs parentheses', spanOf(node)) : node;
}

export function plainName({
  _first: operand,
  _rest: rest,
  _condition: condition,
}: ExpressionContext): Token | undefined {
  const isAlone = !rest.length && !condition && !operand._prefixes.length && !operand._suffixes.length;
  return isAlone && operand._token?.type === T.NAME ? operand._token : undefined;
}

export class ExpressionVisitor {
  /** The entries and elements of the brackets that are open, innermost last. */
  readonly entries: Entry[] = [];
  readonly elements: Value[] = [];
  private readonly strings: StringVisitor;

  constructor(
    text: string,
    private readonly evaluation: Evaluation,
    parseHole: (range: Span) => ExpressionContext,
  ) {
    this.strings = new StringVisitor(text, evaluation, (range) => this.visitExpression(parseHole(range)));
  }

  visitExpression(node: ExpressionContext): Term {
    if (!node._condition) return this.visitChain(node._first, node._rest);
    return choose(
      this.visitChain(node._condition, node._tests),
      [() => this.visitChain(node._first, node._rest), () => this.visitExpression(node._otherwise)],
      spanOf(node),
      OPERATORS,
      this.evaluation,
    );
  }

  private visitChain(first: OperandContext, rest: readonly OperationContext[]): Term {
    return rest.length || first._prefixes.length
      ? fold(this.links(first, rest), OPERATORS, this.evaluation)
      : this.visitOperand(first);
  }

  private *links(first: OperandContext, rest: readonly OperationContext[]): Generator<Link> {
    let isComparing = false;
    yield { prefixes: first._prefixes.filter(isOperator), operand: () => this.visitOperand(first) };
    for (const { _operator: operator, _right: right } of rest) {
      const isLogical = operator.text === 'and' || operator.text === 'or';
      if (!isLogical && right._prefixes[0]?.text === 'not')
        refuse('syntax', `"not" needs parentheses after ${operator.text}`, right._prefixes[0]);
      const compares = /^([<>]|[<>=!]=)$/.test(operator.text);
      if (compares && isComparing)
        refuse(
          'unsupported-syntax',
          'a chain of comparisons cannot be translated; join them with "and"',
          operator,
        );
      isComparing = compares || (isComparing && !isLogical);
      yield {
        operator,
        prefixes: right._prefixes.filter(isOperator),
        operand: () => this.visitOperand(right),
      };
    }
  }

  private visitOperand(node: OperandContext): Term {
    if (node._prefixes.length > 1) checkPrefixes(node._prefixes);
    let term = this.visitPrimary(node);
    const start = (node._prefixes.find(({ type }) => type === T.AWAIT) ?? term).start;
    for (const suffix of node._suffixes)
      term = this.visitSuffix(term, suffix, { start, end: spanOf(suffix).end });
    return term;
  }

  private visitPrimary(node: OperandContext): Term {
    const { _token: token } = node;
    if (token?.type === T.NAME) return this.evaluation.lookUp(token.text, token);
    if (token)
      return token.type === T.INTEGER
        ? integerIn(token)
        : build.double(Number(token.text.replaceAll('_', '')), token);
    if (node._strings.length) return this.strings.visit(node._strings);
    return node._tuple ? this.visitParentheses(node._tuple) : ((node._dict ?? node._list).built as Value);
  }

  private visitParentheses(node: ParenthesesContext): Term {
    const [only] = node._items;
    if (only && !node._comma && !only._spread) return this.visitExpression(only._value);
    const terms = this.visitItems(node._items);
    // In `"%s and %s" % (a, b)` the tuple holds what only printing can use.
    if (terms.some(({ kind }) => kind === 'printable' || kind === 'result'))
      return printable(terms, spanOf(node), this.evaluation);
    return build.array(
      terms.map((term) => this.evaluation.toValue(term)),
      spanOf(node),
    );
  }

  private visitItems(items: readonly { _spread: Token; _value: ExpressionContext }[]): Term[] {
    const terms: Term[] = [];
    for (const item of items) {
      const term = this.visitExpression(item._value);
      if (item._spread) spreadElements(term, terms, this.evaluation);
      else terms.push(term);
    }
    return terms;
  }

  private visitSuffix(term: Term, node: SuffixContext, at: Span): Term {
    if (node._member) return member(term, node._member.text, at, this.evaluation);
    if (node._moreIndexes.length) applicationLogic('indexing with several keys', at);
    if (node._index) return index(term, this.visitExpression(node._index), at, this.evaluation);
    return call(term, this.visitArguments(node._items), at, this.evaluation);
  }

  private visitArguments(items: readonly ArgumentContext[]): Arguments {
    const isKeyword = (item: ArgumentContext): boolean =>
      Boolean(item._keywordValue) || item._spread?.type === T.POWER;
    const late = items.find(
      (item, position) =>
        !isKeyword(item) && !item._spread && position > 0 && isKeyword(items[position - 1]!),
    );
    if (late) refuse('syntax', 'an argument without a name cannot follow one with a name', spanOf(late));
    const positional = this.visitItems(items.filter((item) => !isKeyword(item)));
    const keywords = items.filter(isKeyword).flatMap((item) => this.visitKeyword(item));
    const seen = new Set<string>();
    for (const keyword of keywords) {
      if (seen.has(keyword.name)) refuse('syntax', `the argument ${keyword.name} is given twice`, keyword);
      seen.add(keyword.name);
    }
    return { positional, keywords };
  }

  private visitKeyword(node: ArgumentContext): Keyword[] {
    if (node._spread)
      return keywordsOf(this.visitExpression(node._value), 'what ** unpacks', this.evaluation);
    const name =
      plainName(node._value) ?? refuse('syntax', 'only a name can come before = here', spanOf(node._value));
    return [{ name: name.text, value: this.visitExpression(node._keywordValue), ...spanOf(node) }];
  }

  /** `next` is the token after the entry, which tells a set from an entry that is not finished. */
  visitEntry(node: EntryContext, next: Token): void {
    const { evaluation } = this;
    if (node._spread)
      return spreadEntries(this.visitExpression(unpacked(node._value)), this.entries, evaluation);
    if (!node._value) {
      if (next.type === T.FOR) applicationLogic('a comprehension', next);
      if (next.type !== T.COMMA && next.type !== T.CLOSE_BRACE)
        refuse('syntax', 'expected a colon and a value after this key', spanOf(node));
      refuse(
        'invalid-value',
        'this makes a set, which BSON does not have; for a key and its value write a colon between them, and for a list write [...]',
        spanOf(node),
      );
    }
    const key = evaluation.constant(this.visitExpression(node._key));
    const name = checkedKey(keyText(key, key.kind === 'string' ? key.value : undefined), key);
    this.entries.push(build.entry(name, evaluation.toValue(this.visitExpression(node._value)), spanOf(node)));
  }

  visitBraces(node: ParserRuleContext, mark: number): Value {
    const document = documentOf(this.entries.splice(mark), spanOf(node), this.evaluation.warn);
    warnOfWrapper(document, this.evaluation.warn);
    return document;
  }

  visitElement(node: ElementContext, next: Token): void {
    if (next.type === T.FOR || next.type === T.ASYNC) applicationLogic('a comprehension', next);
    const term = this.visitExpression(node._spread ? unpacked(node._value) : node._value);
    if (node._spread) spreadElements(term, this.elements, this.evaluation);
    else this.elements.push(this.evaluation.toValue(term));
  }

  visitBrackets(node: ParserRuleContext, mark: number): Value {
    return build.array(this.elements.splice(mark), spanOf(node));
  }
}
