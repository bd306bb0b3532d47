import { declarationOf } from '../../syntax/classes';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/JavaParser';
import type {
  BlockContext,
  BranchContext,
  CaseLabelContext,
  ForStatementContext,
  LocalVariablesContext,
  QualifiedNameContext,
  StatementContext,
  SwitchBlockContext,
  TryStatementContext,
} from '../../parsers/generated/JavaParser';
import { spanOf } from '../../parsers/query-parser';
import { block, name, opaque } from '../../syntax/nodes';
import { binding, unreached } from '../../syntax/opaques';
import { asChoices, asConditionsOnValue } from '../../syntax/switches';
import type { Case } from '../../syntax/switches';
import type { Declaration, Expression, Statement } from '../../syntax/tree';
import { ClassVisitor } from './classes';
import { ExpressionVisitor, namesBoundBy } from './expressions';

const built = (node: BlockContext | BranchContext): Statement => node.built as Statement;

const visitPath = ({ _parts: [first, ...rest] }: QualifiedNameContext): Expression =>
  rest.reduce(
    (owner: Expression, { text, end }): Expression => ({
      kind: 'member',
      first: owner,
      name: text,
      start: first!.start,
      end,
    }),
    name(first!.text, first!),
  );

function visitImport(node: StatementContext, at: Span): Statement {
  const { _parts: parts } = node._importing;
  const path = parts.map(({ text }) => text);
  if (node._keyword?.type === T.MODULE) return opaque('importing a whole module', at);
  if (node._keyword && node._keyword.text !== 'static')
    refuse('syntax', 'only "static" can follow "import"', node._keyword);
  if (node._everything) return { kind: 'import', path: [...path, '*'], ...at };
  const last = parts.at(-1)!;
  const own = node._keyword && /^[a-z]/.test(last.text) ? `${last.text}()` : last.text;
  return { kind: 'import', path: path.with(-1, own), name: name(own, last), ...at };
}

export class StatementVisitor {
  private readonly expressions: ExpressionVisitor;
  private readonly classes: ClassVisitor;

  constructor(text: string) {
    this.expressions = new ExpressionVisitor(text, {
      anonymousClass: (node, made) => this.classes.visitAnonymous(node, made),
      switchValue: (node) =>
        asChoices(this.expressions.visit(node._subject), this.visitCases(node), spanOf(node)),
    });
    this.classes = new ClassVisitor(this.expressions);
  }

  /** One statement as it is written may be several in the tree, or none. */
  visit(node: StatementContext): Statement | Statement[] {
    const { expressions } = this;
    const { _values: values } = node;
    const at = spanOf(node);
    if (node._comma && node.parentCtx?.parentCtx)
      refuse('syntax', 'a comma cannot stand between statements', node._comma);
    if (values.length > 1)
      return { kind: 'values', values: values.map((each) => expressions.visit(each)), ...at };
    if (values[0]) return this.visitEffect(node);
    if (node._declared) return this.classes.visitDeclaration(node._declared).map(declarationOf);
    if (node._importing) return visitImport(node, at);
    if (node._keyword) return this.visitKeyword(node, at);
    if (node._lock)
      return [...unreached([expressions.visit(node._lock)], spanOf(node._lock)), built(node._nested)];
    if (node._nested ?? node._labelled) return built(node._nested ?? node._labelled);
    if (node._counted) return this.visitFor(node._counted);
    if (node._attempt) return this.visitTry(node._attempt);
    if (node._selection)
      return asConditionsOnValue(
        expressions.visit(node._selection._subject),
        this.visitCases(node._selection),
        at,
      );
    if (node._loop) {
      const { _test: test, _body: body, _testsLast: testsLast } = node._loop;
      return {
        kind: 'while',
        test: expressions.visit(test),
        body: built(body),
        testsLast: Boolean(testsLast),
        ...at,
      };
    }
    if (node._packageName) this.classes.packageName = expressions.typeOf(node._packageName);
    if (!node._choice) return [];
    const { _test: test, _whenTrue: whenTrue, _whenFalse: whenFalse } = node._choice;
    return {
      kind: 'if',
      test: expressions.visit(test),
      whenTrue: built(whenTrue),
      whenFalse: whenFalse && built(whenFalse),
      ...at,
    };
  }

