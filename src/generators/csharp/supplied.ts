// The application's own values, which may have any .NET type.
import { allStatements } from '../../ir/blocks';
import type { Routine } from '../../ir/flow';
import { eachVariableIn, valuesIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import { childrenOf, isFree, resolved, someValue } from '../../ir/values';
import type { Entry, Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { TO_BSON_VALUE } from '../../ir/written-functions';
import { verbatim } from '../../layout';
import type { Context } from '../context';

const DEFINITION = verbatim(TO_BSON_VALUE, [
  'System',
  'System.Collections',
  'System.Dynamic',
  'System.Linq',
  'MongoDB.Bson',
  'MongoDB.Bson.Serialization',
  'MongoDB.Bson.Serialization.Serializers',
]);

export const toBsonValue = (name: string, context: Context): string =>
  `${context.define('ToBsonValue', DEFINITION)}(${name})`;

/** Whether the code around a snippet declares this. */
export const isOutside = (value: Value, { program, routine }: Context): boolean =>
  !program && !routine && isFree(value);

/** Whether this is the application's own value, whose type nobody here knows. */
export function isUntyped(value: Value, context: Context): boolean {
  const source = resolved(value);
  return source.kind === 'variable' && source.variable.type === 'any' && isOutside(source, context);
}

const isClauseKey = (key: string): boolean => /^\$(and|n?or|not|match|elemMatch)$/.test(key);

/**
 * The values that the entry takes as filters. The application may hold a FilterDefinition for one, which must not be
 * serialized like its other objects: that gives an empty document, which matches everything.
 */
export function clausesOf({ key, value }: Entry): readonly Value[] {
  if (!isClauseKey(key)) return [];
  return value.kind === 'array' ? childrenOf(value) : [value];
}

export function standsInContainer(variable: Variable, statement: Statement): boolean {
  let isInside = false;
  for (const value of valuesIn(statement)) {
    if (value.kind === 'variable' || value.kind === 'computed') continue;
    eachVariableIn(value, (used) => (isInside ||= used === variable));
  }
  return isInside;
}

/** Whether a parameter is one that the application may give any value for, to be sent. */
export function takesAnyValue(parameter: Variable, { isPublic, body }: Routine, context: Context): boolean {
  if (context.program || !isPublic || parameter.type !== 'any') return false;
  const statements = allStatements(body);
  const isParameter = (value: Value): boolean => {
    const source = resolved(value);
    return source.kind === 'variable' && source.variable === parameter;
  };
  const hasAsClause = (value: Value): boolean =>
    value.kind === 'document' && value.entries.flatMap(clausesOf).some(isParameter);
  // What is put into a list, or under a key that is not in sight, may be a clause.
  const isSetAsField = (statement: Statement): boolean =>
    statement.kind === 'set' &&
    isParameter(statement.value) &&
    statement.path.every((key) => key.kind === 'string' && !isClauseKey(key.value));
  return (
    statements.some((statement) => standsInContainer(parameter, statement) || isSetAsField(statement)) &&
    !statements.flatMap((statement) => valuesIn(statement)).some((value) => someValue(value, hasAsClause))
  );
}
