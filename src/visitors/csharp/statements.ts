import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/CSharpParser';
import type {
  BlockContext,
  BranchContext,
  CatchClauseContext,
  ExpressionContext,
  ForeachStatementContext,
  ForStatementContext,
  LocalVariablesContext,
  StatementContext,
  SwitchStatementContext,
  TryStatementContext,
  UsingStatementContext,
  WhileStatementContext,
} from '../../parsers/generated/CSharpParser';
import { spanOf } from '../../parsers/query-parser';
import { declarationOf } from '../../syntax/classes';
import { list } from '../../syntax/literals';
import { block, intrinsicCall, name, opaque } from '../../syntax/nodes';
import { unreached, valuesIn } from '../../syntax/opaques';
import { asConditionsOnValue, branchesOf } from '../../syntax/switches';
import type { Declaration, FunctionNode, Handler, Name, Statement } from '../../syntax/tree';
import { ClassVisitor } from './classes';
import { asThrown, ExpressionVisitor } from './expressions';
import { visitName } from './literals';
import { overBatches } from './loops';
import { negated } from './patterns';

const built = (node: BlockContext | BranchContext): Statement => node.built as Statement;

export class StatementVisitor {
  private readonly expressions: ExpressionVisitor;
  private readonly classes: ClassVisitor;

  /** What refuses the whole text, as two classes of one name do. */
  readonly clashes: Statement[] = [];
  /** The code so far that is no member and that no class has taken. */
  readonly unread: Statement[] = [];

  constructor(text: string, readPiece: (range: Span) => Statement[]) {
    this.expressions = new ExpressionVisitor(text, readPiece);
    this.classes = new ClassVisitor(this.expressions, this.clashes, this.unread);
  }

