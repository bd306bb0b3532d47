// What Mongoose does to an update and to a whole document, whatever the schema.
import { optionOf } from '../../../ir/calls';
import type { Request } from '../../../ir/calls';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Inspection } from './inspection';
import { mayBeMissing } from './origins';

const OPERATOR =
  /^\$(currentDate|inc|min|max|mul|rename|set|setOnInsert|unset|addToSet|pop|pull|push|pullAll|bit)$/;

/** A document is made an instance of its model, which follows dots and has members of its own. */
const MISREAD_KEY = /^\$|\.|^(toObject|_execDocument\w+)$/;

export const isPipeline = (update: Value): boolean => /^(array|documents)$/.test(heldType(update));

/** The driver sends `undefined` as null, and Mongoose leaves its key out. */
function inspectMissing(value: Value, inspection: Inspection): void {
  inspection.deep(value, 'missing', (part) => {
    if (part.kind !== 'document') return;
    for (const entry of part.entries)
      if (inspection.origins.of(entry.value).some(mayBeMissing))
        inspection.doubt(
          entry.value,
          'this is taken to be there; Mongoose stores no null for a missing value',
        );
  });
}

export function inspectDocument(document: Value, inspection: Inspection): void {
  const unseen = (at: Value): void =>
    inspection.doubt(
      at,
      'this document is taken to have no key that Mongoose changes, such as one with a dot',
    );
  for (const { key, value } of inspection.entries(document, 'document', unseen)) {
    inspection.rewrites(MISREAD_KEY.test(key));
    // The driver makes an id for null, which the model's document would not know.
    if (key === '_id') inspection.rewrites(inspection.origins.of(value).some(({ kind }) => kind === 'null'));
  }
  inspectMissing(document, inspection);
}

export function inspectDocuments(documents: Value, inspection: Inspection): void {
  const unseen = (at: Value): void =>
    inspection.doubt(
      at,
      'these documents are taken to have no key that Mongoose changes, such as one with a dot',
    );
  inspection.filled(documents);
  for (const document of inspection.items(documents, 'documents', unseen))
    inspectDocument(document, inspection);
}

export function inspectPipeline(pipeline: Value, inspection: Inspection): void {
  inspection.filled(pipeline, 'this pipeline is taken to have a stage; Mongoose refuses an empty one');
}

/** Mongoose leaves out an array filter whose first name the update does not use, where the server would refuse it. */
function inspectArrayFilters(filters: Value, paths: readonly string[], inspection: Inspection): void {
  const unseen = (at: Value): void => inspection.doubt(at);
  for (const filter of inspection.items(filters, 'arrayFilters', unseen)) {
    const [first] = inspection.entries(filter, 'arrayFilter', unseen);
    const name = first?.key.split('.')[0];
    if (first && /^\$(and|n?or)$/.test(first.key)) inspectArrayFilters(first.value, paths, inspection);
    else if (first) inspection.rewrites(!paths.some((path) => path.includes(`$[${name}]`)));
  }
}

function inspectOperator(operator: string, fields: Value, inspection: Inspection): string[] {
  const assumption = `this is taken to have a field, as Mongoose leaves out an empty ${operator}`;
  inspection.rewrites(!OPERATOR.test(operator));
  inspection.filled(fields, assumption);
  const entries = inspection.entries(fields, operator, (at) => inspection.doubt(at, assumption));
  for (const { key, value } of entries) {
    inspection.rewrites(key.startsWith('$'));
    if (operator === '$rename') inspection.typed(value, 'string');
    if (operator === '$inc' || operator === '$pop')
      inspection.number(
        value,
        `this is taken to be a plain number, as Mongoose casts it to one for ${operator}`,
      );
  }
  return entries.map(({ key }) => key);
}

export function inspectUpdate(request: Request, inspection: Inspection): void {
  const update = request.arguments[1]!;
  const arrayFilters = optionOf(request, 'arrayFilters');
  if (isPipeline(update)) {
    inspection.rewrites(Boolean(arrayFilters));
    return inspectPipeline(update, inspection);
  }
  inspection.filled(update, 'this update is taken to have an operator; Mongoose sends no empty one');
  // Where the driver refuses fields outside an operator, Mongoose puts them under $set and writes them.
  const operators = inspection.entries(update, 'update', () => inspection.rewrites());
  const paths = operators.flatMap(({ key, value }) => inspectOperator(key, value, inspection));
  if (arrayFilters) inspectArrayFilters(arrayFilters, paths, inspection);
  inspectMissing(update, inspection);
}
