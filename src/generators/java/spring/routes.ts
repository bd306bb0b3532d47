// Which calls the template can send exactly, and which variables can therefore be made by its builders.
import { argumentRole, evidentRole } from '../../../idioms';
import type { Call, Request } from '../../../ir/calls';
import type { Statement } from '../../../ir/statements';
import { countUses } from '../../../ir/uses';
import { childrenOf, fieldOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { everyStatement, perEmit, topLevel } from '../../families/jvm/survey';
import { growing } from './growing';
import { mappingOf } from './mapping';
import { isSort } from './sorts';
import { fitsTemplate, sharedClassesOf } from './template-limits';

export type Role = 'filter' | 'query' | 'update' | 'sort' | 'pipeline' | 'stage';

/** Whether a literal can be the builder of that role. What a stage other than `$match` says depends on those before it. */
export function canPlay(value: Value, role: string | undefined, context: Context): role is Role {
  if (role === 'pipeline') return value.kind === 'array' && value.elements.length > 0;
  if (value.kind !== 'document') return false;
  const [first, second] = value.entries;
  if (role === 'stage') return first?.key === '$match' && !first.comments && !second;
  if (role === 'sort') return isSort(value);
  return (role === 'filter' || role === 'update') && !mappingOf(value, role, context).isBlocked;
}

/** The variables whose every use is in one role, in one of these calls. */
function playersIn(calls: ReadonlySet<Call>, context: Context): Map<Variable, Role> {
  const uses = countUses(topLevel(context));
  const played = new Map<Variable, (string | undefined)[]>();
  const play = (value: Value | undefined, role: string | undefined): void => {
    if (value?.kind === 'variable') played.set(value.variable, [...(played.get(value.variable) ?? []), role]);
    if (role === 'pipeline' && value?.kind === 'array')
      for (const stage of childrenOf(value)) play(stage, 'stage');
    if (role === 'stage' && value?.kind === 'document' && value.entries.length === 1)
      play(fieldOf(value, '$match'), 'filter');
  };
  /** How often each is the filter of a call, which is where a Query can stand. */
  const filtered = new Map<Variable, number>();
  const playIn = (request: Request): void => {
    // filterArray would change an Update that others use, and a pipeline that updates has a class of its own.
    const isOwn = request.options.some(({ name }) => name === 'arrayFilters');
    request.arguments.forEach((value, index) => {
      const role = argumentRole(request, index);
      if (role === 'filter' && value.kind === 'variable')
        filtered.set(value.variable, (filtered.get(value.variable) ?? 0) + 1);
      if (role === 'filter' || request.operation === 'aggregate' || (role === 'update' && !isOwn))
        play(value, role);
    });
    for (const { name, value } of request.options) if (name === 'sort') play(value, name);
  };
  const roles = new Map<Variable, Role>();
  const seen = new Set<Variable>();
  for (const statement of everyStatement(context).toReversed()) {
    if (statement.kind === 'call' && calls.has(statement.call))
      [statement.call, ...statement.call.requests].forEach(playIn);
    if (statement.kind !== 'value') continue;
    const { variable, value } = statement;
    const all = played.get(variable) ?? [];
    const grown = growing(context).get(variable);
    const isQuery =
      grown && all.length + grown.additions === uses.get(variable) && filtered.get(variable) === all.length;
    if (isQuery && canPlay(grown.whole, 'filter', context)) roles.set(variable, 'query');
    if (!variable.value) continue;
    const agrees = all.length === uses.get(variable) && all.every((role) => role === all[0]);
    const role = agrees ? all[0] : uses.has(variable) ? undefined : evidentRole(value);
    // A function repeats the declarations that it needs, and all must be written alike.
    if ((!seen.has(variable) || roles.has(variable)) && canPlay(value, role, context)) {
      roles.set(variable, role);
      play(value, role);
    }
    seen.add(variable);
  }
  return roles;
}

const requestsOf = (statement: Statement): readonly Request[] =>
  statement.kind === 'call'
    ? [statement.call, ...statement.call.requests]
    : statement.kind === 'addWrite'
      ? [statement.request]
      : [];

/** A call that goes to the driver needs its variables as documents, and that may send another call there too. */
const routes = perEmit((context) => {
  const statements = everyStatement(context);
  let roles: Map<Variable, Role> | undefined;
  let calls = statements.flatMap((statement) => (statement.kind === 'call' ? [statement] : []));
  const opened = (value: Value): Value =>
    value.kind === 'variable' && (!roles || roles.has(value.variable))
      ? (value.variable.value ?? growing(context).get(value.variable)?.whole ?? value)
      : value;
  for (let count = -1; count !== calls.length;) {
    count = roles ? calls.length : -1;
    const fitting = new Set<Statement>(calls.filter((statement) => fitsTemplate(statement, opened, context)));
    const drivers = new Set(
      statements.flatMap((each) => (fitting.has(each) ? [] : requestsOf(each))).flatMap(sharedClassesOf),
    );
    calls = calls.filter(
      (each) =>
        fitting.has(each) &&
        !requestsOf(each)
          .flatMap(sharedClassesOf)
          .some((name) => drivers.has(name)),
    );
    roles = playersIn(new Set(calls.map(({ call }) => call)), context);
  }
  return { calls: new Set(calls.map(({ call }) => call)), roles: roles! };
});

export const usesTemplate = (call: Call, context: Context): boolean => routes(context).calls.has(call);

export const roleOf = (variable: Variable, context: Context): Role | undefined =>
  routes(context).roles.get(variable);

/** Whether the value is a variable that holds a builder. */
export const isBuilt = (value: Value, context: Context): boolean =>
  value.kind === 'variable' && roleOf(value.variable, context) !== undefined;
