// The older way to write a bulkWrite: `bulk.find(filter).upsert().updateOne(update)`, then `bulk.execute()`.
import type { Frame } from '../../evaluator/driver/frame';
import { perform } from '../../evaluator/driver/methods';
import { addWrite, giveValue } from '../../evaluator/flow/changed-variables';
import { anything, optional } from '../../evaluator/params';
import { lengthOf } from '../../evaluator/run-time/documents';
import { constant, keywordOf, namespace, signature } from '../../evaluator/signatures';
import { builtinTerm, inert } from '../../evaluator/terms';
import type { Builtin, Handle, Keyword, Method, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import type { Field } from '../../ir/build';
import type { Target } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { resolved } from '../../ir/values';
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

const builders = new WeakMap<Builtin, { handle: Handle; isOrdered: boolean }>();

function isSameTarget(a: Target, b: Target): boolean {
  if (a.kind === 'client' || b.kind === 'client') return a.kind === b.kind;
  if (a.variable || b.variable) return a.variable === b.variable;
  const [one, other] = [resolved(a.name!), resolved(b.name!)];
  const isSameName =
    one.kind === 'string'
      ? other.kind === 'string' && one.value === other.value
      : one.kind === 'variable' &&
        other.kind === 'variable' &&
        one.variable === other.variable &&
        !one.variable.isAssigned;
  return (
    isSameName &&
    (a.kind !== 'collection' || (b.kind === 'collection' && isSameTarget(a.database, b.database)))
  );
}

const isSameCollection = (a: Handle, b: Handle): boolean =>
  a.session === b.session &&
  a.concerns.writeConcern === b.concerns.writeConcern &&
  isSameTarget(a.target, b.target);

export function bulkBuilder({ isOrdered, deletes, executeOptions }: BulkRules): Method<Handle> {
  return (handle, args, at) => {
    positional(args, 0, at);
    const requests: Value[] = [];
    // The driver keeps one selection for the whole builder: each find replaces it, and each write uses it up.
    let selected: Record<string, Field> | undefined;
    let executedIn: Frame | undefined;
    const { recording, hindsight, variables } = at.evaluation;
    const { frame } = recording;
    // One that is filled in a branch or a loop is a list at run time.
    const key = `bulk ${at.start}`;
    const writes = hindsight.of(key).isChanged
      ? variables.generate('writes', 'writes', key, { isAssigned: hindsight.of(key).isAssigned })
      : undefined;
    if (writes) giveValue('value', writes, build.array([], at), at, at.evaluation);
    let selectedIn = frame;

    const add = (operation: string, fields: Record<string, Field>, site: Site): Term => {
      const model = build.record({ [operation]: build.record(fields, site) }, site);
      if (recording.frame !== frame || variables.mutableIn(model)) hindsight.learn(key, { isChanged: true });
      if (writes) addWrite(writes, model, site, site.evaluation);
      else requests.push(model);
      return inert(site);
    };
    const write = (operation: string, fields: Record<string, Field>, site: Site): Term => {
      if (selected?.filter === undefined)
        refuse('invalid-argument', 'each write needs a find of its own', site);
      recording.change(selectedIn, site);
      const all = { ...selected, ...fields };
      selected = undefined;
      return add(operation, all, site);
    };
    const select = (fields: Record<string, Field>, site: Site): Term => {
      selectedIn = recording.frame;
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
      length: constant(
        (site) => (
          hindsight.learn(key, { isChanged: true }),
          lengthOf(build.reference(writes!, site), site, site.evaluation)
        ),
      ),
      find: taking((filter, site) => select({ filter }, site)),
      execute: signature([optional(anything('options'))], ([argument], site) => {
        const refuseRepeat = (): never =>
          refuse('invalid-argument', 'a bulk can be executed only once', site);
        if (executedIn) refuseRepeat();
        executedIn = recording.frame;
        if (executedIn.repeatsIn(frame)) executedIn.atEnd.push(() => executedIn && refuseRepeat());
        const options = executeOptions(argument, site).filter(({ name }) => name !== 'ordered');
        if (!isOrdered) options.push(keywordOf('ordered', build.boolean(false, site)));
        return perform(
          'bulkWrite',
          handle,
          [writes ? build.reference(writes, site) : build.array(requests, site)],
          options,
          site,
        );
      }),
    };
    // A bulk that is replaced by another for the same collection, as after each batch, is one list that is emptied.
    const renew: Builtin['renew'] = (next, site) => {
      const other = builders.get(next);
      if (
        recording.frame === frame ||
        other?.isOrdered !== isOrdered ||
        !isSameCollection(other.handle, handle)
      )
        return false;
      hindsight.learn(key, { isChanged: true, isAssigned: true });
      site.evaluation.names.assignments.change(writes!, site);
      giveValue('assign', writes!, build.array([], site), site, site.evaluation);
      if (executedIn === recording.frame) executedIn = undefined;
      return true;
    };
    const builder = { members, renew };
    builders.set(builder, { handle, isOrdered });
    return builtinTerm('bulk', builder, at);
  };
}
