import { neverEnds } from '../../ir/blocks';
import type { StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf } from '../conventions/conditions';
import type { FlowEmitters, FlowGenerator } from '../flow-generator';
import { tryStatement } from './attempts';
import { addWrite, append, assign, set, unset } from './changes';
import { assume, assuming, condition } from './conditions';
import { held, isNumberLiteral } from './conversions';
import { declare } from './declarations';
import { fail } from './errors';
import { functionName, functionStatement, invoke } from './functions';
import { from, time } from './imports';
import { blockOf, jump } from './jumps';
import { duration } from './literals';
import { braced, count, forEach, whileLoop } from './loops';
import { operand, operators } from './operators';
import { scopeOf } from './scope';
import { applied, bare, binary } from './spacing';
import { printText, throwStatement } from './texts';
import { endTransaction, session, startTransaction, transaction } from './transactions';

/** An `else if` whose test needs set-up is an `if` inside an `else`. */
function branches(statement: StatementOf<'if'>, context: Context): Doc {
  const { test, whenTrue, whenFalse } = statement;
  const outcome = whenTrue.length > 0 || !whenFalse.length;
  const head = code`if ${bare(condition(test, outcome, context))}`;
  const first = assuming(test, outcome, context, () => blockOf(outcome ? whenTrue : whenFalse, context));
  if (!outcome || !whenFalse.length) return braced(head, first);
  const inner = elseIf(statement);
  const rest = assuming(test, false, context, () => {
    if (!inner) return braced('} else', blockOf(whenFalse, context));
    const { result, setUps } = context.apart(() => branches(inner, context));
    return setUps.length ? braced('} else', [...setUps, result]) : code`} else ${result}`;
  });
  return lines([first.length ? block(code`${head} {`, first) : code`${head} {`, rest]);
}

function ifStatement(statement: StatementOf<'if'>, context: Context): Doc {
  const doc = branches(statement, context);
  if (neverEnds(statement.whenTrue)) assume(statement.test, false, context);
  if (neverEnds(statement.whenFalse)) assume(statement.test, true, context);
  return doc;
}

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
  assign,
  set,
  unset,
  append,
  addWrite,
  if: ifStatement,
  forEach,
  count,
  while: whileLoop,
  break: (_, context) => lines(jump('break', context)),
  continue: (_, context) => lines(jump('continue', context)),
  try: tryStatement,
  throw: (statement, context) => lines(throwStatement(statement, context)),
  rethrow: ({ error }, context) => lines(fail(context.name(error), 'own', context)),
  function: functionStatement,
  invoke,
  return: ({ value }, context) =>
    lines(jump('return', context, value && held(value, scopeOf(context).returns, context))),
  session,
  transaction,
  startTransaction,
  commitTransaction: endTransaction,
  abortTransaction: endTransaction,
  printText,
  sleep,
  exit: ({ status }) => from('os', `Exit(${status})`),
};

export const flow: FlowGenerator = { statements, operators, isTyped: true, functionName, operand };
