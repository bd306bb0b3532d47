import { allStatements } from '../../ir/blocks';
import type { Statement, StatementOf } from '../../ir/statements';
import { eachVariableIn, valuesIn } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { noting, repeating } from '../families/typed/knowledge';
import type { FlowEmitters, FlowGenerator } from '../flow-generator';
import type { Producer } from '../inlining';
import { writeModel } from './calls';
import { append, assign, set, unset } from './changes';
import { count, forEach, ifStatement, whileLoop } from './control';
import { rethrow, tryStatement } from './errors';
import { functionStatement, invocation } from './functions';
import { assigned, needsWrapping, storedExpression, typeName } from './held';
import { system } from './imports';
import { call } from './literals';
import { operand } from './operands';
import { operators } from './operators';
import { resultExpression } from './statements';
import { withCollections } from './targets';
import { interpolated } from './text';
import { session, startTransaction, transaction } from './transactions';

/** The compiler follows no assignment into a lambda, and takes Environment.Exit to return. */
function declare({ variable }: StatementOf<'declare'>, context: Context): Doc {
  const isUnclear = allStatements(context.script).some(
    ({ kind }) => kind === 'transaction' || kind === 'exit',
  );
  return code`${typeName(variable.type)} ${context.name(variable)}${isUnclear ? ' = default' : ''};`;
}

function sleep({ milliseconds }: StatementOf<'sleep'>, context: Context): Doc {
  const time = context.operand(milliseconds);
  const span = heldType(milliseconds) === 'int32' ? time : system(code`TimeSpan.FromMilliseconds(${time})`);
  return needs('System.Threading', code`Thread.Sleep(${span});`);
}

const statements: FlowEmitters = {
  declare,
  assign: noting(assign),
  set: noting(set),
  unset: noting(unset),
  append: noting(append),
  addWrite: ({ variable, request }, context) =>
    code`${call(`${context.name(variable)}.Add`, [writeModel(request, context)])};`,
  if: withCollections(ifStatement),
  forEach: withCollections(forEach),
  count: withCollections(count),
  while: withCollections(repeating(whileLoop)),
  break: () => 'break;',
  continue: () => 'continue;',
  try: withCollections(tryStatement),
  throw: ({ message }, context) =>
    code`${call(system('throw new InvalidOperationException'), [context.operand(message)])};`,
  rethrow,
  function: functionStatement,
  invoke: (statement, context) => {
    const { variable } = statement;
    const result = invocation(statement, context);
    if (!variable) return code`${result};`;
    const type = variable.type === statement.routine.returns ? 'var' : typeName(variable.type);
    return code`${type} ${context.name(variable)} = ${result};`;
  },
  return: ({ value }, context) =>
    value ? code`return ${assigned(value, context.routine!.returns, context)};` : 'return;',
  session: withCollections(session),
  transaction: withCollections(repeating(transaction)),
  startTransaction,
  commitTransaction: ({ session }, context) => `${context.name(session)}.CommitTransaction();`,
  abortTransaction: ({ session }, context) => `${context.name(session)}.AbortTransaction();`,
  printText: ({ parts, isError }, context) =>
    code`${call(system(`Console.${isError ? 'Error.' : ''}WriteLine`), [interpolated(parts, context)])};`,
  sleep,
  exit: ({ status }) => system(`Environment.Exit(${status});`),
};

function standsInContainer(variable: Variable, statement: Statement): boolean {
  let isInside = false;
  for (const value of valuesIn(statement)) {
    if (value.kind === 'variable' || value.kind === 'computed') continue;
    eachVariableIn(value, (used) => (isInside ||= used === variable));
  }
  return isInside;
}

function expressionOf(statement: Producer, context: Context): Doc | undefined {
  const variable = statement.variable!;
  const next = context.next!;
  if (variable.type === 'changeStream' && next.kind !== 'return') return undefined;
  if (statement.kind === 'invoke') {
    const isStored = standsInContainer(variable, next) || /^(set|printValue)$/.test(next.kind);
    return isStored && needsWrapping(variable.type) ? undefined : invocation(statement, context);
  }
  // A query reads better above a loop or a call than inside its parentheses.
  return next.kind === 'forEach' || next.kind === 'invoke' ? undefined : resultExpression(statement, context);
}

export const flow: FlowGenerator = {
  statements,
  operators,
  isTyped: true,
  // The compiler takes a function named Main for the entry point.
  functionName: (name) => (name === 'main' ? 'RunMain' : name.split(/_+/).map(pascalCase).join('') || name),
  operand,
  stored: (node, context) => enclosed(storedExpression(node, context), 0),
  expressionOf,
};
