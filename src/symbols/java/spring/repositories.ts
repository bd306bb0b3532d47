// The methods of a repository that say their query in an annotation.
import { call, member } from '../../../evaluator/access';
import { classNamed, simpleName } from '../../../evaluator/classes';
import { applicationDatabase } from '../../../evaluator/driver/handles';
import { keywordOf } from '../../../evaluator/signatures';
import { builtinTerm, inert } from '../../../evaluator/terms';
import type {
  Arguments,
  Evaluation,
  Handle,
  Keyword,
  Site,
  Symbols,
  Term,
} from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { Span } from '../../../ir/node';
import { pascalCase } from '../../../ir/text';
import type { Value } from '../../../ir/values';
import { firstOrNull } from '../../run-time';
import { typeArguments } from '../../typed/conversions';
import { listOf, nested } from '../../typed/documents';
import { method } from '../../typed/methods';
import { readAll } from '../iterables';
import { modelOf, typeIn } from '../types';
import { PLAIN_STAGE } from './aggregation/pipelines';
import { NEW_UPDATE } from './aggregation/projections';
import { aggregationResults } from './aggregation/sending';
import { constantText } from './classes';
import { collectionOf, entityOf } from './entities';
import { projected } from './fluent';
import { Mapper } from './mapping';
import { adaptedResult, count, cursorAt, exists, find, findOnly, sendAt, withCollation } from './operations';
import type { Place } from './operations';
import { warnOfPage } from './pages';
import { Binder } from './placeholders';
import type { Parameter } from './placeholders';
import { Query } from './queries';
import { suppliedTemplate } from './template-sources';
import { TEMPLATE } from './templates';
import { updateFrom } from './updates';
import { remove, update } from './writes';

const REPOSITORY = /^\w*Repository<(.+),/;
const WRAPPER =
  /^(Mono|Flux|Optional|List|Set|Collection|Iterable|Stream|Streamable|Page|Slice|AggregationResults)$/;
const SPECIAL = /^(Sort|Pageable|PageRequest|Limit|Collation|Class|ScrollPosition)$/;
const READ =
  /^(Query|Update|Aggregation|CountQuery|ExistsQuery|DeleteQuery|Hint|Meta|Collation|ReadPreference)$/;
const HARMLESS = /^(Override|Nullable|NonNull|Deprecated|Transactional|SuppressWarnings|RestResource)$/;

/** The database of the repositories that a factory in the text makes. */
const databases = new WeakMap<Evaluation, Handle>();

class RepositoryMethod {
  private readonly settings: ReadonlyMap<string, Term>;
  private readonly parameters: readonly Parameter[];
  private readonly binder: Binder;
  private readonly name: string;
  /** The class around what it returns, such as List. */
  private readonly wrapper: string | undefined;
  private readonly place: Place;

  constructor(
    { positional, keywords, types }: Arguments,
    private readonly site: Site,
  ) {
    const { evaluation } = site;
    const [name, returns, bases, ...declared] = types as [string, string, string, ...string[]];
    this.name = name;
    this.settings = new Map(keywords.map((keyword) => [keyword.name, keyword.value]));
    this.parameters = declared.map((text, place) => ({
      type: simpleName(text.split(' ')[0]!),
      name: text.split(' ')[1]!,
      term: positional[place]!,
    }));
    this.binder = new Binder(
      this.parameters.filter(({ type }) => !SPECIAL.test(type)),
      site,
    );
    this.wrapper = WRAPPER.exec(simpleName(returns))?.[0];
    const item = (this.wrapper ? typeArguments(returns)[0] : returns) ?? '';
    const base = bases
      .split(' ')
      .map((each) => REPOSITORY.exec(each)?.[1])
      .find(Boolean);
    // A method that is pasted alone shows its entity only where it finds some.
    const isOwn = !this.has('Aggregation') && !this.has('Update');
    const entity = entityOf(base ?? (isOwn ? item : undefined), evaluation) ?? { name: 'Entity' };
    if (entity.name === 'Entity') collectionOf(entity, true, site);
    const database = databases.get(evaluation) ?? applicationDatabase(site, evaluation);
    const place = { database, entity, isReactive: /^(Mono|Flux)$/.test(this.wrapper ?? '') };
    this.place = isOwn ? projected(place, item, site) : { ...place, model: modelOf(item) };
  }

