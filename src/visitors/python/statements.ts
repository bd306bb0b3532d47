import { refuse } from '../../ir/diagnostics';
import { checkDepth } from '../../ir/limits';
import type { Span } from '../../ir/node';
import T, { CompoundStatementContext, FunctionBodyContext } from '../../parsers/generated/PythonParser';
import type {
  ExpressionListContext,
  ImportStatementContext,
  SimpleStatementContext,
  SuiteContext,
} from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { intrinsicCall, isPart, opaque } from '../../syntax/nodes';
import type { Expression, Statement } from '../../syntax/tree';
import { DefinitionVisitor } from './definitions';
import type { ExpressionVisitor } from './expressions';
import { elementsPattern, nameOf, visitTargets } from './patterns';

const built = (node: SuiteContext): Statement => node.built as Statement;

function visitJump(node: SimpleStatementContext): Statement {
  const kind = node._jump.text as 'break' | 'continue';
  for (let rule = node.parentCtx; rule && !(rule instanceof FunctionBodyContext); rule = rule.parentCtx) {
    const keyword = rule instanceof CompoundStatementContext && rule._keyword.type;
    if (keyword === T.FOR || keyword === T.WHILE) return { kind, ...spanOf(node) };
  }
  return refuse('syntax', `${kind} needs a loop around it`, node._jump);
}

const deletion = (target: Expression, at: Span): Statement =>
  isPart(target) ? { kind: 'delete', target, ...at } : opaque('deleting anything but a key or a member', at);

function visitImport(node: ImportStatementContext): Statement[] {
  const { _origin: origin, _names: names, _dots: dots } = node;
  const isFrom = Boolean(origin) || dots.length > 0;
  const stray = isFrom && (origin?._alias ?? names.find(({ _path }) => _path[1])?._path[1]);
  if (stray) refuse('syntax', 'this cannot follow "from"', stray);
  const module = [...dots, ...(origin?._path ?? [])].map(({ text }) => text);
  if (node._everything) return [{ kind: 'import', path: module, ...spanOf(node) }];
  return names.flatMap(({ _alias: alias, _path: own }): Statement | [] => {
    // A module that keeps its name is known without its import.
    const local = alias ?? (isFrom && own[0]);
    const path = [...module, ...own.map(({ text }) => text)];
    return local ? { kind: 'import', path, name: nameOf(local), start: local.start, end: local.end } : [];
  });
}

export class StatementVisitor {
  private readonly definitions: DefinitionVisitor;

  constructor(private readonly expressions: ExpressionVisitor) {
    this.definitions = new DefinitionVisitor(expressions);
  }

  visitSimple(node: SimpleStatementContext, isInClass: boolean): Statement[] {
    const { expressions } = this;
    const at = spanOf(node);
    if (node._importing) return visitImport(node._importing);
    if (node._jump) return [visitJump(node)];
    if (node._raised) return [{ kind: 'throw', value: node._error && expressions.visit(node._error), ...at }];
    if (node._returned)
      return [{ kind: 'return', value: node._result && this.visitValues(node._result), ...at }];
    if (node._asserted) return [this.visitAssert(node, at)];
    if (node._deleted) return node._deleted._items.map((item) => deletion(expressions.visit(item), at));
    const values = node._values.map((value) => expressions.visit(value));
    if (node._comma && (node._compound ?? node._annotation))
      refuse('syntax', `only one name can come before ${node._compound?.text ?? 'a type'}`, node._comma);
    if (node._chained.length) return this.visitChain(values, node, at);
    if (node._assigned) return [this.visitAssignment(values, node, at)];
    if (node._annotation) {
      const message = 'a field needs quotes around its name, and braces around it';
      return isInClass ? [] : [{ kind: 'opaque', code: 'syntax', message, ...at }];
    }
    return values.length > 1 ? [{ kind: 'values', values, ...at }] : values;
  }

  /** One value, or a tuple without its parentheses. */
  private visitValues(node: ExpressionListContext): Expression {
    const elements = node._items.map((item) => this.expressions.visit(item));
    return node._comma ? { kind: 'list', elements, isTuple: true, ...spanOf(node) } : elements[0]!;
  }

  private visitAssert({ _asserted: asserted, _reason: reason }: SimpleStatementContext, at: Span): Statement {
    const first = this.expressions.visit(asserted);
    const value = intrinsicCall('AssertionError', reason ? [this.expressions.visit(reason)] : [], at);
    const test: Expression = { kind: 'unary', operator: 'not', first, ...spanOf(asserted) };
    return { kind: 'if', test, whenTrue: { kind: 'throw', value, ...at }, ...at };
  }

