import type { Token } from 'antlr4';
import { refuse } from '../../ir/diagnostics';
import { checkDepth } from '../../ir/limits';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/PythonParser';
import type {
  CompoundStatementContext,
  ImportStatementContext,
  SimpleStatementContext,
  SuiteContext,
} from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { name, opaque } from '../../syntax/nodes';
import type { Body, Expression, Name, Statement } from '../../syntax/tree';
import type { ExpressionVisitor } from './expressions';

const nameOf = (token: Token): Name => name(token.text, token);
const built = (node: SuiteContext): Statement => node.built as Statement;

/** Assigning a name anywhere in a function makes it that function's. */
function assignment(pattern: Name, value: Expression, { start, end }: Span): Statement {
  return { kind: 'declaration', pattern, value, reach: 'function', start, end };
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
  constructor(
    private readonly text: string,
    private readonly expressions: ExpressionVisitor,
  ) {}

  visitSimple(node: SimpleStatementContext): Statement[] {
    const at = spanOf(node);
    const values = node._values.map((value) => this.expressions.visit(value));
    const [first] = values;
    if (node._importing) return visitImport(node._importing);
    if (node._raised) return [{ kind: 'throw', start: at.start, end: node._raised.end }];
    if (node._returned) return [{ kind: 'return', value: first, ...at }];
    if (node._assigned.length) return [this.visitAssignment(first!, node, at)];
    if (node._annotation) {
      const message = 'a field needs quotes around its name, and braces around it';
      return [{ kind: 'opaque', code: 'syntax', message, ...at }];
    }
    return values.length > 1 ? [{ kind: 'values', values, ...at }] : values;
  }

  private visitAssignment(target: Expression, node: SimpleStatementContext, at: Span): Statement {
    if (target.kind !== 'name') return opaque('changing part of a value', at);
    const elements = node._assigned.map((value) => this.expressions.visit(value));
    const operator = node._compound?.text;
    if (operator)
      return assignment(
        target,
        { kind: 'operator', first: target, operator, second: elements[0]!, ...at },
        at,
      );
    return assignment(target, node._comma ? { kind: 'list', elements, ...at } : elements[0]!, at);
  }

  visitCompound(node: CompoundStatementContext): Statement {
    const { expressions } = this;
    const at = spanOf(node);
    const isAsync = Boolean(node._modifier);
    switch (node._keyword.type) {
      case T.FOR: {
        const [item, subject] = [nameOf(node._item), expressions.visit(node._subject)];
        return { kind: 'for', item, reach: 'function', subject, body: built(node._body), isAsync, ...at };
      }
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
      case T.DEF: {
        // A bare * only says that the parameters after it must be given by name.
        const named = node._parameters.filter(({ _name: own }) => own);
        const parameters = named.map(({ _name: own, _fallback: fallback, _rest: rest }) => ({
          pattern: rest ? opaque(`a parameter such as ${rest.text}${own.text}`, own) : nameOf(own),
          fallback: fallback && expressions.visit(fallback),
        }));
        const body = node._definition.built as Body;
        return assignment(nameOf(node._name), { kind: 'function', parameters, body, isAsync, ...at }, at);
      }
      case T.CLASS:
        return this.visitClass(node, at);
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

  /** A TypedDict only describes documents, and calling it makes one. */
  private visitClass(
    { _bases: bases, _name: own, _definition: definition }: CompoundStatementContext,
    at: Span,
  ): Statement {
    const isTypedDict =
      bases && /^\((\w+\.)?TypedDict\)$/.test(this.text.slice(bases.start.start, bases.stop!.end));
    const holdsOnlyFields = (definition.built as Body).statements.every(
      ({ kind }) => kind === 'opaque' || kind === 'string',
    );
    if (!isTypedDict || !holdsOnlyFields) return opaque('a class', { start: at.start, end: own.end });
    return assignment(nameOf(own), { kind: 'intrinsic', name: 'dict', start: own.start, end: own.end }, at);
  }

  private visitTry(node: CompoundStatementContext, at: Span): Statement {
    const { _handlers: written, _cleanUp: cleanUp } = node;
    const header = { start: at.start, end: at.start + 'try:'.length };
    if (!written.length && !cleanUp) refuse('syntax', 'try needs an except or a finally', header);
    const handlers = written.map((handler) => ({
      error: handler._caught?._name && nameOf(handler._caught._name),
      body: built(handler._body),
      start: handler.start.start,
      end: handler._body.start.start,
    }));
    return { kind: 'try', body: built(node._body), handlers, cleanUp: cleanUp && built(cleanUp), ...at };
  }
}
