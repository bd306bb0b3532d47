// A list of bulk writes that is filled at run time. Each of the driver's models names its collection.
import { allStatements, boundBy, declaredBy } from '../../ir/blocks';
import type { Collection, Target } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { StatementOf } from '../../ir/statements';
import { someValue } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { call, textOf } from './literals';
import { writeModel } from './models';
import { outermostScript, scopesOf } from './scopes';

export function addWrite(statement: StatementOf<'addWrite'>, context: Context): Doc {
  const { variable, request } = statement;
  const { depths } = scopesOf(context);
  const all = allStatements(outermostScript(context));
  const own = new Set(all.flatMap((each) => [declaredBy(each), ...boundBy(each)]));
  const isKnown = (each: Variable): boolean => depths.has(each) || !own.has(each);
  const fail = (): never =>
    refuse(
      'application-logic',
      'Rust gives each write its collection, so this list must go to one bulkWrite in the same function, whose collection is known here',
      statement,
    );
  const isUnknown = (value: Value): boolean =>
    value.kind === 'variable'
      ? !isKnown(value.variable) || Boolean(value.variable.isAssigned)
      : 'variable' in value && !isKnown(value.variable);
  /** The target without the variables that are declared only later. */
  const known = <T extends Target>(target: T): T => {
    if (target.kind === 'client' || (target.variable && isKnown(target.variable))) return target;
    if (!target.name || isUnknown(target.name) || someValue(target.name, isUnknown)) fail();
    const holder = target.kind === 'collection' && { database: known(target.database) };
    return { ...target, ...holder, variable: undefined };
  };
  const targets = all.flatMap((each) =>
    each.kind === 'call' && each.call.writes === variable
      ? [context.target(known(each.call.target as Collection))]
      : [],
  );
  if (new Set(targets.map(textOf)).size !== 1) fail();
  return code`${call(`${context.name(variable)}.push`, writeModel(request, targets[0]!, context))};`;
}
