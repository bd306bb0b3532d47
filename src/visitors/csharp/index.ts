import { Refusal, refuse } from '../../ir/diagnostics';
import { checkDepth, checkStatements } from '../../ir/limits';
import type { Span } from '../../ir/node';
import { CSharpTokens } from '../../parsers/csharp-tokens';
import T, { FunctionBodyContext } from '../../parsers/generated/CSharpParser';
import type {
  BlockContext,
  BranchContext,
  StatementContext,
  SwitchCaseContext,
} from '../../parsers/generated/CSharpParser';
import { spanOf } from '../../parsers/query-parser';
import { Findings } from '../../parsers/token-stream';
import { inRunningOrder, withClass } from '../../syntax/classes';
import { block, opaque, unparsed } from '../../syntax/nodes';
import { possibly, unreached } from '../../syntax/opaques';
import type { Body, ClassMember, Statement, SyntaxTree } from '../../syntax/tree';
import { StatementVisitor } from './statements';

/** Functions without modifiers, and anything beside a `var`, are a file's own statements and no class's members. */
function mayBeMembers(statements: readonly Statement[]): boolean {
  const members = statements.flatMap((each) => ('member' in each ? (each.member as ClassMember) : []));
  return (
    members.some(({ modifiers }) => modifiers?.length) &&
    !members.some(({ annotation }) => annotation === 'var')
  );
}

/** A branch of an `#if` or a clause of a query is read again for each that is around it, so this bounds the time. */
const MAX_PIECES = 12;

const ONLY_USINGS = /#\s*if.*(?:\s+(?:(?:global\s+)?using\s+(?:static\s+)?[\w.]+;|#\s*el.*))*\s+#\s*endif/y;

/** Visits each statement as it ends, so that no parse tree of the whole input is ever held. */
class VisitingParser extends T {
  private readonly statements: Statement[] = [];
  private readonly visitor: StatementVisitor;
  private nesting = 0;

  constructor(
    private readonly source: CSharpTokens,
    private readonly findings: Findings,
    private readonly piecesAround = 0,
  ) {
    super(source.forAntlr);
    this.visitor = new StatementVisitor(source.text, (range) => this.piece(range));
  }

  /** The statements in a part of the text that the parser has passed over, as far as it can be read on its own. */
  private piece({ start, end }: Span): Statement[] {
    if (this.piecesAround === MAX_PIECES) return [opaque('code that is nested this deeply', { start, end })];
    const findings = new Findings();
    const tokens = new CSharpTokens(this.source.text.slice(0, end), findings, start);
    const parser = new VisitingParser(tokens, findings, this.piecesAround + 1);
    try {
      parser.parse(() => parser.script());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      parser.statements.push(opaque('code that is not whole on its own', { start, end }));
    }
    return [...parser.conditionsIn(start, end), ...parser.statements, ...parser.visitor.unread];
  }

  input(): Body {
    this.script();
    const { statements, tokens } = this;
    const own = mayBeMembers(statements) ? withClass(statements, tokens.text.length) : statements;
    const { clashes, unread } = this.visitor;
    const rest = unreached(unread, { start: 0, end: 0 });
    return {
      statements: [...clashes, ...this.conditionsIn(0, Infinity), ...inRunningOrder(own), ...rest],
      locals: [],
    };
  }

  /** Takes the `#if`s of a stretch of the text, as what refuses it. */
  private conditionsIn(start: number, end: number): Statement[] {
    const { conditions, text } = this.source;
    return conditions.take(start, end).flatMap(({ skipped, ...at }) => {
      ONLY_USINGS.lastIndex = at.start;
      if (ONLY_USINGS.test(text)) return [];
      return opaque(
        'code that depends on #if',
        at,
        skipped.map((range) => possibly([], this.piece(range), range)),
      );
    });
  }

  override statement(): StatementContext {
    checkDepth(++this.nesting, this.tokens.current);
    const node = super.statement();
    this.nesting--;
    checkStatements(this.statements.length + 1, node.start);
    for (const statement of [this.visitor.visit(node)].flat()) this.statements.push(statement);
    return this.letGo(node, true);
  }

  /** Gives a rule's context what `build` makes of the statements that end while the rule runs. */
  private holding<Node extends BlockContext | BranchContext | SwitchCaseContext>(
    rule: () => Node,
    build: (statements: Statement[], at: Span) => unknown,
  ): Node {
    const from = this.statements.length;
    const node = rule();
    node.built = build(this.statements.splice(from), spanOf(node));
    return node;
  }

  override block(): BlockContext {
    return this.holding(() => super.block(), block);
  }

  override branch(): BranchContext {
    return this.holding(() => super.branch(), block);
  }

  override switchCase(): SwitchCaseContext {
    return this.holding(
      () => super.switchCase(),
      (statements) => statements,
    );
  }

  /** A method may never be called, so what its body holds is no error yet. */
  override functionBody(): FunctionBodyContext {
    const { tokens, statements, nesting } = this;
    const { start } = tokens.current;
    const from = statements.length;
    if (tokens.current.type !== T.OPEN_BRACE) this.fail();
    const parsed = this.passingOver(() => super.functionBody());
    const { end } = tokens.previous;
    const isRead = !(parsed instanceof Refusal);
    const node = isRead ? parsed : this.endedHere(new FunctionBodyContext(this, this._ctx));
    const own = statements.splice(from);
    node.built = {
      statements: [...this.conditionsIn(start, end), ...(isRead ? own : [unparsed(parsed)])],
      locals: [],
    } satisfies Body;
    this.nesting = nesting;
    this.findings.functions.push({ start, end });
    return node;
  }

  override fail(): never {
    const { current, previous, text } = this.tokens;
    if (current.type === T.ELLIPSIS)
      refuse('syntax', 'these dots stand for code that is left out; write that code', current);
    if (current.type === T.OPEN_BRACE && previous.type === T.OPEN_PAREN)
      refuse('syntax', 'C# has no document in braces; put quotes around it, or use --from shell', current);
    const isBetweenLines = text.slice(previous.end, current.start).includes('\n');
    if (isBetweenLines && /^[\w}]/.test(current.text) && /[\w)"\]]$/.test(previous.text))
      refuse('syntax', 'a semicolon or a comma is missing after this', previous);
    return super.fail();
  }
}

export function visitCSharp(text: string): SyntaxTree {
  const findings = new Findings();
  const parser = new VisitingParser(new CSharpTokens(text, findings), findings);
  return { text, body: parser.parse(() => parser.input()), ...findings };
}
