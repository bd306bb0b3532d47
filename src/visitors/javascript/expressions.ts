import type { ParserRuleContext } from 'antlr4';
import {
  call,
  index,
  joinText,
  keyText,
  member,
  spreadElements,
  spreadEntries,
} from '../../evaluator/access';
import type { Evaluation } from '../../evaluator/evaluation';
import { choose, fold } from '../../evaluator/operators';
import type { Link } from '../../evaluator/operators';
import { builtinTerm } from '../../evaluator/terms';
import type { Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Entry, Value } from '../../ir/values';
import T from '../../parsers/generated/JavaScriptParser';
import type {
  ElementContext,
  EntryContext,
  ExpressionContext,
  OperandContext,
  OperationContext,
  ParenthesizedContext,
  SuffixContext,
  TemplateContext,
} from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import type { Token } from '../../parsers/token-stream';
import { RAW } from '../../symbols/javascript/globals';
import { OPERATORS, toText } from '../../symbols/javascript/operators';
import { promiseMethod } from '../../symbols/javascript/promises';
import { nativeRegex } from '../../symbols/javascript/regexes';
import { checkedKey, documentOf, warnOfKeyOrder, warnOfWrapper } from '../../values/documents';
import { numberLiteral, unescape } from './literals';

/** Makes the term for a function, whose body is read only if the script calls it. */
export type FunctionMaker = (parameters: readonly ExpressionContext[] | Token, body: Token, at: Span) => Term;

const isOperator = ({ type }: Token): boolean => type === T.SIGN || type === T.NOT;

function checkPrefixes({ _prefixes: prefixes, _body: body, _suffixes: suffixes }: OperandContext): void {
  const isArrow = Boolean(suffixes[0]?._body);
  prefixes.forEach((prefix, position) => {
    const next = prefixes[position + 1];
    const fits =
      prefix.type === T.ASYNC ? !next && (isArrow || body) : !isArrow && (prefix.type !== T.NEW || !next);
    if (!fits) refuse('syntax', `${excerpt(prefix.text)} cannot come before what follows it`, prefix);
  });
}

export function nameIn(token: Token): string {
  const { text } = token;
  return text.includes('\\') ? unescape(text, token) : text;
}

export class ExpressionVisitor {
  /** The entries and elements of the brackets that are open, innermost last. */
  readonly entries: Entry[] = [];
  readonly elements: Value[] = [];

  constructor(
    private readonly text: string,
    private readonly evaluation: Evaluation,
    private readonly makeFunction: FunctionMaker,
  ) {}

  visitExpression(node: ExpressionContext): Term {
    const { _first: first, _rest: rest } = node;
    if (!rest.length && !first._prefixes.length && !node._whenTrue) return this.visitOperand(first);
    return this.visitChain(node, first, rest);
  }

  /** The expression from `first` on, which lets a statement leave out an assignment's target. */
  visitChain(node: ExpressionContext, first: OperandContext, rest: readonly OperationContext[]): Term {
    const term = fold(this.links(first, rest), OPERATORS, this.evaluation);
    if (!node._whenTrue) return term;
    return choose(
      term,
      [() => this.visitExpression(node._whenTrue), () => this.visitExpression(node._whenFalse)],
      spanOf(node),
      OPERATORS,
      this.evaluation,
    );
  }

  private *links(first: OperandContext, rest: readonly OperationContext[]): Generator<Link> {
    let previous = first;
    const logical = new Set<boolean>();
    yield { prefixes: first._prefixes.filter(isOperator), operand: () => this.visitOperand(first) };
    for (const { _operator: operator, _right: right } of rest) {
      if (operator.type === T.ASSIGN) applicationLogic('an assignment inside an expression', operator);
      if (
        operator.text === '**' &&
        previous._prefixes.some((prefix) => isOperator(prefix) || prefix.type === T.AWAIT)
      )
        refuse(
          'syntax',
          'JavaScript needs parentheses around a signed or awaited base of **',
          spanOf(previous),
        );
      previous = right;
      if (/^(\?\?|&&|\|\|)$/.test(operator.text) && logical.add(operator.text === '??').size > 1) {
        refuse('syntax', 'JavaScript needs parentheses to mix ?? with && or ||', operator);
      }
      yield {
        operator,
        prefixes: right._prefixes.filter(isOperator),
        operand: () => this.visitOperand(right),
      };
    }
  }