  /** One statement as it is written may be several in the tree, or none. A namespace leaves its own where they are. */
  visit(node: StatementContext): Statement | Statement[] {
    const { expressions } = this;
    const { _values: values } = node;
    const at = spanOf(node);
    if (node._comma && node.parentCtx?.parentCtx)
      refuse('syntax', 'a comma cannot stand between statements', node._comma);
    if (values.length > 1)
      return { kind: 'values', values: values.map((each) => expressions.visit(each)), ...at };
    if (values[0]) return this.visitEffect(values[0]);
    if (node._declaring) return this.classes.visitDeclaration(node._declaring).map(declarationOf);
    if (node._keyword) return this.visitKeyword(node, at);
    if (node._lock)
      return [...unreached([expressions.visit(node._lock)], spanOf(node._lock)), built(node._locked)];
    if (node._nested ?? node._using) {
      const whole = node._nested ? built(node._nested) : this.visitUsing(node._using, at);
      return /^(unsafe|fixed)$/.test(node.start.text)
        ? opaque('unsafe code', node.start, [whole].flat())
        : whole;
    }
    if (node._counted) return this.visitFor(node._counted, at);
    if (node._each) return this.visitForeach(node._each, at);
    if (node._loop) return this.visitWhile(node._loop, at);
    if (node._attempt) return this.visitTry(node._attempt, at);
    if (node._selection) return this.visitSwitch(node._selection, at);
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

  /** After the colon of a `case`, a `throw` has been taken for a part of an expression. */
  private visitEffect(node: ExpressionContext): Statement {
    const effect = this.expressions.visitEffect(node);
    const isThrow =
      node.start.type === T.THROW_VALUE && effect.kind === 'call' && effect.first.kind === 'function';
    return isThrow ? (effect.first as FunctionNode).body.statements[0]! : effect;
  }

  private visitKeyword({ _keyword: { type, text }, _value: written }: StatementContext, at: Span): Statement {
    const value = written && this.expressions.visit(written);
    if (type === T.YIELD || type === T.GOTO) return opaque(`"${text}"`, at, value && [value]);
    if (type === T.JUMP) return { kind: text as 'break', ...at };
    return type === T.THROW
      ? { kind: 'throw', value: value && asThrown(value), ...at }
      : { kind: 'return', value, ...at };
  }

  private visitVariables(node: LocalVariablesContext): Declaration[] {
    return node._variables.map((variable) => ({
      kind: 'declaration',
      pattern: visitName(variable._name),
      value: variable._value && this.expressions.creations.visitValue(variable._value),
      reach: 'block',
      annotation: this.expressions.typeOf(node._type_),
      ...spanOf(variable),
    }));
  }

  /** What `using var` declares lasts to the end of its block, as anything does that is never closed. */
  private visitUsing(node: UsingStatementContext, at: Span): Statement | Statement[] {
    const { expressions } = this;
    if (node._imported) {
      const path = expressions.typeOf(node._imported).split('.');
      return node._alias ? { kind: 'import', path, name: visitName(node._alias), ...at } : [];
    }
    const declared = node._variables ? this.visitVariables(node._variables) : [];
    if (!node._body) return declared.length === 1 ? { ...declared[0]!, ...at } : declared;
    const resources = node._resource
      ? [expressions.visit(node._resource)]
      : declared.map(({ pattern }) => pattern as Name);
    const body = resources.reduceRight(
      (inner: Statement, resource): Statement => ({
        kind: 'with',
        resource,
        body: inner,
        isAsync: false,
        ...at,
      }),
      built(node._body),
    );
    return block([...declared, body], at);
  }

  private visitWhile(node: WhileStatementContext, at: Span): Statement {
    const [test, body, testsLast] = [
      this.expressions.visit(node._test),
      built(node._body),
      Boolean(node._testsLast),
    ];
    return (!testsLast && overBatches(test, body, at)) || { kind: 'while', test, body, testsLast, ...at };
  }

  private visitFor(node: ForStatementContext, at: Span): Statement {
    const { expressions } = this;
    return {
      kind: 'while',
      setUp: node._variables
        ? this.visitVariables(node._variables)
        : node._setUp.map((each) => expressions.visitEffect(each)),
      test: node._test ? expressions.visit(node._test) : build.boolean(true, node._semicolon),
      steps: node._steps.map((each) => expressions.visitEffect(each)),
      body: built(node._body),
      ...at,
    };
  }

  private visitForeach(node: ForeachStatementContext, at: Span): Statement {
    const subject = this.expressions.visit(node._subject);
    return {
      kind: 'for',
      item: node._name ? visitName(node._name) : this.expressions.tuples.visitItem(node),
      annotation: this.expressions.typeOf(node._type_),
      reach: 'block',
      subject: intrinsicCall('(items)', [subject], subject),
      isAsync: false,
      body: built(node._body),
      ...at,
    };
  }

  private visitTry(node: TryStatementContext, at: Span): Statement {
    if (!node._handlers.length && !node._cleanUp)
      refuse('syntax', 'try needs a catch or a finally', node.start);
    const handlers = node._handlers.map((each) => this.visitCatch(each, each === node._handlers.at(-1)));
    return {
      kind: 'try',
      body: built(node._body),
      handlers,
      cleanUp: node._cleanUp && built(node._cleanUp),
      ...at,
    };
  }

  /** The classes that `when (error is A or B)` lists. */
  private classesIn({ _test: test, _name: own }: CatchClauseContext): string[] | undefined {
    const [only, second] = test?._rest ?? [];
    const isOfError =
      only?._test && !second && !test._whenTrue && this.expressions.typeOf(test._first) === own?.text;
    return isOfError ? this.expressions.patterns.typesIn(only._test) : undefined;
  }

  /** The last handler passes on what its `when` does not take. Before another, that would skip the other. */
  private visitCatch(node: CatchClauseContext, isLast: boolean): Handler {
    const at = spanOf(node);
    const place = node._caught ? spanOf(node._caught) : at;
    const listed = this.classesIn(node);
    const types = listed ?? [node._caught ? this.expressions.typeOf(node._caught) : 'Exception'];
    const caught = list(
      types.map((type) => name(type.split('.').at(-1)!, place)),
      place,
    );
    const handler = { error: node._name && visitName(node._name), caught, body: built(node._body), ...at };
    // No output is ever cancelled by a token of the input's.
    const sparesCancelling =
      node._test &&
      this.expressions.typeOf(node._test) === `${node._name?.text}isnotOperationCanceledException`;
    if (listed || !node._test || sparesCancelling) return handler;
    const test = negated(this.expressions.visit(node._test));
    const { start, end } = test;
    const check: Statement = isLast
      ? { kind: 'if', test, whenTrue: { kind: 'throw', start, end }, start, end }
      : opaque('a handler with "when" before another', test, [test]);
    return { ...handler, body: block([check, handler.body], at) };
  }

  private visitSwitch(node: SwitchStatementContext, at: Span): Statement {
    const { expressions } = this;
    const subjects = expressions.visitArguments(node._subject);
    const cases = node._cases.map((each) => ({
      test: each._guard
        ? opaque('"when"', spanOf(each._guard), [
            expressions.patterns.visitConstant(each._test),
            expressions.visitChain(each._guard),
          ])
        : each._test && expressions.patterns.visitConstant(each._test),
      statements: each.built as Statement[],
      ...spanOf(each),
    }));
    const [subject, second] = subjects;
    return !subject || second || subject.kind === 'named'
      ? opaque('a switch on a tuple', at, [...valuesIn(subjects), ...branchesOf(cases)])
      : asConditionsOnValue(subject, cases, at);
  }
}
