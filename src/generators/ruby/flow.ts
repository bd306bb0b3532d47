import { string } from '../../ir/build';
import type { Block } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { code, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf } from '../conventions/conditions';
import { assuming, learnAfter } from '../families/scripting/facts';
import { unwidened } from '../families/scripting/numbers';
import { opposite } from '../families/scripting/tests';
import { RANK } from '../flow-generator';
import type { FlowGenerator } from '../flow-generator';
import { bodyOf, clause, ended } from './blocks';
import { changeStatements } from './changes';
import { conditionLine, headed, isNegation, testOf } from './conditions';
import { protectedBy } from './errors';
import { functionName, functionStatements, invocation } from './functions';
import { count, forEach, whileLoop } from './loops';
import { stored } from './numbers';
import { operand } from './operands';
import { operators } from './operators';
import { collected, resultOfCall } from './statements';
import { interpolated } from './strings';
import { transactionStatements } from './transactions';

/** The widest statement that still reads well with its condition after it. */
const MODIFIED_WIDTH = 88;

function branches(statement: StatementOf<'if'>, head: Doc, context: Context): Doc[] {
  const { test, whenTrue, whenFalse } = statement;
  const first = clause(head, branch(whenTrue, test, true, context));
  const next = elseIf(statement);
  if (!next)
    return whenFalse.length ? [first, clause('else', branch(whenFalse, test, false, context))] : [first];
  return assuming(test, false, context, () => {
    const condition = context.conditionally(() => testOf(next.test, context));
    return [first, ...branches(next, headed('elsif', condition, context), context)];
  });
}

const branch = (block: Block, test: Value, outcome: boolean, context: Context): Doc[] =>
  assuming(test, outcome, context, () => bodyOf(block, context));

function conditional(statement: StatementOf<'if'>, context: Context): Doc {
  const { whenTrue, whenFalse } = statement;
  const test = testOf(statement.test, context);
  if (whenTrue.length && whenFalse.length) {
    if (!isNegation(test) || elseIf(statement))
      return ended(...branches(statement, headed('if', test, context), context));
    return ended(
      clause(headed('if', opposite(test), context), branch(whenFalse, statement.test, false, context)),
      clause('else', branch(whenTrue, statement.test, true, context)),
    );
  }
  const head = conditionLine('if', 'unless', whenFalse.length ? opposite(test) : test, context);
  const block = whenFalse.length ? whenFalse : whenTrue;
  const body = branch(block, statement.test, !whenFalse.length, context);
  const isShort = body.length === 1 && widthOf(body[0]!) + widthOf(head) < MODIFIED_WIDTH;
  return isShort && block[0]!.kind !== 'if' ? code`${body[0]!} ${head}` : ended(clause(head, body));
}

function printText(statement: StatementOf<'printText'>, context: Context): Doc {
  const { parts, isError } = statement;
  const last = parts.at(-1);
  // puts adds no line break after one.
  const more = last?.kind === 'string' && last.value.endsWith('\n') ? [string('\n', statement)] : [];
  return code`${isError ? 'warn' : 'puts'} ${interpolated([...parts, ...more], context)}`;
}

function sleep({ milliseconds }: StatementOf<'sleep'>, context: Context): Doc {
  return milliseconds.kind === 'int32' || milliseconds.kind === 'double'
    ? `sleep(${milliseconds.value / 1000})`
    : code`sleep(${context.operand(unwidened(milliseconds), RANK.product)} / 1000.0)`;
}

export const flow: FlowGenerator = {
  isTyped: false,
  operators,
  operand,
  stored,
  functionName,
  expressionOf: (statement, context) => {
    if (statement.kind === 'invoke') return invocation(statement, context);
    return statement.kind === 'call'
      ? resultOfCall(statement, context)
      : collected(context.name(statement.cursor));
  },
  statements: {
    ...changeStatements,
    ...functionStatements,
    ...transactionStatements,
    if: (statement, context) => {
      const doc = conditional(statement, context);
      learnAfter(statement, context);
      return doc;
    },
    forEach,
    count,
    while: whileLoop,
    break: () => 'break',
    continue: () => 'next',
    try: (statement, context) => protectedBy('begin', statement, context),
    throw: ({ message }, context) => code`raise ${interpolated([message], context)}`,
    rethrow: () => 'raise',
    printText,
    sleep,
    exit: ({ status }) => `exit(${status})`,
  },
};
