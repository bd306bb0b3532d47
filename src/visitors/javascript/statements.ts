import type { ParserRuleContext, Token } from 'antlr4';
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
import { block, intrinsicCall, name, opaque } from '../../syntax/nodes';
import { asConditions } from '../../syntax/switches';
import type {
  Declaration,
  Expression,
  Handler,
  Name,
  Pattern,
  Reach,
  Statement,
  StatementOf,
} from '../../syntax/tree';
import { visitClass } from './classes';
import { isInFile, marksOf } from './dialects';
import { visitEffect, visitExpression, visitFunction, visitSequence } from './expressions';
import { patternOf } from './functions';
import { nameIn } from './literals';
import {
  commonJsExport,
  exportedDeclarations,
  exportedNames,
  exportedWhole,
  reexported,
  visitImport,
} from './modules';

/** `using` and TypeScript's `import a = …` declare constants too. */
const reachOf = ({ text }: Token): Reach =>
  text === 'var' ? 'function' : text === 'let' ? 'block' : 'constant';

const MAY_BE_LABELLED = /^(?:for|while|do|switch|if|try|\{)$/;

const nameOf = (token: Token): Name => name(nameIn(token), token);
const built = (node: BlockContext | BranchContext): Statement => node.built as Statement;

/** One statement as it is written may be several in the tree, or none. */
export function visitStatement(node: StatementContext, usesThis: boolean): Statement | Statement[] {
  const { _values: values } = node;
  const at = spanOf(node);
  if (node._returned) return { kind: 'return', value: node._result && visitSequence(node._result), ...at };
  if (values.length > 1) return visitSeveral(node);
  if (values[0]) {
    const effect = visitEffect(values[0]);
    return commonJsExport(effect, usesThis) ?? effect;
  }
  if (node._declaration) return visitVariables(node._declaration);
  if (node._command) return visitShellCommand(node._command);
  if (node._importing) return visitImport(node._importing);
  if (node._exporting) return visitExport(node._exporting, usesThis);
  if (node._declared) return declaredFunction(node._declared);
  if (node._nested) return built(node._nested);
  if (node._definition) return declaredClass(node._definition, usesThis);
  if (node._labelled) return visitLabelled(node._labelled, node);
  if (node._enumeration ?? node._space) return (node._enumeration ?? node._space).built as Declaration[];
  if (node._counted) return visitFor(node._counted);
  if (node._loop) return visitWhile(node._loop);
  if (node._selection) return visitSwitch(node._selection);
  if (node._jump) return visitJump(node);
  if (node._attempt) return visitTry(node._attempt);
  if (node._thrown) return { kind: 'throw', value: visitSequence(node._thrown), ...at };
  if (!node._choice) return [];
  const { _test: test, _whenTrue: whenTrue, _whenFalse: whenFalse } = node._choice;
  return {
    kind: 'if',
    test: visitSequence(test),
    whenTrue: built(whenTrue),
    whenFalse: whenFalse && built(whenFalse),
    ...at,
  };
}

/** At a prompt, commas part pasted values. In a file they part effects, unless there is a document. */
function visitSeveral(node: StatementContext): Statement | Statement[] {
  const { _values: values } = node;
  if (isInFile(node) && !values[0]!._first?._document) return values.map(visitEffect);
  return { kind: 'values', values: values.map(visitExpression), ...spanOf(node) };
}

/** A jump to a label is opaque, so the label itself means nothing. Before an expression it is a field without its braces. */
function visitLabelled(inner: BranchContext, node: StatementContext): Statement | Statement[] {
  const { statements } = built(inner) as StatementOf<'block'>;
  return MAY_BE_LABELLED.test(inner.start.text)
    ? [...statements]
    : opaque('a label', spanOf(node), statements);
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
    test: each._test && visitSequence(each._test),
    statements: each.built as Statement[],
    ...spanOf(each),
  }));
  return asConditions(visitSequence(node._subject), cases, spanOf(node));
}

