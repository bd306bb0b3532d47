import { string } from '../../ir/build';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, sequence, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound, elseIf } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { unwidened } from '../families/scripting/numbers';
import { opposite } from '../families/scripting/tests';
import { RANK } from '../flow-generator';
import type { FlowGenerator } from '../flow-generator';
import { bodyOf, clause, ended } from './blocks';
import { model } from './calls';
import { conditionLine, LOOSEST, testOf } from './conditions';
import { protectedBy } from './errors';
import { functionName, functionStatements, invocation } from './functions';
import { count, forEach, whileLoop } from './loops';
import { rightOperand, stored } from './numbers';
import { operand, typed } from './operands';
import { operators } from './operators';
import { collected, resultOfCall } from './statements';
import { interpolated } from './strings';
import { transactionStatements } from './transactions';

/** The widest statement that still reads well with its condition after it. */
const MODIFIED_WIDTH = 88;

function branches(statement: StatementOf<'if'>, context: Context): Doc[] {
  const next = elseIf(statement);
  if (!next) return statement.whenFalse.length ? [clause('else', bodyOf(statement.whenFalse, context))] : [];
  const test = context.conditionally(() => enclosed(testOf(next.test, context).yes, LOOSEST));
  return [clause(code`elsif ${test}`, bodyOf(next.whenTrue, context)), ...branches(next, context)];
}

function conditional(statement: StatementOf<'if'>, context: Context): Doc {
  const { whenTrue, whenFalse } = statement;
  const test = testOf(statement.test, context);
  if (whenTrue.length && whenFalse.length) {
    const first = clause(code`if ${enclosed(test.yes, LOOSEST)}`, bodyOf(whenTrue, context));
    return ended(first, ...branches(statement, context));
  }
  const head = conditionLine('if', 'unless', whenFalse.length ? opposite(test) : test);
  const block = whenFalse.length ? whenFalse : whenTrue;
  const body = bodyOf(block, context);
  const isShort = body.length === 1 && widthOf(body[0]!) + widthOf(head) < MODIFIED_WIDTH;
  return isShort && block[0]!.kind !== 'if' ? code`${body[0]!} ${head}` : ended(clause(head, body));
}

function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const name = context.name(variable);
  const compound = asCompound(statement);
  return compound
    ? code`${name} ${compound[0]}= ${enclosed(rightOperand(compound[1], context), 0)}`
    : code`${name} = ${enclosed(typed(value, variable.type, context), 0)}`;
}

const place = (variable: Variable, path: readonly Value[], context: Context): Doc =>
  sequence([context.name(variable), ...path.map((key) => code`[${context.operand(key)}]`)]);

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
    ...functionStatements,
    ...transactionStatements,
    // A variable that is first assigned inside a block would end with the block.
    declare: ({ variable }, context) => `${context.name(variable)} = nil`,
    assign,
    set: ({ variable, path, value }, context) =>
      code`${place(variable, path, context)} = ${context.value(value)}`,
    unset: ({ variable, path }, context) =>
      code`${place(variable, path.slice(0, -1), context)}.delete(${context.operand(path.at(-1)!)})`,
    append: ({ variable, path, value }, context) => {
      const isLoose = value.kind === 'computed' && value.operator !== 'convert';
      const item = isLoose ? context.operand(value, RANK.sum) : context.value(value);
      return code`${place(variable, path, context)} << ${item}`;
    },
    addWrite: ({ variable, request }, context) =>
      code`${context.name(variable)} << ${model(request, context)}`,
    if: conditional,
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
