// A value on its way into a variable, a parameter or a function's result.
import * as build from '../../../ir/build';
import type { Span } from '../../../ir/node';
import { isListType, ITEM_TYPES } from '../../../ir/operators';
import { isEmpty } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable, VariableType } from '../../../ir/variables';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { refuseUnknownType } from '../../expressions';
import { growingPaths } from './survey';
import type { Jvm, Wanted } from './syntax';
import { isCastable, typed } from './types';

export const holdsList = (type: VariableType): boolean =>
  isListType(type) || type === 'pipeline' || type === 'values' || type === 'names' || type === 'writes';

export const itemType = (list: VariableType): VariableType =>
  list === 'pipeline'
    ? 'document'
    : list === 'names'
      ? 'string'
      : isListType(list)
        ? ITEM_TYPES[list]
        : 'any';

/** The value for a place whose declared type is this one. */
export function fitted(value: Value, type: VariableType, jvm: Jvm): Doc {
  if (value.kind === 'array' && isEmpty(value) && holdsList(type)) return jvm.list([], { inferred: true });
  const isAsItIs = value.kind === 'null' || !isCastable(type) || type === 'optionalDocument';
  return isAsItIs ? jvm.context.value(value) : typed(value, type as Wanted, jvm);
}

const mayMatch = (key: Value, other: Value): boolean =>
  key.kind !== 'string' || other.kind !== 'string' || key.value === other.value;

function growable(value: Value, paths: readonly (readonly Value[])[]): Value {
  if (!paths.length) return value;
  if (value.kind !== 'document') {
    const isAppendedTo = holdsList(heldType(value)) && paths.some((path) => !path.length);
    return isAppendedTo ? build.computed('concatLists', [value], 'array', value) : value;
  }
  const entries = value.entries.map((entry) => ({
    ...entry,
    value: growable(entry.value, below(paths, build.string(entry.key, entry))),
  }));
  return { ...value, entries };
}

const below = (paths: readonly (readonly Value[])[], key: Value): (readonly Value[])[] =>
  paths.flatMap(([first, ...rest]) => (first && mayMatch(first, key) ? [rest] : []));

/** A list literal cannot grow. This copies those that are added to later, in a value for that place of the variable. */
export function withGrowableLists(
  value: Value,
  variable: Variable,
  jvm: Jvm,
  path: readonly Value[] = [],
): Value {
  if (!variable.isChanged) return value;
  return growable(value, path.reduce(below, growingPaths(jvm.context).get(variable) ?? []));
}

/** No declared type holds a number that is an integer or a double, and can be computed with. */
export function refuseUnknownNumber(type: VariableType, at: Span, context: Context): void {
  if (type === 'number') refuseUnknownType(build.bare('null', at), context);
}
