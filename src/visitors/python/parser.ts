import { applicationLogic } from '../../ir/application-logic';
import { excerpt, refuse } from '../../ir/diagnostics';
import PythonParser, { StatementContext, SuffixContext } from '../../parsers/generated/PythonParser';
import type {
  BracesContext,
  BracketsContext,
  ElementContext,
  EntryContext,
} from '../../parsers/generated/PythonParser';
import type { TokenStream } from '../../parsers/token-stream';
import type { ExpressionVisitor } from './expressions';
import type { StatementVisitor } from './statements';

const T = PythonParser;

/** Visits each statement, entry and element as it ends, so that no tree of the whole input is ever held. */
export class VisitingParser extends PythonParser {
  constructor(
    tokens: TokenStream,
    private readonly statements: StatementVisitor,
    private readonly expressions: ExpressionVisitor,
  ) {
    super(tokens);
  }

  override statement(): StatementContext {
    this.statements.enterStatement(this.tokens.current);
    const node = super.statement();
    this.statements.visitStatement(node, this.tokens);
    return this.letGo(node);
  }

  override braces(): BracesContext {
    const mark = this.expressions.entries.length;
    const node = super.braces();
    node.built = this.expressions.visitBraces(node, mark);
    return node;
  }

  override entry(): EntryContext {
    const node = super.entry();
    this.expressions.visitEntry(node, this.tokens.current);
    return this.letGo(node);
  }

  override brackets(): BracketsContext {
    const mark = this.expressions.elements.length;
    const node = super.brackets();
    node.built = this.expressions.visitBrackets(node, mark);
    return node;
  }

  override element(): ElementContext {
    const node = super.element();
    this.expressions.visitElement(node, this.tokens.current);
    return this.letGo(node);
  }

  override fail(): never {
    const { current, previous } = this.tokens;
    if (current.type === T.KEYWORD || current.type === T.ELSE || current.type === T.IN)
      applicationLogic(excerpt(current.text), current);
    if (current.type === T.FOR) applicationLogic('a comprehension', current);
    if (current.type === T.MUTATION) applicationLogic('changing a variable', current);
    if (current.text === '<')
      refuse('syntax', 'a placeholder in angle brackets needs a real value in its place', current);
    const rule = this._ctx;
    if (current.type === T.COLON && rule instanceof SuffixContext && rule.start.type === T.OPEN_BRACKET)
      refuse(
        'unsupported-syntax',
        'a slice cannot be translated; on a cursor write skip(…) and limit(…)',
        current,
      );
    if (current.type === T.ASSIGN && rule instanceof StatementContext)
      refuse(
        'unsupported-syntax',
        'only one name can be assigned at a time; give each a line of its own',
        current,
      );
    if (previous.text === 'new')
      refuse('syntax', 'Python has no "new"; if this is JavaScript, use --from js', previous);
    return super.fail();
  }
}
