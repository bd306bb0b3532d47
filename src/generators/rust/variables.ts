import { resolved } from '../../ir/values';
import type { ValueOf } from '../../ir/values';
import type { Variable, VariableType } from '../../ir/variables';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { quote } from './literals';

const COPY_TYPES: readonly VariableType[] = [
  'int32',
  'int64',
  'double',
  'boolean',
  'decimal128',
  'date',
  'objectId',
  'timestamp',
  'count',
];

/** Whether the variable is a `&str`. Any other string is a `String`. */
export function isStringSlice({ value }: Variable): boolean {
  return value !== undefined && resolved(value).kind === 'string';
}

/** Whether a use may take the value itself. The application keeps its own variables. */
function mayTake(variable: Variable, context: Context): boolean {
  if (COPY_TYPES.includes(variable.type) || isStringSlice(variable)) return true;
  return context.usesOf(variable) === 1 && (variable.origin !== 'free' || context.program);
}

/** Where a reference will do, as inside `doc!`. */
export function lent(variable: Variable, context: Context): string {
  return (mayTake(variable, context) ? '' : '&') + context.name(variable);
}

export function owned(variable: Variable, context: Context): string {
  return context.name(variable) + (mayTake(variable, context) ? '' : '.clone()');
}

/** A missing document is an error, as it is in the input's language. */
export function found(option: string, variable: Variable, context: Context): string {
  if (variable.type !== 'optionalDocument') return option;
  return `${option}.ok_or(${quote(`no ${context.name(variable)} was found`)})?`;
}

/** An `Option<&Bson>`, so that a missing field is sent as null. */
export function field({ variable, path }: ValueOf<'field'>, context: Context): Doc {
  const name = context.name(variable);
  let lookup = found(variable.type === 'optionalDocument' ? `${name}.as_ref()` : name, variable, context);
  const isIndex = (key = ''): boolean => /^(0|[1-9]\d*)$/.test(key);
  path.forEach((key, depth) => {
    const kind = isIndex(path[depth + 1]) ? 'array' : 'document';
    const isLast = depth === path.length - 1;
    if (depth > 0 && isIndex(key)) {
      const unwrap = `.and_then(|element| element.as_${kind}()).ok_or("no element ${key}")?`;
      lookup += `.get(${key})${isLast ? '' : unwrap}`;
    } else lookup += isLast ? `.get(${quote(key)})` : `.get_${kind}(${quote(key)})?`;
  });
  return lookup;
}