  /** All of an operand but its signs, which bind by precedence. */
  private visitOperand(node: OperandContext): Term {
    const { _suffixes: suffixes, _prefixes: prefixes } = node;
    if (!suffixes.length && !prefixes.length) return this.visitPrimary(node);
    const start = (prefixes.find((prefix) => !isOperator(prefix)) ?? node._token ?? node.start).start;
    checkPrefixes(node);
    if (suffixes[0]?._body) return this.visitArrow(node, suffixes[0]._body, start);

    let isNew = prefixes.some(({ type }) => type === T.NEW);
    let term = this.visitPrimary(node);
    for (const suffix of suffixes) {
      term = this.visitSuffix(term, suffix, { start, end: spanOf(suffix).end }, isNew);
      if (suffix._call) isNew = false;
    }
    return isNew
      ? call(term, { positional: [], keywords: [] }, { start, end: term.end }, this.evaluation, true)
      : term;
  }

  private visitArrow(node: OperandContext, body: Token, start: number): Term {
    const parameters =
      node._group?._items.map((item) => item._value) ?? (node._token?.type === T.NAME && node._token);
    if (!parameters || node._suffixes.length > 1)
      refuse('syntax', 'this arrow function needs parentheses', spanOf(node));
    return this.makeFunction(parameters, body, { start, end: body.end });
  }

  private visitPrimary(node: OperandContext): Term {
    if (node._token) return this.visitToken(node._token);
    const brackets = node._document ?? node._list;
    if (brackets) return brackets.built as Value;
    if (node._text) return this.visitTemplate(node._text);
    if (node._group) return this.visitGroup(node._group);
    const start = (node._prefixes.find(({ type }) => type === T.ASYNC) ?? node._keyword).start;
    return this.makeFunction(
      node._parameters._items.map((item) => item._value),
      node._body,
      { start, end: node._body.end },
    );
  }

  private visitGroup(node: ParenthesizedContext): Term {
    const [only] = node._items;
    if (!only || node._comma || only._spread)
      refuse('syntax', 'parentheses must hold one value; a list takes square brackets', spanOf(node));
    return this.visitExpression(only._value);
  }

  private visitToken(token: Token): Term {
    switch (token.type) {
      case T.STRING:
        return build.string(this.stringIn(token), token);
      case T.NUMBER:
        return numberLiteral(token.text, token);
      case T.NAME:
        return this.evaluation.lookUp(nameIn(token), token);
      case T.TEMPLATE:
        return build.string(this.templateText(token), token);
      default: {
        const { text } = token;
        const slash = text.lastIndexOf('/');
        return nativeRegex(text.slice(1, slash), text.slice(slash + 1), token, this.evaluation.warn);
      }
    }
  }

  stringIn({ start, end }: Token): string {
    return unescape(this.text.slice(start + 1, end - 1), { start: start + 1, end: end - 1 });
  }

  private rawTemplateText({ text }: Token): string {
    return text.slice(1, text.endsWith('`') ? -1 : -2).replace(/\r\n?/g, '\n');
  }

  private templateText(token: Token): string {
    return unescape(this.rawTemplateText(token), { start: token.start + 1, end: token.end }, true);
  }

  private visitTemplate(node: TemplateContext): Term {
    const parts = node._texts.flatMap((text, position) => {
      const hole = node._holes[position];
      return hole ? [this.templateText(text), this.visitExpression(hole)] : [this.templateText(text)];
    });
    return joinText(parts, spanOf(node), this.evaluation, toText);
  }

