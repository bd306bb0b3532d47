import { Refusal, refuse } from '../../ir/diagnostics';
import { checkStatements } from '../../ir/limits';
import type { Span } from '../../ir/node';
import T, { FunctionBodyContext } from '../../parsers/generated/PythonParser';
import type {
  BracesContext,
  BracketsContext,
  ClausesContext,
  CompoundStatementContext,
  ElementContext,
  EntryContext,
  SimpleStatementContext,
  SuiteContext,
} from '../../parsers/generated/PythonParser';
import { PythonTokens } from '../../parsers/python-tokens';
import { spanOf } from '../../parsers/query-parser';
import { EOF, Findings } from '../../parsers/token-stream';
import { localsOf } from '../../syntax/locals';
import { block, opaque, unparsed } from '../../syntax/nodes';
import type { Body, Statement, StatementOf, SyntaxTree } from '../../syntax/tree';
import { Brackets } from '../brackets';
import {
  isSetElement,
  refuseSharedBrackets,
  setOf,
  visitComprehension,
  visitElement,
  visitEntry,
} from './collections';
import { refuseKnownMistake } from './errors';
import { ExpressionVisitor } from './expressions';
import { StatementVisitor } from './statements';
import type { Owner } from './assignments';

const STARTS_WITH_A_FIELD = /^\s*(?:#.*[\r\n]\s*){0,1000}("[^"\n]*"|'[^'\n]*')[ \t]*:/;

/** Visits each statement, entry and element as it ends, so that no parse tree of the whole input is ever held. */
class VisitingParser extends T {
  private readonly open = new Brackets();
  private readonly expressions: ExpressionVisitor;
  private readonly statements: StatementVisitor;
  /** The names that the function being read has declared `global` or `nonlocal`, with the word for each. */
  private outer = new Map<string, string>();
  private owner: Owner = 'module';

  constructor(
    private readonly source: PythonTokens,
    private readonly findings: Findings,
  ) {
    super(source.forAntlr);
    this.expressions = new ExpressionVisitor(source.text, (range: Span) => {
      const tokens = new PythonTokens(source.text, range, findings);
      tokens.isHole = true;
      const parser = new VisitingParser(tokens, findings);
      return parser.parse(() => parser.hole()._value);
    });
    this.statements = new StatementVisitor(this.expressions);
  }

  /** A snippet may read a name of the application's before it assigns it, so the outermost names are no locals. */
  input(): Body {
    const { open } = this;
    if (STARTS_WITH_A_FIELD.test(this.source.text))
      open.statements.push(open.object(0, spanOf(this.fields())));
    else this.script();
    return { statements: open.statements, locals: [] };
  }

  override simpleStatement(): SimpleStatementContext {
    const node = super.simpleStatement();
    checkStatements(this.open.statements.length + 1, node.start);
    for (const { text } of node._names) this.outer.set(text, node._outer.text);
    for (const statement of this.statements.visitSimple(node, this.owner))
      this.open.statements.push(statement);
    return this.letGo(node, true);
  }

  override compoundStatement(): CompoundStatementContext {
    const node = super.compoundStatement();
    this.open.statements.push(this.statements.visitCompound(node, this.owner === 'class'));
    return this.letGo(node, true);
  }

  override suite(): SuiteContext {
    const from = this.open.statements.length;
    const node = super.suite();
    node.built = block(this.open.statements.splice(from), spanOf(node));
    return node;
  }

  /** A function may never be called, so what its body holds is no error yet. */
  override functionBody(): FunctionBodyContext {
    const { outer, owner, source, expressions } = this;
    const { traits } = expressions;
    const { start } = source.current;
    const { blocks } = source;
    const forget = this.open.checkpoint();
    this.outer = new Map();
    this.owner = (this._ctx as CompoundStatementContext)._keyword.type === T.CLASS ? 'class' : 'function';
    expressions.traits = { bound: [] };
    const suite = this.tolerating(() => this.suite());
    const { bound, firstYield } = expressions.traits;
    expressions.traits = traits;
    this.owner = owner;
    let statements: readonly Statement[];
    if (suite instanceof Refusal) {
      if (
        source.previous.type === T.NEWLINE &&
        source.previous.start === start &&
        source.current.type !== T.INDENT
      )
        throw suite;
      forget();
      this.skipBody(blocks);
      statements = [unparsed(suite)];
    } else ({ statements } = suite.built as StatementOf<'block'>);
    // Calling a generator runs none of its body, even where no `yield` would be reached.
    if (firstYield) statements = [opaque('"yield"', firstYield), ...statements];
    const locals = new Set([...localsOf(statements), ...bound.map(({ name }) => name)]);

    const node = new FunctionBodyContext(this, this._ctx);
    const names = [...this.outer.keys()];
    node.built = {
      statements,
      locals: [...locals].filter((name) => !this.outer.has(name)),
      globals: names.filter((name) => this.outer.get(name) === 'global'),
    } satisfies Body;
    this.outer = outer;
    this.findings.functions.push({ start, end: source.previous.end });
    return node;
  }

  /** Goes to the end of the line or block that stands inside this many others. */
  private skipBody(blocks: number): void {
    const { source } = this;
    for (let isOver = false; !isOver && source.current.type !== EOF; source.consume()) {
      const { type } = source.current;
      isOver = (type === T.NEWLINE || type === T.DEDENT) && source.blocks === blocks;
    }
  }

  /** The place of the brackets around a comprehension that has just ended, which must be all that they hold. */
  private bracketsOf(clauses: ClausesContext, isFirst: boolean, closer: number): Span {
    const { current } = this.tokens;
    if (current.type !== closer && current.type !== T.COMMA) this.fail();
    if (!isFirst || current.type !== closer) refuseSharedBrackets(clauses);
    return { start: this._ctx.start.start, end: current.end };
  }

  override braces(): BracesContext {
    const from = this.open.entries.length;
    const node = super.braces();
    node.built ??= node.isSet
      ? setOf(this.open.entries.splice(from), spanOf(node))
      : this.open.object(from, spanOf(node));
    return node;
  }

  override entry(): EntryContext {
    const isFirst = this.tokens.previous.type === T.OPEN_BRACE;
    const node = super.entry();
    const braces = this._ctx as BracesContext;
    if (node._generator) {
      const { _generator: clauses, _key: key, _value: value } = node;
      const at = this.bracketsOf(clauses, isFirst, T.CLOSE_BRACE);
      braces.built = value
        ? visitComprehension(this.expressions, clauses, value, at, key)
        : opaque('a set comprehension', at, [visitComprehension(this.expressions, clauses, key, at)]);
      return this.letGo(node, true);
    }
    if (isFirst) braces.isSet = isSetElement(node);
    const entry = visitEntry(this.expressions, node, this.tokens.current, Boolean(braces.isSet));
    return this.letGo(node, this.open.addEntry(entry));
  }

  override brackets(): BracketsContext {
    const from = this.open.elements.length;
    const node = super.brackets();
    node.built ??= this.open.list(from, spanOf(node));
    return node;
  }

  override element(): ElementContext {
    const isFirst = this.tokens.previous.type === T.OPEN_BRACKET;
    const node = super.element();
    if (node._generator) {
      const at = this.bracketsOf(node._generator, isFirst, T.CLOSE_BRACKET);
      (this._ctx as BracketsContext).built = visitComprehension(
        this.expressions,
        node._generator,
        node._value,
        at,
      );
      return this.letGo(node, true);
    }
    return this.letGo(node, this.open.addElement(visitElement(this.expressions, node)));
  }

  override fail(): never {
    refuseKnownMistake(this.tokens, this._ctx);
    return super.fail();
  }
}

export function visitPython(text: string): SyntaxTree {
  const start = text.indexOf('\0');
  if (start >= 0) refuse('syntax', 'Python takes no NUL character; write \\0', { start, end: start + 1 });
  const findings = new Findings();
  const parser = new VisitingParser(
    new PythonTokens(text, { start: 0, end: text.length }, findings),
    findings,
  );
  return { text, body: parser.parse(() => parser.input()), ...findings };
}
