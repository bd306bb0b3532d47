// The statements that change a variable, or a part of what it holds.
import { isListType, ITEM_TYPES } from '../../ir/operators';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound } from '../conventions/conditions';
import { ignoringDeadValue } from './bindings';
import { assigned, BSON, owned, plainType } from './held';
import { call, textOf } from './literals';
import { setUp } from './rustfmt';
import { tried } from './scopes';
import { borrowed, convertible } from './terms';
import { orNoDocument, unwrapped } from './variables';

export function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const [sign, amount] = (variable.type !== 'count' && asCompound(statement)) || ['', value];
  const doc = code`${context.name(variable)} ${sign}= ${assigned(amount, variable.type, context)};`;
  return ignoringDeadValue(doc, variable, context);
}

/** The document that the keys lead to, to be changed. */
function holder(variable: Variable, path: readonly Value[], context: Context): Doc {
  const name = context.name(variable);
  const start =
    variable.type === 'any'
      ? tried(`${name}.as_document_mut()${orNoDocument(variable, context)}`, context)
      : variable.type === 'optionalDocument'
        ? unwrapped(variable, context, true)
        : name;
  return path.reduce(
    (doc, key) => tried(code`${doc}.get_document_mut(${borrowed(key, context)})`, context),
    start,
  );
}

/** A value that reads the variable is worked out before a part of that is borrowed to be changed. */
function beforeChange(value: Doc, variable: Variable, isInside: boolean, context: Context): Doc {
  const name = context.name(variable);
  if (!textOf(value).split(/\W+/).includes(name)) return value;
  const isLent = /^&|\.get|\.first/.test(textOf(value));
  if (!isInside && !isLent) return value;
  const own = context.fresh('value');
  setUp(context, code`let ${own} = ${isLent ? call(code`${BSON}::from`, value) : value};`);
  return own;
}

export function set({ variable, path, value }: StatementOf<'set'>, context: Context): Doc {
  const isInside = path.length > 1 || variable.type !== 'document';
  const given = beforeChange(convertible(value, context), variable, isInside, context);
  const key = borrowed(path.at(-1)!, context);
  return code`${call(pair(holder(variable, path.slice(0, -1), context), '.insert'), key, given)};`;
}

export function append({ variable, path, value }: StatementOf<'append'>, context: Context): Doc {
  const name = context.name(variable);
  const type = plainType(variable.type);
  if (!path.length && isListType(type))
    return code`${call(`${name}.push`, owned(value, ITEM_TYPES[type], context))};`;
  const given = beforeChange(owned(value, 'any', context), variable, true, context);
  const list = path.length
    ? code`${holder(variable, path.slice(0, -1), context)}.get_array_mut(${borrowed(path.at(-1)!, context)})`
    : `${name}.as_array_mut().ok_or("${name} is not an array")`;
  return code`${call(pair(tried(list, context), '.push'), given)};`;
}

export const unset = ({ variable, path }: StatementOf<'unset'>, context: Context): Doc =>
  code`${holder(variable, path.slice(0, -1), context)}.remove(${borrowed(path.at(-1)!, context)});`;
