import { allStatements } from '../../ir/blocks';
import { resultOf } from '../../ir/calls';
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
import { asyncResult, isStream } from './async-statements';
import { branchStatements } from './branches';
import { emitCall, model } from './calls';
import { emitTry } from './errors';
import { emitFunction, invocation } from './functions';
import { call } from './literals';
import { numberLiteral, plainNumber } from './numbers';
import { operators } from './operators';
import { assign, heldValue } from './statements';
import { joinedText } from './texts';
import { assignedOutside, transactionStatements } from './transactions';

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
  return code`${context.name(variable)} ${sign!}= ${enclosed(operand, 0)}`;
}

function sleep({ milliseconds }: StatementOf<'sleep'>, context: Context): Doc {
  const constant = constantOf(milliseconds);
  const seconds =
    constant === undefined
      ? code`${enclosed(plainNumber(milliseconds, context), RANK.product)} / 1000`
      : doubleText(constant / 1000).replace(/\.0$/, '');
  return context.isAsync
    ? needs('asyncio', code`await asyncio.sleep(${seconds})`)
    : imported('time', 'sleep', code`(${seconds})`);
}

const statements: FlowEmitters = {
  ...branchStatements,
  ...transactionStatements,
  declare,
  assign: emitAssign,
  set: ({ variable, path, value }, context) =>
    code`${place(variable, path, context)} = ${context.value(value)}`,
  unset: ({ variable, path }, context) =>
    code`${place(variable, path.slice(0, -1), context)}.pop(${context.operand(path.at(-1)!)}, None)`,
  append: ({ variable, path, value }, context) =>
    call(code`${place(variable, path, context)}.append`, [context.value(value)]),
  addWrite: ({ variable, request }, context) =>
    call(`${context.name(variable)}.append`, [model(request, context)]),
  try: emitTry,
  throw: ({ message }, context) => call('raise RuntimeError', [context.operand(message)]),
  rethrow: () => 'raise',
  function: emitFunction,
  invoke: (statement, context) => {
    const value = enclosed(invocation(statement, context), 0);
    return statement.variable ? assign(statement.variable, value, context) : value;
  },
  return: ({ value }, context) =>
    value ? code`return ${heldValue(value, context.routine!.returns, context)}` : 'return',
  printText: ({ parts, isError }, context) => {
    const text =
      parts.length > 1
        ? [enclosed(joinedText(parts, context), 0)]
        : parts.map((part) => context.operand(part));
    return call('print', isError ? [...text, needs('sys', 'file=sys.stderr')] : text);
  },
  sleep,
  exit: ({ status }) => needs('sys', `sys.exit(${status || ''})`),
};

function operand(value: Value, context: Context): Expression | undefined {
  const isShifted = (value.kind === 'now' || value.kind === 'dateFrom') && value.offset !== 0;
  return isShifted
    ? ranked(RANK.sum, context.value(value))
    : numberLiteral(value, context.dialect === 'python');
}

function expressionOf(statement: StatementOf<'call' | 'collect' | 'invoke'>, context: Context): Expression {
  if (statement.kind === 'invoke') return invocation(statement, context);
  if (statement.kind === 'collect') {
    const cursor = context.name(statement.cursor);
    return context.isAsync ? ranked(RANK.prefix, `await ${cursor}.to_list()`) : `list(${cursor})`;
  }
  const { call: node, collect } = statement;
  if (!context.isAsync) return collect ? code`list(${emitCall(node, context)})` : emitCall(node, context);
  const isCursor = !collect && node.operation === 'find' && isStream(resultOf(node));
  return ranked(isCursor ? RANK.atom : RANK.prefix, asyncResult(statement, context));
}

export const flow: FlowGenerator = {
  statements,
  operators,
  isTyped: false,
  dialect: 'python',
  seesOuterVariables: true,
  functionName: snakeCase,
  operand,
  expressionOf,
};
