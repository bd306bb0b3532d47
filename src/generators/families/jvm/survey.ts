// What one statement's code depends on elsewhere in the script.
import { allStatements } from '../../../ir/blocks';
import type { Block } from '../../../ir/flow';
import { eachVariableIn, valuesIn } from '../../../ir/statements';
import type { Statement } from '../../../ir/statements';
import { childrenOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';

/** Makes a function that gives each emit a state of its own. */
export function perEmit<T>(create: (context: Context) => T): (context: Context) => T {
  const states = new WeakMap<Context, T>();
  return (context) => {
    if (!states.has(context)) states.set(context, create(context));
    return states.get(context)!;
  };
}

/** Every statement of the script, at any depth. It must first be asked for outside every block. */
export const everyStatement = perEmit((context) => allStatements(context.script));

function eachOperandOf(value: Value, visit: (operand: Value) => void): void {
  if (value.kind !== 'computed') return childrenOf(value).forEach((child) => eachOperandOf(child, visit));
  if (value.operator === 'length') eachOperandOf(value.operands[0]!, visit);
  else value.operands.forEach(visit);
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
  const add = (value: Value): void => eachVariableIn(value, (variable) => found.add(variable));
  const sources = new Map<Variable, Value[]>();
  for (const statement of everyStatement(context)) {
    for (const value of valuesIn(statement)) {
      if (statement.kind === 'printText') add(value);
      else eachOperandOf(value, add);
    }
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
