import type { StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import { lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { noting, repeating } from '../families/typed/knowledge';
import { isNumberLiteral } from '../families/typed/numbers';
import type { FlowEmitters, FlowGenerator } from '../flow-generator';
import { tryStatement } from './attempts';
import { ifStatement } from './branches';
import { addWrite, append, assign, set, unset } from './changes';
import { declare } from './declarations';
import { fail } from './errors';
import { functionName, functionStatement, invoke, returnStatement, tailCall } from './functions';
import { from, time } from './imports';
import { jump } from './jumps';
import { duration } from './literals';
import { count, forEach, whileLoop } from './loops';
import { operand, operators } from './operators';
import { applied, binary } from './spacing';
import { printText, throwStatement } from './texts';
import { endTransaction, session, startTransaction, transaction } from './transactions';

function sleep({ milliseconds }: StatementOf<'sleep'>, context: Context): Doc {
  if (isNumberLiteral(milliseconds) && Number.isInteger(milliseconds.value))
    return applied(time('Sleep'), duration(Number(milliseconds.value)));
  const amount = context.expression(milliseconds);
  const length =
    heldType(milliseconds) === 'double'
      ? applied('time.Duration', binary(amount, '*', 'float64(time.Millisecond)'))
      : binary(applied('time.Duration', amount), '*', 'time.Millisecond');
  return applied(time('Sleep'), length);
}

const statements: FlowEmitters = {
  declare,
  assign: noting(assign),
  set: noting(set),
  unset: noting(unset),
  append: noting(append),
  addWrite,
  if: ifStatement,
  forEach: forEach,
  count: count,
  while: repeating(whileLoop),
  break: (_, context) => lines(jump('break', context)),
  continue: (_, context) => lines(jump('continue', context)),
  try: tryStatement,
  throw: (statement, context) => lines(throwStatement(statement, context)),
  rethrow: ({ error }, context) => lines(fail(context.name(error), 'own', context)),
  function: functionStatement,
  invoke,
  return: returnStatement,
  session,
  transaction: repeating(transaction),
  startTransaction,
  commitTransaction: endTransaction,
  abortTransaction: endTransaction,
  printText,
  sleep,
  exit: ({ status }) => from('os', `Exit(${status})`),
};

export const flow: FlowGenerator = {
  statements,
  operators,
  isTyped: true,
  functionName,
  operand,
  expressionOf: tailCall,
};