  /** In `a = b = 0` the value is worked out once, and each name after the first gets what the first has. */
  private visitChain(first: readonly Expression[], node: SimpleStatementContext, at: Span): Statement[] {
    const others = [node._assigned, ...node._chained].map((each) => this.visitValues(each));
    const value = others.pop()!;
    const names = [...first, ...others];
    if (node._comma || node._annotation || !names.every((each) => each.kind === 'name'))
      return [opaque('a chain of assignments to anything but names', at)];
    const isScalar = /^(int32|double|string|boolean|null)$/.test(value.kind);
    return names.map((pattern, index) => ({
      kind: 'declaration',
      pattern,
      value: isScalar || !index ? { ...value } : names[0]!,
      reach: 'function',
      start: pattern.start,
      end: index ? pattern.end : at.end,
    }));
  }

  /** Assigning a name anywhere in a function makes it that function's. */
  private visitAssignment(targets: readonly Expression[], node: SimpleStatementContext, at: Span): Statement {
    const target = targets[0]!;
    const second = this.visitValues(node._assigned);
    const operator = node._compound?.text;
    if (node._comma || (target.kind === 'list' && !operator && !node._annotation)) {
      const elements = !node._comma && target.kind === 'list' ? target.elements : targets;
      const pattern = elementsPattern(elements, { start: at.start, end: targets.at(-1)!.end });
      return { kind: 'declaration', pattern, value: second, reach: 'function', ...at };
    }
    if (isPart(target))
      return { kind: 'change', target, operator: operator?.slice(0, -1), value: second, ...at };
    if (target.kind !== 'name') return opaque('assigning to anything but a name, a key or a member', at);
    const value: Expression = operator
      ? { kind: 'operator', first: target, operator, second, ...at }
      : second;
    const annotation = node._annotation && this.expressions.textOf(node._annotation);
    return { kind: 'declaration', pattern: target, value, reach: 'function', annotation, ...at };
  }

  visitCompound(node: CompoundStatementContext, isInClass: boolean): Statement {
    const { expressions } = this;
    const { _keyword: keyword } = node;
    const at = spanOf(node);
    const isAsync = Boolean(node._modifier);
    if (node._decorators.length && keyword.type !== T.DEF && keyword.type !== T.CLASS)
      refuse('syntax', 'a decorator needs a def or a class after it', keyword);
    if (node._otherwise && (keyword.type === T.FOR || keyword.type === T.WHILE))
      return opaque('a loop with an else', keyword);
    switch (keyword.type) {
      case T.FOR: {
        const [item, subject] = [visitTargets(node._item), this.visitValues(node._subject)];
        return { kind: 'for', item, reach: 'function', subject, body: built(node._body), isAsync, ...at };
      }
      case T.WHILE:
        return {
          kind: 'while',
          test: expressions.visit(node._loop._test),
          body: built(node._loop._body),
          ...at,
        };
      case T.WITH:
        checkDepth(node._resources.length, node._keyword);
        return node._resources.reduceRight((body: Statement, { _value: value, _name: as }): Statement => {
          return {
            kind: 'with',
            resource: expressions.visit(value),
            name: as && nameOf(as),
            body,
            isAsync,
            ...at,
          };
        }, built(node._body));
      case T.DEF:
        return this.definitions.visitFunction(node, isInClass);
      case T.CLASS:
        return this.definitions.visitClass(node);
      case T.IF:
        checkDepth(node._branches.length, node._keyword);
        return node._branches.reduceRight(
          (whenFalse: Statement | undefined, { _test: test, _body: body }, position): Statement => ({
            kind: 'if',
            test: expressions.visit(test),
            whenTrue: built(body),
            whenFalse,
            start: position ? test.start.start : at.start,
            end: at.end,
          }),
          node._otherwise && built(node._otherwise),
        )!;
      default:
        return this.visitTry(node, at);
    }
  }

  private visitTry(node: CompoundStatementContext, at: Span): Statement {
    const { _handlers: written, _otherwise: otherwise, _cleanUp: cleanUp } = node;
    const header = { start: at.start, end: at.start + 'try:'.length };
    if (!written.length && !cleanUp) refuse('syntax', 'try needs an except or a finally', header);
    if (!written.length && otherwise) refuse('syntax', 'try needs an except before its else', header);
    const handlers = written.map((handler) => ({
      error: handler._caught?._name && nameOf(handler._caught._name),
      caught: handler._caught && this.expressions.visit(handler._caught._value),
      body: built(handler._body),
      start: handler.start.start,
      end: handler._body.start.start,
    }));
    return {
      kind: 'try',
      body: built(node._body),
      handlers,
      otherwise: otherwise && built(otherwise),
      cleanUp: cleanUp && built(cleanUp),
      ...at,
    };
  }
}
