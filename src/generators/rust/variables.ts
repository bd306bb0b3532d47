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

/** An `Option<&Bson>`: a missing field is sent as null. A missing document is an error, as in the input's language. */
export function field({ variable, path }: ValueOf<'field'>, context: Context): Doc {
  const name = context.name(variable);
  const found = variable.type === 'optionalDocument' ? `.as_ref().ok_or("no ${name} was found")?` : '';
  const parents = path.slice(0, -1).map((key) => `.get_document(${quote(key)})?`);
  return `${name}${found}${parents.join('')}.get(${quote(path.at(-1)!)})`;
}
