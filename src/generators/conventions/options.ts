import { optionOf } from '../../ir/calls';
import type { Call, Request } from '../../ir/calls';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';
import type { OptionName } from '../../ir/options';
import type { Value } from '../../ir/values';

/** The fields of a `timeseries` option, where they are all strings that a driver's builder has a setter for. */
export function timeSeriesFields(value: Value): [key: string, text: string][] | undefined {
  if (value.kind !== 'document' || !value.entries.some(({ key }) => key === 'timeField')) return undefined;
  const fields: [string, string][] = [];
  for (const { key, value: field } of value.entries) {
    if (field.kind !== 'string') return undefined;
    const isGranularity = key === 'granularity' && ['seconds', 'minutes', 'hours'].includes(field.value);
    if (key !== 'timeField' && key !== 'metaField' && !isGranularity) return undefined;
    fields.push([key, field.value]);
  }
  return fields;
}

/** A literal string's text, such as a choice, or the empty string for any other value. */
export const stringOf = (value: Value | undefined): string => (value?.kind === 'string' ? value.value : '');

/** The names of a collation's strengths, from 1. */
export const STRENGTHS = ['Primary', 'Secondary', 'Tertiary', 'Quaternary', 'Identical'];

/** The options that drivers set with methods of the cursor, in the order that reads best. */
export const CURSOR_OPTIONS: readonly OptionName[] = ['projection', 'sort', 'skip', 'limit'];

/** An insert, update, replacement or deletion, or a bulk of them. The CRUD specification gives these no maxTimeMS. */
export const isPlainWrite = (operation: OperationName): boolean =>
  OPERATIONS[operation].result.endsWith('Result');

export function onlyOptions<R extends Request>(request: R, names: readonly OptionName[]): R {
  return { ...request, options: request.options.filter(({ name }) => names.includes(name)) };
}

/** Whether the call, or one of its requests, has any of these options. */
export function hasOption(call: Call, ...names: OptionName[]): boolean {
  return [call, ...call.requests].some((request) => names.some((name) => optionOf(request, name)));
}

/** Whether the call has a time series or a quorum that a driver's class for it cannot hold. */
export function exceedsOptionClasses(call: Call): boolean {
  const [series, quorum] = [optionOf(call, 'timeseries'), optionOf(call, 'commitQuorum')];
  return Boolean(
    (series && !timeSeriesFields(series)) || (quorum && quorum.kind !== 'string' && quorum.kind !== 'int32'),
  );
}

/** Whether the call asks for a validation action that is newer than most drivers' enums. */
export const hasNewValidationAction = (call: Call): boolean =>
  stringOf(optionOf(call, 'validationAction')) === 'errorAndLog';
