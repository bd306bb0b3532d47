import { allStatements } from '../../ir/blocks';
import type { StatementOf } from '../../ir/statements';
import { valuesIn } from '../../ir/statements';
import { someValue } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { noting, repeating } from '../families/typed/knowledge';
import type { Expression, FlowEmitters, FlowGenerator } from '../flow-generator';
import type { Producer } from '../inlining';
import { BLOCKING } from './api';
import type { Api } from './api';
import { writeModel } from './calls';
import { append, assign, set, unset } from './changes';
import { count, forEach, ifStatement, whileLoop } from './control';
import { rethrow, tryStatement } from './errors';
import { functionName, functionStatement, invocation } from './functions';
import { assigned, needsWrapping, storedExpression, typeName } from './held';
import { system } from './imports';
import { call } from './literals';
import { operand } from './operands';
import { operators } from './operators';
import { resultExpression } from './statements';
import { standsInContainer } from './supplied';
import { withCollections } from './targets';
import { interpolated } from './text';
import { endTransaction, session, startTransaction, transaction } from './transactions';

/** The compiler follows no assignment into a lambda, and takes Environment.Exit to return. */
function declare({ variable }: StatementOf<'declare'>, context: Context): Doc {
  const isUnclear = allStatements(context.script).some(
    ({ kind }) => kind === 'transaction' || kind === 'exit',
  );
  return code`${typeName(variable.type)} ${context.name(variable)}${isUnclear ? ' = default' : ''};`;
}

function sleep({ milliseconds }: StatementOf<'sleep'>, api: Api, context: Context): Doc {
  const time = context.operand(milliseconds);
  const span = heldType(milliseconds) === 'int32' ? time : system(code`TimeSpan.FromMilliseconds(${time})`);
  return api.sleep(span, context);
}

function invoke(statement: StatementOf<'invoke'>, api: Api, context: Context): Doc {
  const { variable } = statement;
  const result = enclosed(invocation(statement, api, context), 0);
  if (!variable) return code`${result};`;
  const type = variable.type === statement.routine.returns ? 'var' : typeName(variable.type);
  return code`${type} ${context.name(variable)} = ${result};`;
}

/** The emitter of a statement that may wait for the server, for one of the driver's two APIs. */
const through =
  <S>(api: Api, emit: (statement: S, api: Api, context: Context) => Doc) =>
  (statement: S, context: Context): Doc =>
    emit(statement, api, context);

const statementsFor = (api: Api): FlowEmitters => ({
  declare,
  assign: noting(assign),
  set: noting(set),
  unset: noting(unset),
  append: noting(append),
  addWrite: ({ variable, request }, context) =>
    code`${call(`${context.name(variable)}.Add`, [writeModel(request, context)])};`,
  if: withCollections(ifStatement),
  forEach: withCollections(through(api, forEach)),
  count: withCollections(count),
  while: withCollections(repeating(whileLoop)),
  break: () => 'break;',
  continue: () => 'continue;',
  try: withCollections(through(api, tryStatement)),
  throw: ({ message }, context) =>
    code`${call(system('throw new InvalidOperationException'), [context.operand(message)])};`,
  rethrow,
  function: through(api, functionStatement),
  invoke: through(api, invoke),
  return: ({ value }, context) =>
    value ? code`return ${assigned(value, context.routine!.returns, context)};` : 'return;',
  session: withCollections(through(api, session)),
  transaction: withCollections(repeating(through(api, transaction))),
  startTransaction,
  commitTransaction: through(api, endTransaction),
  abortTransaction: through(api, endTransaction),
  printText: ({ parts, isError }, context) =>
    code`${call(system(`Console.${isError ? 'Error.' : ''}WriteLine`), [interpolated(parts, context)])};`,
  sleep: through(api, sleep),
  exit: ({ status }) => system(`Environment.Exit(${status});`),
});

/** An `await` would need parentheses before the member. */
const takesMember = (value: Value): boolean => isOperator(value, 'length', 'countOf');

function expressionOf(statement: Producer, api: Api, context: Context): Expression | undefined {
  const variable = statement.variable!;
  const next = context.next!;
  if (variable.type === 'changeStream' && next.kind !== 'return') return undefined;
  if (api !== BLOCKING && valuesIn(next).some((value) => someValue(value, takesMember))) return undefined;
  if (statement.kind === 'invoke') {
    const isStored = standsInContainer(variable, next) || /^(set|printValue)$/.test(next.kind);
    return isStored && needsWrapping(variable.type) ? undefined : invocation(statement, api, context);
  }
  // A query reads better above a loop or a call than inside its parentheses.
  return next.kind === 'forEach' || next.kind === 'invoke'
    ? undefined
    : resultExpression(statement, api, context);
}

export const flowFor = (api: Api): FlowGenerator => ({
  statements: statementsFor(api),
  operators,
  isTyped: true,
  functionName: (name, routine) => functionName(name, routine, api),
  operand,
  stored: (node, context) => enclosed(storedExpression(node, context), 0),
  expressionOf: (statement, context) => expressionOf(statement, api, context),
});
