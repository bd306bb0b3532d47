import type { ParserRuleContext } from 'antlr4';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Refusal } from '../../ir/diagnostics';
import { checkDepth } from '../../ir/limits';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/GoParser';
import type {
  BlockContext,
  ForStatementContext,
  FunctionBodyContext,
  IfStatementContext,
  ParametersContext,
  SignatureContext,
  SimpleContext,
  StatementContext,
  StatementsContext,
  SwitchStatementContext,
} from '../../parsers/generated/GoParser';
import { spanOf } from '../../parsers/query-parser';
import { assigned } from '../../syntax/assignments';
import { block, intrinsicCall, name, opaque, unparsed } from '../../syntax/nodes';
import { binding, possibly } from '../../syntax/opaques';
import { someNode } from '../../syntax/search';
import type { Expression, FunctionNode, Name, Pattern, Statement } from '../../syntax/tree';
import { placeOf, zeroed } from './assignments';
import { actionOf, checked, withChecks, withOwnError } from './errors';
import { ExpressionVisitor } from './expressions';
import { visitParameters, visitResults } from './functions';
import { returnStatements } from './returns';
import type { Results } from './returns';
import { SideEffects } from './side-effects';
import { withAppends } from './sized-slices';
import { switchStatements } from './switches';
import { TypeVisitor } from './types';
import { DeclarationVisitor } from './declarations';

const ASKED_ERROR = /(?<![\w.])(\w+)\.Err\(\)(?=\s*[!=,])/;

export class StatementVisitor {
  readonly types = new TypeVisitor();
  private readonly expressions = new ExpressionVisitor(this.types, (node) =>
    this.visitFunction(node._head, node._body, { start: node._keyword.start, end: node._body.stop!.end }),
  );
  private readonly declarations: DeclarationVisitor;
  private readonly effects: SideEffects;
  private results: Results | undefined;

  constructor(private readonly text: string) {
    this.declarations = new DeclarationVisitor(text, this.types, this.expressions);
    this.effects = new SideEffects(text);
  }

  grouped(statements: readonly Statement[]): Statement[] {
    return withChecks(withAppends(statements), this.declarations.isError);
  }

  private visitList({ _items: items }: StatementsContext): Statement[] {
    return this.grouped(items.flatMap((item) => this.visit(item)));
  }

  private visitBlock(node: BlockContext): Statement {
    return block(this.visitList(node._list), spanOf(node));
  }

  /** A method's receiver is its first parameter. */
  visitFunction(
    head: SignatureContext,
    body: FunctionBodyContext | undefined,
    at: Span,
    receiver?: ParametersContext,
  ): FunctionNode {
    const { types, results: outer } = this;
    const { local } = types;
    const parameters = [receiver ?? [], head._list].flat().flatMap((list) => visitParameters(list, types));
    const results = visitResults(head, types);
    const named = results.filter(({ isNamed }) => isNamed);
    const givesError = results.at(-1)?.annotation === 'error';
    for (const { pattern, annotation } of [...parameters, ...named])
      if (annotation === 'error') this.declarations.errors.add(pattern.name);
    for (const { pattern } of parameters) this.expressions.fresh.delete(pattern.name);
    this.results = { count: results.length, names: named.map(({ pattern }) => pattern), givesError };
    types.local = new Map(local);
    const own = !body
      ? [opaque('calling a function that has no body here', at)]
      : body.refusal
        ? [unparsed(body.refusal as Refusal)]
        : this.visitList(body._list);
    [this.results, types.local] = [outer, local];
    const statements = [
      ...named.flatMap(({ pattern, annotation }) => zeroed(pattern, annotation, pattern)),
      ...own,
    ];
    const returns = results.length - Number(givesError) === 1 ? results[0]!.annotation : undefined;
    return {
      kind: 'function',
      parameters,
      body: { statements, locals: [] },
      isAsync: false,
      returns,
      givesError,
      ...at,
    };
  }

