import { Refusal, refuse } from '../../ir/diagnostics';
import { checkDepth, checkStatements } from '../../ir/limits';
import T, { FunctionBodyContext } from '../../parsers/generated/JavaScriptParser';
import type {
  ArrayContext,
  BlockContext,
  BranchContext,
  ClassMemberContext,
  ElementContext,
  EntryContext,
  ObjectContext,
  StatementContext,
  SwitchCaseContext,
} from '../../parsers/generated/JavaScriptParser';
import { JavaScriptTokens } from '../../parsers/javascript-tokens';
import { spanOf } from '../../parsers/query-parser';
import { Findings } from '../../parsers/token-stream';
import { localsOf } from '../../syntax/locals';
import { block, unparsed } from '../../syntax/nodes';
import type { Body, Statement, SyntaxTree } from '../../syntax/tree';
import { Brackets } from '../brackets';
import { visitClassMember } from './classes';
import { refuseKnownMistake } from './errors';
import { visitEntry, visitItem } from './expressions';
import { documented } from './jsdoc';
import { visitStatement } from './statements';

const STARTS_WITH_A_FIELD =
  /^\s*(?:(?:\/\/.*[\r\n]|\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)\s*){0,1000}([\w$]+|"[^"\n]*"|'[^'\n]*')[ \t]*:(?!\s*(?:(?:for|while)\s*\(|do\s*\{))/;

const bodyWith = (statements: readonly Statement[]): Body => ({ statements, locals: localsOf(statements) });

/** Visits each statement, entry and element as it ends, so that no parse tree of the whole input is ever held. */
class VisitingParser extends T {
  private readonly brackets = new Brackets();
  /** How many statements enclose the one being read. */
  private nesting = 0;

  constructor(
    private readonly source: JavaScriptTokens,
    private readonly findings: Findings,
  ) {
    super(source.forAntlr);
  }

  input(): Body {
    const { brackets } = this;
    if (STARTS_WITH_A_FIELD.test(this.source.text))
      return bodyWith([brackets.object(0, spanOf(this.fields()))]);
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
    node.built = documented(visitClassMember(node), comment);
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

  override fail(): never {
    refuseKnownMistake(this.tokens, this._ctx);
    return super.fail();
  }
}

/** The syntax that mongosh and Node share. */
export function visitJavaScript(text: string): SyntaxTree {
  const findings = new Findings();
  const parser = new VisitingParser(
    new JavaScriptTokens(text, { start: 0, end: text.length }, findings),
    findings,
  );
  return { text, body: parser.parse(() => parser.input()), ...findings };
}
