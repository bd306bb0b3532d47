import { resultOf } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import type { Variable, VariableType } from '../../ir/variables';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { markUsed, valueStatement } from './declarations';
import { assignChecked, assignWithError, checkedOutcome, closeLater, runChecked } from './errors';
import type { Outcome } from './errors';
import { bson, from, mongo } from './imports';
import { call } from './literals';
import { noteOrigin } from './origins';
import { printer, printResult, readParameter } from './program';
import { scopeOf } from './scope';
import { MAP } from './types';
import { isOnlyLookedInto, usageOf } from './usage';

const FAILED = 'err != nil';

export const isStream = (type: VariableType): boolean => type === 'cursor' || type === 'changeStream';

/** A cursor that the function returns is its caller's to close. */
export function closingOf(cursor: Variable, context: Context): Doc[] {
  if (usageOf(scopeOf(context).body).returned.has(cursor)) return [];
  return closeLater(`${context.name(cursor)}.Close(ctx)`, context);
}

/** The Go type that a document from the server is decoded as. */
function decodedType(variable: Variable, prefix: '' | '[]', context: Context): Doc {
  noteOrigin(variable, 'server', context);
  const isMap = isOnlyLookedInto(variable, context.script);
  if (isMap) scopeOf(context).goTypes.set(variable, prefix + MAP);
  return code`${prefix}${bson(isMap ? 'M' : 'D')}`;
}

function collect(variable: Variable, cursor: string, context: Context): Doc {
  const name = context.name(variable);
  const type = decodedType(variable, '[]', context);
  // A nil slice would be sent as null.
  const declaration = usageOf(context.script).whole.has(variable)
    ? code`${name} := ${type}{}`
    : code`var ${name} ${type}`;
  return lines([declaration, runChecked(`${cursor}.All(ctx, &${name})`, 'driver', context)]);
}

function document(
  result: Doc,
  variable: Variable | undefined,
  isOptional: boolean,
  context: Context,
): Outcome {
  const single = isOptional ? context.fresh('found') : undefined;
  const name = variable && context.name(variable);
  return {
    before: [
      ...(single ? [code`${single} := ${result}`] : []),
      ...(name ? [code`var ${name} ${decodedType(variable, '', context)}`] : []),
    ],
    head: code`err := ${single ?? result}.${name ? `Decode(&${name})` : 'Err()'}`,
    failed: single
      ? code`${FAILED} && !${from('errors', code`Is(err, ${mongo('ErrNoDocuments')})`)}`
      : FAILED,
  };
}

/** A call that does not collect its cursor. */
export function callOutcome({ call, variable }: StatementOf<'call'>, context: Context): Outcome {
  const result = emitCall(call, context);
  const shape = resultOf(call);
  const inHead = (head: Doc, ...before: Doc[]): Outcome => ({ before, head, failed: FAILED });
  if (shape === 'none') return inHead(code`err := ${result}`);
  if (shape === 'reply' || shape === 'optionalDocument')
    return document(result, variable, shape === 'optionalDocument', context);
  if (!variable) return inHead(shape === 'values' ? code`err := ${result}.Err()` : code`_, err := ${result}`);

  const name = context.name(variable);
  if (shape === 'values') {
    noteOrigin(variable, 'server', context);
    return inHead(code`err := ${result}.Decode(&${name})`, code`var ${name} ${bson('A')}`);
  }
  const after = (): Doc[] => {
    if (isStream(shape)) return closingOf(variable, context);
    const isAsked = variable.origin === 'generated' && !context.usesOf(variable);
    return isAsked ? [printResult(variable, context)] : markUsed(variable, context);
  };
  return { before: [assignWithError(name, result, context)], failed: FAILED, after };
}

function callStatement(statement: StatementOf<'call'>, context: Context): Doc {
  const { variable } = statement;
  if (!statement.collect || !variable || !isStream(resultOf(statement.call)))
    return checkedOutcome(callOutcome(statement, context), ['driver'], context);
  const result = emitCall(statement.call, context);
  const cursor = context.fresh('cursor');
  return lines([assignChecked(cursor, result, 'driver', context), collect(variable, cursor, context)]);
}

export const statements: StatementEmitters = {
  value: valueStatement,
  target: ({ variable, target }, context) =>
    lines([code`${context.name(variable)} := ${context.target(target)}`, ...markUsed(variable, context)]),
  call: callStatement,
  collect: ({ variable, cursor }, context) => collect(variable, context.name(cursor), context),
  printValue: ({ value }, context) => call(printer(context), [context.standalone(value)]),
  printResult: ({ result }, context) => printResult(result, context),
  parameter: ({ variable }, context) =>
    code`${context.name(variable)} := ${readParameter(variable, context)}`,
};
