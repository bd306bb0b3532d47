import type { Statement, StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { once } from '../expressions';
import { RANK } from '../flow-generator';
import type { FlowGenerator } from '../flow-generator';
import { control, counted } from '../families/c/control';
import { leaving } from '../families/c/frames';
import { including } from '../families/c/includes';
import { defineRoutine, functionName } from '../families/c/routines';
import { attemptBlock, raise, rethrow } from './errors';
import { outOfFunction } from './failures';
import { printText } from './formats';
import { forEach } from './loops';
import { operand, operators, stored } from './operators';
import { assign, declareOwned, increment } from './ownership';
import { giveBack, invoke, routineOf } from './routines';
import { scopeOf } from './scope';
import { openTargets } from './targets';
import { transactions } from './transactions';
import { ownedType } from './types';
import { silenceUnused } from './variables';

function withTargetsOpen<S extends Statement>(write: (statement: S, context: Context) => Doc): typeof write {
  return (statement, context) => {
    openTargets(statement, context);
    return write(statement, context);
  };
}

function sleep({ milliseconds }: StatementOf<'sleep'>, context: Context): Doc {
  let fields: Doc;
  if (milliseconds.kind === 'int32' || milliseconds.kind === 'double') {
    const nanoseconds = Math.max(Math.round(milliseconds.value * 1e6), 0);
    fields = `.tv_sec = ${Math.floor(nanoseconds / 1e9)}, .tv_nsec = ${nanoseconds % 1e9}`;
  } else {
    const time = context.operand(once(milliseconds, 'delay', context), RANK.prefix);
    const whole = heldType(milliseconds) === 'int32' ? time : code`(long) ${time}`;
    fields = code`.tv_sec = ${whole} / 1000, .tv_nsec = ${whole} % 1000 * 1000000`;
  }
  return including('time.h', code`nanosleep(&(struct timespec){${fields}}, NULL);`);
}

/** A program's own statements end it by their way out, which frees everything. */
function exit({ status }: StatementOf<'exit'>, context: Context): Doc {
  const number = including('stdlib.h', ['EXIT_SUCCESS', 'EXIT_FAILURE'][status] ?? String(status));
  if (!context.program || scopeOf(context).callee) return code`exit(${number});`;
  return lines([
    code`exit_status = ${number};`,
    ...leaving('exit', context, () => outOfFunction(false, context)),
  ]);
}

export const flow: FlowGenerator = {
  statements: {
    ...control,
    ...transactions,
    declare: ({ variable }, context) => {
      declareOwned(variable, undefined, context);
      silenceUnused(variable, context);
      return '';
    },
    assign,
    while: withTargetsOpen(control.while),
    forEach: withTargetsOpen(forEach),
    count: withTargetsOpen((loop, context) =>
      counted(loop, ownedType(loop.counter.type), increment, context),
    ),
    try: withTargetsOpen(attemptBlock),
    throw: raise,
    rethrow,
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
};
