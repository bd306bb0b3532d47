// Where a value comes from, if that settles the Go types of what is inside it.
import { childrenOf, isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import type { Context } from '../context';
import { changesTo } from '../families/typed/knowledge';
import { pathOf } from '../families/typed/paths';
import { filteredBy } from '../families/typed/tests';
import { scopeOf } from './scope';
import type { Origin } from './scope';

const isPlainLiteral = (value: Value): boolean =>
  /^(document|array|string|boolean|null|int32|int64|double|objectId|newObjectId)$/.test(value.kind) &&
  childrenOf(value).every(isPlainLiteral);

/** A list of strings or of documents is no `bson.A`, wherever its items come from. */
export const originAsAny = (value: Value, context: Context): Origin | undefined =>
  value.kind === 'array' ||
  /^(any|array|document|optionalDocument|null|string|boolean|int32)$/.test(heldType(value))
    ? originOf(value, context)
    : undefined;

export function originOf(value: Value, context: Context): Origin | undefined {
  const path = pathOf(value);
  if (path) return changesTo(path, context) ? undefined : scopeOf(context).origins.get(path.variable);
  if (value.kind === 'null' || value.kind === 'string' || isEmpty(value)) return 'server';
  if (value.kind !== 'computed') return isPlainLiteral(value) ? 'literal' : undefined;
  if (/^(as|at|get|require)$/.test(value.operator) || filteredBy(value))
    return originOf(value.operands[0]!, context);
  if (value.operator !== 'choose' && value.operator !== 'orElse') return undefined;
  const origins = value.operands.slice(-2).map((each) => originAsAny(each, context));
  return origins.includes(undefined) ? undefined : origins.includes('literal') ? 'literal' : 'server';
}

export function noteOrigin(variable: Variable, origin: Origin | undefined, context: Context): void {
  if (origin) scopeOf(context).origins.set(variable, origin);
}
