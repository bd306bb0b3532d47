import { isGiven } from '../../evaluator/driver/methods';
import { bind, keywordOf } from '../../evaluator/signatures';
import type { Arguments, Keyword, Site, Term } from '../../evaluator/vocabulary';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';

/** PyMongo's parameters, where they are not just the operation's own: its arguments, then options that have a position. */
const PARAMETERS: Partial<Record<OperationName, string>> = {
  find: 'filter projection skip limit no_cursor_timeout cursor_type sort',
  findOne: 'filter projection',
  distinct: 'key filter',
  watch: 'pipeline full_document resume_after',
  insertOne: 'document bypass_document_validation',
  insertMany: 'documents ordered bypass_document_validation',
  updateOne: 'filter update upsert bypass_document_validation',
  updateMany: 'filter update upsert array_filters',
  replaceOne: 'filter replacement upsert bypass_document_validation',
  deleteOne: 'filter collation hint',
  deleteMany: 'filter collation hint',
  findOneAndUpdate: 'filter update projection sort upsert return_document',
  findOneAndReplace: 'filter replacement projection sort upsert return_document',
  findOneAndDelete: 'filter projection sort',
  bulkWrite: 'requests ordered bypass_document_validation',
  createIndexes: 'indexes',
  dropIndex: 'index_or_name',
};

export function parametersOf(operation: OperationName): string[] {
  return PARAMETERS[operation]?.split(' ') ?? OPERATIONS[operation].parameters.map(({ name }) => name);
}

/** The first `arity` parameters as terms, and everything else that was given as keywords. */
export function split(
  args: Arguments,
  names: readonly string[],
  arity: number,
  site: Site,
): [(Term | undefined)[], Keyword[]] {
  const { bound, others } = bind(args, names, site);
  const named = names.flatMap((name, index) => {
    const value = bound[index];
    return index >= arity && value ? [keywordOf(name, value)] : [];
  });
  const given = [...named, ...others].filter(({ value }) => isGiven(value, site.evaluation));
  return [bound.slice(0, arity), given];
}
