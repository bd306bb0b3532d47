// `Model.aggregate` and its chain. Mongoose casts nothing in a pipeline.
import { perform } from '../../evaluator/driver/methods';
import { demand, isRunTime } from '../../evaluator/run-time/types';
import { joinLists } from '../../evaluator/run-time/documents';
import { keywordOf } from '../../evaluator/signatures';
import type { Builtin, Keyword, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { writesOutput } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { lookUp, mapValues } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { positional } from '../javascript/driver-methods';
import { callOptions } from '../javascript/driver-options';
import { Deferred, promised } from './deferred';
import { mapEntries } from './documents';
import { fieldsAtRunTime, signedFields } from './fields';
import { readMode } from './query-options';
import { contentOf } from './scalars';
import type { Model } from './vocabulary';
import { warnOfSchema } from './warnings';

/** Makes a stage's body of a method's argument. `content` is what the argument holds. */
type Body = (value: Value, content: Value, site: Site) => Value;

const same: Body = (value) => value;

const fieldPath: Body = (value, content) =>
  content.kind === 'string' && !content.value.startsWith('$')
    ? build.string(`$${content.value}`, value)
    : value;

const STAGES: Readonly<Record<string, Body>> = {
  ...Object.fromEntries(
    'match group skip limit out densify fill addFields lookup facet search unionWith count redact near'
      .split(' ')
      .map((name) => [name, same]),
  ),
  unwind: fieldPath,
  sortByCount: fieldPath,
  replaceRoot: (value, content, site) => build.record({ newRoot: fieldPath(value, content, site) }, value),
  sample: (size) => build.record({ size }, size),
  project: (value, content) => (content.kind === 'string' ? signedFields(content.value, 0, value) : value),
  graphLookup: (value, content, site) =>
    content.kind === 'document'
      ? mapEntries(value, content, (entry) =>
          entry.key === 'startWith' ? fieldPath(entry.value, entry.value, site) : entry.value,
        )
      : value,
  sort: (value, content, site) => {
    if (content.kind === 'string') return signedFields(content.value, -1, value);
    if (content.kind !== 'document') return fieldsAtRunTime(value, site);
    return mapEntries(value, content, ({ value: direction }) =>
      direction.kind === 'string'
        ? build.int32(/^desc(ending)?$/.test(direction.value) ? -1 : 1, direction)
        : direction,
    );
  },
};

type Change = (aggregate: Aggregate, terms: Term[], site: Site) => void;

const option =
  (name: string): Change =>
  ({ options }, [value], site) =>
    options.push(keywordOf(name, value ?? refuse('invalid-argument', `${site.name} needs a value`, site)));

const CHANGES: Readonly<Record<string, Change>> = {
  ...mapValues(STAGES, (body, name): Change => (aggregate, terms, site) => {
    if (!terms.length || (terms.length > 1 && name !== 'unwind'))
      refuse('invalid-argument', `${name} takes 1 argument here`, site);
    for (const value of terms.map((term) => aggregate.keep(term))) {
      const key = name === 'near' ? '$geoNear' : `$${name}`;
      aggregate.append(build.record({ [key]: body(value, contentOf(value, site.evaluation), site) }, value));
    }
  }),
  ...Object.fromEntries(
    ['allowDiskUse', 'collation', 'hint', 'session', 'readConcern'].map((name) => [name, option(name)]),
  ),
  read: (aggregate, terms, site) => option('readPreference')(aggregate, terms.map(readMode), site),
  option: ({ options }, [given], site) => options.push(...callOptions(given, site)),
  append: (aggregate, terms) => terms.forEach((term) => aggregate.append(aggregate.keep(term))),
};

/** The methods that send it. */
const ENDINGS: Readonly<Record<string, (aggregate: Aggregate, given: Term | undefined, site: Site) => Term>> =
  {
    cursor: (aggregate, given, site) => (
      aggregate.options.push(...callOptions(given, site)),
      aggregate.begin(site, true)
    ),
    explain: (aggregate, given, site) => (
      aggregate.options.push(keywordOf('explain', given ?? build.boolean(true, site))),
      aggregate.begin(site)
    ),
  };

export const AGGREGATE_METHOD_NAMES: readonly string[] = [...Object.keys(CHANGES), ...Object.keys(ENDINGS)];

export class Aggregate extends Deferred {
  readonly options: Keyword[] = [];
  readonly isStream = true;
  protected readonly methodNames = AGGREGATE_METHOD_NAMES;
  /** Lists of stages, of which each but a run-time one is joined to the one before. */
  private readonly lists: Value[] = [];

  constructor(
    private readonly model: Model,
    site: Site,
  ) {
    super('an aggregation', site);
  }

  get writes(): boolean {
    return this.lists.some((list) =>
      writesOutput({ operation: 'aggregate', arguments: [list], options: [], ...this.at }),
    );
  }

  /** Adds one stage, or a list of them. */
  append(value: Value): void {
    const { evaluation, lists } = this;
    const content = contentOf(value, evaluation);
    const list = content.kind === 'document' ? build.array([value], value) : value;
    const [last, added] = [lists.at(-1), list].map((each) => each && contentOf(each, evaluation));
    if (added!.kind !== 'array' && !isRunTime(added!))
      refuse('invalid-argument', 'this must be a stage or a list of stages', value);
    if (last?.kind === 'array' && added?.kind === 'array') {
      evaluation.expansion.growBy(last.elements.length, value);
      lists[lists.length - 1] = build.array([...last.elements, ...added.elements], last);
    } else lists.push(list);
  }

  protected method(name: string): Builtin | undefined {
    const ending = lookUp(ENDINGS, name);
    if (ending) return { call: (args, site) => ending(this, positional(args, 1, site)[0], site) };
    const change = lookUp(CHANGES, name);
    return (
      change && {
        call: (args, site) => {
          this.reopen(site);
          change(this, positional(args, args.positional.length, site) as Term[], site);
          return this.term(site);
        },
      }
    );
  }

  protected send(at: Site, asCursor: boolean): Term {
    const { lists, model, evaluation } = this;
    const site = { ...at, name: 'aggregate' };
    const [first] = lists.map((list) => contentOf(list, evaluation));
    if (!first || (lists.length === 1 && first.kind === 'array' && !first.elements.length))
      refuse('invalid-argument', 'Mongoose does not send an aggregation without stages', site);
    warnOfSchema(model, 'aggregate', site, { hasValues: false });
    const pipeline =
      lists.length === 1
        ? lists[0]
        : joinLists(
            lists.map((list) => demand(list, 'documents', evaluation)),
            site,
            evaluation,
          );
    const result = perform('aggregate', model.collection(site), [pipeline], this.options, site);
    return asCursor ? result : promised(result, site);
  }
}
