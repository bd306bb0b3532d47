// The static methods of Aggregation.
import { isText } from '../../../../evaluator/driver/printing';
import { literal, namespace } from '../../../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term } from '../../../../evaluator/vocabulary';
import * as build from '../../../../ir/build';
import { mapValues } from '../../../../ir/tables';
import { documentWith, nested } from '../../../typed/documents';
import { counted, method } from '../../../typed/methods';
import type { Terms } from '../../../typed/methods';
import { onlyArgument } from '../../../typed/settings';
import { sized } from '../../builders/filters';
import { parsedJson } from '../../documents';
import { constantText, eachNamed, factory, SpringClass, taking } from '../classes';
import { filterOf } from '../criteria';
import { AGGREGATION_OPTIONS_CLASS } from '../options';
import { warnIfSupplied } from '../queries';
import { ordersOf } from '../sorts';
import type { Orders } from '../sorts';
import { CONDITION_CLASSES } from './conditions';
import { EXPRESSION_CLASSES, isExpression, literalOf, referenceOf } from './expressions';
import { GROUPING, namesOf, NAMING } from './groups';
import { NEW_AGGREGATION, pipelineOf, PLAIN_STAGE, stageClass } from './pipelines';
import type { Stage } from './pipelines';
import { NEW_UPDATE, PROJECTING, PROJECTION_CLASSES, unsetting } from './projections';
import { fieldNamed, ONE_FIELD, renderedDocument, SOME_FIELDS, under } from './references';
import type { Render } from './references';

const stage = (least: number, most: number, stageOf: (terms: Terms, site: Site) => Stage): Builtin =>
  factory(least, most, (terms, site) => PLAIN_STAGE.make(stageOf(terms, site), site));

const simple = (operator: string, valueOf: (term: Term, site: Site) => Term): Builtin =>
  stage(1, 1, ([term], site) => ({ render: under(operator, literalOf(valueOf(term, site), site)) }));

const asLong = (term: Term, site: Site): Term => sized('int64', term, site);

const MATCH = stage(1, 1, ([term], site) => {
  if (isExpression(term)) return { render: under('$match', literalOf(term, site)) };
  warnIfSupplied(term, 'a filter', site);
  const filter = filterOf(term, site);
  return { render: under('$match', (context) => context.mapped(filter)) };
});

const SORTING: SpringClass<Orders> = stageClass<Orders>(
  'a sort',
  {
    and: taking(1, Infinity, (orders, terms, site) =>
      SORTING.make([...orders, ...ordersOf(terms, site)], site),
    ),
  },
  (orders) => ({
    render: under('$sort', (context) => {
      const { site } = context;
      return documentWith(
        orders.map(([key, direction]) => [
          context.pathOf(fieldNamed(constantText(key, site)).target),
          direction,
        ]),
        site,
      );
    }),
  }),
);

const SORT_STAGE = factory(1, Infinity, (terms, site) => {
  const orders = ordersOf(terms, site);
  for (const [key] of orders) constantText(key, site);
  return SORTING.make(orders, site);
});

const UNWIND = stage(1, 3, ([field, ...rest], site) => {
  const { evaluation } = site;
  const path = referenceOf(field, site);
  const index = rest.find((term) => evaluation.constant(term).kind === 'string');
  const keeps = rest.find((term) => term !== index) ?? build.boolean(false, site);
  const known = evaluation.constant(keeps);
  if (!index && known.kind === 'boolean' && !known.value)
    return { render: under('$unwind', path), exposed: { fields: [], inherits: true } };
  const indexed = index ? [['includeArrayIndex', literalOf(index, site)] as const] : [];
  return {
    render: under(
      '$unwind',
      renderedDocument([['path', path], ...indexed, ['preserveNullAndEmptyArrays', literalOf(keeps, site)]]),
    ),
    exposed: { fields: index ? [fieldNamed(constantText(index, site))] : [], inherits: true },
  };
});

/** What a builder has been given, under the keys of its stage. */
type Parts = Readonly<Record<string, Render>>;

const inOrder = (order: string, parts: Parts): Render =>
  renderedDocument(order.split(' ').flatMap((key) => (parts[key] ? [[key, parts[key]] as const] : [])));

const pathOf = (term: Term, site: Site): Render =>
  literalOf(build.string(fieldNamed(constantText(term, site)).target, term), site);

const stagesOf =
  (terms: readonly Term[]): Render =>
  (context) =>
    pipelineOf(terms, context.mapper, context);

/** A builder whose `as` ends it. Each setter gives the part of its own name, unless it says another. */
function joining(
  operator: string,
  order: string,
  setters: Readonly<Record<string, (terms: Terms, site: Site) => Parts>>,
): SpringClass<Parts> {
  const kind: SpringClass<Parts> = new SpringClass<Parts>(`a builder of ${operator}`, {
    ...mapValues(setters, (partsOf) =>
      taking(1, Infinity, (parts: Parts, terms, site) =>
        kind.make({ ...parts, ...partsOf(terms, site) }, site),
      ),
    ),
    as: taking(1, 1, (parts, [name], site) =>
      PLAIN_STAGE.make(joined(operator, order, parts, name, site), site),
    ),
  });
  return kind;
}

const joined = (operator: string, order: string, parts: Parts, name: Term, site: Site): Stage => ({
  render: under(operator, inOrder(order, { ...parts, as: pathOf(name, site) })),
  exposed: { fields: [fieldNamed(constantText(name, site))], inherits: true },
});

