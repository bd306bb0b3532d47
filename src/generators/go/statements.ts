import { resultOf } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { assignChecked, checked, returnIf } from './errors';
import { bson, from, mongo } from './imports';
import { call } from './literals';
import { parser } from './parsing';
import { printer, printResult, readParameter } from './program';

/** Go refuses a variable that nothing uses. */
function declaring(variable: Variable, declaration: Doc, context: Context): Doc {
  const isUsed = context.usesOf(variable) > 0 || variable.origin === 'generated';
  return isUsed ? declaration : lines([declaration, `_ = ${context.name(variable)}`]);
}

function collect(variable: Variable, cursor: string, context: Context): Doc {
  const name = context.name(variable);
  // A nil slice would be sent as null.
  const declaration = context.usesOf(variable)
    ? code`${name} := []${bson('D{}')}`
    : code`var ${name} []${bson('D')}`;
  return lines([declaration, checked(`${cursor}.All(ctx, &${name})`)]);
}

/** Whether a result is used for more than the printing that follows a call which the input left unnamed. */
function isLookedInto(result: Variable, context: Context): boolean {
  const { next } = context;
  const isShown = result.origin === 'generated' && next?.kind === 'printResult' && next.result === result;
  return context.usesOf(result) > (isShown ? 1 : 0);
}

function document(result: Doc, variable: Variable | undefined, isOptional: boolean, context: Context): Doc {
  const single = isOptional ? context.fresh('found') : undefined;
  const name = variable && context.name(variable);
  const outcome = code`${single ?? result}.${name ? `Decode(&${name})` : 'Err()'}`;
  const isMissing = from('errors', code`Is(err, ${mongo('ErrNoDocuments')})`);
  // Only a raw document can look up its fields.
  const type = variable && isLookedInto(variable, context) ? 'Raw' : 'D';
  return lines([
    single && code`${single} := ${result}`,
    name && code`var ${name} ${bson(type)}`,
    single ? returnIf(code`err := ${outcome}; err != nil && !${isMissing}`) : checked(outcome),
  ]);
}

function callStatement(statement: StatementOf<'call'>, context: Context): Doc {
  const { variable } = statement;
  const result = emitCall(statement.call, context);
  const shape = resultOf(statement.call);
  if (shape === 'none') return checked(result);
  if (shape === 'reply' || shape === 'optionalDocument')
    return document(result, variable, shape === 'optionalDocument', context);
  if (!variable)
    return shape === 'values'
      ? checked(code`${result}.Err()`)
      : returnIf(code`_, err := ${result}; err != nil`);

  const name = context.name(variable);
  if (statement.collect) {
    const cursor = context.fresh('cursor');
    return lines([assignChecked(cursor, result), collect(variable, cursor, context)]);
  }
  if (shape === 'values')
    return lines([code`var ${name} ${bson('A')}`, checked(code`${result}.Decode(&${name})`)]);
  const assignment = assignChecked(name, result);
  if (shape === 'cursor' || shape === 'changeStream') return lines([assignment, `defer ${name}.Close(ctx)`]);
  const isAsked = variable.origin === 'generated' && !context.usesOf(variable);
  return isAsked
    ? lines([assignment, printResult(variable, context)])
    : declaring(variable, assignment, context);
}

function valueStatement({ variable, value }: StatementOf<'value'>, context: Context): Doc {
  const name = context.name(variable);
  if (value.kind === 'null') return `var ${name} any`;
  const parse = parser(value, context);
  return parse ? assignChecked(name, parse) : code`${name} := ${context.standalone(value, variable.type)}`;
}

export const statements: StatementEmitters = {
  value: (statement, context) => declaring(statement.variable, valueStatement(statement, context), context),
  target: ({ variable, target }, context) =>
    declaring(variable, code`${context.name(variable)} := ${context.target(target)}`, context),
  call: callStatement,
  collect: ({ variable, cursor }, context) => collect(variable, context.name(cursor), context),
  printValue: ({ value }, context) => call(printer(context), [context.standalone(value)]),
  printResult: ({ result }, context) => printResult(result, context),
  parameter: ({ variable }, context) =>
    code`${context.name(variable)} := ${readParameter(variable, context)}`,
};
