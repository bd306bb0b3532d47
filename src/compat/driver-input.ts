import type { QueryFields } from '../library/query';
import { compatError } from './errors';

export type ExportMode = 'Query' | 'Pipeline' | 'Delete Query' | 'Update Query';

export interface DriverInput extends Pick<
  QueryFields,
  'filter' | 'update' | 'project' | 'sort' | 'collation' | 'hint' | 'skip' | 'limit' | 'maxTimeMS'
> {
  readonly options: Pick<QueryFields, 'uri' | 'database' | 'collection'>;
  readonly exportMode?: ExportMode;
  readonly aggregation?: string | null;
}

/** The variable that stands for an update that was not given. */
export const UPDATE_VARIABLE = 'update';

const isBlank = (text: unknown): boolean => String(text ?? '').trim() === '';

export function queryFieldsOf(input: DriverInput): QueryFields {
  if (!input?.options)
    throw compatError('Internal', 'compileWithDriver needs options: { uri, database, collection }');
  const { options, exportMode, aggregation: pipeline, update, project, sort, skip, limit } = input;
  const { filter, collation, hint, maxTimeMS } = input;
  if (isBlank(pipeline) && isBlank(filter))
    throw compatError('Internal', 'compileWithDriver needs an aggregation or a filter');
  const { uri, database, collection } = options;
  const shared = { uri, database, collection, pipeline, filter, collation, hint, maxTimeMS };

  if (exportMode !== 'Delete Query' && exportMode !== 'Update Query')
    return {
      ...shared,
      operation: isBlank(pipeline) ? 'find' : 'aggregate',
      update,
      project,
      sort,
      skip,
      limit,
    };

  // A write to every match is the same whatever the projection and sort. A skip or limit above 0 is refused.
  const bounds = { skip: Number(skip) === 0 ? null : skip, limit: Number(limit) === 0 ? null : limit };
  return exportMode === 'Delete Query'
    ? { ...shared, ...bounds, operation: 'deleteMany', update }
    : { ...shared, ...bounds, operation: 'updateMany', update: isBlank(update) ? UPDATE_VARIABLE : update };
}
