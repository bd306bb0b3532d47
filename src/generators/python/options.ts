import type { Option, Request } from '../../ir/calls';
import type { OperationName } from '../../ir/operations';
import { constantCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { BRACKETS } from '../conventions/lists';
import { stringOf } from '../conventions/options';
import { fromPymongo } from './imports';
import { quote } from './literals';

/** A sort or an index's keys, as PyMongo's list of pairs. */
export function pairs(value: Value, context: Context): Doc {
  if (value.kind !== 'document') return context.value(value);
  return list(
    BRACKETS,
    context.entries(value, (key, direction) => code`(${quote(key)}, ${context.value(direction)})`),
  );
}

function keywordValue(operation: OperationName, { name, value }: Option, context: Context): Doc {
  const choice = constantCase(stringOf(value));
  if (name === 'returnDocument') return fromPymongo('ReturnDocument', `.${choice}`);
  if (name === 'cursorType') return fromPymongo('CursorType', `.${choice}`);
  // The sort of an update and the hint of an aggregation go to the server unconverted, so they must be dicts.
  const takesPairs =
    name === 'hint' ? operation !== 'aggregate' : name === 'sort' && operation.startsWith('find');
  return takesPairs ? pairs(value, context) : context.value(value);
}

export function keywords(request: Request, context: Context): Doc[] {
  return context.options(request, (option, name) => {
    const value = keywordValue(request.operation, option, context);
    return /^\d/.test(name) ? code`**{"${name}": ${value}}` : code`${name}=${value}`;
  });
}
