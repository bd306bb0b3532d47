import { member } from '../../evaluator/access';
import { closeHandler, closeLoop, openHandler, openLoop } from '../../evaluator/driver/printing';
import { resultTerm } from '../../evaluator/driver/results';
import type { Evaluation } from '../../evaluator/evaluation';
import { Functions } from '../../evaluator/functions';
import { SourceBuilder } from '../../evaluator/outcome';
import type { Reach } from '../../evaluator/scope';
import { inert } from '../../evaluator/terms';
import type { Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { bare } from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import type { Meaning } from '../../ir/meaning';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import T from '../../parsers/generated/JavaScriptParser';
import type {
  BindingsContext,
  DeclaratorContext,
  ExpressionContext,
  ImportDeclarationContext,
  LoopStatementContext,
  OperandContext,
  StatementContext,
  TryStatementContext,
} from '../../parsers/generated/JavaScriptParser';
import { JavaScriptTokens } from '../../parsers/javascript-tokens';
import { spanOf } from '../../parsers/query-parser';
import { Findings, Token } from '../../parsers/token-stream';
import { moduleTerm } from '../../symbols/javascript/modules';
import { shellCommand } from '../../symbols/javascript/shell-commands';
import { ExpressionVisitor, nameIn } from './expressions';
import { VisitingParser } from './parser';

const STARTS_WITH_A_FIELD =
  /^\s*(?:(?:\/\/.*[\r\n]|\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)\s*){0,1000}([\w$]+|"[^"\n]*"|'[^'\n]*')[ \t]*:/;

function plainName(operand: OperandContext): Token | undefined {
  return operand._token?.type === T.NAME && !operand._prefixes.length && !operand._suffixes.length
    ? operand._token
    : undefined;
}

export class StatementVisitor {
  private readonly findings = new Findings();
  private readonly expressions: ExpressionVisitor;
  private readonly builder: SourceBuilder;
  private readonly functions: Functions;
  /** For each function being read, what it has returned. */
  private readonly returns: (Term | undefined)[] = [];

  constructor(
    private readonly text: string,
    private readonly evaluation: Evaluation,
  ) {
    this.functions = new Functions(text, evaluation);
    this.expressions = new ExpressionVisitor(text, evaluation, (parameters, body, at) =>
      this.functionTerm(parameters, body, at),
    );
    this.builder = new SourceBuilder(text, evaluation, this.findings);
  }

  read(): Meaning {
    const parser = this.parser({ start: 0, end: this.text.length });
    return parser.leading(() => this.visitInput(parser));
  }

  private visitInput(parser: VisitingParser): Meaning {
    if (STARTS_WITH_A_FIELD.test(this.text))
      this.builder.expression(this.expressions.visitObject(parser.fields(), 0), false);
    else parser.script();
    this.functions.visitUnused((term) => {
      if (/\b(await|db|client|collection)\b/.test(this.text.slice(term.start, term.end)))
        term.run(undefined, term);
      else this.builder.expression(term, false);
    });
    return this.builder.finish();
  }

  private parser(range: Span): VisitingParser {
    return new VisitingParser(new JavaScriptTokens(this.text, range, this.findings), this, this.expressions);
  }

  visitStatement(node: StatementContext): void {
    const at = spanOf(node);
    if (this.returns.at(-1)) applicationLogic('code after a return', at);
    if (node._command) shellCommand(node._command, this.evaluation);
    else if (node._importing) this.visitImport(node._importing);
    else if (node._loop) this.visitLoop(node._loop);
    else if (node._attempt) this.visitTry(node._attempt);
    else if (node._thrown && this.evaluation.recording.restriction?.what !== 'an error handler')
      applicationLogic('throw', node._thrown);
    else if (node._returned)
      this.visitReturn(node._values[0] ? this.expressions.visitExpression(node._values[0]) : inert(at));
    else if (node._values.length > 1)
      this.builder.list(
        node._values.map((value) => this.expressions.visitExpression(value)),
        at,
      );
    else if (node._values[0]) this.visitExpressionStatement(node._values[0]);
  }

  private visitReturn(term: Term): void {
    if (this.returns.length) this.returns[this.returns.length - 1] = term;
    else this.builder.expression(term, false);
  }

  private visitExpressionStatement(node: ExpressionContext): void {
    const { _first: first, _rest: rest } = node;
    if (rest[0]?._operator.type === T.ASSIGN) {
      const name = plainName(first) ?? applicationLogic('changing part of a value', spanOf(node));
      const term = this.expressions.visitChain(node, rest[0]._right, rest.slice(1));
      return this.assign(nameIn(name), term, spanOf(node), 'declaration');
    }
    const term = this.expressions.visitExpression(node);
    if (first._functionName && term.kind === 'function')
      this.assign(nameIn(first._functionName), term, term, 'block');
    // What a date's setter gives is of no use alone.
    else if (term.kind !== 'nowMilliseconds' || !first._suffixes.at(-2)?._member?.text.startsWith('set'))
      this.builder.expression(term, !rest.length && plainName(first) !== undefined);
  }

  private assign(name: string, term: Term, at: Span, reach: Reach): void {
    if (term.kind === 'function') this.functions.declare(name, term);
    // What an unknown module exports is known only by the name that the script gives it.
    if (term.kind !== 'unknown' || !this.text.startsWith('require', term.start))
      this.evaluation.assign(name, term, at, reach);
  }

  visitDeclarator(node: DeclaratorContext): void {
    const { _name: name, _value: value } = node;
    const reach = node.parentCtx!.start.text === 'var' ? 'function' : 'block';
    if (!value && node.parentCtx!.start.text === 'const') refuse('syntax', 'a const needs a value', name);
    if (!value) return reach === 'block' ? this.evaluation.bindFree(nameIn(name), name) : undefined;
    const term = this.expressions.visitExpression(value);
    if (node._pattern) this.visitBindings(node._pattern, term);
    else this.assign(nameIn(name), term, spanOf(node), reach);
  }

  private visitBindings(node: BindingsContext, from: Term): void {
    for (const { _name: name, _alias: alias = name } of node._names) {
      const isKnown =
        from.kind === 'builtin' ? lookUp(from.builtin.members, name.text) : from.kind !== 'unknown';
      if (isKnown)
        this.evaluation.assign(nameIn(alias), member(from, name.text, name, this.evaluation), alias);
    }
  }

  private visitImport(node: ImportDeclarationContext): void {
    const module = moduleTerm(this.expressions.stringIn(node._specifier), spanOf(node));
    for (const clause of node._clauses) {
      if (clause._pattern) this.visitBindings(clause._pattern, module);
      else if (module.kind === 'builtin') this.evaluation.bind(nameIn(clause._name), module);
    }
  }

  private visitLoop(node: LoopStatementContext): void {
    const { evaluation } = this;
    const at = spanOf(node);
    if (node._preposition && node._preposition.text !== 'of')
      refuse('syntax', `expected "of", but found ${excerpt(node._preposition.text)}`, node._preposition);
    const head = this.expressions.visitExpression(node._subject);
    const subject = node._item
      ? head
      : head.kind === 'printable' && head.loopsOver
        ? resultTerm(head.loopsOver, head)
        : inert(head);
    const item = openLoop(subject, { start: at.start, end: head.end }, evaluation);
    const returned = this.returns.at(-1);
    evaluation.scoped(() => {
      if (node._item) evaluation.bind(nameIn(node._item), item);
      if (node._body) this.visitBody(node._body);
      else this.visitExpressionStatement(node._action);
    });
    if (this.returns.at(-1) !== returned) applicationLogic('leaving a loop early', at);
    closeLoop(item, at, evaluation);
  }

  private visitTry(node: TryStatementContext): void {
    if (!node._handler && !node._cleanUp) refuse('syntax', 'try needs a catch or a finally', spanOf(node));
    this.visitBody(node._body);
    const returned = this.returns.splice(-1, 1, ...this.returns.slice(-1).map(() => undefined));
    if (node._handler) {
      openHandler(this.evaluation);
      this.visitFunctionBody(node._handler);
      closeHandler(node._handler, this.evaluation);
    }
    if (node._cleanUp) this.visitBody(node._cleanUp);
    this.returns.splice(-1, 1, ...returned);
  }

  private visitBody(body: Token): void {
    const isBlock = this.text[body.start] === '{';
    this.functions.inBody(body, () => {
      if (isBlock) this.parser({ start: body.start + 1, end: body.end - 1 }).script();
      else this.visitReturn(this.expressions.visitExpression(this.parser(body).arrowBody()._value));
    });
  }

  private visitFunctionBody(body: Token): Term | undefined {
    this.returns.push(undefined);
    this.visitBody(body);
    return this.returns.pop();
  }

  private functionTerm(parameters: readonly ExpressionContext[] | Token, body: Token, span: Span): Term {
    return this.functions.term(span, (args, at) => {
      const names =
        parameters instanceof Token
          ? [parameters]
          : parameters.map(
              (each) =>
                (each._rest.length ? undefined : plainName(each._first)) ??
                applicationLogic('this kind of parameter', spanOf(each)),
            );
      names.forEach((name, position) => {
        const term = args?.positional[position];
        if (term) this.evaluation.assign(nameIn(name), term, term);
        else if (args && !this.evaluation.recording.isPrintingOnly)
          this.evaluation.bind(nameIn(name), bare('null', at));
        else this.evaluation.bindFree(nameIn(name), name);
      });
      return this.visitFunctionBody(body);
    });
  }
}
