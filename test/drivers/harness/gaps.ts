import type { Gap, Refusal } from '../adapter';

export const NO_WRITE_TIME_LIMIT: Refusal = {
  cases: /^script\/write maxTimeMS/,
  code: 'unsupported-option',
  reason: 'the driver has no maxTimeMS for an update or a deletion',
};

export const NO_NUL_IN_CODE: Refusal = {
  cases: /"\$code" ?: ?"[^"]*\\u0000/,
  code: 'unsupported-type',
  reason: 'the driver cannot hold a NUL in JavaScript code',
};

export const NO_UNDEFINED_OR_POINTER: Refusal = {
  cases: /"\$(undefined|dbPointer)"/,
  code: 'unsupported-type',
  reason: 'the driver cannot encode undefined or a DBPointer',
};

export const BATCH_SIZE_AS_GIVEN: Gap = {
  cases: /batchSize equal to limit/,
  reason: 'the driver sends the batchSize as given, where the specification adds one',
};
