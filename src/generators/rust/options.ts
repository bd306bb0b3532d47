import type { Option, Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { OperationName } from '../../ir/operations';
import { OPTIONS } from '../../ir/options';
import type { ChoiceName, OptionName } from '../../ir/options';
import { pascalCase, snakeCase } from '../../ir/text';
import type { DocumentValue, Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { imported } from '../conventions/imports';
import { STRENGTHS, timeSeriesFields } from '../conventions/options';
import { bson, duration, options } from './imports';
import { built, call, quote } from './literals';
import { tried } from './scopes';
import { given, number, ownedString, standalone } from './types';
import type { NumberType } from './types';

const ENUMS: Record<ChoiceName, string> = {
  cursorType: 'CursorType',
  fullDocument: 'FullDocumentType',
  fullDocumentBeforeChange: 'FullDocumentBeforeChangeType',
  returnDocument: 'ReturnDocument',
  validationAction: 'ValidationAction',
  validationLevel: 'ValidationLevel',
};

const variant = (type: string, choice: string): Doc =>
  options(type, `::${choice.split('-').map(pascalCase).join('')}`);

function collation({ entries }: DocumentValue, context: Context): Doc {
  const setters = entries.map(({ key, value }) => {
    const type = `Collation${pascalCase(key)}`;
    if (key === 'strength') {
      const level = 'value' in value ? STRENGTHS[Number(value.value) - 1] : undefined;
      return call(
        '.strength',
        variant(type, level ?? refuse('invalid-argument', 'strength is from 1 to 5', value)),
      );
    }
    const isChoice = value.kind === 'string' && key !== 'locale';
    return call(`.${snakeCase(key)}`, isChoice ? variant(type, value.value) : context.value(value));
  });
  return built(options('Collation'), setters);
}

function timeSeries(value: Value): Doc {
  const setters = timeSeriesFields(value)!.map(([key, text]) => {
    if (key === 'granularity') return call('.granularity', variant('TimeseriesGranularity', text));
    return `.${snakeCase(key)}(${quote(text)}${key === 'metaField' ? '.to_string()' : ''})`;
  });
  return built(options('TimeseriesOptions'), setters);
}

function hint(value: Value, context: Context): Doc {
  return typeOf(value) === 'string'
    ? call(options('Hint', '::Name'), ownedString(value, context))
    : call(options('Hint', '::Keys'), given(value, context));
}

function commitQuorum(value: Value, context: Context): Doc {
  if (value.kind !== 'string') return call(options('CommitQuorum', '::Nodes'), number(value, 'u32', context));
  if (value.value === 'majority' || value.value === 'votingMembers')
    return variant('CommitQuorum', value.value);
  return call(options('CommitQuorum', '::Custom'), ownedString(value, context));
}

function indexVersion(type: string, value: Value, context: Context): Doc {
  return value.kind === 'int32' && [2, 3].includes(value.value)
    ? options(type, `::V${value.value}`)
    : options(type, code`::Custom(${number(value, 'u32', context)})`);
}

function numberType(operation: OperationName, name: OptionName): NumberType {
  if (name === 'batchSize' || name === 'bits') return 'u32';
  if (name === 'limit' && operation === 'find') return 'i64';
  return OPTIONS[name] === 'double' ? 'f64' : 'u64';
}

function argument(operation: OperationName, { name, value }: Option, context: Context): Doc {
  const role = OPTIONS[name];
  if (typeof role === 'object' && value.kind === 'string') {
    const type = ENUMS[name as ChoiceName];
    return value.value === 'default'
      ? options(type, '::Other("default".into())')
      : variant(type, value.value);
  }
  switch (name) {
    case 'maxTimeMS':
    case 'maxAwaitTimeMS':
      return duration(code`::from_millis(${number(value, 'u64', context)})`);
    case 'expireAfterSeconds':
      return duration(code`::from_secs(${number(value, 'u64', context)})`);
    case 'textIndexVersion':
      return indexVersion('TextIndexVersion', value, context);
    case '2dsphereIndexVersion':
      return indexVersion('Sphere2DIndexVersion', value, context);
    case 'resumeAfter':
    case 'startAfter': {
      const token = imported('mongodb::change_stream::event', 'ResumeToken');
      return tried(call(bson('from_document', code`::<${token}>`), given(value, context)), context);
    }
    case 'timeseries':
      return timeSeries(value);
    case 'commitQuorum':
      return commitQuorum(value, context);
  }
  switch (role) {
    case 'collation':
      return collation(value as DocumentValue, context);
    case 'hint':
      return hint(value, context);
    case 'string':
      return ownedString(value, context);
    case 'int32':
    case 'long':
    case 'double':
      return number(value, numberType(operation, name), context);
    case 'documents':
      return standalone(value, role, context);
    default:
      return given(value, context);
  }
}

export function setters(request: Request, context: Context): Doc[] {
  return context.options(request, (option, setter) =>
    call(`.${setter}`, argument(request.operation, option, context)),
  );
}
