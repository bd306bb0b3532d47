import type { Option, Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { OPTIONS } from '../../ir/options';
import { constantCase } from '../../ir/text';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { stringOf } from '../conventions/options';
import { using } from './imports';
import { keyed } from './literals';
import { integer } from './values';

function optionValue(request: Request, { name, value }: Option, context: Context): Doc {
  if (name === 'limit' && value.kind === 'int32' && value.value < 0)
    refuse('unsupported-option', 'the PHP library takes no negative limit; write a positive one', value);
  const { optionClass } = context.spelling(request);
  const constant = (prefix = ''): Doc =>
    using('Operation', optionClass, `${optionClass}::${prefix}${constantCase(stringOf(value))}`);
  if (name === 'returnDocument') return constant('RETURN_DOCUMENT_');
  if (name === 'cursorType') return constant();
  if (value.kind === 'computed' && value.type === 'int32') return context.operand(value);
  // The library checks these with is_integer, which an Int64 object fails.
  return value.kind === 'int64' && OPTIONS[name] !== 'any' ? integer(value.value) : context.value(value);
}

export function optionEntries(request: Request, context: Context): Doc[] {
  return context.options(request, (option, key) => keyed(key, optionValue(request, option, context)));
}
