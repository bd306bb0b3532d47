import type { Option, Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { OperationName } from '../../ir/operations';
import { OPTIONS, serverName } from '../../ir/options';
import { constantCase, pascalCase } from '../../ir/text';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isWriteTimeLimit, stringOf } from '../conventions/options';
import { using } from './imports';
import { keyed } from './literals';
import { integer } from './values';

function optionValue(operation: OperationName, { name, value }: Option, context: Context): Doc {
  if (name === 'limit' && value.kind === 'int32' && value.value < 0)
    refuse('unsupported-option', 'the PHP library takes no negative limit; write a positive one', value);
  const constant = (type: string, prefix = ''): Doc =>
    using('Operation', type, `${type}::${prefix}${constantCase(stringOf(value))}`);
  if (name === 'returnDocument') return constant(pascalCase(operation), 'RETURN_DOCUMENT_');
  if (name === 'cursorType') return constant('Find');
  // The library checks these with is_integer, which an Int64 object fails.
  return value.kind === 'int64' && OPTIONS[name] !== 'any' ? integer(value.value) : context.value(value);
}

export function optionEntries(request: Request, context: Context): Doc[] {
  const { operation } = request;
  // The library ignores an option that it does not know, without a word.
  return context.options(request, (option) =>
    isWriteTimeLimit(operation, option.name)
      ? undefined
      : keyed(serverName(option.name), optionValue(operation, option, context)),
  );
}
