// What one statement's code depends on elsewhere in the script.
import { allStatements } from '../../../ir/blocks';
import type { Target } from '../../../ir/calls';
import { valuesIn } from '../../../ir/statements';
import type { Statement } from '../../../ir/statements';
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
