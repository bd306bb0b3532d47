import type { Option, Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { OperationName } from '../../ir/operations';
import { OPTIONS, serverName } from '../../ir/options';
import type { OptionName } from '../../ir/options';
import { pascalCase } from '../../ir/text';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { constantCase } from './concerns';
import { using } from './imports';
import { keyed } from './literals';
import { integer } from './values';

const HAS_NO_MAX_TIME = /^(insert|update|replace|delete|bulk)/;

/** The library ignores an option that it does not know, without a word. */
function isMissing(operation: OperationName, name: OptionName): boolean {
  return name === 'maxTimeMS' && HAS_NO_MAX_TIME.test(operation);
}

function optionValue(operation: OperationName, { name, value }: Option, context: Context): Doc {
  if (name === 'limit' && value.kind === 'int32' && value.value < 0)
    refuse('unsupported-option', 'the PHP library takes no negative limit; write a positive one', value);
  const constant = (type: string, prefix = ''): Doc =>
    using('Operation', type, `${type}::${prefix}${value.kind === 'string' ? constantCase(value.value) : ''}`);
  if (name === 'returnDocument') return constant(pascalCase(operation), 'RETURN_DOCUMENT_');
  if (name === 'cursorType') return constant('Find');
  // The library checks these with is_integer, which an Int64 object fails.
  return value.kind === 'int64' && OPTIONS[name] !== 'any' ? integer(value.value) : context.value(value);
}

export function optionEntries(request: Request, context: Context): Doc[] {
  const { operation } = request;
  return context.options(request, (option) =>
    isMissing(operation, option.name)
      ? undefined
      : keyed(serverName(option.name), optionValue(operation, option, context)),
  );
}
