import type { Option, Request } from '../../ir/calls';
import { INDEX_OPTIONS, OPERATIONS } from '../../ir/operations';
import type { Parameter } from '../../ir/operations';
import type { OptionName } from '../../ir/options';
import { pascalCase, snakeCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { chain, code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { bson, options, used } from './imports';
import { built, call, ELEMENTS } from './literals';
import { setters } from './options';
import { borrowedString } from './types';

export function argument(value: Value, { role }: Parameter, context: Context): Doc {
  if (role === 'string' || role === 'hint') return borrowedString(value, context);
  return context.standalone(value, role === 'documents' ? role : 'pipeline');
}

/** A write model holds its options as plain BSON. */
function modelOption({ name, value }: Option, context: Context): Doc {
  if (name === 'hint') return call(bson('Bson', '::from'), context.value(value));
  if (name !== 'arrayFilters') return context.standalone(value);
  if (value.kind !== 'array')
    return code`${context.standalone(value)}.into_iter().map(${bson('Bson', '::from')}).collect::<Vec<_>>()`;
  const filters = context.elements(value, (filter) => pair(context.standalone(filter), '.into()'));
  return pair('vec!', list(ELEMENTS, filters));
}

export function writeModel(request: Request, collection: string, context: Context): Doc {
  const { operation } = request;
  const positional = OPERATIONS[operation].parameters.map((parameter, index) =>
    call(`.${parameter.name}`, argument(request.arguments[index]!, parameter, context)),
  );
  return chain(options(`${pascalCase(operation)}Model`, '::builder()'), [
    `.namespace(${collection}.namespace())`,
    ...positional,
    ...context.options(request, (option) => call(`.${snakeCase(option.name)}`, modelOption(option, context))),
    '.build()',
    '.into()',
  ]);
}

export function indexModel(request: Request, context: Context): Doc {
  const isOwn = ({ name }: Option): boolean => (INDEX_OPTIONS as readonly OptionName[]).includes(name);
  const own = setters({ ...request, options: request.options.filter(isOwn) }, context);
  return built(used('mongodb', 'IndexModel'), [
    call('.keys', context.standalone(request.arguments[0]!)),
    ...(own.length ? [call('.options', built(options('IndexOptions'), own))] : []),
  ]);
}