  private visitSuffix(term: Term, node: SuffixContext, at: Span, isNew: boolean): Term {
    const { evaluation } = this;
    if (node._call)
      return call(term, { positional: this.visitArguments(node._call), keywords: [] }, at, evaluation, isNew);
    if (node._index) return index(term, this.visitExpression(node._index), at, evaluation);
    if (node._member) {
      const name = nameIn(node._member);
      const method = promiseMethod(term, name);
      return method ? builtinTerm(name, method, at) : member(term, name, at, evaluation);
    }
    if (node._tagged && term.kind === 'builtin' && term.builtin === RAW)
      return build.string(this.rawTemplateText(node._tagged), at);
    return node._tagged
      ? applicationLogic('a tagged template', at)
      : refuse('syntax', 'only a parameter or a list of them can come before =>', at);
  }

  private visitArguments(node: ParenthesizedContext): Term[] {
    const terms: Term[] = [];
    for (const item of node._items) {
      const term = this.visitExpression(item._value);
      if (item._spread) spreadElements(term, terms, this.evaluation);
      else terms.push(term);
    }
    return terms;
  }

  /** `next` is the token after the entry, which tells a shorthand from a mistyped key. */
  visitEntry(node: EntryContext, next: Token): void {
    const { evaluation } = this;
    if (node._spread) return spreadEntries(this.visitExpression(node._value), this.entries, evaluation);
    const at = spanOf(node);
    const key = checkedKey(this.visitKey(node), node._key ?? at);
    let term: Term;
    if (node._value) term = this.visitExpression(node._value);
    else if (node._body) term = this.makeFunction([], node._body, at);
    else term = this.visitShorthand(node, key, next);
    if (key === '__proto__' && node._key && node._value) {
      evaluation.warn(
        'prototype-key',
        'JavaScript would take __proto__ for the prototype and not send it; it is kept as a key',
        node._key,
      );
    }
    this.entries.push(build.entry(key, evaluation.toValue(term), at));
  }

  private visitKey({ _key: key, _computed: computed }: EntryContext): string {
    if (key?.type === T.STRING) return this.stringIn(key);
    if (key && key.type !== T.NUMBER) return nameIn(key);
    const term = this.evaluation.constant(key ? this.visitToken(key) : this.visitExpression(computed));
    return keyText(term, toText(term));
  }

  private visitShorthand(node: EntryContext, key: string, next: Token): Term {
    if (next.type === T.DOT || next.text === '-') {
      refuse(
        'syntax',
        `a field name with ${next.type === T.DOT ? 'a dot' : 'a dash'} needs quotes around it`,
        { start: node.start.start, end: next.end },
      );
    }
    const isAlone = next.type === T.COMMA || next.type === T.CLOSE_BRACE || next.type === T.NEWLINE;
    if (node._key?.type !== T.NAME || !isAlone || /^(true|false|null|this)$/.test(key)) {
      refuse(
        'syntax',
        `expected a colon and a value after the key ${excerpt(key)}`,
        isAlone ? spanOf(node) : next,
      );
    }
    if (key.startsWith('$'))
      this.evaluation.warn(
        'operator-as-variable',
        `${key} has no colon after it, so it is read as a variable`,
        node._key,
      );
    return this.evaluation.lookUp(key, node._key);
  }

  visitObject(node: ParserRuleContext, mark: number): Value {
    const { warn } = this.evaluation;
    const document = documentOf(this.entries.splice(mark), spanOf(node), warn);
    warnOfKeyOrder(document, warn);
    warnOfWrapper(document, warn);
    return document;
  }

  visitElement(node: ElementContext): void {
    const term = this.visitExpression(node._value);
    if (node._spread) spreadElements(term, this.elements, this.evaluation);
    else this.elements.push(this.evaluation.toValue(term));
  }

  visitArray(node: ParserRuleContext, mark: number): Value {
    return build.array(this.elements.splice(mark), spanOf(node));
  }
}