/** `use shop` and `show collections` are mongosh's other way to write `use("shop")` and `show("collections")`. */
function visitShellCommand(token: Token): Statement {
  const [command, subject] = token.text.split(/\s+/) as [string, string];
  return intrinsicCall(command, [build.string(subject.replace(/^(["'])(.*)\1$/, '$2'), token)], token);
}

const visitPattern = (node: DeclaratorContext): Pattern =>
  node._name ? nameOf(node._name) : patternOf((node._members ?? node._elements).built as Expression);

const annotationOf = (node: DeclaratorContext | undefined): string | undefined =>
  node && marksOf(node._name ?? (node._members ?? node._elements).stop).annotation;

function visitVariables({ _keyword: keyword, _declarators: declarators }: VariablesContext): Declaration[] {
  const reach = reachOf(keyword);
  return declarators.flatMap((node) => {
    const annotation = annotationOf(node);
    // A declaration file needs no `declare`.
    if (!node._value && reach === 'constant' && annotation) return [];
    if (!node._value && (reach === 'constant' || !node._name))
      refuse('syntax', `a ${node._name ? 'const' : 'pattern'} needs a value`, spanOf(node));
    const pattern = visitPattern(node);
    const value = node._value && visitExpression(node._value);
    return { kind: 'declaration', pattern, value, reach, annotation, ...spanOf(node) };
  });
}

const declared = (token: Token, value: Expression, reach: Reach): Declaration => ({
  kind: 'declaration',
  pattern: nameOf(token),
  value,
  reach,
  start: value.start,
  end: value.end,
});

const functionIn = (node: FunctionDeclarationContext): Expression =>
  visitFunction(node, node._first.text === 'async', node._generator, spanOf(node));

/** An overload declares nothing. */
const declaredFunction = (node: FunctionDeclarationContext): Declaration[] =>
  node._body ? [declared(node._name ?? unnamed(node), functionIn(node), 'hoisted')] : [];

const unnamed = (node: ParserRuleContext): never => refuse('syntax', 'this needs a name', node.start);

function declaredClass(
  node: ClassDeclarationContext,
  usesThis: boolean,
  isExported = Boolean(node._exported),
): Statement[] {
  if (!node._name) return isExported ? exportedWhole(visitClass(node), usesThis) : unnamed(node);
  const declarations = [declared(node._name, visitClass(node), 'block')];
  return isExported ? exportedDeclarations(declarations) : declarations;
}

function visitExport(node: ExportDeclarationContext, usesThis: boolean): Statement[] {
  const { _declared: routine } = node;
  if (node._all ?? node._source) return [reexported(node)];
  if (node._names) return exportedNames(node._names);
  if (node._value) return exportedWhole(visitExpression(node._value), usesThis);
  if (node._declaration) return exportedDeclarations(visitVariables(node._declaration));
  if (node._definition) return declaredClass(node._definition, usesThis, true);
  if (!routine) return exportedDeclarations((node._enumeration ?? node._space).built as Declaration[]);
  return routine._body && !routine._name
    ? exportedWhole(functionIn(routine), usesThis)
    : exportedDeclarations(declaredFunction(routine));
}

function visitWhile(node: WhileStatementContext): Statement {
  const [test, body] = [visitSequence(node._test), built(node._body)];
  if (node.start.text === 'with') return opaque('"with"', node.start, [test, body]);
  return { kind: 'while', test, body, testsLast: Boolean(node._testsLast), ...spanOf(node) };
}

function visitCounted(node: ForStatementContext): Statement {
  const { _test: test, _steps: steps, start: semicolon } = node._counting;
  return {
    kind: 'while',
    setUp: node._declaration ? visitVariables(node._declaration) : node._setUp.map(visitEffect),
    test: test ? visitSequence(test) : build.boolean(true, semicolon),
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
    reach: declaration && reachOf(declaration._keyword),
    subject: visitSequence(node._subject),
    body: built(node._body),
    isAsync: Boolean(awaited),
    isOverKeys: preposition.text === 'in',
    ...spanOf(node),
  };
}

/** A pattern is declared in the handler, from an error under a name that no script can have. */
function visitHandler(error: DeclaratorContext | undefined, node: BlockContext): Handler {
  if (error?._value) refuse('syntax', 'what catch takes has no default', spanOf(error));
  const at = spanOf(node);
  const pattern = error && visitPattern(error);
  if (!pattern || pattern.kind === 'name') return { error: pattern, body: built(node), ...at };
  const { start, end } = pattern;
  const whole = name('caught error', pattern);
  const taking: Statement = { kind: 'declaration', pattern, value: whole, reach: 'block', start, end };
  return { error: whole, body: block([taking, built(node)], { start, end: at.end }), ...at };
}

function visitTry(node: TryStatementContext): Statement {
  const { _handler: handler, _cleanUp: cleanUp, _error: error } = node;
  if (!handler && !cleanUp) refuse('syntax', 'try needs a catch or a finally', spanOf(node));
  const handlers = handler ? [visitHandler(error, handler)] : [];
  return {
    kind: 'try',
    body: built(node._body),
    handlers,
    cleanUp: cleanUp && built(cleanUp),
    ...spanOf(node),
  };
}
