import { withClass } from '../../syntax/classes';
import { Refusal, refuse } from '../../ir/diagnostics';
import { checkDepth, checkStatements } from '../../ir/limits';
import T, { FunctionBodyContext } from '../../parsers/generated/JavaParser';
import type {
  BlockContext,
  BranchContext,
  StatementContext,
  SwitchCaseContext,
} from '../../parsers/generated/JavaParser';
import { JavaTokens } from '../../parsers/java-tokens';
import { spanOf } from '../../parsers/query-parser';
import { Findings } from '../../parsers/token-stream';
import { inRunningOrder } from '../../syntax/classes';
import { block, unparsed } from '../../syntax/nodes';
import type { Body, Statement, SyntaxTree } from '../../syntax/tree';
import { StatementVisitor } from './statements';

/** Visits each statement as it ends, so that no parse tree of the whole input is ever held. */
class VisitingParser extends T {
  private readonly statements: Statement[] = [];
  private readonly visitor: StatementVisitor;
  private nesting = 0;

  constructor(
    source: JavaTokens,
    private readonly findings: Findings,
  ) {
    super(source.forAntlr);
    this.visitor = new StatementVisitor(source.text);
  }

  input(): Body {
    this.script();
    return { statements: inRunningOrder(withClass(this.statements, this.tokens.text.length)), locals: [] };
  }

  override statement(): StatementContext {
    checkDepth(++this.nesting, this.tokens.current);
    const node = super.statement();
    this.nesting--;
    checkStatements(this.statements.length + 1, node.start);
    for (const statement of [this.visitor.visit(node)].flat()) this.statements.push(statement);
    return this.letGo(node, true);
  }

  private asBlock<Node extends BlockContext | BranchContext>(rule: () => Node): Node {
    const from = this.statements.length;
    const node = rule();
    node.built = block(this.statements.splice(from), spanOf(node));
    return node;
  }

  override block(): BlockContext {
    return this.asBlock(() => super.block());
  }

  override branch(): BranchContext {
    return this.asBlock(() => super.branch());
  }

  override switchCase(): SwitchCaseContext {
    const from = this.statements.length;
    const node = super.switchCase();
    node.built = this.statements.splice(from);
    return node;
  }

  /** A method may never be called, so what its body holds is no error yet. */
  override functionBody(): FunctionBodyContext {
    const { tokens, statements, nesting } = this;
    const { start } = tokens.current;
    if (tokens.current.type !== T.OPEN_BRACE) this.fail();
    const from = statements.length;
    let node = this.passingOver(() => super.functionBody());
    if (node instanceof Refusal) {
      this.nesting = nesting;
      statements.splice(from, Infinity, unparsed(node));
      node = this.endedHere(new FunctionBodyContext(this, this._ctx));
    }
    node.built = { statements: statements.splice(from), locals: [] } satisfies Body;
    this.findings.functions.push({ start, end: tokens.previous.end });
    return node;
  }

  override fail(): never {
    const { current, previous, text } = this.tokens;
    if (current.type === T.ELLIPSIS)
      refuse('syntax', 'these dots stand for code that is left out; write that code', current);
    if (current.type === T.OPEN_BRACE && previous.type === T.OPEN_PAREN)
      refuse(
        'syntax',
        'Java has no document in braces; write Document.parse("{ … }"), or use --from shell',
        current,
      );
    const endsALine = /^[ \t]*(\/\/.*)?[\r\n]/.test(text.slice(previous.end, previous.end + 200));
    if (endsALine && /^[\w}]/.test(current.text) && /[\w)"\]]$/.test(previous.text) && this.nesting > 0)
      refuse('syntax', 'a semicolon or a comma is missing after this', previous);
    return super.fail();
  }
}

export function visitJava(text: string): SyntaxTree {
  const findings = new Findings();
  const parser = new VisitingParser(new JavaTokens(text, findings), findings);
  return { text, body: parser.parse(() => parser.input()), ...findings };
}
