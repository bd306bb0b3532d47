import { writesOutput } from '../../ir/calls';
import type { Call } from '../../ir/calls';
import type { Variable } from '../../ir/variables';
import type { Context } from '../context';

const UPDATED = ['matchedCount', 'modifiedCount'] as const;

/** What a program prints of each write, by the CRUD specification's names. `upsertedId` is there only after an upsert. */
const FIELDS = {
  insertOneResult: ['insertedId'],
  insertManyResult: ['insertedIds'],
  updateResult: [...UPDATED, 'upsertedCount', 'upsertedId'],
  deleteResult: ['deletedCount'],
  bulkWriteResult: ['insertedCount', ...UPDATED, 'deletedCount', 'upsertedCount', 'upsertedIds'],
} as const;

export type ResultField = (typeof FIELDS)[keyof typeof FIELDS][number];

/** The fields of a write's result. Undefined for any other. */
export function fieldsOf({ type }: Variable): readonly ResultField[] | undefined {
  return FIELDS[type as keyof typeof FIELDS];
}

/** Whether the result is printed one document at a time. */
export const isSeries = ({ type }: Variable): boolean =>
  type === 'cursor' || type === 'changeStream' || type === 'documents';

/** The name of the variable that a loop over a series binds. */
export const itemOf = ({ type }: Variable): string => (type === 'changeStream' ? 'change' : 'document');

/** Whether the variable holds the result of a pipeline that writes to a collection, which some drivers do not return. */
export function isWrittenOutput(result: Variable, context: Context): boolean {
  const call = context.callOf(result);
  return call !== undefined && writesToCollection(call);
}

/** Reading the cursor of such a pipeline would make the driver fetch the whole collection that it wrote. */
export function writesToCollection(call: Call): boolean {
  return !call.explain && writesOutput(call);
}
