import { resultOf } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import { someValue } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import type { FlowGenerator } from '../flow-generator';
import { widens } from '../families/c/arithmetic';
import { control, counted } from '../families/c/control';
import { including } from '../families/c/includes';
import { defineRoutine, functionName } from '../families/c/routines';
import { emitCall } from './calls';
import { attemptBlock, raise } from './errors';
import { forEach } from './loops';
import { duration } from './names';
import { operand, operators, stored } from './operators';
import { giveBack, invocationOf, invoke, routineOf } from './routines';
import { scopeOf } from './scope';
import { printText } from './text';
import { transactions } from './transactions';
import { ownedType } from './types';
import { assign, attributeOf, emptyOf, increment } from './variables';

/** A result needs no name where it is returned or assigned as it is, or tested just once. */
function expressionOf(
  statement: StatementOf<'call' | 'collect' | 'invoke'>,
  context: Context,
): Doc | undefined {
  const { next } = context;
  const { type } = statement.variable!;
  if (statement.kind === 'collect') return undefined;
  if (statement.kind === 'call' && (statement.collect || /^(names?|values)$/.test(resultOf(statement.call))))
    return undefined;
  if (next?.kind === 'if') {
    const narrows = someValue(next.test, (each) => isOperator(each, 'convert') && !widens(each));
    if (narrows || !/^(count|optionalDocument|boolean|int32|int64|double)$/.test(type)) return undefined;
  } else {
    const wanted =
      next?.kind === 'assign' ? next.variable.type : next?.kind === 'return' && scopeOf(context).returns;
    const isWhole = next && 'value' in next && next.value?.kind === 'variable';
    if (!isWhole || !wanted || ownedType(wanted) !== ownedType(type)) return undefined;
  }
  return statement.kind === 'call' ? emitCall(statement.call, context) : invocationOf(statement, context);
}

function sleep({ milliseconds }: StatementOf<'sleep'>, context: Context): Doc {
  const unit = heldType(milliseconds) === 'double' ? 'duration<double, std::milli>' : 'milliseconds';
  return including(
    'thread',
    code`std::this_thread::sleep_for(${duration(unit, context.operand(milliseconds))});`,
  );
}

/** A return from `main` runs the destructors, which end a session. */
function exit({ status }: StatementOf<'exit'>, context: Context): Doc {
  const number = ['EXIT_SUCCESS', 'EXIT_FAILURE'][status] ?? status;
  return including(
    'cstdlib',
    context.program && !scopeOf(context).isCallee ? `return ${number};` : `std::exit(${number});`,
  );
}

export const flow: FlowGenerator = {
  statements: {
    ...control,
    ...transactions,
    declare: ({ variable }, context) =>
      code`${attributeOf(variable, context)}${ownedType(variable.type)} ${context.name(variable)}${emptyOf(variable.type)};`,
    assign,
    forEach,
    count: (loop, context) => counted(loop, code`${ownedType(loop.counter.type)} `, increment, context),
    try: attemptBlock,
    throw: raise,
    rethrow: () => 'throw;',
    function: (statement, context) => defineRoutine(statement, routineOf, context),
    invoke,
    return: giveBack,
    printText,
    sleep,
    exit,
  },
  operators,
  isTyped: true,
  functionName,
  operand,
  stored,
  expressionOf,
};
