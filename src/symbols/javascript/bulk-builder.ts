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
import { positional } from './driver-methods';

/** What differs between mongosh's builders and the Node driver's. */
interface BulkRules {
  readonly isOrdered: boolean;
  /** Older names for the two deletes. */
  readonly deletes: Readonly<Record<string, string>>;
  executeOptions(argument: Term | undefined, site: Site): Keyword[];
}

const taking = (process: (value: Value, site: Site) => Term): Builtin =>
  signature([anything('argument')], ([term], site) => process(site.evaluation.toValue(term), site));

export function bulkBuilder({ isOrdered, deletes, executeOptions }: BulkRules): Method<Handle> {
  return (handle, args, at) => {
    positional(args, 0, at);
    const requests: Value[] = [];
    // The driver keeps one selection for the whole builder: each find replaces it, and each write uses it up.
    let selected: Record<string, Field> | undefined;
    let isExecuted = false;

    const add = (operation: string, fields: Record<string, Field>, site: Site): Term => {
      site.evaluation.recording.change(site);
      requests.push(build.record({ [operation]: build.record(fields, site) }, site));
      return inert(site);
    };
    const write = (operation: string, fields: Record<string, Field>, site: Site): Term => {
      if (selected?.filter === undefined)
        refuse('invalid-argument', 'each write needs a find of its own', site);
      const all = { ...selected, ...fields };
      selected = undefined;
      return add(operation, all, site);
    };
    const select = (fields: Record<string, Field>, site: Site): Term => {
      site.evaluation.recording.change(site);
      selected = fields;
      return builtinTerm('bulk.find(…)', selection, site);
    };
    const selection = namespace({
      upsert: signature([], (_, site) => select({ ...selected, upsert: true }, site)),
      ...mapValues({ collation: 0, hint: 0, arrayFilters: 0 }, (_, name) =>
        taking((value, site) => select({ ...selected, [name]: value }, site)),
      ),
      ...mapValues({ update: 'updateMany', updateOne: 'updateOne' }, (operation) =>
        taking((update, site) => write(operation, { update }, site)),
      ),
      replaceOne: taking((replacement, site) => write('replaceOne', { replacement }, site)),
      ...mapValues({ delete: 'deleteMany', deleteOne: 'deleteOne', ...deletes }, (operation) =>
        signature([], (_, site) => write(operation, {}, site)),
      ),
    });
    const members = {
      insert: taking((document, site) => add('insertOne', { document }, site)),
      find: taking((filter, site) => select({ filter }, site)),
      execute: signature([optional(anything('options'))], ([argument], site) => {
        if (isExecuted) refuse('invalid-argument', 'a bulk can be executed only once', site);
        isExecuted = true;
        const options = executeOptions(argument, site).filter(({ name }) => name !== 'ordered');
        if (!isOrdered) options.push(keywordOf('ordered', build.boolean(false, site)));
        return perform('bulkWrite', handle, [build.array(requests, site)], options, site);
      }),
    };
    return builtinTerm('bulk', namespace(members), at);
  };
}
