import { reaches } from '../../ir/blocks';
import type { Routine, RoutineParameter } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { wholeScript } from '../families/dynamic/outermost';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { isStream } from './async-statements';
import { call } from './literals';
import { heldValue } from './statements';
import { suite } from './suites';
import { annotation } from './types';

const WAITS = /^(call|collect|sleep|session|transaction|(start|commit|abort)Transaction)$/;

function waits(statement: Statement): boolean {
  if (statement.kind === 'forEach') return isStream(heldType(statement.subject));
  return statement.kind === 'printResult' ? isStream(statement.result.type) : WAITS.test(statement.kind);
}

const isAsync = ({ body }: Routine, context: Context): boolean => context.isAsync && reaches(body, waits);

function parameter({ variable, fallback }: RoutineParameter, context: Context): Doc {
  const type = annotation(variable.type, context);
  const name = type ? code`${context.name(variable)}: ${type}` : context.name(variable);
  return fallback ? code`${name}${type ? ' = ' : '='}${heldValue(fallback, variable.type, context)}` : name;
}

const definitions = new WeakSet<object>();

export function emitFunction(statement: StatementOf<'function'>, context: Context): Doc {
  const { routine } = statement;
  const name = context.name(routine.variable);
  wholeScript(context);
  const definition = context.inFunction(routine, () => {
    const head = call(
      `${isAsync(routine, context) ? 'async ' : ''}def ${name}`,
      routine.parameters.map((each) => parameter(each, context)),
    );
    const result = routine.returns === 'none' ? 'None' : annotation(routine.returns, context);
    return block(result ? code`${head} -> ${result}:` : code`${head}:`, suite(routine.body, context));
  });
  if (context.program) {
    context.define(name, context.withOwnComments(statement, definition));
    return '';
  }
  definitions.add(definition as object);
  return definition;
}

function isDefinition(doc: Doc | undefined): boolean {
  return typeof doc === 'object' && (doc.kind === 'commented' ? isDefinition(doc.doc) : definitions.has(doc));
}

/** PEP 8 wants two blank lines around a function. */
export const withFunctionsApart = (body: readonly Doc[]): Doc[] =>
  body.flatMap((doc, index) =>
    doc === '' && (isDefinition(body[index - 1]) || isDefinition(body[index + 1])) ? ['', ''] : [doc],
  );

export function invocation(
  { routine, arguments: args }: StatementOf<'invoke'>,
  context: Context,
): Expression {
  const sent = call(
    context.name(routine.variable),
    args.map((each, index) => heldValue(each, routine.parameters[index]!.variable.type, context)),
  );
  return isAsync(routine, context) ? ranked(RANK.prefix, code`await ${sent}`) : sent;
}
