import { Refusal, refuse } from '../../ir/diagnostics';
import { checkDepth, checkStatements } from '../../ir/limits';
import type { Span } from '../../ir/node';
import T, { FunctionBodyContext } from '../../parsers/generated/JavaScriptParser';
import type {
  ArrayContext,
  BlockContext,
  BranchContext,
  ClassExpressionContext,
  ClassMemberContext,
  ElementContext,
  EntryContext,
  HoleContext,
  ObjectContext,
  StatementContext,
  SwitchCaseContext,
  WhileStatementContext,
} from '../../parsers/generated/JavaScriptParser';
import type { JavaScriptTokens } from '../../parsers/javascript-tokens';
import { spanOf } from '../../parsers/query-parser';
import { Findings } from '../../parsers/token-stream';
import { localsOf } from '../../syntax/locals';
import { block, unparsed } from '../../syntax/nodes';
import type { Body, Statement, SyntaxTree } from '../../syntax/tree';
import { Brackets } from '../brackets';
import { visitClass, visitClassMember } from './classes';
import { oddity } from './dialects';
import { visitEntry } from './entries';
import { refuseKnownMistake } from './errors';
import { visitItem } from './expressions';
import { documented } from './jsdoc';
import { visitStatement } from './statements';

const STARTS_WITH_A_FIELD =
  /^\s*(?:(?:\/\/.*[\r\n]|\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)\s*){0,1000}([\w$]+|"[^"\n]*"|'[^'\n]*')[ \t]*:(?!\s*(?:(?:for|while)\s*\(|do\s*\{))/;

export const startsWithAField = (text: string): boolean => STARTS_WITH_A_FIELD.test(text);

const bodyWith = (statements: readonly Statement[]): Body => ({ statements, locals: localsOf(statements) });

/** Visits each statement, entry and element as it ends, so that no parse tree of the whole input is ever held. */
export class VisitingParser extends T {
  /** Whether the text is a source file, and not something typed or pasted at a prompt. */
  readonly isFile: boolean = false;
  private readonly brackets = new Brackets();
  /** How many statements enclose the one being read. */
  private nesting = 0;

  constructor(
    private readonly source: JavaScriptTokens,
    private readonly findings: Findings,
  ) {
    super(source.forAntlr);
  }

  input(isFields: boolean): Body {
    const { brackets } = this;
    if (isFields) return bodyWith([brackets.object(0, spanOf(this.fields()))]);
    this.script();
    return bodyWith(brackets.statements);
  }

  /** The JSDoc comment just before the current token. */
  private documentation(): string | undefined {
    const { previous, current, text } = this.tokens;
    const comment = this.findings.comments.at(-1);
    const isBetween = comment && comment.start >= previous.end && comment.end <= current.start;
    return isBetween && text.startsWith('/**', comment.start)
      ? text.slice(comment.start, comment.end)
      : undefined;
  }

  override statement(): StatementContext {
    const comment = this.documentation();
    const isFirst = this.tokens.previous.type === 0;
    checkDepth(++this.nesting, this.tokens.current);
    const node = super.statement();
    this.nesting--;
    checkStatements(this.brackets.statements.length + 1, node.start);
    // Stages are often copied with the comma after them.
    const mayEndInComma = isFirst && this.tokens.previous.type === T.NEWLINE;
    if (node._comma && node._comma.start >= node._values.at(-1)!.stop!.end && !mayEndInComma)
      refuse('syntax', 'there is nothing after this comma', node._comma);
    const visited = visitStatement(node, this.source.lastThis >= node.start.start);
    if (!Array.isArray(visited)) this.brackets.statements.push(documented(visited, comment));
    else for (const statement of visited) this.brackets.statements.push(documented(statement, comment));
    return this.letGo(node, true);
  }

  override block(): BlockContext {
    const from = this.brackets.statements.length;
    const node = super.block();
    node.built = block(this.brackets.statements.splice(from), spanOf(node));
    return node;
  }

  override branch(): BranchContext {
    const from = this.brackets.statements.length;
    const { current } = this.tokens;
    if (current.type === T.DECLARES_CLASS || (current.type === T.DECLARE && current.text !== 'var'))
      refuse('syntax', `${current.text} needs braces around it here`, current);
    const node = super.branch();
    node.built = block(this.brackets.statements.splice(from), spanOf(node));
    return node;
  }

  override switchCase(): SwitchCaseContext {
    const from = this.brackets.statements.length;
    const node = super.switchCase();
    node.built = this.brackets.statements.splice(from);
    return node;
  }

  override classMember(): ClassMemberContext {
    const comment = this.documentation();
    const node = super.classMember();
    node.built = visitClassMember(node).map((member) => documented(member, comment));
    return node;
  }

  override classExpression(): ClassExpressionContext {
    const node = super.classExpression();
    node.built = visitClass(node);
    return node;
  }

  /** The semicolon after `do … while (…)` is its own, or an `else` could not follow. */
  override whileStatement(): WhileStatementContext {
    const node = super.whileStatement();
    if (node._testsLast && this.tokens.current.type === T.SEMICOLON) this.consume();
    return node;
  }

  /** A function may be code for the server, or never be called, so what its body holds is no error yet. */
  override functionBody(): FunctionBodyContext {
    const { tokens, brackets, nesting } = this;
    const { current: brace } = tokens;
    if (brace.type !== T.OPEN_BLOCK) this.fail();
    const from = brackets.statements.length;
    const forget = brackets.checkpoint();
    let node = this.passingOver(() => super.functionBody());
    if (node instanceof Refusal) {
      forget();
      this.nesting = nesting;
      brackets.statements.push(unparsed(node));
      node = this.endedHere(new FunctionBodyContext(this, this._ctx));
    }
    node.built = bodyWith(brackets.statements.splice(from));
    this.findings.functions.push({ start: brace.start, end: tokens.previous.end });
    return node;
  }

  override object(): ObjectContext {
    const from = this.brackets.entries.length;
    const node = super.object();
    node.built = this.brackets.object(from, spanOf(node));
    return node;
  }

  override entry(): EntryContext {
    const comment = this.documentation();
    const node = super.entry();
    return this.letGo(
      node,
      this.brackets.addEntry(documented(visitEntry(node, this.tokens.current), comment)),
    );
  }

  override array(): ArrayContext {
    const from = this.brackets.elements.length;
    const node = super.array();
    node.built = this.brackets.list(from, spanOf(node));
    return node;
  }

  override element(): ElementContext {
    const node = super.element();
    return this.letGo(node, this.brackets.addElement(visitItem(node)));
  }

  override hole(): HoleContext {
    const node = super.hole();
    const hole = oddity(node, 'a hole in a list', 'there is nothing before this comma', spanOf(node));
    return this.letGo(node, this.brackets.addElement(hole));
  }

  override fail(): never {
    refuseKnownMistake(this.tokens, this._ctx);
    return super.fail();
  }
}

/** With `isFields`, the text is a document's fields, pasted without their braces. */
export function treeOf(
  text: string,
  Tokens: new (text: string, range: Span, findings: Findings) => JavaScriptTokens,
  Parser: typeof VisitingParser,
  isFields: boolean,
): SyntaxTree {
  const findings = new Findings();
  const tokens = new Tokens(text, { start: 0, end: text.length }, findings);
  if (isFields) tokens.expectFields();
  const parser = new Parser(tokens, findings);
  const body = parser.parse(() => parser.input(isFields));
  return { text: tokens.plainText, body, ...findings };
}