  private has(annotation: string): boolean {
    return this.settings.has(annotation);
  }

  private setting(...names: string[]): Term | undefined {
    const term = names.map((name) => this.settings.get(name)).find(Boolean);
    const known = term && this.site.evaluation.constant(term);
    return known?.kind === 'string' && !known.value ? undefined : known;
  }

  private isSet(name: string): boolean {
    const known = this.setting(`Query.${name}`);
    return this.has(`${pascalCase(name)}Query`) || (known?.kind === 'boolean' && known.value);
  }

  private stages(list: Term): Value[] {
    return (list.kind === 'array' ? list.elements : [list]).map((stage) => this.binder.parsed(stage));
  }

  /** A text that is JSON, or else a name. */
  private nameOrJson(term: Term): Term {
    const text = constantText(term, this.site);
    return /^\s*\{/.test(text) ? this.binder.parsed(term) : this.binder.text(text);
  }

  private options(): Keyword[] {
    const { site } = this;
    const collation = this.setting('Query.collation', 'Aggregation.collation', 'Collation.value');
    const hint = this.setting('Query.hint', 'Aggregation.hint', 'Hint.value', 'Hint.indexName');
    const diskUse = this.setting('Meta.allowDiskUse');
    const locale = collation && this.nameOrJson(collation);
    const options = {
      collation:
        this.parameters.find(({ type }) => type === 'Collation')?.term ??
        (locale?.kind === 'document' ? locale : locale && nested(['locale'], locale, site)),
      hint: hint && this.nameOrJson(hint),
      readPreference: this.setting(
        'Query.readPreference',
        'Aggregation.readPreference',
        'ReadPreference.value',
      ),
      comment: this.setting('Meta.comment'),
      maxTimeMS: this.setting('Meta.maxExecutionTimeMs'),
      batchSize: this.setting('Meta.cursorBatchSize'),
      allowDiskUse: diskUse?.kind === 'string' ? build.boolean(diskUse.value === 'true', site) : diskUse,
    };
    return Object.entries(options).flatMap(([name, value]) => (value ? keywordOf(name, value) : []));
  }

  private query(): Query {
    const { site, binder } = this;
    const json = this.setting('Query.value', 'CountQuery.value', 'ExistsQuery.value', 'DeleteQuery.value');
    if (!json) applicationLogic(`deriving a query from the name ${this.name}`, site);
    const query = new Query(site);
    const [fields, sort] = [this.setting('Query.fields'), this.setting('Query.sort')];
    query.filter.merge(binder.parsed(json), site);
    if (fields) query.fields.merge(binder.parsed(fields), site);
    if (sort) query.sort.merge(binder.parsed(sort), site);
    for (const { name, value } of this.options()) query.set(name, value, site);
    for (const { type, term } of this.parameters) {
      if (type === 'Limit') query.limit.set(term, site);
      else if (/^(Sort|Page)/.test(type)) query.with(term, site);
    }
    return query;
  }

  private aggregate(): Term {
    const { site, place } = this;
    if (this.parameters.some(({ type }) => SPECIAL.test(type) && type !== 'Collation'))
      applicationLogic('adding a Sort, a Pageable or a Limit to an @Aggregation', site);
    const mapper = new Mapper(place.entity, site);
    const list =
      this.setting('Aggregation.pipeline', 'Aggregation.value') ??
      applicationLogic('an @Aggregation without stages', site);
    const stages = this.stages(list).map((stage) => mapper.map(stage, 'filter'));
    const result = sendAt(
      place,
      'aggregate',
      [listOf(stages, site)],
      withCollation(this.options(), mapper),
      site,
    );
    if (this.wrapper === 'Stream' || place.isReactive) return result;
    if (this.wrapper === 'AggregationResults') return aggregationResults(place, result, site);
    const all = readAll(result.step, site);
    if (this.wrapper && this.wrapper !== 'Optional') return all;
    if (!place.model)
      site.evaluation.warn(
        'lossy-output',
        'Spring takes the one value out of the result, and the output gives its document',
        site,
      );
    return adaptedResult(all, firstOrNull, site);
  }

  private update(query: Query): Term {
    const { site, place } = this;
    const [json, pipeline] = [this.setting('Update.value', 'Update.update'), this.setting('Update.pipeline')];
    const stages =
      pipeline &&
      this.stages(pipeline).map((stage) =>
        PLAIN_STAGE.make({ render: ({ mapper }) => mapper.map(stage, 'filter') }, site),
      );
    const change = stages
      ? NEW_UPDATE.call!({ positional: stages, keywords: [] }, site)
      : updateFrom(this.binder.parsed(json ?? applicationLogic('an empty @Update', site)), site);
    return this.counted(update(place, query, change, { isMany: true }, site), 'getModifiedCount');
  }

  private counted(result: Term, getter: string): Term {
    const { site } = this;
    const count = (value: Value): Term =>
      call(
        member(value, getter, site, site.evaluation, true),
        { positional: [], keywords: [] },
        site,
        site.evaluation,
      );
    return this.place.isReactive ? result : adaptedResult(result, count, site);
  }

  run(): Term {
    const { site, place, wrapper } = this;
    const unread = [...this.settings.keys()].find(
      (name) => (!name.includes('.') && !READ.test(name) && !HARMLESS.test(name)) || name === 'Meta.flags',
    );
    if (unread) applicationLogic(`@${unread}, which may change the query,`, site);
    if (this.has('Aggregation')) return this.aggregate();
    const query = this.query();
    if (this.isSet('delete')) {
      if (place.model || /^(List|Flux)$/.test(wrapper ?? ''))
        applicationLogic('deleting documents and returning them, for which Spring first finds them,', site);
      return this.counted(remove(place, query, true, site), 'getDeletedCount');
    }
    if (this.has('Update')) return this.update(query);
    if (this.isSet('count')) return count(place, query, site);
    if (this.isSet('exists')) return exists(place, query, site);
    if (wrapper === 'Slice') applicationLogic('returning a Slice', site);
    if (wrapper === 'Page') warnOfPage(site);
    if (!wrapper || /^(Optional|Mono)$/.test(wrapper)) return findOnly(place, query, site);
    return wrapper === 'Stream' ? cursorAt(place, query, site) : find(place, query, site);
  }
}

/** The object through which the text calls a repository that it declares. */
export function repositoryOf(type: string, at: Span, evaluation: Evaluation): Term | undefined {
  const declared = classNamed(type, evaluation);
  const isRepository =
    declared?.shape?.form === 'interface' && declared.shape.bases.some((base) => REPOSITORY.test(base));
  return isRepository ? declared.makes!('entry', at) : undefined;
}

export const REPOSITORIES: Symbols = {
  '(annotated)': {
    call: (args, site) => {
      const result = new RepositoryMethod(args, site).run();
      return args.types![1] === 'void' ? inert(site) : result;
    },
  },
  MongoRepositoryFactory: method(1, 1, ([template], site) => {
    const { evaluation } = site;
    const own = template.kind === 'unknown' ? suppliedTemplate(template, false, evaluation) : template;
    if (databases.has(evaluation)) applicationLogic('a second factory of repositories', site);
    databases.set(evaluation, TEMPLATE.required(own, site).database);
    const getRepository = method(
      1,
      1,
      ([type], at) =>
        repositoryOf(typeIn(type) ?? '', at, evaluation) ??
        applicationLogic('a repository that is not declared here', type),
    );
    return builtinTerm('a factory of repositories', { isSetUp: true, members: { getRepository } }, site);
  }),
};
