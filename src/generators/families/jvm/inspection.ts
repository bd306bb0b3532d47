// Which of the ids and the distinct values that the driver wraps are looked at, and not just sent again.
import { allStatements } from '../../../ir/blocks';
import type { Block } from '../../../ir/flow';
import { eachVariableIn, valuesIn } from '../../../ir/statements';
import type { Statement } from '../../../ir/statements';
import { partsOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { upsertsTrueId } from './ids';
import { castOperands } from './narrowing';
import { everyStatement, operandsOf, perEmit } from './survey';

const upsertsOfTrueIds = perEmit((context) => {
  const results = new Set<Variable>();
  for (const statement of everyStatement(context)) {
    if (statement.kind !== 'call' || statement.variable?.type !== 'updateResult') continue;
    if (!statement.variable.isAssigned && upsertsTrueId(statement.call)) results.add(statement.variable);
  }
  return results;
});

/** The result that a test of an upserted id is about, where it only asks whether there was an upsert. */
export function testedUpsert(test: Value, context: Context): Value | undefined {
  const [id] = isOperator(test, 'isNull', 'isTruthy', 'isFilled') ? test.operands : [];
  const [result] = id && isOperator(id, 'upsertedId') ? id.operands : [];
  return result?.kind === 'variable' && upsertsOfTrueIds(context).has(result.variable) ? result : undefined;
}

/** The operators that hand a value on without looking into it. */
const BLIND = /^(insertedIds|upsertedId|at|concatLists|merge)$/;

/** Visits each value whose content an operator looks at. What `isShown` is looked at as a whole. */
function eachInspected(
  value: Value,
  isShown: boolean,
  visit: (value: Value) => void,
  context: Context,
): void {
  if (isShown && 'variable' in value) return visit(value);
  const operator = value.kind === 'computed' ? value.operator : undefined;
  if (operator === 'countOf' || testedUpsert(value, context)) return;
  const isCounted = operator === 'length' || operator === 'keys';
  partsOf(value).forEach((part, index) => {
    const isLookedAt = operator === 'choose' ? index === 0 : operator !== undefined && !BLIND.test(operator);
    eachInspected(part, !isCounted && (isShown || isLookedAt), visit, context);
  });
}

const returnedIn = (body: Block): readonly Value[] =>
  allStatements(body).flatMap((statement) => (statement.kind === 'return' ? valuesIn(statement) : []));

/** The variables that a statement gives a value, each with the values that it comes from. */
function movesOf(statement: Statement): [Variable, readonly Value[]][] {
  switch (statement.kind) {
    case 'value':
    case 'assign':
    case 'set':
    case 'append':
      return [[statement.variable, [statement.value]]];
    case 'forEach':
      return [[statement.item, [statement.subject]]];
    case 'invoke': {
      const { routine, variable } = statement;
      const passed = statement.arguments.map((argument, index): [Variable, Value[]] => [
        routine.parameters[index]!.variable,
        [argument],
      ]);
      return variable ? [...passed, [variable, returnedIn(routine.body)]] : passed;
    }
    default:
      return [];
  }
}

const inspected = perEmit((context) => {
  const found = new Set<Variable>();
  const note = (value: Value): void => eachVariableIn(value, (variable) => found.add(variable));
  const add = (value: Value): void => eachInspected(value, true, note, context);
  const sources = new Map<Variable, Value[]>();
  for (const statement of everyStatement(context)) {
    for (const value of operandsOf(statement))
      eachInspected(value, statement.kind === 'printText', note, context);
    for (const [variable, values] of movesOf(statement))
      (sources.get(variable) ?? sources.set(variable, []).get(variable)!).push(...values);
  }
  castOperands(context).forEach(add);
  // A set's iterator also visits what is added on the way.
  for (const variable of found) sources.get(variable)?.forEach(add);
  return found;
});

/**
 * Whether what the variable holds may reach an operator or printed text. A `BsonValue` is sent just as the plain
 * value is, so only one that is looked at has to be unwrapped.
 */
export const isInspected = (variable: Variable, context: Context): boolean =>
  inspected(context).has(variable);
