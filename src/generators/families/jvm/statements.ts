import { evidentRole } from '../../../idioms';
import type { StatementOf } from '../../../ir/statements';
import type { Variable } from '../../../ir/variables';
import { code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import type { Generator } from '../../generator';
import { explains, writesToCollection } from './calls';
import { source } from './classes';
import type { Dialect } from './dialect';
import { lacks } from './options';
import { held } from './roles';
import { jvmValues, typed } from './values';

const emptyResults = new WeakSet<Variable>();

/** Whether the statement names the result of a pipeline that returns nothing. That result is an empty list. */
export function declaresEmptyResult({ call, variable }: StatementOf<'call'>): boolean {
  if (!variable || !writesToCollection(call)) return false;
  emptyResults.add(variable);
  return true;
}

export const isEmptyResult = (cursor: Variable): boolean => emptyResults.has(cursor);

export const isSeries = ({ type }: Variable): boolean =>
  type === 'cursor' || type === 'documents' || type === 'changeStream';

/** The links from `MongoClientSettings.builder()` to a program's settings. */
export const settingsLinks = (connectionString: Doc): Doc[] => [
  code`.applyConnectionString(${connectionString})`,
  '// The default codecs read $ref and $id as a DBRef, and drop the fields beside them.',
  source('.codecRegistry(Bson.DEFAULT_CODEC_REGISTRY)'),
  '.build()',
];

type Shared = Pick<Generator, 'values' | 'standalone' | 'database' | 'explains' | 'lacks' | 'returnsNothing'>;

/** The parts of a generator that follow from its dialect. */
export function onTheJvm(dialect: Dialect): Shared {
  const at = (context: Context) => ({ ...dialect, context });
  return {
    values: jvmValues(dialect),
    standalone: (value, type, context) =>
      held(value, type, context.builders ? evidentRole(value) : undefined, at(context)),
    database: ({ name }, context) => code`client.getDatabase(${typed(name, 'string', at(context))})`,
    explains,
    lacks,
    returnsNothing: writesToCollection,
  };
}
