import type { Document } from 'bson';
import { plainNumbers } from './printed';

const isDocument = (value): value is Document =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const mapValues = (document: Document, change: (value, key: string) => unknown) =>
  isDocument(document)
    ? Object.fromEntries(Object.entries(document).map(([key, value]) => [key, change(value, key)]))
    : document;

const sorted = (document: Document) =>
  Object.fromEntries(Object.entries(document).sort(([a], [b]) => (a < b ? -1 : 1)));

const isInteger = (value) => Boolean(value?.$numberInt ?? value?.$numberLong);

function stages(pipeline) {
  if (!Array.isArray(pipeline)) return pipeline;
  return pipeline.map((stage) =>
    mapValues(stage, (operand, name) => {
      if (name === '$facet') return mapValues(operand, stages);
      const count = name === '$sample' ? operand.size : /^\$(skip|limit)$/.test(name) && operand;
      return isInteger(count) ? plainNumbers(operand) : operand;
    }),
  );
}

const changes = (update) =>
  mapValues(update, (fields, operator) => {
    if (operator === '$unset') return mapValues(fields, () => '');
    return operator === '$push'
      ? mapValues(fields, (value) => (value?.$each ? sorted(value) : value))
      : fields;
  });

/** A comparable command in a form that is the same for the equivalent forms of docs/languages/spring.md, and for no others. */
export function withSpringForms(command: Document): Document {
  return mapValues(command, (value, key) => {
    if (key === 'pipeline') return 'aggregate' in command ? stages(value) : value;
    if (key === 'updates') return value.map(withSpringForms);
    if (key === 'u' || key === 'update') return changes(value);
    const isProjection = (key === 'projection' || key === 'fields') && isDocument(value);
    return isProjection && Object.values(value).every((mark) => mark === 0 || mark === 1)
      ? sorted(value)
      : value;
  });
}
