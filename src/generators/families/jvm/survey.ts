// What one statement's code depends on elsewhere in the script.
import { allStatements } from '../../../ir/blocks';
import type { Target } from '../../../ir/calls';
import type { Block } from '../../../ir/flow';
import { eachVariableIn, valuesIn } from '../../../ir/statements';
import type { Statement } from '../../../ir/statements';
import { partsOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { upsertsTrueId } from './ids';

/** Makes a function that gives each emit a state of its own. */
export function perEmit<T>(create: (context: Context) => T): (context: Context) => T {
  const states = new WeakMap<Context, T>();
  return (context) => {
    if (!states.has(context)) states.set(context, create(context));
    return states.get(context)!;
  };
}

/** The whole script. It must first be asked for outside every block. */
export const topLevel = perEmit((context) => context.script);

/** Every statement of the script, at any depth. */
export const everyStatement = perEmit((context) => allStatements(topLevel(context)));

function namesIn(target: Target): Value[] {
  if (target.kind === 'client' || target.variable) return [];
  const outer = target.kind === 'collection' ? namesIn(target.database) : [];
  return target.name ? [...outer, target.name] : outer;
}

/** The values that stand directly in a statement, the names of its database and its collection too. */
export function operandsOf(statement: Statement): readonly Value[] {
  if (statement.kind === 'target') return namesIn(statement.target);
  return [...(statement.kind === 'call' ? namesIn(statement.call.target) : []), ...valuesIn(statement)];
}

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

/** Whether a loop or a function may read a change stream, whose events must then be plain documents. */
export const readsEvents = perEmit(
  (context) =>
    context.program || everyStatement(context).some(({ kind }) => kind === 'forEach' || kind === 'function'),
);

export const printsText = (context: Context): boolean =>
  everyStatement(context).some((statement) => statement.kind === 'printText' && !statement.isError);

/** For each variable, the paths to the lists inside it that something is added to. */
export const growingPaths = perEmit((context) => {
  const paths = new Map<Variable, (readonly Value[])[]>();
  for (const statement of everyStatement(context)) {
    if (statement.kind === 'append' && statement.path.length)
      paths.set(statement.variable, [...(paths.get(statement.variable) ?? []), statement.path]);
  }
  return paths;
});
