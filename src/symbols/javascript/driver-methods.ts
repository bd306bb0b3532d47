// The methods of clients, databases and collections that mongosh and the Node driver share.
import { adapted } from '../../evaluator/driver/adapted-results';
import { createSearchIndexes, helper, searchIndexes } from '../../evaluator/driver/administration';
import { closeClient } from '../../evaluator/driver/connections';
import { idFilter, isNamedLikeId } from '../../evaluator/driver/id-filters';
import { arityOf, isGiven, operationsOn, perform } from '../../evaluator/driver/methods';
import { collect, warnOfLegacyCount } from '../../evaluator/driver/results';
import { integerIn } from '../../evaluator/params';
import { bind, keywordOf } from '../../evaluator/signatures';
import type { Arguments, Handle, Method, Methods, Site, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { OperationName } from '../../ir/operations';
import { typeOf } from '../../ir/variables';
import { callOptions, take } from './driver-options';
import { warnOfIgnored } from './ignored-options';

export function positional(args: Arguments, count: number, site: Site): (Term | undefined)[] {
  const callback = args.positional.find(({ kind }) => kind === 'function');
  if (callback) applicationLogic('a callback', callback);
  return bind(args, Array<string>(count).fill(''), site).bound;
}

/** A method that takes the operation's arguments, then a document of options. */
export function direct(operation: OperationName): Method<Handle> {
  const arity = arityOf(operation);
  return (handle, args, site) => {
    const flags = operation.startsWith('update') ? args.positional.slice(arity) : [];
    if (flags.length && flags.every(({ kind }) => kind === 'boolean')) {
      warnOfIgnored(
        `a flag after the update of ${operation}`,
        flags[0]!,
        site.evaluation,
        'options go in a document',
      );
      return perform(operation, handle, args.positional.slice(0, arity), [], site);
    }
    const terms = positional(args, arity + 1, site);
    return perform(operation, handle, terms, callOptions(terms[arity], site), site);
  };
}

function directMethods(kind: 'collection' | 'database' | 'client'): Methods<Handle> {
  return Object.fromEntries(operationsOn(kind).map((operation) => [operation, direct(operation)]));
}

/** A method that gives a list where the operation gives a cursor. */
export function listed(operation: OperationName): Method<Handle> {
  return (handle, args, site) => {
    const terms = positional(args, arityOf(operation) + 1, site);
    return collect(
      perform(operation, handle, terms, callOptions(terms[arityOf(operation)], site), site).step,
      site,
    );
  };
}

/** A method that only another driver has. */
export function absent(instead: string): Method<unknown> {
  return (_, __, site) => refuse('unknown-name', `there is no ${site.name} here; write ${instead}`, site);
}

/** find and findOne take an ObjectId for the filter on that `_id`. */
export function findFilter(term: Term | undefined, site: Site): Term | undefined {
  if (!isGiven(term, site.evaluation)) return term;
  const value = site.evaluation.toValue(term);
  if (typeOf(value) === 'objectId') return idFilter(value);
  if (value.kind !== 'insertedId' && !isNamedLikeId(value)) return value;
  const message = `${site.name} takes an ObjectId for an _id and a document for a filter; this is taken for an ObjectId`;
  site.evaluation.warn('assumed-id', message, term);
  return idFilter(value);
}

export function listSearchIndexes(handle: Handle, args: Arguments, site: Site): TermOf<'result'> {
  const [first, second] = positional(args, 2, site);
  const isUnnamed = first && site.evaluation.constant(first).kind === 'document';
  const [name, options] = isUnnamed ? [undefined, first] : [first, second];
  return searchIndexes(handle, name, callOptions(options, site), site);
}

export const CLIENT: Methods<Handle> = {
  ...directMethods('client'),
  close: (handle, args, site) => (positional(args, 1, site), closeClient(handle, site, site.evaluation)),
};

export const DATABASE: Methods<Handle> = directMethods('database');

export const COLLECTION: Methods<Handle> = {
  ...directMethods('collection'),
  count: (handle, args, site) => {
    const [filter, options] = positional(args, 2, site);
    const keywords = callOptions(options, site);
    // The count command takes 0 for no limit and ignores a limit's sign, where a $limit stage fails.
    const limit = take(keywords, 'limit');
    const most = limit && integerIn(site.evaluation.constant(limit));
    if (limit && most !== 0n)
      keywords.push(keywordOf('limit', most && most < 0n ? build.integer(-most, limit) : limit));
    const result = perform('countDocuments', handle, [filter], keywords, site);
    warnOfLegacyCount(result.step, site);
    return result;
  },
  countDocuments: (handle, args, site) => {
    const [filter, options] = positional(args, 2, site);
    const result = perform('countDocuments', handle, [filter], callOptions(options, site), site);
    const limit = result.step.options.find(({ name }) => name === 'limit');
    if (limit?.value.kind === 'int32' && limit.value.value < 1)
      refuse(
        'invalid-argument',
        'countDocuments fails unless its limit is above 0; for no limit, leave it out',
        limit,
      );
    return result;
  },
  dropSearchIndex: helper('dropSearchIndex name'),
  updateSearchIndex: helper('updateSearchIndex name definition'),
  createSearchIndexes: adapted<Handle>((handle, args, site) => {
    const [models = build.array([], site)] = positional(args, 1, site);
    return createSearchIndexes(handle, site.evaluation.toValue(models), site);
  }),
};
