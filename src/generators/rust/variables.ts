import { resolved } from '../../ir/values';
import type { Variable, VariableType } from '../../ir/variables';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf, noField, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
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

/** A `&Bson` or, where a missing field is sent as null, an `Option` of one. */
export function field(node: Field, context: Context): Doc {
  const { variable } = node;
  const name = context.name(variable);
  const found = variable.type === 'optionalDocument' ? `.as_ref().ok_or("${name} holds no document")?` : '';
  const parents = parentsOf(node).map((key) => `.get_document(${quote(key)})?`);
  const required = node.ifMissing === 'error' ? `.ok_or(${quote(noField(node))})?` : '';
  return `${name}${found}${parents.join('')}.get(${quote(lastKeyOf(node))})${required}`;
}
