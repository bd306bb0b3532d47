// A literal that the input names in capitals is a constant beside the functions, and not a local variable in each.
import { eachVariableIn } from '../../../ir/statements';
import type { StatementOf } from '../../../ir/statements';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { words } from '../../names';
import { RELIED_ON } from './classes';
import { defineConstant, hasMembers } from './members';
import { everyStatement, operandsOf, perEmit } from './survey';

const OUR_NAMES = words(`${RELIED_ON} OUT`);
/** A constant of the JVM holds 64 KB. */
const MAX_TEXT = 20_000;

/** Whose each name is. Free variables and functions keep their spelling, so they have theirs already. */
const owners = perEmit((context) => {
  const found = new Map<string, Variable>();
  for (const statement of everyStatement(context)) {
    if (statement.kind === 'function') found.set(statement.routine.variable.name, statement.routine.variable);
    for (const value of operandsOf(statement))
      eachVariableIn(value, (variable) => variable.origin === 'free' && found.set(variable.name, variable));
  }
  return found;
});

const isLiteral = (value: Value): boolean =>
  value.kind === 'string' ? value.value.length < MAX_TEXT : /^(int32|int64|double|boolean)$/.test(value.kind);

/** Makes the statement's variable a constant, if it is one. A function repeats the statement, without its comments. */
export function definesConstant(
  statement: StatementOf<'value'>,
  declaration: (name: string, statement: StatementOf<'value'>, context: Context) => Doc,
  context: Context,
): boolean {
  const { variable, value } = statement;
  const { name } = variable;
  if (!/^[A-Z][A-Z\d_]+$/.test(name) || OUR_NAMES.has(name) || !hasMembers(context)) return false;
  if (!variable.value || variable.type !== value.kind || !isLiteral(value)) return false;
  const owner = owners(context).get(name);
  if (owner && owner !== variable) return false;
  owners(context).set(name, variable);
  context.alias(variable, name);
  if (!owner || statement.comments)
    defineConstant(name, context.withOwnComments(statement, declaration(name, statement, context)), context);
  return true;
}
