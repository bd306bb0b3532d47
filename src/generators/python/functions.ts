import { reaches } from '../../ir/blocks';
import type { Routine, RoutineParameter } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { block, code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isStream } from '../conventions/streams';
import { wholeScript } from '../families/dynamic/outermost';
import type { Expression } from '../flow-generator';
import { asyncIf } from './clients';
import type { Client } from './clients';
import { assign, awaited, heldValue } from './statements';
import { suite } from './suites';
import { annotation } from './types';
import { ARGUMENTS, call } from './wrapping';

const WAITS = /^(call|collect|sleep|session|transaction|(start|commit|abort)Transaction)$/;

export function waits(statement: Statement): boolean {
  if (statement.kind === 'forEach') return isStream(heldType(statement.subject));
  return statement.kind === 'printResult' ? isStream(statement.result.type) : WAITS.test(statement.kind);
}

const isAsync = ({ body }: Routine, client: Client): boolean => client.isAsync && reaches(body, waits);

const typeFor = (type: VariableType, client: Client, context: Context): Doc | undefined =>
  client.classes[type] ?? annotation(type, context);

/** Python makes a default once for all calls, so a dict or a list is made in the body. */
const hasSharedDefault = ({ variable, fallback }: RoutineParameter): boolean =>
  /^(document|array|documents|strings|pipeline)$/.test(variable.type) &&
  (fallback?.kind === 'document' || fallback?.kind === 'array');

function parameter(each: RoutineParameter, client: Client, context: Context): Doc {
  const { variable, fallback } = each;
  const type = typeFor(variable.type, client, context);
  const name = type ? code`${context.name(variable)}: ${type}` : context.name(variable);
  if (hasSharedDefault(each)) return code`${name} | None = None`;
  return fallback ? code`${name}${type ? ' = ' : '='}${heldValue(fallback, variable.type, context)}` : name;
}

function defaultsOf({ parameters }: Routine, context: Context): Doc[] {
  return parameters
    .filter(hasSharedDefault)
    .map(({ variable, fallback }) =>
      block(`if ${context.name(variable)} is None:`, [assign(variable, context.value(fallback!), context)]),
    );
}

const definitions = new WeakSet<object>();

export function emitFunction(statement: StatementOf<'function'>, client: Client, context: Context): Doc {
  const { routine } = statement;
  const name = context.name(routine.variable);
  wholeScript(context);
  const definition = context.inFunction(routine, () => {
    const parameters = routine.parameters.map((each) => parameter(each, client, context));
    const head = code`${asyncIf(isAsync(routine, client))}def ${name}${list(ARGUMENTS, parameters)}`;
    const result = routine.returns === 'none' ? 'None' : typeFor(routine.returns, client, context);
    return block(result ? code`${head} -> ${result}:` : code`${head}:`, [
      ...defaultsOf(routine, context),
      ...suite(routine.body, context),
    ]);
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
  client: Client,
  context: Context,
): Expression {
  const sent = call(
    context.name(routine.variable),
    args.map((each, index) => heldValue(each, routine.parameters[index]!.variable.type, context)),
  );
  return isAsync(routine, client) ? awaited(sent) : sent;
}
