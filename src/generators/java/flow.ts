import type { StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Context } from '../context';
import { elseIf } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { clauses, headed, linesOf } from '../families/jvm/forms';
import type { Clause } from '../families/jvm/forms';
import { expressionOf, methodName } from '../families/jvm/functions';
import { tryStatement } from '../families/jvm/handlers';
import { signed, unwidened } from '../families/jvm/numbers';
import { withFilledBranch } from '../families/jvm/operands';
import { refuseUnknownNumber } from '../families/jvm/slots';
import { invoke } from '../families/jvm/syntax';
import { RANK } from '../flow-generator';
import type { FlowEmitters, FlowGenerator } from '../flow-generator';
import { words } from '../names';
import { changes } from './containers';
import { functions } from './functions';
import { needsStatements } from './laziness';
import { syntax } from './literals';
import { loops } from './loops';
import { callSyntax } from './narrowing';
import { operators } from './operators';
import { joinedText } from './strings';
import { transactions } from './transactions';
import { assign, declareEmpty } from './variables';

/** The methods that every object has, which a static one cannot hide, and those that the code defines for itself. */
const TAKEN = words(
  'clone equals finalize getClass hashCode notify notifyAll toString wait intIfSmall intIfWhole',
);

function branches(statement: StatementOf<'if'>, keyword: string, context: Context): Clause[] {
  const { test, whenTrue, whenFalse } = statement;
  const condition =
    keyword === 'if' ? context.expression(test) : context.conditionally(() => context.expression(test));
  const first: Clause = [headed(keyword, condition), linesOf(whenTrue, context)];
  const next = elseIf(statement);
  if (next && !needsStatements(next.test, context)) return [first, ...branches(next, 'else if', context)];
  return whenFalse.length ? [first, ['else', linesOf(whenFalse, context)]] : [first];
}

const statements: FlowEmitters = {
  ...changes,
  ...loops,
  ...functions,
  ...transactions,
  declare: (statement, context) => {
    refuseUnknownNumber(statement.variable.type, statement, context);
    return declareEmpty(statement, context);
  },
  assign,
  if: (statement, context) => clauses(branches(withFilledBranch(statement), 'if', context)),
  try: (statement, context) =>
    tryStatement(
      statement,
      {
        head: (type, name) => code`catch (${type} ${name})`,
        instanceOf: 'instanceof',
        block: (body) => linesOf(body, context),
      },
      context,
    ),
  throw: ({ message }, context) =>
    pair(invoke(syntax, 'throw new IllegalStateException', [context.operand(message)]), ';'),
  rethrow: ({ error }, context) => `throw ${context.name(error)};`,
  printText: ({ parts, isError }, context) => {
    const stream = isError ? 'System.err' : context.program ? 'OUT' : 'System.out';
    const args = parts.length ? [enclosed(joinedText(parts, context, false), 0)] : [];
    return pair(invoke(syntax, `${stream}.println`, args), ';');
  },
  sleep: ({ milliseconds }, context) => {
    const time = unwidened(milliseconds);
    const isCut = heldType(time) === 'double';
    return code`Thread.sleep(${isCut ? code`(long) ${context.operand(time, RANK.prefix)}` : context.operand(time)});`;
  },
  exit: ({ status }) => `System.exit(${status});`,
};

export const flow: FlowGenerator = {
  statements,
  operators,
  isTyped: true,
  functionName: (name) => methodName(name, TAKEN),
  operand: signed,
  expressionOf: (statement, context) => expressionOf(statement, { ...callSyntax, context }),
};
