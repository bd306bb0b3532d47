import { applicationLogic } from '../../ir/application-logic';
import { excerpt, refuse } from '../../ir/diagnostics';
import JavaScriptParser, {
  DeclaratorContext,
  LoopStatementContext,
} from '../../parsers/generated/JavaScriptParser';
import type {
  ArrayContext,
  ElementContext,
  EntryContext,
  ObjectContext,
  StatementContext,
} from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import type { TokenStream } from '../../parsers/token-stream';
import type { ExpressionVisitor } from './expressions';
import type { StatementVisitor } from './statements';

const T = JavaScriptParser;

/** Visits each statement, entry and element as it ends, so that no tree of the whole input is ever held. */
export class VisitingParser extends JavaScriptParser {
  constructor(
    tokens: TokenStream,
    private readonly statements: StatementVisitor,
    private readonly expressions: ExpressionVisitor,
  ) {
    super(tokens);
  }

  override statement(): StatementContext {
    const { type, start } = this.tokens.previous;
    const node = super.statement();
    const last = node._values.at(-1);
    const isWholeInput = type === 0 && start === 0 && this.tokens.previous.type === T.NEWLINE;
    // Stages are often copied with the comma after them.
    if (node._comma && node._comma.start >= spanOf(last!).end && !isWholeInput)
      refuse('syntax', 'there is nothing after this comma', node._comma);
    if (node._exported && last && (node._comma || !last._first._functionName))
      refuse('syntax', 'export needs a declaration after it', node._exported);
    this.statements.visitStatement(node);
    return this.letGo(node);
  }

  override declarator(): DeclaratorContext {
    const node = super.declarator();
    this.statements.visitDeclarator(node);
    return this.letGo(node);
  }

  override object(): ObjectContext {
    const mark = this.expressions.entries.length;
    const node = super.object();
    node.built = this.expressions.visitObject(node, mark);
    return node;
  }

  override entry(): EntryContext {
    const node = super.entry();
    this.expressions.visitEntry(node, this.tokens.current);
    return this.letGo(node);
  }

  override array(): ArrayContext {
    const mark = this.expressions.elements.length;
    const node = super.array();
    node.built = this.expressions.visitArray(node, mark);
    return node;
  }

  override element(): ElementContext {
    const node = super.element();
    this.expressions.visitElement(node);
    return this.letGo(node);
  }

  override fail(): never {
    const { current, previous } = this.tokens;
    const rule: unknown = this._ctx;
    if (current.type === T.KEYWORD) applicationLogic(excerpt(current.text), current);
    if (current.type === T.MUTATION) applicationLogic('changing a variable', current);
    if (rule instanceof LoopStatementContext)
      applicationLogic("a loop over anything but an operation's results", {
        start: this._ctx.start.start,
        end: current.end,
      });
    if (rule instanceof DeclaratorContext && current.type === T.OPEN_BRACKET)
      applicationLogic('taking an array apart', current);
    if (current.type === T.SPREAD || previous.type === T.SPREAD)
      refuse(
        'syntax',
        '"..." needs something to spread; if it marks text that was left out, remove it',
        current,
      );
    if (current.text === '<')
      refuse('syntax', 'a placeholder in angle brackets needs a real value in its place', current);
    return super.fail();
  }
}
