// Builders<T>, the classes of its definitions, and the methods that go on from a definition.
import { constant, namespace } from '../../../evaluator/signatures';
import { builtinTerm } from '../../../evaluator/terms';
import type { Arguments, Builtin, Evaluation, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { lookUp, mapValues } from '../../../ir/tables';
import type { Value } from '../../../ir/values';
import { typeArguments } from '../../typed/conversions';
import { listOf } from '../../typed/documents';
import { counted, method } from '../../typed/methods';
import { builderOf, callable, Generic, wordsOf } from '../signatures';
import type { Maker } from '../signatures';
import { asType, modelOf, ofType, staticType } from '../static-types';
import { definitionOf, definitionsIn } from './definitions';
import { combinedFields, INDEX_KEYS, PROJECTIONS, SORTS } from './fields';
import { FILTERS, TEXT_OPTIONS } from './filters';
import { GEOMETRY } from './geometry';
import { SEARCH_CLASSES, SEARCH_PATHS, SEARCH_SCORES, SEARCHES } from './search';
import { STAGE_CLASSES, STAGES, withStages } from './stages';
import { combinedUpdates, UPDATES } from './updates';

type Makers = Readonly<Record<string, Maker>>;
type Combining = (parts: readonly Term[] | Value, site: Site) => Value;

/** The builders whose definitions have the same methods, which add to them. */
const CHAINED: Readonly<Record<string, readonly [Makers, Combining]>> = {
  Update: [UPDATES, combinedUpdates],
  Projection: [PROJECTIONS, combinedFields],
  Sort: [SORTS, combinedFields],
  IndexKeys: [INDEX_KEYS, combinedFields],
};

export const asDefinition = (term: Term, kind: string, model: string | undefined): Term =>
  ofType(term, `${kind}Definition<${model ?? 'BsonDocument'}>`);

const giving = (kind: string, makers: Makers): Makers =>
  mapValues(
    makers,
    (make): Maker =>
      (args, site) =>
        asDefinition(make(args, site), kind, site.model),
  );

const BUILDER_METHODS: Readonly<Record<string, Makers>> = mapValues(
  {
    ...mapValues(CHAINED, ([makers, combine]): Makers => ({
      ...makers,
      Combine: (args, site) => combine(definitionsIn(args, site), site),
    })),
    Filter: FILTERS,
    Search: SEARCHES,
    SearchPath: SEARCH_PATHS,
    SearchScore: SEARCH_SCORES,
  } as Record<string, Makers>,
  (makers, kind) => giving(kind, makers),
);

const emptyFilter = (model: string | undefined): Symbols => ({
  Empty: constant((site) => asDefinition(build.document([], site), 'Filter', model)),
});

const builder = (kind: string, model: string | undefined): Builtin =>
  builderOf(kind, BUILDER_METHODS[kind]!, model, kind === 'Filter' ? emptyFilter(model) : undefined);

/** A method of an update, a projection, a sort, an index's keys or a pipeline. Undefined for any other term or name. */
export function definitionMethod(receiver: Term, name: string, evaluation: Evaluation): Builtin | undefined {
  const type = staticType(receiver, evaluation) ?? '';
  const kind = /^(\w+)Definition</.exec(type)?.[1] ?? '';
  const model = modelOf(typeArguments(type).at(-1));
  const stage = kind === 'Pipeline' && lookUp(STAGES, name);
  if (stage)
    return {
      call: (args, site) => {
        const added = stage(args, { ...site, model });
        return asDefinition(withStages(receiver, added.stages, site), kind, added.model);
      },
    };
  const [makers, combine] = lookUp(CHAINED, kind) ?? [];
  const make = lookUp(makers, name);
  return (
    make && {
      call: (args, site) =>
        asDefinition(combine!([receiver, make(args, { ...site, model })], site), kind, model),
    }
  );
}

const modelIn = ({ types }: Arguments): string | undefined => modelOf(types?.at(-1));

const stagesIn = (args: Arguments, site: Site): Term => {
  const stages = definitionsIn(args, site);
  return asDefinition('kind' in stages ? stages : listOf(stages, site), 'Pipeline', modelIn(args));
};

/** The classes that only wrap a document, a text or a lambda. */
const WRAPPERS = Object.fromEntries(
  ['Filter', 'Update', 'Sort', 'Projection', 'IndexKeys', 'ArrayFilter', 'PipelineStage'].flatMap((kind) =>
    ['BsonDocument', 'Json', ...(kind === 'Filter' ? ['Expression'] : [])].map(
      (source): [string, Builtin] => [
        `${source}${kind}Definition`,
        {
          call: (args, site) =>
            asType(
              counted(args, 1, 1, site)[0]!,
              `${kind}Definition<${args.types?.[0] ?? ''}>`,
              site.evaluation,
            ),
        },
      ],
    ),
  ),
);

const COMMAND: Builtin = callable('document', ([command], site) => definitionOf(command, site));

export const BUILDERS: Symbols = {
  ...WRAPPERS,
  ...GEOMETRY,
  ...SEARCH_CLASSES,
  ...STAGE_CLASSES,
  ...Object.fromEntries(
    Object.keys(BUILDER_METHODS).map((kind): [string, Builtin] => [
      `${kind}DefinitionBuilder`,
      { call: (args, site) => builtinTerm(kind, builder(kind, modelIn(args)), site) },
    ]),
  ),
  Builders: {
    instance: new Generic(([type]) =>
      namespace(mapValues(BUILDER_METHODS, (_, kind) => builder(kind, modelOf(type)))),
    ),
  },
  FilterDefinition: { instance: new Generic(([type]) => namespace(emptyFilter(modelOf(type)))) },
  PipelineDefinition: {
    instance: new Generic((types) =>
      namespace({ Create: { call: (args, site) => stagesIn({ ...args, types }, site) } }),
    ),
  },
  BsonDocumentStagePipelineDefinition: { call: stagesIn },
  EmptyPipelineDefinition: { call: stagesIn },
  PipelineStageDefinitionBuilder: namespace(
    mapValues(STAGES, (make): Builtin => ({
      call: (args, site) => {
        const [only, second] = make(args, { ...site, model: modelOf(args.types?.[0]) }).stages;
        return only && !second ? only : applicationLogic(`${site.name} outside a pipeline`, site);
      },
    })),
  ),
  BsonDocumentCommand: COMMAND,
  JsonCommand: COMMAND,
  TextSearchOptions: method(0, 0, (_, site) => TEXT_OPTIONS.create(site)),
  UpdateDefinitionCurrentDateType: wordsOf('date timestamp'),
};

export const isDefinitionMethod = (name: string): boolean =>
  [STAGES, ...Object.values(CHAINED).map(([makers]) => makers)].some((methods) =>
    Object.hasOwn(methods, name),
  );