  /** One statement as it is written may be several in the tree, or none. */
  visit(node: StatementContext): Statement[] {
    const at = spanOf(node);
    if (node._plain) return this.visitSimple(node._plain, !node.parentCtx?.parentCtx?.parentCtx);
    if (node._nested) return [this.visitBlock(node._nested)];
    if (node._choice) return this.visitIf(node._choice, 1);
    if (node._loop) return [this.visitFor(node._loop)];
    if (node._selection) return this.visitSwitch(node._selection);
    if (!node._keyword) return node._labelled ? this.visit(node._labelled) : [];
    const { type, text } = node._keyword;
    if (type === T.VAR || type === T.CONST) return this.declarations.visitValues(node, type === T.CONST);
    if (type === T.RETURN)
      return returnStatements(
        this.expressions.visitAll(node._results),
        this.results,
        this.declarations.isError,
        this.effects,
        at,
      );
    if (type === T.JUMP && !node._label) return [{ kind: text as 'break', ...at }];
    if (text === 'defer') return [{ kind: 'defer', call: this.expressions.visit(node._later), ...at }];
    if (text === 'go') return [opaque('a goroutine', at, [this.expressions.visit(node._later)])];
    if (type !== T.TYPE) return [opaque(`"${text}"${node._label ? ' with a label' : ''}`, at)];
    for (const spec of node._types) this.types.visitSpec(spec);
    return [];
  }

  private visitSimple(node: SimpleContext, mayBeValues = false): Statement[] {
    const at = spanOf(node);
    const { _operator: operator } = node;
    const [left, right] = [this.expressions.visitAll(node._left), this.expressions.visitAll(node._right)];
    const first = left[0]!;
    if (node._range) refuse('syntax', '"range" can only follow "for"', node._range);
    if (operator?.type === T.DEFINE || operator?.type === T.ASSIGN)
      return this.declarations.assigning(left, right, operator.type === T.DEFINE ? 'var' : undefined, at);
    if (left.length > 1 || right.length > 1)
      return mayBeValues && !operator
        ? [{ kind: 'values', values: left, ...at }]
        : refuse('syntax', 'a comma cannot stand between statements', at);
    if (operator?.type === T.ARROW) return [opaque('sending to a channel', at, [first, ...right])];
    if (operator)
      return [assigned(placeOf(first), operator.text.slice(0, -1), right[0] ?? build.int32(1, operator), at)];
    return [
      first.kind === 'call' && first.first.kind !== 'intrinsic' ? checked('', [first], first, at) : first,
    ];
  }

  private visitTest(node: SimpleContext): Expression {
    const [test, second] = this.expressions.visitAll(node._left);
    return node._operator || second
      ? refuse('syntax', 'a test or a value is needed here', spanOf(node))
      : test!;
  }

  /** A statement with what comes before the semicolon in its head, which has a scope of its own. */
  private withSetUp(
    setUp: readonly Statement[],
    statements: readonly Statement[],
    node: ParserRuleContext,
  ): Statement[] {
    return setUp.length ? [block(this.grouped([...setUp, ...statements]), spanOf(node))] : [...statements];
  }

  private visitIf(node: IfStatementContext, depth: number): Statement[] {
    const { asked } = this.expressions;
    const at = spanOf(node);
    checkDepth(depth, at);
    const setUp = node._test ? this.visitSimple(node._first) : [];
    const head = spanOf(node._test ?? node._first);
    const [call, owner] = ASKED_ERROR.exec(this.text.slice(head.start, head.end)) ?? [];
    const isAsking = call !== undefined && !asked.has(call);
    if (isAsking) asked.add(call);
    const test = node._test ? this.expressions.visit(node._test) : this.visitTest(node._first);
    if (
      test.kind === 'call' &&
      test.first.kind === 'member' &&
      test.first.name === 'Next' &&
      !node._next &&
      !node._whenFalse
    )
      return this.withSetUp(setUp, [this.visitFirst(test, node._whenTrue, at)], node);
    const whenTrue = this.visitBlock(node._whenTrue);
    const whenFalse = node._next
      ? this.visitIf(node._next, depth + 1)[0]
      : node._whenFalse && this.visitBlock(node._whenFalse);
    const choice = withOwnError({ kind: 'if', test, whenTrue, whenFalse, ...at });
    if (!isAsking) return this.withSetUp(setUp, [choice], node);
    asked.delete(call);
    const source: Expression = {
      kind: 'call',
      first: { kind: 'member', first: name(owner!, head), name: 'Err', ...head },
      arguments: [],
      ...head,
    };
    return this.withSetUp(setUp, [checked(call, actionOf(source), source, at, { checks: [choice] })], node);
  }

