import type { Option, Request } from '../../ir/calls';
import type { OperationName } from '../../ir/operations';
import { OPTIONS } from '../../ir/options';
import type { OptionName } from '../../ir/options';
import { pascalCase } from '../../ir/text';
import type { DocumentValue, Value } from '../../ir/values';
import { block, chain, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { timeSeriesFields } from '../conventions/options';
import { numberAs } from './conversions';
import { bson, options, time } from './imports';
import { call, duration, quote } from './literals';
import { atDepth, bare } from './spacing';
import { struct } from './structs';
import { goTypeOf } from './types';

type NumberType = 'int32' | 'int64' | 'float64';

/** A number where the driver's signature asks for one type. One that takes an int64 needs no narrowing first. */
function number(value: Value, type: NumberType, context: Context): Doc {
  const isNarrowed = type === 'int64' && isOperator(value, 'convert');
  return bare(numberAs(isNarrowed ? value.operands[0]! : value, type, context));
}

export function withSetters(builder: Doc, setters: readonly Doc[]): Doc {
  return setters.length === 1 ? code`${builder}.${setters[0]!}` : chain(builder, setters, '.');
}

export function milliseconds(value: Value, times: ' * ' | '*', context: Context): Doc {
  if (value.kind === 'int32') return duration(value.value, times);
  return time(
    code`Duration(${atDepth(context.value(value), times === '*' ? 3 : 2)})${times}time.Millisecond`,
  );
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
  if (value.kind === 'array' || /^(\[\]any|bson.A)$/.test(goTypeOf(value, context))) return filters;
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
