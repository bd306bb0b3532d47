import { Refusal, refuse } from '../../ir/diagnostics';
import { checkDepth, checkStatements } from '../../ir/limits';
import T, { FunctionBodyContext } from '../../parsers/generated/GoParser';
import type { ImportSpecContext, PartContext, StatementContext } from '../../parsers/generated/GoParser';
import { GoTokens } from '../../parsers/go-tokens';
import { spanOf } from '../../parsers/query-parser';
import { Findings } from '../../parsers/token-stream';
import { name } from '../../syntax/nodes';
import { refusing } from '../../syntax/opaques';
import type { Body, ClassMember, Statement, SyntaxTree } from '../../syntax/tree';
import { inOrderOfNeed, packageOf } from './packages';
import { StatementVisitor } from './statements';

/** Visits each part of the script as it ends, so that no parse tree of the whole input is ever held. */
class VisitingParser extends T {
  private readonly visitor: StatementVisitor;
  private readonly imports: Statement[] = [];
  private readonly functions: ClassMember[] = [];
  private readonly outermost: Statement[] = [];
  /** The calls of the package's `init` functions. */
  private readonly starts: Statement[] = [];
  /** Where the first statement stands that no package could hold. */
  private fragment: number | undefined;
  private nesting = 0;

  constructor(
    source: GoTokens,
    private readonly findings: Findings,
  ) {
    super(source.forAntlr);
    this.visitor = new StatementVisitor(source.text);
  }

  input(): Body {
    this.script();
    const { visitor, functions } = this;
    // Without a function beside them, the declarations before other statements are a function's too.
    const declarations = this.outermost.splice(
      0,
      functions.length ? (this.fragment ?? Infinity) : this.fragment === undefined ? Infinity : 0,
    );
    const own = [
      ...inOrderOfNeed(visitor.grouped(declarations), functions),
      ...visitor.grouped(this.outermost),
    ];
    const whole = packageOf(visitor.types.declared, functions, this.tokens.text.length);
    return { statements: [...this.imports, ...whole, ...own, ...this.starts], locals: [] };
  }

  override part(): PartContext {
    const node = super.part();
    checkStatements(this.outermost.length + this.functions.length + 1, node.start);
    for (const spec of node._imports) this.visitImport(spec);
    if (node._head) this.visitFunction(node);
    if (node._other) {
      if (![T.VAR, T.CONST, T.TYPE].includes(node.start.type)) this.fragment ??= this.outermost.length;
      for (const statement of this.visitor.visit(node._other)) this.outermost.push(statement);
    }
    return this.letGo(node, true);
  }

  private visitImport(node: ImportSpecContext): void {
    const path = node._path.text.slice(1, -1);
    const own = /([^/]*?)(\.v\d+|\/v\d+)?$/.exec(path)![1]!;
    const alias = node._alias?.text ?? own;
    const at = spanOf(node);
    if (alias === '.') {
      const message = 'with a dot, nothing shows which names come from this package; import it by its name';
      return void this.imports.push(refusing('unsupported-syntax', message, at));
    }
    this.visitor.types.packages.set(alias, own);
    if (alias !== '_') this.imports.push({ kind: 'import', path: [path, own], name: name(alias, at), ...at });
  }

  private visitFunction(node: PartContext): void {
    const { _receiver: receiver, _name: own } = node;
    const at = spanOf(node);
    if (receiver && receiver._items.length !== 1)
      refuse('syntax', 'a method has one receiver', spanOf(receiver));
    const value = this.visitor.visitFunction(node._head, node._body, at, receiver);
    if (own.text === 'init' && !receiver)
      this.starts.push({ kind: 'call', first: value, arguments: [], ...at });
    else this.functions.push({ name: own.text, value, isStatic: !receiver, ...at });
  }

  override statement(): StatementContext {
    checkDepth(++this.nesting, this.tokens.current);
    const node = super.statement();
    this.nesting--;
    return node;
  }

  /** A function may never be called, so what its body holds is no error yet. */
  override functionBody(): FunctionBodyContext {
    const { tokens, nesting } = this;
    const { start } = tokens.current;
    const read = this.passingOver(() => super.functionBody());
    this.nesting = nesting;
    this.findings.functions.push({ start, end: tokens.previous.end });
    return read instanceof Refusal
      ? Object.assign(this.endedHere(new FunctionBodyContext(this, this._ctx)), { refusal: read })
      : read;
  }

  override fail(): never {
    const { current, previous } = this.tokens;
    if (current.type === T.ELLIPSIS)
      refuse('syntax', 'these dots stand for code that is left out; write that code', current);
    if (current.type === T.OPEN_BRACE && [T.OPEN_PAREN, T.COMMA].includes(previous.type))
      refuse(
        'syntax',
        'in Go a document starts with its type; write bson.D{…} or bson.M{…}, or use --from shell',
        current,
      );
    if (current.type === T.SEMICOLON && !current.text && this.tokens.depth)
      refuse('syntax', 'a line cannot end here; a comma or an operator is missing after this', previous);
    return super.fail();
  }
}

export function visitGo(text: string): SyntaxTree {
  const findings = new Findings();
  const parser = new VisitingParser(new GoTokens(text, findings), findings);
  return { text, body: parser.parse(() => parser.input()), ...findings };
}
