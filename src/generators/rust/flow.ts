import type { StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { imported } from '../conventions/imports';
import type { Expression, FlowEmitters, FlowGenerator } from '../flow-generator';
import type { Producer } from '../inlining';
import { tryStatement } from './attempts';
import { binding, declareStatement } from './bindings';
import { ifStatement } from './branches';
import { append, assign, set, unset } from './changes';
import { rethrow, throwStatement } from './errors';
import { unwrapFor, unwrappingFirst } from './found';
import {
  failureOf,
  functionStatement,
  inlinedResults,
  invocation,
  isAsync,
  returnStatement,
} from './functions';
import { BSON, inlinedCounts } from './held';
import { duration } from './imports';
import { asStatement, jump } from './jumps';
import { call, textOf } from './literals';
import { count, forEach, whileStatement } from './loops';
import { operators } from './operators';
import { awaits } from './scopes';
import { resultLinks } from './statements';
import { cast, convertible, operand } from './terms';
import { formatted } from './text';
import { abortTransaction, session, sessionCall, startTransaction, transaction } from './transactions';
import { addWrite } from './writes';

function sleep({ milliseconds: time }: StatementOf<'sleep'>, context: Context): Doc {
  awaits(context, 'none');
  const whole =
    time.kind === 'int32'
      ? String(Math.max(time.value, 0))
      : cast(
          heldType(time) === 'int32' ? code`i32::max(${context.operand(time)}, 0)` : context.expression(time),
          'u64',
        ).code;
  return code`tokio::time::sleep(${duration(code`::from_millis(${whole})`)}).await;`;
}

const statements: FlowEmitters = {
  declare: declareStatement,
  assign,
  set,
  unset,
  append,
  addWrite,
  if: ifStatement,
  forEach,
  count,
  while: whileStatement,
  break: (_, context) => asStatement(jump('break', context), context),
  continue: (_, context) => asStatement(jump('continue', context), context),
  try: tryStatement,
  throw: throwStatement,
  rethrow,
  function: functionStatement,
  invoke: (statement, context) => {
    const result = pair(...invocation(statement, context));
    return statement.variable ? binding(statement.variable, result, context) : pair(result, ';');
  },
  return: returnStatement,
  session,
  transaction,
  startTransaction,
  commitTransaction: ({ session }, context) =>
    sessionCall(context.name(session), ['.commit_transaction()'], context),
  abortTransaction,
  printText: ({ parts, isError }, context) => {
    const args = formatted(parts, context);
    return pair(call(isError ? 'eprintln!' : 'println!', ...(args[0] === '""' ? [] : args)), ';');
  },
  sleep,
  exit: ({ status }) => imported('std', 'process', `::exit(${status});`),
};

function expressionOf(statement: Producer, context: Context): Expression | undefined {
  const variable = statement.variable!;
  const next = context.next!;
  const isReturned =
    next.kind === 'return' && next.value?.kind === 'variable' && context.routine!.returns === variable.type;
  // A cursor needs a name to be read, and a collected one a declared type.
  const needsType =
    /^(cursor|changeStream)$/.test(variable.type) ||
    (statement.kind !== 'invoke' && variable.type === 'documents');
  if (needsType && !isReturned) return undefined;
  const isPlain =
    statement.kind === 'invoke' &&
    !isAsync(statement.routine) &&
    /^(value|set|append|invoke|forEach)$/.test(next.kind);
  const isWholeValue = next.kind === 'value' && next.value.kind === 'variable';
  if (!isPlain && !isWholeValue && !/^(return|assign|if)$/.test(next.kind)) return undefined;
  unwrapFor(statement, context);
  const [result, mark] =
    statement.kind === 'invoke' ? invocation(statement, context) : resultLinks(statement, context);
  const failure = statement.kind === 'invoke' ? failureOf(statement.routine) : 'driver';
  if (mark) inlinedResults.set(variable, { result, failure });
  if (variable.type !== 'count') return pair(result, mark);
  inlinedCounts.set(variable, pair(result, mark));
  return cast(pair(result, mark), 'i64');
}

export const flow: FlowGenerator = {
  statements: unwrappingFirst(statements),
  operators,
  isTyped: true,
  functionName: (name) => (name === 'main' ? 'run' : name),
  operand,
  // `doc!` takes a leading bracket or brace for its own syntax.
  stored: (node, context) => {
    const doc = convertible(node, context);
    return /^[[{]/.test(textOf(doc)) ? call(code`${BSON}::from`, doc) : doc;
  },
  expressionOf,
};
