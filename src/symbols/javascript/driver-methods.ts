// The methods that mongosh and the Node driver share.
import { call } from '../../evaluator/access';
import {
  createSearchIndexes,
  helper,
  listSearchIndexes,
  renameCollection,
} from '../../evaluator/driver/administration';
import { keywordsOf } from '../../evaluator/driver/concerns';
import { namedHandle } from '../../evaluator/driver/handles';
import { arityOf, createCollection, isGiven, operationsOn, perform } from '../../evaluator/driver/methods';
import { explain, renamed, verbosity } from '../../evaluator/driver/options';
import { closeLoop, openLoop, printable } from '../../evaluator/driver/printing';
import {
  collect,
  countCursor,
  CURSOR_OPTIONS,
  cursorOption,
  nextDocument,
  reopen,
  resultTerm,
  sortCursor,
  warnOfLegacyCount,
  withCursorOption,
} from '../../evaluator/driver/results';
import type { Step } from '../../evaluator/driver/step';
import { bind, keywordOf } from '../../evaluator/signatures';
import { inert, placed } from '../../evaluator/terms';
import type {
  Arguments,
  DriverSymbols,
  Handle,
  Keyword,
  Method,
  Methods,
  Site,
  Term,
} from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { OperationName } from '../../ir/operations';

export function positional(args: Arguments, count: number, site: Site): (Term | undefined)[] {
  const callback = args.positional.find(({ kind }) => kind === 'function');
  if (callback) applicationLogic('a callback', callback);
  return bind(args, Array<string>(count).fill(''), site).bound;
}

export function optionsIn(term: Term | undefined, site: Site): Keyword[] {
  return isGiven(term, site.evaluation)
    ? keywordsOf(term, `the options of ${site.name}`, site.evaluation)
    : [];
}

/** A method that takes the operation's arguments, then a document of options. */
export function direct(operation: OperationName): Method<Handle> {
  const arity = arityOf(operation);
  return (handle, args, site) => {
    const terms = positional(args, arity + 1, site);
    return perform(operation, handle, terms, optionsIn(terms[arity], site), site);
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
      perform(operation, handle, terms, optionsIn(terms[arityOf(operation)], site), site).step,
      site,
    );
  };
}

export const named: Method<Handle> = (handle, args, site) => {
  const [name, options] = positional(args, 2, site);
  return namedHandle(handle, name, optionsIn(options, site), site);
};

export const CLIENT: Methods<Handle> = {
  ...directMethods('client'),
  connect: (handle, _, site) => placed(handle, site),
  close: (_, __, site) => inert(site),
};

export const DATABASE: Methods<Handle> = {
  ...directMethods('database'),
  createCollection: (handle, args, site) => {
    const [name, options] = positional(args, 2, site);
    return createCollection(handle, name, optionsIn(options, site), site);
  },
  stats: helper('dbStats'),
};

export const COLLECTION: Methods<Handle> = {
  ...directMethods('collection'),
  count: (handle, args, site) => {
    const [filter, options] = positional(args, 2, site);
    const result = perform('countDocuments', handle, [filter], optionsIn(options, site), site);
    warnOfLegacyCount(result.step, site);
    return result;
  },
  rename: renameCollection,
  listSearchIndexes,
  dropSearchIndex: helper('dropSearchIndex name'),
  updateSearchIndex: helper('updateSearchIndex name definition'),
  createSearchIndexes: (handle, args, site) => {
    const [models = build.array([], site)] = positional(args, 1, site);
    return createSearchIndexes(handle, site.evaluation.toValue(models), site);
  },
};

export function eachResult(step: Step, action: Term | undefined, site: Site): Term {
  if (!action) return refuse('invalid-argument', `${site.name} needs a function`, site);
  const item = openLoop(resultTerm(step, site), site, site.evaluation);
  call(action, { positional: [item], keywords: [] }, action, site.evaluation);
  return closeLoop(item, site, site.evaluation);
}

export function explainCursor(fallback: Step['explain']): Method<Step> {
  return (step, args, site) => {
    const [level] = positional(args, 1, site);
    reopen(step, site);
    explain(step, level ? verbosity(level, site.evaluation) : fallback);
    return resultTerm(step, site);
  };
}

export const readPreference: Method<Step> = (step, args, site) => {
  const [mode, tags] = positional(args, 2, site).map((term) => term && site.evaluation.toValue(term));
  if (!mode) return refuse('invalid-argument', `${site.name} needs a mode`, site);
  return withCursorOption(step, 'readPreference', tags ? build.record({ mode, tags }, site) : mode, site);
};

export const CURSOR: Methods<Step> = {
  ...Object.fromEntries(CURSOR_OPTIONS.map((name) => [name, cursorOption(name)])),
  ...Object.fromEntries(
    (['allowDiskUse', 'allowPartialResults', 'noCursorTimeout', 'returnKey', 'showRecordId'] as const).map(
      (name) => [name, cursorOption(name, true)],
    ),
  ),
  sort: sortCursor,
  count: (step, { positional: [first] }, site) => {
    if (first && first.kind !== 'boolean')
      refuse('unknown-option', `${site.name} takes no options here`, first);
    return countCursor(step, true, site);
  },
  toArray: (step, _, site) => collect(step, site),
  forEach: (step, args, site) => eachResult(step, args.positional[0], site),
  next: nextDocument,
  tryNext: nextDocument,
  hasNext: (step, _, site) => ({ ...printable([], site, site.evaluation), loopsOver: step }),
  close: (_, __, site) => inert(site),
};

export const rewriteOption: DriverSymbols['rewriteOption'] = (keyword, request, evaluation) => {
  const value = evaluation.constant(keyword.value);
  const isOn = value.kind === 'boolean' && value.value;
  if (keyword.name === 'includeResultMetadata' && value.kind === 'boolean' && !isOn) return undefined;
  if (keyword.name === 'showDiskLoc') return renamed(keyword, 'showRecordId');
  if ((keyword.name !== 'tailable' && keyword.name !== 'awaitData') || value.kind !== 'boolean')
    return keyword;
  const isSet = request.options.some(({ name }) => name === 'cursorType');
  if (!isOn || (keyword.name === 'tailable' && isSet)) return undefined;
  return renamed(keyword, 'cursorType', keyword.name === 'tailable' ? 'tailable' : 'tailableAwait');
};

export const ifGiven = (name: string, value: Term | undefined): Keyword[] =>
  value ? [keywordOf(name, value)] : [];
