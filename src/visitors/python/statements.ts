import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import { checkDepth, MAX_DEPTH } from '../../ir/limits';
import type { Span } from '../../ir/node';
import T, { CompoundStatementContext, FunctionBodyContext } from '../../parsers/generated/PythonParser';
import type {
  ExpressionContext,
  ImportStatementContext,
  OperandContext,
  ResourceContext,
  SimpleStatementContext,
  SuiteContext,
} from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { intrinsicCall, isPart, opaque } from '../../syntax/nodes';
import { binding, callsMethod, possibly, tooDeep, valuesIn } from '../../syntax/opaques';
import type { Expression, Statement } from '../../syntax/tree';
import { visitAssignment } from './assignments';
import type { Owner } from './assignments';
import { DefinitionVisitor, unusable } from './definitions';
import type { ExpressionVisitor } from './expressions';
import { capturesIn, nameOf, patternOf, visitTargets } from './patterns';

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
  isPart(target)
    ? { kind: 'delete', target, ...at }
    : opaque('deleting anything but a key or a member', at, [target]);

/** The items of `with (a as b, c):` are those of its parentheses. */
function resourcesIn(
  written: readonly ResourceContext[],
): readonly { _value: ExpressionContext; _bound?: OperandContext }[] {
  const { _value: value, _bound: bound } = written[0]!;
  const group = written.length === 1 && !bound ? value._first?._tuple : undefined;
  const isWhole = group && group.start === value.start && group.stop === value.stop;
  return isWhole && group._items.length && !group._items.some((item) => item._spread ?? item._generator)
    ? group._items
    : written;
}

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

  visitSimple(node: SimpleStatementContext, owner: Owner): Statement[] {
    const { expressions } = this;
    const at = spanOf(node);
    if (node._importing) return visitImport(node._importing);
    if (node._jump) return [visitJump(node)];
    if (node._raised) return [this.visitRaise(node, at)];
    if (node._returned)
      return [{ kind: 'return', value: node._result && expressions.visitValues(node._result), ...at }];
    if (node._asserted) return [this.visitAssert(node, at)];
    if (node._deleted) {
      const targets = expressions.visitValues(node._deleted);
      const each = node._deleted._comma && targets.kind === 'list' ? valuesIn(targets.elements) : [targets];
      return each.map((target) => deletion(target, at));
    }
    if (node._alias) {
      const value = opaque('a type alias', spanOf(node._aliased), [expressions.visit(node._aliased)]);
      return [
        {
          kind: 'declaration',
          pattern: nameOf(node._alias),
          value: unusable(value),
          reach: 'function',
          ...at,
        },
      ];
    }
    if (!node._values) return [];
    if (node._assigned ?? node._annotation) return visitAssignment(expressions, node, owner);
    const walrus = node._values._items[0]?._value._walrus;
    if (walrus) applicationLogic('changing a variable', walrus);
    if (owner === 'class' && node.start === node.stop && node.start.type === T.ELLIPSIS) return [];
    const value = expressions.visitValues(node._values);
    if (!node._values._comma || value.kind !== 'list' || value.elements.some(({ kind }) => kind === 'spread'))
      return [value];
    const values = valuesIn(value.elements);
    return values.length > 1 ? [{ kind: 'values', values, ...at }] : values;
  }

  private visitRaise({ _error: error, _cause: written }: SimpleStatementContext, at: Span): Statement {
    const raising: Statement = { kind: 'throw', value: error && this.expressions.visit(error), ...at };
    const cause = written && this.expressions.visit(written);
    return cause && callsMethod([cause])
      ? opaque('a cause that calls a method', at, [cause, raising])
      : raising;
  }

  private visitAssert({ _asserted: asserted, _reason: reason }: SimpleStatementContext, at: Span): Statement {
    const first = this.expressions.visit(asserted);
    const value = intrinsicCall('AssertionError', reason ? [this.expressions.visit(reason)] : [], at);
    const test: Expression = { kind: 'unary', operator: 'not', first, ...spanOf(asserted) };
    return { kind: 'if', test, whenTrue: { kind: 'throw', value, ...at }, ...at };
  }

  visitCompound(node: CompoundStatementContext, isInClass: boolean): Statement {
    const { _keyword: keyword } = node;
    const at = spanOf(node);
    if (node._decorators.length && keyword.type !== T.DEF && keyword.type !== T.CLASS)
      refuse('syntax', 'a decorator needs a def or a class after it', keyword);
    switch (keyword.type) {
      case T.FOR:
      case T.WHILE: {
        const loop = this.visitLoop(node, at);
        return node._otherwise
          ? opaque('a loop with an else', keyword, [loop, built(node._otherwise)])
          : loop;
      }
      case T.WITH:
        return this.visitWith(node, at);
      case T.MATCH:
        return this.visitMatch(node);
      case T.DEF:
        return this.definitions.visitFunction(node, isInClass);
      case T.CLASS:
        return this.definitions.visitClass(node);
      case T.IF:
        return this.visitIf(node, at);
      default: {
        const attempt = this.visitTry(node, at);
        const group = node._handlers.find((handler) => handler._group)?._group;
        return group ? opaque('catching a group of errors', group, [attempt]) : attempt;
      }
    }
  }

  private visitLoop(node: CompoundStatementContext, at: Span): Statement {
    const { expressions } = this;
    const { _loop: loop } = node;
    if (loop) return { kind: 'while', test: expressions.visit(loop._test), body: built(loop._body), ...at };
    const [item, subject] = [visitTargets(expressions, node._bound), expressions.visitValues(node._subject)];
    const isAsync = Boolean(node._modifier);
    return { kind: 'for', item, reach: 'function', subject, body: built(node._body), isAsync, ...at };
  }

  private visitWith(node: CompoundStatementContext, at: Span): Statement {
    const { expressions } = this;
    const resources = resourcesIn(node._resources);
    const isAsync = Boolean(node._modifier);
    checkDepth(resources.length, node._keyword);
    return resources.reduceRight((body: Statement, { _value: value, _bound: bound }): Statement => {
      const resource = expressions.visit(value);
      const pattern = bound && patternOf(expressions.visitChain(bound, []));
      if (!pattern || pattern.kind === 'name')
        return { kind: 'with', resource, name: pattern, body, isAsync, ...at };
      const what = 'giving a resource to anything but a name';
      return opaque(what, pattern, [
        {
          kind: 'declaration',
          pattern,
          value: opaque(what, resource, [resource]),
          reach: 'function',
          ...spanOf(bound),
        },
        body,
      ]);
    }, built(node._body));
  }

  private visitMatch({
    _keyword: keyword,
    _subject: subject,
    _cases: cases,
  }: CompoundStatementContext): Statement {
    const { expressions } = this;
    const names = cases.flatMap((each) => each._patterns.flatMap(capturesIn));
    for (const name of names) expressions.traits.bound.push(name);
    const branches = cases.map((each) =>
      possibly(each._guard ? [expressions.visit(each._guard)] : [], [built(each._body)], spanOf(each)),
    );
    return binding(opaque('a match', keyword, [expressions.visitValues(subject), ...branches]), names);
  }

  private visitIf(node: CompoundStatementContext, at: Span): Statement {
    const otherwise = node._otherwise && built(node._otherwise);
    const branches = node._branches.map(({ _test: test, _body: body }, position) => ({
      kind: 'if' as const,
      test: this.expressions.visit(test),
      whenTrue: built(body),
      start: position ? test.start.start : at.start,
      end: at.end,
    }));
    if (branches.length <= MAX_DEPTH)
      return branches.reduceRight(
        (whenFalse: Statement | undefined, branch) => ({ ...branch, whenFalse }),
        otherwise,
      )!;
    return tooDeep(node._keyword, otherwise ? [...branches, otherwise] : branches);
  }

  private visitTry(node: CompoundStatementContext, at: Span): Statement {
    const { _handlers: written, _otherwise: otherwise, _cleanUp: cleanUp } = node;
    const header = { start: at.start, end: at.start + 'try:'.length };
    if (!written.length && !cleanUp) refuse('syntax', 'try needs an except or a finally', header);
    if (!written.length && otherwise) refuse('syntax', 'try needs an except before its else', header);
    const handlers = written.map((handler) => ({
      error: handler._name && nameOf(handler._name),
      caught: handler._caught && this.expressions.visit(handler._caught),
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
