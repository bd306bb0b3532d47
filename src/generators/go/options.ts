import type { Option, Request } from '../../ir/calls';
import type { OperationName } from '../../ir/operations';
import { OPTIONS } from '../../ir/options';
import type { OptionName } from '../../ir/options';
import { pascalCase } from '../../ir/text';
import type { DocumentValue, Value } from '../../ir/values';
import { block, chain, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { timeSeriesFields } from '../conventions/options';
import { bson, options, time } from './imports';
import { call, duration, quote } from './literals';
import { struct } from './structs';
import { number } from './types';
import type { NumberType } from './types';

export function withSetters(builder: Doc, setters: readonly Doc[]): Doc {
  return setters.length === 1 ? code`${builder}.${setters[0]!}` : chain(builder, setters, '.');
}

export function milliseconds(value: Value, times: ' * ' | '*', context: Context): Doc {
  if (value.kind === 'int32') return duration(value.value, times);
  return time(code`Duration(${context.value(value)})${times}time.Millisecond`);
}

function collation({ entries }: DocumentValue, context: Context): Doc {
  const fields = entries.map(({ key, value }) => {
    if ((key === 'backwards' || key === 'normalization') && value.kind === 'boolean' && !value.value)
      context.warn(
        'lossy-output',
        `the Go driver omits ${key}: false, so the locale's default applies`,
        value,
      );
    return [
      pascalCase(key),
      key === 'strength' ? number(value, 'int32', context) : context.value(value),
    ] as const;
  });
  return struct(options('Collation'), fields);
}

/** The setter takes `[]any`, to which Go does not convert the `[]bson.D` of a collected cursor. */
function arrayFilters(value: Value, context: Context): Doc {
  const filters = context.standalone(value, 'documents');
  if (value.kind !== 'variable' || value.variable.value || value.variable.origin === 'free') return filters;
  const [name, item] = [context.fresh('arrayFilters'), context.fresh('arrayFilter')];
  const copy = block(code`for _, ${item} := range ${filters} {`, [`${name} = append(${name}, ${item})`], '}');
  context.setUp(lines([`var ${name} []any`, copy]));
  return name;
}

function numberType(operation: OperationName, name: OptionName): NumberType {
  if (name === 'expireAfterSeconds' && operation === 'createIndex') return 'int32';
  if (name === 'limit' || name === 'skip' || OPTIONS[name] === 'long') return 'int64';
  return OPTIONS[name] === 'double' ? 'float64' : 'int32';
}

function argument(operation: OperationName, { name, value }: Option, context: Context): Doc {
  const role = OPTIONS[name];
  if (typeof role === 'object' && value.kind === 'string') {
    if (name.startsWith('validation')) return quote(value.value);
    return options(pascalCase(value.value));
  }
  if (name === 'maxAwaitTimeMS') return milliseconds(value, ' * ', context);
  if (name === 'arrayFilters') return arrayFilters(value, context);
  if (name === 'timeseries') {
    const setters = timeSeriesFields(value)!.map(([key, text]) => `Set${pascalCase(key)}(${quote(text)})`);
    return withSetters(options('TimeSeries()'), setters);
  }
  switch (role) {
    case 'collation':
      return code`${operation === 'watch' ? '' : '&'}${collation(value as DocumentValue, context)}`;
    case 'timestamp':
      return code`&${context.value(value)}`;
    case 'int32':
    case 'long':
    case 'double':
      return number(value, numberType(operation, name), context);
    default:
      return context.value(value);
  }
}

export function setters(request: Request, context: Context): Doc[] {
  return context.options(request, (option, setter) => {
    const { name, value } = option;
    if (name === 'maxTimeMS') return code`${setter}(${bson(code`M{"maxTimeMS": ${context.value(value)}}`)})`;
    if (name === 'commitQuorum')
      return call(`${setter}${value.kind === 'string' ? 'String' : 'Int'}`, [context.value(value)]);
    return code`${setter}(${argument(request.operation, option, context)})`;
  });
}
