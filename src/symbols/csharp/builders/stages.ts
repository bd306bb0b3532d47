// The stages that a fluent aggregate, a pipeline and PipelineStageDefinitionBuilder all have.
import { collectionName } from '../../../evaluator/driver/administration';
import { freeCollection } from '../../../evaluator/driver/assumed-handles';
import { databaseOf, nameOf } from '../../../evaluator/driver/handles';
import { isText } from '../../../evaluator/driver/printing';
import { joinLists } from '../../../evaluator/run-time/documents';
import { demand, valueOf } from '../../../evaluator/run-time/types';
import { joinText } from '../../../evaluator/texts';
import type { Arguments, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { mapValues } from '../../../ir/tables';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { declaredKind, toWidth } from '../../typed/conversions';
import { entriesOf, listOf, merged, nested } from '../../typed/documents';
import { method } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import { SettingsClass } from '../../typed/settings';
import { fieldFor, keyFor, refuseLambda } from '../lambdas/paths';
import { expressionOfLambda, groupOfLambdas, projectionOfLambda } from '../lambdas/projections';
import { COUNT_RESULT } from '../mapping';
import { boundBy, documentOfGiven, wordsOf } from '../signatures';
import type { ModelSite } from '../signatures';
import { madeIn, modelOf } from '../static-types';
import { defining, definitionOf, pipelineOf } from './definitions';
import { projectionInStage } from './fields';

/** The stages that one method adds, and the class of the documents after them. */
export type StageMaker = (args: Arguments, site: ModelSite) => { stages: readonly Term[]; model?: string };

/** A stage after which the documents are of the same class. */
const keeping =
  (
    operator: string,
    names: string,
    valueOf: (terms: Terms, site: ModelSite) => Term = ([only]) => only,
  ): StageMaker =>
  (args, site) => ({
    stages: [nested([operator], valueOf(boundBy(names, args, site), site), site)],
    model: site.model,
  });

/** A stage after which they are of the class that its last type argument names. */
const reshaping =
  (...parts: Parameters<typeof keeping>): StageMaker =>
  (args, site) => ({ ...keeping(...parts)(args, site), model: modelOf(args.types?.at(-1)) });

const rendered = ([term]: Terms, site: ModelSite): Term => definitionOf(term, site);
const asLong = ([count]: Terms, { evaluation }: Site): Term => toWidth(count, 'int64', count, evaluation);

const reference = (term: Term, site: ModelSite): Term =>
  joinText(['$', keyFor(term, site)], term, site.evaluation);

/** A lambda, a field's path with its `$`, or a document. */
function expressionFor(term: Term, site: ModelSite): Term {
  const known = site.evaluation.constant(term);
  if (term.kind === 'function') return expressionOfLambda(term, site);
  return known.kind === 'string' && known.value.startsWith('{') ? definitionOf(term, site) : term;
}

export const sortBy = (direction: number, name: Term, site: ModelSite): Value =>
  nested([fieldFor(name, site).place], build.int32(direction, site), site);

const UNWIND_OPTIONS = new SettingsClass(
  'AggregateUnwindOptions',
  { PreserveNullAndEmptyArrays: 'preserveNullAndEmptyArrays', IncludeArrayIndex: 'includeArrayIndex' },
  ['preserveNullAndEmptyArrays', 'includeArrayIndex'],
);

const MERGE_OPTIONS = new SettingsClass(
  'MergeStageOptions',
  { OnFieldNames: 'on', LetVariables: 'let', WhenMatched: 'whenMatched', WhenNotMatched: 'whenNotMatched' },
  ['on', 'let', 'whenMatched', 'whenNotMatched'],
);

const SEARCH_OPTIONS = new SettingsClass(
  'SearchOptions',
  {
    IndexName: 'index',
    Sort: defining('sort'),
    ReturnStoredSource: 'returnStoredSource',
    ScoreDetails: 'scoreDetails',
    SearchAfter: 'searchAfter',
    SearchBefore: 'searchBefore',
  },
  ['sort', 'index', 'returnStoredSource', 'scoreDetails', 'searchAfter', 'searchBefore'],
);

const nameIn = (collection: Term, site: Site): Term => {
  const handle =
    collection.kind === 'unknown' &&
    !declaredKind(collection, site.evaluation) &&
    /collection$/i.test(collection.path.at(-1)!)
      ? freeCollection(collection, site.evaluation)
      : collection;
  return handle.kind === 'handle' ? collectionName(handle, site) : handle;
};

const withSettings = (first: Value, options: Term | undefined, type: string, site: Site): Value =>
  options ? merged([first, site.evaluation.toValue(madeIn(options, type, site))], site) : first;

const lookUpStage: StageMaker = (args, site) => {
  const [from, local, foreign, as] = boundBy(
    `${args.positional.length ? 'foreignCollection' : 'foreignCollectionName'} localField foreignField as`,
    args,
    site,
  );
  const model = modelOf(args.types?.at(-1));
  const other = from.kind === 'handle' ? from.model : modelOf(args.types?.at(-2));
  const fields = {
    from: nameIn(from, site),
    localField: keyFor(local, site),
    foreignField: keyFor(foreign, { ...site, model: other }),
    as: keyFor(as, { ...site, model }),
  };
  return { stages: [nested(['$lookup'], documentOfGiven(fields, site), site)], model };
};

const group: StageMaker = (args, site) => {
  const [id, result] = args.positional;
  if (id?.kind === 'function' && result?.kind === 'function') return groupOfLambdas(id, result, site);
  return reshaping('$group', 'group', ([term], at) =>
    term.kind === 'function' ? refuseLambda(term) : definitionOf(term, at),
  )(args, site);
};

const project: StageMaker = (args, site) => {
  const [projection] = boundBy('projection', args, site);
  const { document, model } =
    projection.kind === 'function'
      ? projectionOfLambda(projection, false, site)
      : {
          document: projectionInStage(definitionOf(projection, site), site),
          model: modelOf(args.types?.at(-1)),
        };
  return { stages: [nested(['$project'], document, site)], model };
};

/** The driver names the database of a collection too. */
function outputIn(output: Term, site: Site): Value {
  if (output.kind !== 'handle' || output.target.kind !== 'collection')
    return applicationLogic('writing to a collection that is not named here', output);
  const { evaluation } = site;
  return documentOfGiven(
    {
      db: nameOf(databaseOf(output, site, evaluation), site, evaluation),
      coll: collectionName(output, site),
    },
    site,
  );
}

const merge: StageMaker = (args, site) => {
  const [output, options] = boundBy('outputCollection mergeOptions?', args, site);
  const entries = entriesOf(
    withSettings(nested(['into'], outputIn(output, site), site), options, 'MergeStageOptions', site),
    site,
  ).map((entry) => {
    const list = entry.key === 'on' && resolved(entry.value);
    return list && list.kind === 'array' && list.elements.length === 1
      ? { ...entry, value: list.elements[0]! }
      : entry;
  });
  return { stages: [nested(['$merge'], build.document(entries, site), site)] };
};

export const STAGES: Readonly<Record<string, StageMaker>> = {
  Match: keeping('$match', 'filter', rendered),
  Sort: keeping('$sort', 'sort', rendered),
  SortBy: keeping('$sort', 'field', ([name], site) => sortBy(1, name, site)),
  SortByDescending: keeping('$sort', 'field', ([name], site) => sortBy(-1, name, site)),
  Skip: keeping('$skip', 'skip', asLong),
  Limit: keeping('$limit', 'limit', asLong),
  Sample: keeping('$sample', 'size', (terms, site) => nested(['size'], asLong(terms, site), site)),
  Project: project,
  Group: group,
  Lookup: lookUpStage,
  Count: (args, site) => ({
    ...keeping('$count', '', () => build.string('count', site))(args, site),
    model: COUNT_RESULT,
  }),
  SortByCount: (args, site) => ({
    ...keeping('$sortByCount', 'id', ([id]) => expressionFor(id, site))(args, site),
    model: COUNT_RESULT,
  }),
  ReplaceRoot: reshaping('$replaceRoot', 'newRoot', ([root], site) =>
    nested(['newRoot'], expressionFor(root, site), site),
  ),
  ReplaceWith: reshaping('$replaceWith', 'newRoot', ([root], site) => expressionFor(root, site)),
  Unwind: reshaping('$unwind', 'field options?', ([name, options], site) => {
    const whole = withSettings(
      nested(['path'], reference(name, site), site),
      options,
      'AggregateUnwindOptions',
      site,
    );
    return entriesOf(whole, site).length > 1 ? whole : reference(name, site);
  }),
  UnionWith: keeping('$unionWith', 'withCollection withPipeline?', ([other, stages], site) =>
    documentOfGiven({ coll: nameIn(other, site), pipeline: stages && pipelineOf(stages, site) }, site),
  ),
  Search: keeping(
    '$search',
    'searchDefinition searchOptions? indexName?',
    ([search, options, index], site) => {
      const first = merged([site.evaluation.toValue(search), documentOfGiven({ index }, site)], site);
      return withSettings(first, options, 'SearchOptions', site);
    },
  ),
  ChangeStreamSplitLargeEvent: keeping('$changeStreamSplitLargeEvent', '', (_, site) =>
    build.document([], site),
  ),
  AppendStage: (args, site) => ({
    stages: [definitionOf(boundBy('stage', args, site)[0], site)],
    model: modelOf(args.types?.at(-1)),
  }),
  As: (args, site) => (boundBy('', args, site), { stages: [], model: modelOf(args.types?.at(-1)) }),
  Out: reshaping('$out', 'outputCollection', ([output], site) =>
    isText(output, site.evaluation) ? output : outputIn(output, site),
  ),
  Merge: merge,
};

/** A pipeline with more stages. It never changes, so this is another list. */
export function withStages(pipeline: Term, stages: readonly Term[], site: Site): Value {
  const { evaluation } = site;
  const known = evaluation.constant(pipeline);
  if (known.kind === 'array') return listOf([...known.elements, ...stages], site);
  return joinLists(
    [demand(valueOf(pipeline, evaluation), 'documents', evaluation), listOf(stages, site)],
    site,
    evaluation,
  );
}

export const STAGE_CLASSES: Symbols = {
  ...mapValues(
    {
      AggregateUnwindOptions: UNWIND_OPTIONS,
      MergeStageOptions: MERGE_OPTIONS,
      SearchOptions: SEARCH_OPTIONS,
    },
    (kind) => method(0, 0, (_, site) => kind.create(site)),
  ),
  MergeStageWhenMatched: wordsOf('replace keepExisting merge fail'),
  MergeStageWhenNotMatched: wordsOf('insert discard fail'),
};
