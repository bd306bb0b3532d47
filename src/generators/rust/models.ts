import type { Option, Request } from '../../ir/calls';
import { INDEX_OPTIONS } from '../../ir/operations';
import type { Parameter } from '../../ir/operations';
import type { Value } from '../../ir/values';
import { chain, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mapArguments } from '../conventions/calls';
import { imported } from '../conventions/imports';
import { onlyOptions } from '../conventions/options';
import { modelOf } from '../spellings';
import { bson, options } from './imports';
import { built, call, vec } from './literals';
import { setters } from './options';
import { MODELS } from './spellings';
import { borrowed } from './terms';
import { given, standalone } from './types';

export function argument(value: Value, { role }: Parameter, context: Context): Doc {
  if (role === 'string' || role === 'hint') return borrowed(value, context);
  return standalone(value, role === 'documents' ? role : 'pipeline', context);
}

/** A write model holds its options as plain BSON. */
function modelOption({ name, value }: Option, context: Context): Doc {
  if (name === 'hint') return call(bson('Bson', '::from'), context.value(value));
  if (name !== 'arrayFilters') return given(value, context);
  if (value.kind !== 'array')
    return code`${given(value, context)}.into_iter().map(${bson('Bson', '::from')}).collect::<Vec<_>>()`;
  const filters = context.elements(value, (filter) => pair(given(filter, context), '.into()'));
  return vec(filters);
}

export function writeModel(request: Request, collection: Doc, context: Context): Doc {
  const positional = mapArguments(request, (value, parameter) =>
    call(`.${parameter.name}`, argument(value, parameter, context)),
  );
  return chain(options(modelOf(MODELS, request), '::builder()'), [
    code`.namespace(${collection}.namespace())`,
    ...positional,
    ...context.options(request, (option, setter) => call(`.${setter}`, modelOption(option, context))),
    '.build()',
    '.into()',
  ]);
}

export function indexModel(request: Request, context: Context): Doc {
  const own = setters(onlyOptions(request, INDEX_OPTIONS), context);
  return built(imported('mongodb', 'IndexModel'), [
    call('.keys', given(request.arguments[0]!, context)),
    ...(own.length ? [call('.options', built(options('IndexOptions'), own))] : []),
  ]);
}
