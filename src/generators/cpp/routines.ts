import { allStatements, declaredBy } from '../../ir/blocks';
import type { Target } from '../../ir/calls';
import type { Block, Routine, RoutineParameter } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { braces, isUsedIn } from '../families/c/control';
import { aside, lands, leaving, stepsOf } from '../families/c/frames';
import { including } from '../families/c/includes';
import { call } from '../families/c/literals';
import { returnKept } from './errors';
import { lent, owned } from './ownership';
import { newScope, scopeOf, withScope } from './scope';
import { hasView, lentType, ownedType } from './types';
import { attributeOf, taken } from './variables';

const isOfClient = (target: Target): boolean =>
  target.kind === 'client' ||
  (!target.variable && (target.kind === 'database' || isOfClient(target.database)));

const usesClient = (statement: Statement): boolean =>
  statement.kind === 'session' ||
  (statement.kind === 'target' && isOfClient(statement.target)) ||
  (statement.kind === 'call' && isOfClient(statement.call.target));

const returnsPastCleanUp = (body: Block): boolean =>
  allStatements(body).some(
    (each) =>
      each.kind === 'try' &&
      each.cleanUp.length > 0 &&
      allStatements([each]).some(({ kind }) => kind === 'return'),
  );

/** How many of a function's parameters each call must give. A default that needs statements is given by the call. */
const required = new WeakMap<Routine, number>();

function parametersOf(routine: Routine, context: Context): Doc[] {
  const { parameters, body } = routine;
  const defaultOf = ({ variable, fallback }: RoutineParameter): Doc | undefined => {
    const written = fallback && aside(() => lent(fallback, variable.type, context), context);
    return written?.setUps.length ? undefined : written?.result;
  };
  const defaults = parameters.map(defaultOf);
  const first = defaults.lastIndexOf(undefined) + 1;
  required.set(routine, first);
  return parameters.map(({ variable }, index) => {
    const isUsed =
      isUsedIn(body, variable) || (variable.type === 'client' && allStatements(body).some(usesClient));
    const declared = code`${isUsed ? '' : '[[maybe_unused]] '}${lentType(variable.type)} ${context.name(variable)}`;
    return index < first ? declared : code`${declared} = ${defaults[index]!}`;
  });
}

export function routineOf(routine: Routine, context: Context): Doc {
  const { body, returns } = routine;
  context.reserveNames(body.flatMap((statement) => declaredBy(statement) ?? []));
  const result = returns !== 'none' && returnsPastCleanUp(body) ? context.fresh('result') : undefined;
  const scope = { ...newScope(), isCallee: true, returns, result };
  for (const { variable } of routine.parameters) if (hasView(variable.type)) scope.views.add(variable);
  const write = (): Doc => {
    const type = returns === 'none' ? 'void' : ownedType(returns);
    const signature = call(code`${type} ${context.name(routine.variable)}`, parametersOf(routine, context));
    const kept = result ? [including('optional', code`std::optional<${type}> ${result};`)] : [];
    return braces(code`${signature} {`, [...kept, ...stepsOf(body, context)], '}');
  };
  return withScope(scope, write, context);
}

export function invocationOf({ routine, arguments: given }: StatementOf<'invoke'>, context: Context): Doc {
  const passed = routine.parameters.slice(0, Math.max(given.length, required.get(routine)!));
  const args = passed.map(({ variable, fallback }, index) =>
    lent(given[index] ?? fallback!, variable.type, context),
  );
  return call(context.name(routine.variable), args);
}

export function invoke(statement: StatementOf<'invoke'>, context: Context): Doc {
  const { variable, routine } = statement;
  const result = invocationOf(statement, context);
  if (!variable || routine.returns === 'none') return code`${result};`;
  return code`${attributeOf(variable, context)}auto ${context.name(variable)} = ${result};`;
}

export function giveBack({ value }: StatementOf<'return'>, context: Context): Doc {
  const { returns, result } = scopeOf(context);
  const given = returns === 'none' ? undefined : value;
  if (!lands('return', context)) return given ? code`return ${owned(given, returns!, context)};` : 'return;';
  const kept = given && code`${call(`${result}.emplace`, [taken(given, returns!, context)])};`;
  return lines([kept, ...leaving('return', context, () => returnKept(context))]);
}
