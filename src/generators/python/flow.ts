import { allStatements } from '../../ir/blocks';
import { valuesIn } from '../../ir/statements';
import type { StatementOf } from '../../ir/statements';
import { snakeCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, needs, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { doubleText } from '../conventions/literals';
import { enclosed } from '../expressions';
import { constantOf } from '../families/dynamic/conversions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, FlowEmitters, FlowGenerator } from '../flow-generator';
import type { Producer } from '../inlining';
import { branchStatements } from './branches';
import { model } from './calls';
import type { Client } from './clients';
import { emitTry } from './errors';
import { emitFunction, invocation } from './functions';
import { numberLiteral, plainNumber } from './numbers';
import { operators } from './operators';
import { assign, collected, heldValue, resultOfCall } from './statements';
import { joinedText, shown } from './texts';
import { assignedOutside, isManaged, transactionStatements } from './transactions';
import { call, isLong, outermost } from './wrapping';

const place = (variable: Variable, path: readonly Value[], context: Context): Doc =>
  sequence([context.name(variable), ...path.map((key) => code`[${context.operand(key)}]`)]);

/** Python needs no declaration, except of a name that a callback calls `nonlocal`. */
function declare({ variable, comments }: StatementOf<'declare'>, context: Context): Doc {
  const isNeeded = allStatements(context.script).some(
    (each) => each.kind === 'transaction' && assignedOutside(each.body).includes(variable),
  );
  return isNeeded || comments ? assign(variable, 'None', context) : '';
}

function emitAssign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const [sign, amount] = asCompound(statement) ?? [];
  // On a list, += would change it in place.
  if (!amount || variable.type === 'any')
    return assign(variable, heldValue(value, variable.type, context), context);
  const isUnchecked = sign !== '*' && context.dialect !== 'python';
  const operand = isUnchecked ? plainNumber(amount, context) : context.expression(amount);
  return code`${context.name(variable)} ${sign!}= ${outermost(enclosed(operand, 0))}`;
}

function sleep({ milliseconds }: StatementOf<'sleep'>, client: Client, context: Context): Doc {
  const constant = constantOf(milliseconds);
  const seconds =
    constant === undefined
      ? code`${enclosed(plainNumber(milliseconds, context), RANK.product)} / 1000`
      : doubleText(constant / 1000).replace(/\.0$/, '');
  return client.isAsync
    ? needs('asyncio', code`await asyncio.sleep(${seconds})`)
    : imported('time', 'sleep', code`(${seconds})`);
}

const statementsFor = (client: Client): FlowEmitters => ({
  ...branchStatements(client),
  ...transactionStatements(client),
  declare,
  assign: emitAssign,
  set: ({ variable, path, value }, context) =>
    code`${place(variable, path, context)} = ${outermost(context.value(value))}`,
  unset: ({ variable, path }, context) =>
    code`${place(variable, path.slice(0, -1), context)}.pop(${context.operand(path.at(-1)!)}, None)`,
  append: ({ variable, path, value }, context) =>
    call(code`${place(variable, path, context)}.append`, [context.value(value)]),
  addWrite: ({ variable, request }, context) =>
    call(`${context.name(variable)}.append`, [model(request, context)]),
  try: (statement, context) => (isManaged(statement) ? '' : emitTry(statement, context)),
  throw: ({ message }, context) => call('raise RuntimeError', [context.operand(message)]),
  rethrow: () => 'raise',
  function: (statement, context) => emitFunction(statement, client, context),
  invoke: (statement, context) => {
    const value = enclosed(invocation(statement, client, context), 0);
    return statement.variable ? assign(statement.variable, value, context) : value;
  },
  return: ({ value }, context) =>
    value ? code`return ${outermost(heldValue(value, context.routine!.returns, context))}` : 'return',
  printText: ({ parts, isError }, context) => {
    const text =
      parts.length > 1
        ? [enclosed(joinedText(parts, context), 0)]
        : parts.map((part) => context.operand(shown(part)));
    return call('print', isError ? [...text, needs('sys', 'file=sys.stderr')] : text);
  },
  sleep: (statement, context) => sleep(statement, client, context),
  exit: ({ status }) => needs('sys', `sys.exit(${status || ''})`),
});

function operand(value: Value, context: Context): Expression | undefined {
  const isShifted = (value.kind === 'now' || value.kind === 'dateFrom') && value.offset !== 0;
  return isShifted
    ? ranked(RANK.sum, context.value(value))
    : numberLiteral(value, context.dialect === 'python');
}

function expressionOf(statement: Producer, client: Client, context: Context): Expression {
  if (statement.kind === 'invoke') return invocation(statement, client, context);
  if (statement.kind === 'collect') return collected(context.name(statement.cursor), client);
  const result = resultOfCall(statement, client, context);
  const isOperand = valuesIn(context.next!).some(({ kind }) => kind === 'computed');
  if (!isOperand || !isLong(enclosed(result, 0))) return result;
  context.setUp(assign(statement.variable!, enclosed(result, 0), context));
  return context.name(statement.variable!);
}

export const flowFor = (client: Client): FlowGenerator => ({
  statements: statementsFor(client),
  operators,
  isTyped: false,
  dialect: 'python',
  functionName: snakeCase,
  operand,
  expressionOf: (statement, context) => expressionOf(statement, client, context),
});
