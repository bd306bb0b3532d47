import type { Target } from '../../ir/calls';
import type { Value } from '../../ir/values';
import { CLIENT } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { needNewLibrary } from './versions';

/** A database of a client, or a collection of a database: a property where the name allows. */
export function member(holder: Doc, getter: string, name: Value, context: Context): Doc {
  if (name.kind === 'string' && /^[a-z_]\w*$/i.test(name.value)) return code`${holder}->${name.value}`;
  needNewLibrary(context);
  return code`${holder}->${getter}(${context.value(name)})`;
}

export function receiver(target: Target, context: Context): Doc {
  return target.kind === 'client' ? '$client' : context.target(target);
}

export const variableName = (variable: Variable, context: Context): string =>
  variable === CLIENT ? '$client' : context.name(variable);
