import { resultOf } from '../../../ir/calls';
import type { StatementOf } from '../../../ir/statements';
import type { Variable } from '../../../ir/variables';
import { code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { enclosed } from '../../expressions';
import { aboutScript } from '../../families/dynamic/outermost';
import { assignment, awaited } from '../../families/ecmascript/flow/syntax';
import { keywordFor } from '../../families/ecmascript/flow/variables';
import { show } from '../../families/ecmascript/printing';
import type { Expression } from '../../flow-generator';
import type { StatementEmitters } from '../../generator';
import { emitCall } from '../calls';
import { NODE } from '../program';
import { resultOfStatement, statements as driver } from '../statements';
import { modelCall } from './calls';
import type { Handle } from './handles';
import { modelOf } from './routing';
import { byDriver, declaration } from './targets';

export function result(statement: StatementOf<'call' | 'collect'>, context: Context): Expression {
  if (statement.kind === 'collect') return resultOfStatement(statement, context);
  const isLazy = !statement.collect && /^(cursor|changeStream)$/.test(resultOf(statement.call));
  const sent = modelOf(statement.call)
    ? modelCall(statement, isLazy, context)
    : byDriver(statement, context, (plain) => emitCall(plain.call, Boolean(plain.collect), context));
  return isLazy ? sent : awaited(sent);
}

/** A function may use a result whose call stands below it. */
const createdByModels = aboutScript(
  (all) => new Set(all.flatMap((each) => (each.kind === 'call' && modelOf(each.call) ? each.variable : []))),
);

/** The id that an insert has made. A model gives the document itself. */
export const insertedId = (variable: Variable, context: Context): Doc =>
  `${context.name(variable)}.${createdByModels(context).has(variable) ? '_id' : 'insertedId'}`;

export const statements: StatementEmitters = {
  ...driver,
  // A program declares its global models above everything else.
  target: (statement, context) =>
    context.program && (statement.variable as Handle).isGlobal ? '' : declaration(statement, context),
  call: (statement, context) => {
    if (!modelOf(statement.call)) return byDriver(statement, context, (plain) => driver.call(plain, context));
    const { variable } = statement;
    const value = enclosed(result(statement, context), 0);
    return variable
      ? assignment(`${keywordFor(variable)} ${context.name(variable)} =`, value)
      : code`${value};`;
  },
  printResult: (statement, context) =>
    context.program && statement.result.type === 'insertOneResult'
      ? code`${show(NODE, context)}({ insertedId: ${insertedId(statement.result, context)} });`
      : driver.printResult(statement, context),
};
