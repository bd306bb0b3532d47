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
