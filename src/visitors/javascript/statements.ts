import type { Token } from 'antlr4';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import {
  ForStatementContext,
  FunctionBodyContext,
  SwitchStatementContext,
  WhileStatementContext,
} from '../../parsers/generated/JavaScriptParser';
import type {
  BlockContext,
  BranchContext,
  ClassDeclarationContext,
  DeclaratorContext,
  ExportDeclarationContext,
  FunctionDeclarationContext,
  StatementContext,
  TryStatementContext,
  VariablesContext,
} from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { intrinsicCall, name, opaque } from '../../syntax/nodes';
import { asConditions } from '../../syntax/switches';
import type { Declaration, Expression, Name, Pattern, Reach, Statement } from '../../syntax/tree';
import { bodyOf, visitClass, visitEffect, visitExpression, visitParameters } from './expressions';
import { functionOf, patternOf } from './functions';
import { nameIn } from './literals';
import { commonJsExport, exportedDeclarations, exportedNames, exportedWhole, visitImport } from './modules';

const REACHES: Readonly<Record<string, Reach>> = { const: 'constant', let: 'block', var: 'function' };

const nameOf = (token: Token): Name => name(nameIn(token), token);
const built = (node: BlockContext | BranchContext): Statement => node.built as Statement;

/** One statement as it is written may be several in the tree, or none. */
export function visitStatement(node: StatementContext, usesThis: boolean): Statement | Statement[] {
  const { _values: values } = node;
  const at = spanOf(node);
  if (node._returned) return { kind: 'return', value: values[0] && visitExpression(values[0]), ...at };
  if (values.length > 1) return { kind: 'values', values: values.map(visitExpression), ...at };
  if (values[0]) {
    const effect = visitEffect(values[0]);
    return commonJsExport(effect, usesThis) ?? effect;
  }
  if (node._declaration) return visitVariables(node._declaration);
  if (node._command) return visitShellCommand(node._command);
  if (node._importing) return visitImport(node._importing);
  if (node._exporting) return visitExport(node._exporting, usesThis);
  if (node._declared) return visitFunction(node._declared);
  if (node._nested) return built(node._nested);
  if (node._definition) return visitClassDeclaration(node._definition);
  if (node._counted) return visitFor(node._counted);
  if (node._loop) return visitWhile(node._loop);
  if (node._selection) return visitSwitch(node._selection);
  if (node._jump) return visitJump(node);
  if (node._attempt) return visitTry(node._attempt);
  if (node._thrown) return { kind: 'throw', value: visitExpression(node._thrown), ...at };
  if (!node._choice) return [];
  const { _test: test, _whenTrue: whenTrue, _whenFalse: whenFalse } = node._choice;
  return {
    kind: 'if',
    test: visitExpression(test),
    whenTrue: built(whenTrue),
    whenFalse: whenFalse && built(whenFalse),
    ...at,
  };
}

function visitJump(node: StatementContext): Statement {
  const { _jump: jump, _target: label } = node;
  const kind = jump.text as 'break' | 'continue';
  if (label) return opaque(`${kind} with a label`, { start: jump.start, end: label.end });
  for (let rule = node.parentCtx; rule && !(rule instanceof FunctionBodyContext); rule = rule.parentCtx) {
    const isLoop = rule instanceof ForStatementContext || rule instanceof WhileStatementContext;
    if (isLoop || (kind === 'break' && rule instanceof SwitchStatementContext))
      return { kind, start: jump.start, end: jump.end };
  }
  return refuse('syntax', `${kind} needs a loop around it`, jump);
}

function visitSwitch(node: SwitchStatementContext): Statement {
  const [, second] = node._cases.filter(({ _test: test }) => !test);
  if (second) refuse('syntax', 'a switch can have only one default', second.start);
  const cases = node._cases.map((each) => ({
    test: each._test && visitExpression(each._test),
    statements: each.built as Statement[],
    ...spanOf(each),
  }));
  return asConditions(visitExpression(node._subject), cases, spanOf(node));
}

