// The `typescript` style: the Node driver's code, with the types that `tsc --strict` asks for.
import { reference } from '../../../ir/build';
import { valuesIn } from '../../../ir/statements';
import type { Statement } from '../../../ir/statements';
import { childrenOf, partsOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { apart, code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { enclosed } from '../../expressions';
import { check } from '../../families/dynamic/checks';
import { asserted, call } from '../../families/ecmascript/breaking';
import { ecmascriptFlow } from '../../families/ecmascript/flow';
import { hasDuplicateCode } from '../../families/ecmascript/flow/errors';
import { both, compared, either, not, stopIf, tight } from '../../families/ecmascript/flow/syntax';
import { needsMap } from '../../families/ecmascript/literals';
import { pairs } from '../../families/ecmascript/values';
import { RANK, ranked } from '../../flow-generator';
import type { Expression } from '../../flow-generator';
import type { Generator, ValueEmitters } from '../../generator';
import { words } from '../../names';
import { javascript } from '..';
import { targetsWith } from '../calls';
import { hostWith } from '../flow';
import { fromDriver } from '../imports';
import { connected } from '../program';
import { statementsWith } from '../statements';
import { annotationsOf } from './annotations';
import { typeDoc } from './interfaces';
import { typing } from './typing';

const assertionOf = (value: Value, context: Context): string | undefined =>
  annotationsOf(context).inference.types.assertions.get(value)?.();

function withAssertion(value: Value, expression: Expression, context: Context): Expression {
  const type = assertionOf(value, context);
  if (type === '!') return code`${tight(expression)}!`;
  return type ? ranked(RANK.choice, asserted(enclosed(expression, RANK.prefix), typeDoc(type))) : expression;
}

/** The table with `wrap` around each of its emitters. */
function around<Table extends object, Node, Result>(
  table: Table,
  wrap: (node: Node, context: Context, emit: () => Result) => unknown,
): Table {
  const entries = Object.entries(table) as [string, (node: Node, context: Context) => Result][];
  return Object.fromEntries(
    entries.map(([key, emit]) => [
      key,
      (node: Node, context: Context) => wrap(node, context, () => emit(node, context)),
    ]),
  ) as Table;
}

/** Where JavaScript would fail on a document that was not found, TypeScript needs to be told so. */
function checkDocument(at: Value | Statement, context: Context): void {
  if (!annotationsOf(context).inference.operands.unguarded.has(at)) return;
  const { variable } = at as { variable: Variable };
  const name = context.name(variable);
  check(
    reference(variable, at),
    stopIf(not(name), 'TypeError', `${variable.name} is not a document`),
    context,
  );
}

const plainValues: ValueEmitters = {
  ...javascript.values,
  document(node, context) {
    if (!needsMap(node)) return javascript.values.document(node, context);
    const isOfNumbers = childrenOf(node).every(({ kind }) => kind === 'int32');
    return call(isOfNumbers ? 'new Map' : 'new Map<string, unknown>', [pairs(node, context)]);
  },
  field(node, context) {
    checkDocument(node, context);
    return javascript.values.field(node, context);
  },
};

const flow = ecmascriptFlow({
  ...hostWith(typing),
  isDuplicateKey(error, isNegated) {
    const isServers = compared(error, 'instanceof', fromDriver('MongoServerError'));
    return isNegated
      ? either(not(isServers), hasDuplicateCode(error, true))
      : both(isServers, hasDuplicateCode(error, false));
  },
});

/** This also works out the types, from the first of the outermost statements, where the whole script is in view. */
const prepared = <Table extends object>(table: Table): Table =>
  around(table, (statement: Statement, context, emit) => (checkDocument(statement, context), emit()));

export const typescript: Generator = {
  ...javascript,
  title: 'TypeScript',
  naming: {
    ...javascript.naming,
    reserved: new Set([...javascript.naming.reserved, ...words('MongoServerError ReadPreference')]),
  },
  values: around(plainValues, (node: Value, context, emit: () => Doc) =>
    enclosed(withAssertion(node, emit(), context), 0),
  ),
  ...targetsWith(typing),
  statements: prepared(statementsWith(typing)),
  flow: {
    ...flow,
    statements: prepared(flow.statements),
    operators: around(flow.operators, (node: Value, context, emit: () => Expression) =>
      withAssertion(node, emit(), context),
    ),
    operand(value, context) {
      const type = assertionOf(value, context);
      const isLoose = type && type !== '!';
      return (
        flow.operand!(value, context) ?? (isLoose ? ranked(RANK.choice, context.value(value)) : undefined)
      );
    },
    expressionOf(statement, context) {
      const annotations = annotationsOf(context);
      const isAsserted = (value: Value): boolean =>
        value.kind === 'variable'
          ? value.variable === statement.variable && Boolean(assertionOf(value, context))
          : partsOf(value).some(isAsserted);
      const needsName =
        valuesIn(context.next!).some(isAsserted) || annotations.ofDeclaration(statement.variable!);
      return needsName ? undefined : flow.expressionOf!(statement, context);
    },
  },
  program(body, connection, context) {
    const { definitions } = annotationsOf(context).interfaces;
    const functions = context.defined.filter((each) => !definitions.has(each));
    return { body: apart([...definitions, ...functions, connected(body, connection, context)]) };
  },
};
