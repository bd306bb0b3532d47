// The older way to write a bulkWrite: `bulk.find(filter).upsert().updateOne(update)`, then `bulk.execute()`.
import { perform } from '../../evaluator/driver/methods';
import { anything, optional } from '../../evaluator/params';
import { keywordOf, namespace, signature } from '../../evaluator/signatures';
import { builtinTerm, inert } from '../../evaluator/terms';
import type { Builtin, Handle, Keyword, Method, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import type { Field } from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import type { Value } from '../../ir/values';

type Add = (operation: string, fields: Record<string, Field>, site: Site) => Term;

function selection(fields: Record<string, Field>, add: Add, at: Site): Term {
  const taking = (process: (value: Value, site: Site) => Term): Builtin =>
    signature([anything('argument')], ([term], site) => process(site.evaluation.toValue(term), site));
  const members = {
    upsert: signature([], (_, site) => selection({ ...fields, upsert: true }, add, site)),
    ...mapValues({ collation: 0, hint: 0, arrayFilters: 0 }, (_, name) =>
      taking((value, site) => selection({ ...fields, [name]: value }, add, site)),
    ),
    ...mapValues({ update: 'updateMany', updateOne: 'updateOne' }, (operation) =>
      taking((update, site) => add(operation, { ...fields, update }, site)),
    ),
    replaceOne: taking((replacement, site) => add('replaceOne', { ...fields, replacement }, site)),
    ...mapValues(
      { delete: 'deleteMany', remove: 'deleteMany', deleteOne: 'deleteOne', removeOne: 'deleteOne' },
      (operation) => signature([], (_, site) => add(operation, fields, site)),
    ),
  };
  return builtinTerm('bulk.find(…)', namespace(members), at);
}

export function bulkBuilder(isOrdered: boolean): Method<Handle> {
  return (handle, _, at) => {
    const requests: Value[] = [];
    const add: Add = (operation, fields, site) => {
      if (site.evaluation.recording.isPrintingOnly)
        refuse('application-logic', 'a write cannot be added inside a loop or an error handler', site);
      requests.push(build.record({ [operation]: build.record(fields, site) }, site));
      return inert(site);
    };
    const execute = signature([optional(anything('write concern'))], ([concern], site) => {
      const options: Keyword[] = isOrdered ? [] : [keywordOf('ordered', build.boolean(false, site))];
      if (concern) options.push(keywordOf('writeConcern', concern));
      return perform('bulkWrite', handle, [build.array(requests, site)], options, site);
    });
    const members = {
      insert: signature([anything('document')], ([document], site) =>
        add('insertOne', { document: site.evaluation.toValue(document) }, site),
      ),
      find: signature([anything('filter')], ([filter], site) =>
        selection({ filter: site.evaluation.toValue(filter) }, add, site),
      ),
      execute,
    };
    return builtinTerm('bulk', namespace(members), at);
  };
}