const LOOKUP_ORDER = 'from localField foreignField pipeline as';

const LOOKUP = joining('$lookup', LOOKUP_ORDER, {
  from: ([name], site) => ({ from: literalOf(name, site) }),
  ...eachNamed('localField foreignField', (key) => ([name]: Terms, site: Site) => ({
    [key]: pathOf(name, site),
  })),
  pipeline: (terms) => ({ pipeline: stagesOf(terms) }),
});

const GRAPH_LOOKUP = joining(
  '$graphLookup',
  'from startWith connectFromField connectToField as maxDepth depthField restrictSearchWithMatch',
  {
    startWith: (terms, site) => ({ startWith: referenceOf(onlyArgument(terms, site), site) }),
    connectFrom: ([name], site) => ({ connectFromField: pathOf(name, site) }),
    connectTo: ([name], site) => ({ connectToField: pathOf(name, site) }),
    depthField: ([name], site) => ({ depthField: pathOf(name, site) }),
    maxDepth: ([depth], site) => ({ maxDepth: literalOf(asLong(depth, site), site) }),
    restrict: ([criteria], site) => {
      const filter = filterOf(criteria, site);
      return { restrictSearchWithMatch: (context) => context.mapped(filter) };
    },
  },
);

const NEW_LOOKUP = factory(0, 4, (terms, site) => {
  if (!terms.length) return LOOKUP.make({}, site);
  const [from, local, foreign, name] = counted({ positional: terms, keywords: [] }, 4, 4, site) as Terms;
  const parts = {
    from: literalOf(from, site),
    localField: pathOf(local, site),
    foreignField: pathOf(foreign, site),
  };
  return PLAIN_STAGE.make(joined('$lookup', LOOKUP_ORDER, parts, name, site), site);
});

type Facets = readonly (readonly [string, Render])[];

const facet = (facets: Facets, stages: readonly Term[], site: Site): Term =>
  NAMING.make((name, at) => FACETS.make([...facets, [name, stagesOf(stages)]], at), site);

const FACETS: SpringClass<Facets> = stageClass<Facets>(
  'a facet',
  { and: taking(1, Infinity, facet) },
  (facets) => ({
    render: under('$facet', renderedDocument(facets)),
    exposed: { fields: namesOf(facets) },
  }),
);

const RAW_STAGE = stage(1, 1, ([term], site) => {
  const value = isText(term, site.evaluation) ? parsedJson(term, site) : site.evaluation.toValue(term);
  return { render: (context) => context.mapped(value) };
});

export const STAGE_FUNCTIONS: Symbols = {
  ...GROUPING,
  ...PROJECTING,
  newAggregation: NEW_AGGREGATION,
  newUpdate: NEW_UPDATE,
  newAggregationOptions: AGGREGATION_OPTIONS_CLASS.members!.builder!,
  match: MATCH,
  sort: SORT_STAGE,
  skip: simple('$skip', asLong),
  limit: simple('$limit', asLong),
  sample: simple('$sample', (size, site) => nested(['size'], asLong(size, site), site)),
  out: simple('$out', (name) => name),
  unwind: UNWIND,
  lookup: NEW_LOOKUP,
  graphLookup: factory(1, 1, ([from], site) => GRAPH_LOOKUP.make({ from: literalOf(from, site) }, site)),
  facet: factory(0, Infinity, (stages, site) =>
    stages.length ? facet([], stages, site) : FACETS.make([], site),
  ),
  count: factory(0, 0, (_, site) =>
    NAMING.make(
      (name, at) =>
        PLAIN_STAGE.make(
          { render: under('$count', () => build.string(name, at)), exposed: { fields: [fieldNamed(name)] } },
          at,
        ),
      site,
    ),
  ),
  sortByCount: stage(1, 1, ([field], site) => ({ render: under('$sortByCount', referenceOf(field, site)) })),
  replaceRoot: stage(1, 1, ([field], site) => ({
    render: under('$replaceRoot', under('newRoot', referenceOf(field, site))),
    exposed: { fields: [] },
  })),
  stage: RAW_STAGE,
  fields: SOME_FIELDS,
  bind: ONE_FIELD,
  previousOperation: method(0, 0, (_, site) => build.string('_id', site)),
};

export const AGGREGATION_CLASSES: Symbols = {
  ...EXPRESSION_CLASSES,
  ...CONDITION_CLASSES,
  ...PROJECTION_CLASSES,
  Aggregation: namespace({ ...STAGE_FUNCTIONS, ROOT: literal('$$ROOT'), CURRENT: literal('$$CURRENT') }),
  TypedAggregation: { ...NEW_AGGREGATION, members: STAGE_FUNCTIONS },
  MatchOperation: MATCH,
  SortOperation: SORT_STAGE,
  LimitOperation: STAGE_FUNCTIONS.limit!,
  SkipOperation: STAGE_FUNCTIONS.skip!,
  LookupOperation: namespace({ newLookup: NEW_LOOKUP }),
  UnsetOperation: namespace({ unset: stage(1, Infinity, unsetting) }),
  Fields: namespace({
    fields: SOME_FIELDS,
    from: SOME_FIELDS,
    field: ONE_FIELD,
    UNDERSCORE_ID: literal('_id'),
  }),
};
