// Update, with the builders of its array operators.
import { isRunTime } from '../../../evaluator/run-time/types';
import { keywordOf, literal, namespace } from '../../../evaluator/signatures';
import type { Keyword, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { isEmpty, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { documentWith, entriesOf, listOf, nested, variadic } from '../../typed/documents';
import type { Pair } from '../../typed/documents';
import { FILTER_CLASSES, sized } from '../builders/filters';
import { parsedJson } from '../documents';
import { pipelineOf } from './aggregation/pipelines';
import { UPDATE_PIPELINE } from './aggregation/projections';
import { constantText, current, eachNamed, factory, isString, SpringClass, taking } from './classes';
import type { SpringMethod } from './classes';
import { CRITERIA, filterOf } from './criteria';
import { Draft } from './drafts';
import { mappedEarly } from './early';
import { propertyOfField, versionOf } from './entities';
import { Mapper } from './mapping';
import { QUERY, warnIfSupplied } from './queries';
import { SORT, sortOf } from './sorts';

interface Update {
  readonly draft: Draft;
  readonly arrayFilters: Value[];
  /** The keys that it may change, or undefined for one that is known only at run time. */
  readonly keys: Set<string | undefined>;
  /** Where its chain starts. */
  readonly origin: number;
}

function put(update: Update, operator: string, key: Term, value: Term, site: Site): Term {
  const known = site.evaluation.constant(key);
  update.keys.add(known.kind === 'string' ? known.value : undefined);
  update.draft.set([operator, key], value, site);
  return UPDATE.make(update, site, update.origin);
}

const operator = (name: string, valueOf = (term: Term, _: Site): Term => term): SpringMethod<Update> =>
  taking(2, 2, (update, [key, value], site) => put(update, name, key, valueOf(value, site), site));

const marking = (name: string, mark: (site: Site) => Term): SpringMethod<Update> =>
  taking(1, 1, (update, [key], site) => put(update, name, key, mark(site), site));

/** An operator for one key, which waits for its value. */
interface Pending {
  readonly update: Update;
  readonly operator: string;
  readonly key: Term;
  readonly modifiers: readonly Pair[];
}

const modifier = (name: string, valueOf = (term: Term, _: Site): Term => term): SpringMethod<Pending> =>
  taking(1, 1, (pending, [term], site) =>
    PENDING.make({ ...pending, modifiers: [...pending.modifiers, [name, valueOf(term, site)]] }, site),
  );

const POSITIONS = namespace({ FIRST: literal('FIRST'), LAST: literal('LAST') });

const PENDING: SpringClass<Pending> = new SpringClass<Pending>('an array operator', {
  slice: modifier('$slice'),
  sort: modifier('$sort', (term, site) => (SORT.stateOf(term) ? sortOf(term, site) : term)),
  atPosition: (pending, args, site) => {
    const known = args.positional[0] && site.evaluation.constant(args.positional[0]);
    if (known?.kind === 'string' && known.value === 'LAST') return undefined;
    return modifier('$position', (term) => (known?.kind === 'string' ? build.int32(0, term) : term))(
      pending,
      args,
      site,
    );
  },
  each: taking(0, Infinity, ({ update, operator, key, modifiers }, terms, site) =>
    put(update, operator, key, documentWith([...modifiers, ['$each', variadic(terms, site)]], site), site),
  ),
  value: taking(1, 1, ({ update, operator, key, modifiers }, [value], site) =>
    put(
      update,
      operator,
      key,
      modifiers.length ? documentWith([...modifiers, ['$each', listOf([value], site)]], site) : value,
      site,
    ),
  ),
  ...eachNamed('and or xor', (name) =>
    taking(1, 1, ({ update, operator, key }: Pending, [mask], site) =>
      put(update, operator, key, nested([name], mask, site), site),
    ),
  ),
});

const adding = (operator: string): SpringMethod<Update> =>
  taking(1, 2, (update, [key, value], site) =>
    value
      ? put(update, operator, key, value, site)
      : PENDING.make({ update, operator, key, modifiers: [] }, site),
  );

const UPDATE: SpringClass<Update> = new SpringClass<Update>(
  'an Update',
  {
    ...eachNamed('set setOnInsert pullAll rename min max', (name) => operator(`$${name}`)),
    push: adding('$push'),
    addToSet: adding('$addToSet'),
    bitwise: adding('$bit'),
    pull: operator('$pull', (term, site) => {
      // Spring would store a Criteria as the object that it is.
      if (CRITERIA.stateOf(term)) refuse('invalid-argument', 'pull takes a Query, and not a Criteria', term);
      return QUERY.stateOf(term)?.asFilter(site) ?? term;
    }),
    multiply: operator('$mul', (term, site) => sized('double', term, site)),
    pop: operator('$pop', (term, site) => build.int32(constantText(term, site) === 'FIRST' ? -1 : 1, term)),
    inc: taking(1, 2, (update, [key, amount], site) =>
      put(update, '$inc', key, amount ?? build.int64(1n, site), site),
    ),
    unset: marking('$unset', (site) => build.int32(1, site)),
    currentDate: marking('$currentDate', (site) => build.boolean(true, site)),
    currentTimestamp: marking('$currentDate', (site) => build.record({ $type: 'timestamp' }, site)),
    filterArray: taking(1, 2, ({ draft, arrayFilters }, [first, second], site) => {
      const filter = second ? nested([first], second, site) : filterOf(first, site);
      if (!draft.isSure(site) || isRunTime(filter))
        applicationLogic('an array filter that is built at run time', site);
      arrayFilters.push(filter);
    }),
  },
  {
    value: ({ draft, arrayFilters }, site) =>
      arrayFilters.length
        ? applicationLogic('using an Update with array filters as a value', site)
        : mappedEarly(draft.read(site), 'update', site),
  },
);

const newUpdate = (site: Site): Update => ({
  draft: new Draft('update', 'update', site),
  arrayFilters: [],
  keys: new Set(),
  origin: site.start,
});

export function updateFrom(document: Term, site: Site): Term {
  const update = newUpdate(site);
  for (const { key, value } of entriesOf(document, site)) {
    if (!key.startsWith('$')) applicationLogic('an Update of a document without operators', document);
    for (const entry of entriesOf(value, site))
      put(update, key, build.string(entry.key, entry), entry.value, site);
  }
  return UPDATE.make(update, site);
}

/** Spring adds the increment of an entity's version to the Update itself, unless that changes the version. */
function countVersion(update: Update | undefined, { entity, site }: Mapper): void {
  const version = versionOf(entity);
  if (!version) return;
  const { key } = propertyOfField(version, entity!.shape!, site.evaluation);
  const isDoubtful =
    !update || update.keys.has(undefined) || (update.keys.has(key) && !update.draft.isWrittenOut);
  if (isDoubtful)
    applicationLogic(`telling whether this update must increase the version of ${entity!.name}`, site);
  if (!update.keys.has(key)) put(update, '$inc', build.string(key, site), build.int64(1n, site), site);
}

/** What an operation sends of an Update or an AggregationUpdate, with the options that come of it. */
export function mappedUpdate(term: Term, mapper: Mapper, isVersioned = true): [Value, Keyword[]] {
  const { site } = mapper;
  const update = UPDATE.stateOf(term);
  if (isVersioned) countVersion(update, mapper);
  const stages = UPDATE_PIPELINE.stateOf(term)?.stages;
  if (stages) return [pipelineOf(stages, mapper), []];
  warnIfSupplied(term, 'a document of operators', site);
  const value = update?.draft.read(site) ?? site.evaluation.toValue(term);
  if (isEmpty(resolved(value)))
    refuse(
      'invalid-argument',
      'for an empty Update Spring replaces the document; write that with replace',
      term,
    );
  const filters = update?.arrayFilters.length
    ? [keywordOf('arrayFilters', current(listOf(update.arrayFilters, site), site))]
    : [];
  return [mapper.map(value, 'update'), filters];
}

export const FIRST_SET = factory(2, 2, ([key, value], site) =>
  put(newUpdate(site), '$set', key, value, site),
);

export const UPDATE_CLASS: Symbols = {
  Update: {
    ...factory(0, 0, (_, site) => UPDATE.make(newUpdate(site), site)),
    members: {
      update: FIRST_SET,
      fromDocument: factory(1, 1, ([document], site) => updateFrom(document, site)),
      Position: POSITIONS,
    },
  },
  BasicUpdate: factory(1, 1, ([source], site) =>
    updateFrom(isString(source, site.evaluation) ? parsedJson(source, site) : source, site),
  ),
  Position: { ...FILTER_CLASSES.Position, members: POSITIONS.members },
};
