import type { Token } from 'antlr4';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import type {
  BlockContext,
  BranchContext,
  ExportDeclarationContext,
  ExpressionContext,
  FunctionDeclarationContext,
  LoopStatementContext,
  StatementContext,
  TryStatementContext,
  VariablesContext,
} from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { intrinsicCall, name } from '../../syntax/nodes';
import type { Declaration, Expression, Name, Reach, Statement } from '../../syntax/tree';
import { bodyOf, visitArguments, visitExpression, visitOperand } from './expressions';
import { functionOf, patternOf } from './functions';
import { nameIn } from './literals';
import { commonJsExport, exportedDeclarations, exportedNames, exportedWhole, visitImport } from './modules';

const REACHES: Readonly<Record<string, Reach>> = { const: 'constant', let: 'block', var: 'function' };

const nameOf = (token: Token): Name => name(nameIn(token), token);
const built = (node: BlockContext | BranchContext): Statement => node.built as Statement;

/** One statement as it is written may be several in the tree, or none. */
export function visitStatement(node: StatementContext): Statement | Statement[] {
  const { _values: values } = node;
  const at = spanOf(node);
  if (node._returned) return { kind: 'return', value: values[0] && visitExpression(values[0]), ...at };
  if (values.length > 1) return { kind: 'values', values: values.map(visitExpression), ...at };
  if (values[0]) return visitExpressionStatement(values[0]);
  if (node._declaration) return visitVariables(node._declaration);
  if (node._command) return visitShellCommand(node._command);
  if (node._importing) return visitImport(node._importing);
  if (node._exporting) return visitExport(node._exporting);
  if (node._declared) return visitFunction(node._declared);
  if (node._nested) return built(node._nested);
  if (node._loop) return visitLoop(node._loop);
  if (node._attempt) return visitTry(node._attempt);
  if (node._thrown) return { kind: 'throw', start: at.start, end: node._thrown.end };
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

function visitExpressionStatement(node: ExpressionContext): Statement | Statement[] {
  const { _first: first, _assigned: assigned } = node;
  const mayExport = node._assignment?.text === '=' && !node._rest.length && !first._prefixes.length;
  const exports = mayExport && commonJsExport(visitOperand(first), () => visitExpression(assigned));
  return exports || visitExpression(node);
}

/** `use shop` and `show collections` are mongosh's other way to write `use("shop")` and `show("collections")`. */
function visitShellCommand(token: Token): Statement {
  const [command, subject] = token.text.split(/\s+/) as [string, string];
  return intrinsicCall(command, [build.string(subject.replace(/^(["'])(.*)\1$/, '$2'), token)], token);
}

function visitVariables({ _keyword: keyword, _declarators: declarators }: VariablesContext): Declaration[] {
  const reach = REACHES[keyword.text]!;
  return declarators.map((node) => {
    if (!node._value && reach === 'constant') refuse('syntax', 'a const needs a value', node._name);
    const pattern = node._name ? nameOf(node._name) : patternOf(node._pattern.built as Expression);
    const value = node._value && visitExpression(node._value);
    return { kind: 'declaration', pattern, value, reach, ...spanOf(node) };
  });
}

function visitFunction(node: FunctionDeclarationContext): Declaration {
  const at = spanOf(node);
  const value = functionOf(
    visitArguments(node._parameters),
    bodyOf(node._body, node._generator),
    node._first.text === 'async',
    at,
  );
  return { kind: 'declaration', pattern: nameOf(node._name), value, reach: 'hoisted', ...at };
}

function visitExport(node: ExportDeclarationContext): Statement[] {
  if (node._names) return exportedNames(node._names);
  if (node._value) return exportedWhole(visitExpression(node._value));
  return exportedDeclarations(
    node._declared ? [visitFunction(node._declared)] : visitVariables(node._declaration),
  );
}

function visitLoop(node: LoopStatementContext): Statement {
  const { _preposition: preposition, _keyword: keyword } = node;
  const [subject, body, at] = [visitExpression(node._subject), built(node._body), spanOf(node)];
  if (!preposition) return { kind: 'while', test: subject, body, ...at };
  if (preposition.text !== 'of')
    refuse('syntax', `expected "of", but found ${excerpt(preposition.text)}`, preposition);
  const reach = keyword && REACHES[keyword.text];
  return {
    kind: 'for',
    item: nameOf(node._item),
    reach,
    subject,
    body,
    isAsync: Boolean(node._awaited),
    ...at,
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
