import { resultOf } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isStream } from '../conventions/streams';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { keptResult, markUsed, valueStatement } from './declarations';
import { decoded, decodedType, sought, tolerant } from './decoding';
import { assignChecked, assignWithError, checkedOutcome, closeLater, FAILED, runChecked } from './errors';
import type { Outcome } from './errors';
import { bson } from './imports';
import { call } from './literals';
import { noteOrigin } from './origins';
import { printer, printResult, readParameter } from './program';
import { scopeOf } from './scope';
import { usageOf } from './usage';

/** A cursor that the function returns is its caller's to close. */
export function closingOf(cursor: Variable, context: Context): Doc[] {
  if (usageOf(scopeOf(context).body).returned.has(cursor)) return [];
  return closeLater(`${context.name(cursor)}.Close(ctx)`, context);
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

/** A call that does not collect its cursor. */
export function callOutcome(statement: StatementOf<'call'>, context: Context): Outcome {
  const result = emitCall(statement.call, context);
  const shape = resultOf(statement.call);
  const variable = keptResult(statement, context);
  const name = variable && context.name(variable);
  const inHead = (head: Doc, ...before: Doc[]): Outcome => ({ before, head, failed: FAILED });
  if (shape === 'none') return inHead(code`err := ${result}`);
  if (shape === 'reply') return decoded(result, variable, context);
  if (shape === 'optionalDocument') return tolerant(decoded(result, variable, context), name);
  if (!name) return inHead(shape === 'values' ? code`err := ${result}.Err()` : code`_, err := ${result}`);
  if (shape === 'values') {
    noteOrigin(variable, 'server', context);
    return inHead(code`err := ${result}.Decode(&${name})`, code`var ${name} ${bson('A')}`);
  }
  const after = (): Doc[] => (isStream(shape) ? closingOf(variable, context) : markUsed(variable, context));
  return { before: [assignWithError(name, result, context)], failed: FAILED, after };
}

function callStatement(statement: StatementOf<'call'>, context: Context): Doc {
  const { call, variable } = statement;
  if (resultOf(call) === 'optionalDocument')
    return sought(emitCall(call, context), keptResult(statement, context), context);
  if (!statement.collect || !variable || !isStream(resultOf(call)))
    return checkedOutcome(callOutcome(statement, context), ['driver'], context);
  const result = emitCall(call, context);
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
