import { indexesOf } from '../../../ir/calls';
import type { Call, Option } from '../../../ir/calls';
import { fieldOf, resolved } from '../../../ir/values';
import type { DocumentValue, Value } from '../../../ir/values';
import { typeOf } from '../../../ir/variables';
import { isUnnameable } from '../../conventions/indexes';
import { hasNewValidationAction, hasOption, stringOf } from '../../conventions/options';
import { isUnspelled } from '../../spellings';
import { spellings } from './spellings';

const TIME_SERIES = {
  timeField: 'string',
  metaField: 'string',
  granularity: 'string',
  bucketMaxSpanSeconds: 'int32',
  bucketRoundingSeconds: 'int32',
};

function hasOnly(value: Value, required: string, fields: Readonly<Record<string, string>>): boolean {
  if (value.kind !== 'document' || !fieldOf(value, required)) return false;
  return value.entries.every(
    ({ key, value: field }) => Object.hasOwn(fields, key) && fields[key] === field.kind,
  );
}

/** Whether the driver's option classes can hold this value of an option of an administrative call, and would send it. */
function isExpressible(call: Call, { name, value }: Option): boolean {
  switch (name) {
    case 'commitQuorum':
      return ['string', 'int32'].includes(typeOf(value));
    case 'size':
    case 'maxDocuments':
      return hasOption(call, 'capped');
    case 'expireAfterSeconds': {
      const seconds = resolved(value);
      return call.operation !== 'createCollection' || ('value' in seconds && Number(seconds.value) > 0);
    }
    case 'timeseries':
      return (
        hasOnly(value, 'timeField', TIME_SERIES) &&
        /^(seconds|minutes|hours|)$/.test(stringOf(fieldOf(value as DocumentValue, 'granularity')))
      );
    case 'changeStreamPreAndPostImages':
      return hasOnly(value, 'enabled', { enabled: 'boolean' });
    default:
      return true;
  }
}

export const lacks = (call: Call): boolean =>
  isUnspelled(call, spellings) ||
  hasNewValidationAction(call) ||
  indexesOf(call).some(isUnnameable) ||
  !call.options.every((option) => isExpressible(call, option));
