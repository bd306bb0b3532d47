import { indexesOf, resultOf, writesOutput } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import { createdNames } from '../conventions/indexes';
import { enclosed } from '../expressions';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { call } from './literals';
import { typed } from './operands';
import { printer, printResult, readParameter } from './program';

const assign: Declare = (variable, value, context) => code`${context.name(variable)} = ${value}`;

export const collected = (cursor: string): Doc => `${cursor}.to_a`;

/** What a call gives its variable. The driver answers the creation of an index without the index's name. */
export function resultOfCall(
  { call: node, collect }: StatementOf<'call'>,
  context: Context,
): Doc | undefined {
  if (indexesOf(node).length) return undefined;
  // An aggregation is sent each time that it is read, and not until then.
  const isRead = collect || (resultOf(node) === 'cursor' && writesOutput(node));
  const last = node.operation === 'runCommand' ? '.first' : isRead ? '.to_a' : '';
  return emitCall(node, node.operation === 'listCollections' ? '' : last, context);
}

export const statements: StatementEmitters = {
  ...declarations(assign, {
    value: ({ variable, value }, context) =>
      variable.value ? context.standalone(value) : enclosed(typed(value, variable.type, context), 0),
    collected,
    parameter: readParameter,
  }),
  call: (statement, context) => {
    const { call: node, variable } = statement;
    const result = variable && resultOfCall(statement, context);
    if (result) return assign(variable, result, context);
    if (variable) context.cleanUp(assign(variable, context.value(createdNames(node)), context));
    return emitCall(node, '', context);
  },
  printValue: ({ value }, context) => call(printer(context), [context.value(value)]),
  printResult,
};