  /** `if cursor.Next(ctx)` is a loop that ends after its first document. */
  private visitFirst(test: Expression, node: BlockContext, at: Span): Statement {
    const { expressions } = this;
    const { isFirst } = expressions;
    expressions.isFirst = true;
    const statements = this.visitList(node._list);
    expressions.isFirst = isFirst;
    if (someNode(statements, ({ kind }) => kind === 'break' || kind === 'continue'))
      return opaque('"break" or "continue" under a test of Next', at, [possibly([test], statements, at)]);
    const leaves = /^(return|throw)$/.test(statements.at(-1)?.kind ?? '');
    const ending: Statement[] = leaves ? [] : [{ kind: 'break', start: at.end, end: at.end }];
    return { kind: 'while', test, body: block([...statements, ...ending], spanOf(node)), ...at };
  }

  private visitFor(node: ForStatementContext): Statement {
    const { _first: first } = node;
    const at = spanOf(node);
    if (node._subject || (first?._range && !node._semicolon)) return this.visitRange(node, at);
    if (!node._semicolon)
      return {
        kind: 'while',
        test: first ? this.visitTest(first) : build.boolean(true, at),
        body: this.visitBlock(node._body),
        ...at,
      };
    const setUp = first && this.grouped(this.visitSimple(first));
    const test = node._test ? this.expressions.visit(node._test) : build.boolean(true, node._semicolon);
    const steps = (node._step ? this.visitSimple(node._step) : []) as Expression[];
    return { kind: 'while', setUp: setUp ?? [], test, steps, body: this.visitBlock(node._body), ...at };
  }

  private visitRange(
    { _first: first, _subject: written, _body: body }: ForStatementContext,
    at: Span,
  ): Statement {
    const targets = this.expressions.visitAll(first?._left);
    const [whole] = written ? [this.expressions.visit(written)] : this.expressions.visitAll(first._right);
    if (first?._operator.type === T.ASSIGN) {
      const what = 'a loop over a range with variables from outside it';
      const steps = targets.map((target) => assigned(placeOf(target), '', opaque(what, target, []), target));
      const inner = block([...steps, this.visitBlock(body)], at);
      return opaque(what, at, [{ kind: 'while', test: opaque(what, whole!, [whole!]), body: inner, ...at }]);
    }
    if (!targets.every((each) => each.kind === 'name') || targets.length > 2)
      return refuse('syntax', 'a range takes one or two names', spanOf(first));
    const isWanted = (target: Name | undefined): boolean => target !== undefined && target.name !== '_';
    const wants = [targets[0], targets[1]].map((target) => build.boolean(isWanted(target), at));
    const elements = targets.filter(isWanted);
    const item: Pattern =
      elements.length > 1
        ? { kind: 'elements', elements, ...spanOf(first._left) }
        : (elements[0] ?? name('each', whole!));
    return {
      kind: 'for',
      item,
      reach: 'block',
      subject: intrinsicCall('(range)', [whole!, ...wants], whole!),
      body: this.visitBlock(body),
      isAsync: false,
      ...at,
    };
  }

  /** The cases of a `select` start with a statement, and those of a switch on a type with no code. */
  private visitBranches(node: SwitchStatementContext, isSelect: boolean): Statement[] {
    return node._cases.map((each) => {
      const first = isSelect && each._labels ? this.visitSimple(each._labels) : [];
      return possibly([], [...first, ...this.visitList(each._list)], spanOf(each));
    });
  }

  private visitSwitch(node: SwitchStatementContext): Statement[] {
    const at = spanOf(node);
    const head = node._semicolon ? node._second : node._first;
    if (node._keyword.type === T.SELECT) return [opaque('"select"', at, this.visitBranches(node, true))];
    const setUp = node._semicolon && node._first ? this.visitSimple(node._first) : [];
    if (head && /\.\s*\(\s*type\s*\)$/.test(this.text.slice(head.start.start, head.stop!.end))) {
      const names = head._right
        ? this.expressions.visitAll(head._left).filter((each) => each.kind === 'name')
        : [];
      const parts = [
        ...this.expressions.visitAll(head._right ?? head._left),
        ...this.visitBranches(node, false),
      ];
      return this.withSetUp(setUp, [binding(opaque('a switch on a type', at, parts), names)], node);
    }
    const cases = node._cases.map((each) => {
      if (each._labels?._operator) refuse('syntax', 'a case needs values', spanOf(each._labels));
      return {
        labels: this.expressions.visitAll(each._labels?._left),
        statements: this.visitList(each._list),
        ...spanOf(each),
      };
    });
    return this.withSetUp(setUp, switchStatements(head && this.visitTest(head), cases, at), node);
  }
}