  /** Every constructor starts with `super()`, whether or not it says so. */
  private visitEffect({ _values: [value] }: StatementContext): Statement | [] {
    const { _token: token, _suffixes: suffixes } = value!._first;
    const isImplied =
      token?.type === T.SUPER && suffixes.length === 1 && suffixes[0]!._call?._items.length === 0;
    return isImplied ? [] : this.expressions.visitEffect(value!);
  }

  private visitKeyword(node: StatementContext, at: Span): Statement | Statement[] {
    const { type, text } = node._keyword;
    const value = node._value && this.expressions.visit(node._value);
    if (type === T.JUMP)
      return node._label ? opaque(`${text} with a label`, at) : { kind: text as 'break', ...at };
    // Java leaves assertions out unless it is told otherwise.
    if (type === T.ASSERT)
      return unreached(node._reason ? [value!, this.expressions.visit(node._reason)] : [value!], at);
    return type === T.YIELD ? [value!, { kind: 'break', ...at }] : { kind: text as 'return', value, ...at };
  }

  private visitVariables(node: LocalVariablesContext): Declaration[] {
    const type = this.expressions.typeOf(node._type_);
    return node._variables.map((variable) => ({
      kind: 'declaration',
      pattern: name(variable._name.text, variable._name),
      value: variable._value && this.expressions.visitInitializer(variable._value),
      reach: 'block',
      annotation: type,
      ...spanOf(variable),
    }));
  }

  private visitFor(node: ForStatementContext): Statement {
    const { expressions } = this;
    const rest = { body: built(node._body), ...spanOf(node) };
    if (node._item) {
      const { pattern: item, annotation } = expressions.visitParameter(node._item);
      return {
        kind: 'for',
        item,
        annotation,
        reach: 'block',
        subject: expressions.visit(node._subject),
        isAsync: false,
        ...rest,
      };
    }
    return {
      kind: 'while',
      setUp: node._variables
        ? this.visitVariables(node._variables)
        : node._setUp.map((each) => expressions.visitEffect(each)),
      test: node._test ? expressions.visit(node._test) : build.boolean(true, node._semicolon),
      steps: node._steps.map((each) => expressions.visitEffect(each)),
      ...rest,
    };
  }

  private visitTry(node: TryStatementContext): Statement {
    const at = spanOf(node);
    const body = node._resources.reduceRight((inner: Statement, resource): Statement => {
      const own = resource._variables?._variables[0]!._name;
      const used = own ? name(own.text, own) : this.expressions.visitChain(resource._used, []);
      const place = { start: resource.start.start, end: node._body.stop!.end };
      const declared = resource._variables ? this.visitVariables(resource._variables) : [];
      return block(
        [...declared, { kind: 'with', resource: used, body: inner, isAsync: false, ...place }],
        place,
      );
    }, built(node._body));
    if (!node._handlers.length && !node._cleanUp)
      return node._resources.length ? body : refuse('syntax', 'try needs a catch or a finally', node.start);
    const handlers = node._handlers.map((handler) => ({
      error: name(handler._name.text, handler._name),
      caught: {
        kind: 'list' as const,
        elements: handler._caught.map(visitPath),
        start: handler._caught[0]!.start.start,
        end: handler._name.end,
      },
      body: built(handler._body),
      ...spanOf(handler),
    }));
    return { kind: 'try', body, handlers, cleanUp: node._cleanUp && built(node._cleanUp), ...at };
  }

  private visitLabel(node: CaseLabelContext): Expression | undefined {
    const at = spanOf(node);
    const test = node._first && this.expressions.visitChain(node._first, node._rest);
    if (node._matched)
      return binding(opaque('a pattern', at, test ? [test] : []), namesBoundBy(node._matched));
    return test?.kind === 'name'
      ? { kind: 'member', first: name('(labels)', at), name: test.name, ...at }
      : test;
  }

  /** A case with several labels is as many cases, of which only the last has statements. */
  private visitCases(node: SwitchBlockContext): Case[] {
    return node._cases.flatMap((each) => {
      const at = spanOf(each);
      const own = each.built as Statement[];
      const statements: Statement[] = each._arrow
        ? [...own, { kind: 'break', start: at.end, end: at.end }]
        : own;
      const tests = each._labels.length ? each._labels.map((label) => this.visitLabel(label)) : [undefined];
      return tests.map((test, index) => ({
        test,
        statements: index < tests.length - 1 ? [] : statements,
        ...at,
      }));
    });
  }
}
