// Mongoose stores no `undefined`, so a value that may be missing gets the null that the driver would send for it.
import { bare, computed } from '../../../ir/build';
import type { Request } from '../../../ir/calls';
import { someValue } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { mapArguments } from '../../conventions/calls';
import { mayBeMissing } from './origins';
import type { Origins } from './origins';

function withNulls(value: Value, origins: Origins): Value {
  if (!someValue(value, (part) => part.kind === 'variable' || mayBeMissing(part))) return value;
  const each = (inner: Value): Value => withNulls(inner, origins);
  if (value.kind === 'array') return { ...value, elements: value.elements.map(each) };
  if (value.kind === 'computed' && /^(map|merge|concatLists)$/.test(value.operator))
    return { ...value, native: undefined, operands: value.operands.map(each) };
  if (value.kind !== 'document') return value;
  const entries = value.entries.map((entry) => ({
    ...entry,
    value: origins.of(entry.value).some(mayBeMissing)
      ? computed('orElse', [entry.value, bare('null', entry)], 'any', entry.value)
      : each(entry.value),
  }));
  return { ...value, entries };
}

export const storingNulls = <R extends Request>(request: R, origins: Origins): R => ({
  ...request,
  arguments: mapArguments(request, (value, { role }) =>
    /^(update|replacement|documents?)$/.test(String(role)) ? withNulls(value, origins) : value,
  ),
});
