import { allStatements } from '../ir/blocks';
import type { Request } from '../ir/calls';
import { OPERATIONS } from '../ir/operations';
import { countUses } from '../ir/uses';
import type { Statement } from '../ir/statements';
import type { Entry, Value } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { Variable } from '../ir/variables';
import { isA, isList, isOperator } from './idiom';
import type { Fits } from './idiom';
import { stageOf } from './stages';
import { UPDATE_OPERATOR } from './updates';

/** The part that a value plays, which decides what its operators mean and which builders may say it. */
export type BuilderRole = 'filter' | 'update' | 'projection' | 'sort' | 'keys' | 'pipeline' | 'stage';

/** The server stores a view's pipeline and shows it again, so it must arrive as it was written. */
export function argumentRole(
  { operation, arguments: args }: Request,
  index: number,
): BuilderRole | undefined {
  if (operation === 'createView') return undefined;
  const { role } = OPERATIONS[operation].parameters[index]!;
  if (role === 'update') return isList(args[index]!) ? 'pipeline' : role;
  return role === 'filter' || role === 'keys' || role === 'pipeline' ? role : undefined;
}

/** A validator and a partial index's filter are stored too, so they have no role here. */
export function optionRole(name: string): BuilderRole | undefined {
  return name === 'projection' || name === 'sort' ? name : undefined;
}

/** Visits the request's arguments and options. */
export function eachRole(
  request: Request,
  visit: (value: Value, role: BuilderRole | undefined) => void,
): void {
  request.arguments.forEach((value, index) => visit(value, argumentRole(request, index)));
  for (const { name, value } of request.options) visit(value, optionRole(name));
}

const isFieldPath = (value: Value): boolean => value.kind === 'string' && isOperator(value.value);

/** Whether this can only be a query operator. An aggregation expression of the same name takes an array of operands. */
function isQueryOperator({ key, value }: Entry): boolean {
  if (/^\$(eq|ne|gte?|lte?)$/.test(key)) return !isA(value, 'array', 'pipeline');
  if (key === '$size') return value.kind === 'int32';
  if (key === '$not')
    return value.kind === 'regex' || (value.kind === 'document' && value.entries.some(isQueryOperator));
  if (key !== '$in') return /^\$(nin|all|exists|regex|geoWithin|geoIntersects|near|nearSphere)$/.test(key);
  if (value.kind !== 'array' || value.elements.length !== 2) return true;
  const list = value.elements[1]!;
  return !isFieldPath(list) && !isA(list, 'array', 'document', 'any');
}

function isSurelyFilter(value: Value): boolean {
  if (value.kind !== 'document') return false;
  return value.entries.some(({ key, value: operand }) => {
    if (/^\$(nor|text|where|expr|jsonSchema)$/.test(key)) return true;
    if (key === '$and' || key === '$or')
      return (
        operand.kind === 'array' &&
        operand.elements.some((clause) => isSurelyFilter(clause) || namesField(clause))
      );
    return !isOperator(key) && operand.kind === 'document' && operand.entries.some(isQueryOperator);
  });
}

const namesField = (value: Value): boolean =>
  value.kind === 'document' && value.entries.some(({ key }) => !isOperator(key));

/** The role of a value that no call is given, where it can have only one. `{ a: 1 }` could be anything. */
export function evidentRole(value: Value, fits?: Fits): BuilderRole | undefined {
  if (value.kind === 'array') return typeOf(value) === 'pipeline' ? 'pipeline' : undefined;
  if (value.kind !== 'document' || !value.entries.length) return undefined;
  // A lone $set may be a stage instead, and then it is rendered the same.
  if (value.entries.every(({ key, value }) => UPDATE_OPERATOR.test(key) && isA(value, 'document')))
    return 'update';
  if (stageOf(value, fits).kind !== 'plain') return 'stage';
  return isSurelyFilter(value) ? 'filter' : undefined;
}

/** The declared variables that play one role wherever they are used, and so may be made by its builders. */
export function variableRoles(statements: readonly Statement[]): Map<Variable, BuilderRole> {
  const uses = countUses(statements);
  const played = new Map<Variable, (BuilderRole | undefined)[]>();
  const play = (value: Value, role: BuilderRole | undefined): void => {
    if (value.kind === 'variable') played.set(value.variable, [...(played.get(value.variable) ?? []), role]);
    if (value.kind === 'array' && role === 'pipeline')
      value.elements.forEach((stage) => play(stage, 'stage'));
  };
  const roles = new Map<Variable, BuilderRole>();
  for (const statement of allStatements(statements).reverse()) {
    if (statement.kind === 'call') {
      for (const request of [statement.call, ...statement.call.requests]) eachRole(request, play);
    }
    if (statement.kind !== 'value' || !statement.variable.value) continue;
    const { variable, value } = statement;
    const all = played.get(variable) ?? [];
    const agrees = all.length === uses.get(variable) && all.every((role) => role === all[0]);
    const isBare = variable.origin === 'generated' || !uses.has(variable);
    const role = agrees ? all[0] : isBare ? evidentRole(value) : undefined;
    if (!role || (value.kind !== 'document' && value.kind !== 'array')) continue;
    roles.set(variable, role);
    play(value, role);
  }
  return roles;
}