/** `use shop` and `show collections` are mongosh's other way to write `use("shop")` and `show("collections")`. */
function visitShellCommand(token: Token): Statement {
  const [command, subject] = token.text.split(/\s+/) as [string, string];
  return intrinsicCall(command, [build.string(subject.replace(/^(["'])(.*)\1$/, '$2'), token)], token);
}

const visitPattern = (node: DeclaratorContext): Pattern =>
  node._name ? nameOf(node._name) : patternOf((node._members ?? node._elements).built as Expression);

function visitVariables({ _keyword: keyword, _declarators: declarators }: VariablesContext): Declaration[] {
  const reach = REACHES[keyword.text]!;
  return declarators.map((node) => {
    if (!node._value && (reach === 'constant' || !node._name))
      refuse('syntax', `a ${node._name ? 'const' : 'pattern'} needs a value`, spanOf(node));
    const pattern = visitPattern(node);
    const value = node._value && visitExpression(node._value);
    return { kind: 'declaration', pattern, value, reach, ...spanOf(node) };
  });
}

function visitFunction(node: FunctionDeclarationContext): Declaration {
  const at = spanOf(node);
  const value = functionOf(
    visitParameters(node._parameters),
    bodyOf(node._body, node._generator),
    node._first.text === 'async',
    at,
  );
  return { kind: 'declaration', pattern: nameOf(node._name), value, reach: 'hoisted', ...at };
}

function visitClassDeclaration(node: ClassDeclarationContext): Declaration {
  const at = spanOf(node);
  return {
    kind: 'declaration',
    pattern: nameOf(node._name),
    value: visitClass(node._definition, at),
    reach: 'block',
    ...at,
  };
}

function visitExport(node: ExportDeclarationContext, usesThis: boolean): Statement[] {
  if (node._names) return exportedNames(node._names);
  if (node._value) return exportedWhole(visitExpression(node._value), usesThis);
  if (node._declaration) return exportedDeclarations(visitVariables(node._declaration));
  return exportedDeclarations([
    node._declared ? visitFunction(node._declared) : visitClassDeclaration(node._definition),
  ]);
}

function visitWhile(node: WhileStatementContext): Statement {
  const [test, body] = [visitExpression(node._test), built(node._body)];
  return { kind: 'while', test, body, testsLast: Boolean(node._testsLast), ...spanOf(node) };
}

function visitCounted(node: ForStatementContext): Statement {
  const { _test: test, _steps: steps, start: semicolon } = node._counting;
  return {
    kind: 'while',
    setUp: node._declaration ? visitVariables(node._declaration) : node._setUp.map(visitEffect),
    test: test ? visitExpression(test) : build.boolean(true, semicolon),
    steps: steps.map(visitEffect),
    body: built(node._body),
    ...spanOf(node),
  };
}

function visitFor(node: ForStatementContext): Statement {
  const { _preposition: preposition, _declaration: declaration, _awaited: awaited } = node;
  if (awaited && preposition?.text !== 'of') refuse('syntax', 'for await needs "of"', awaited);
  if (!preposition) return visitCounted(node);
  if (preposition.text !== 'of' && preposition.text !== 'in')
    refuse('syntax', `expected "of" or "in", but found ${excerpt(preposition.text)}`, preposition);
  const [declarator] = declaration?._declarators ?? [];
  if ((declaration?._declarators ?? node._setUp).length > 1 || declarator?._value)
    refuse('syntax', `only one name or pattern can come before "${preposition.text}"`, preposition);
  return {
    kind: 'for',
    item: declarator ? visitPattern(declarator) : patternOf(visitExpression(node._setUp[0]!)),
    reach: declaration && REACHES[declaration._keyword.text],
    subject: visitExpression(node._subject),
    body: built(node._body),
    isAsync: Boolean(awaited),
    isOverKeys: preposition.text === 'in',
    ...spanOf(node),
  };
}

function visitTry(node: TryStatementContext): Statement {
  const { _handler: handler, _cleanUp: cleanUp, _error: error } = node;
  if (!handler && !cleanUp) refuse('syntax', 'try needs a catch or a finally', spanOf(node));
  const handlers = handler
    ? [{ error: error && nameOf(error), body: built(handler), ...spanOf(handler) }]
    : [];
  return {
    kind: 'try',
    body: built(node._body),
    handlers,
    cleanUp: cleanUp && built(cleanUp),
    ...spanOf(node),
  };
}
