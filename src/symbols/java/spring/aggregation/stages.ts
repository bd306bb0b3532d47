// The static methods of Aggregation.
import { literal, namespace } from '../../../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term } from '../../../../evaluator/vocabulary';
import * as build from '../../../../ir/build';
import { refuse } from '../../../../ir/diagnostics';
import { documentWith, nested } from '../../../typed/documents';
import { method } from '../../../typed/methods';
import type { Terms } from '../../../typed/methods';
import { sized } from '../../builders/filters';
import { parsedJson } from '../../documents';
import { constantText, factory, isString, SpringClass, taking } from '../classes';
import { filterOf } from '../criteria';
import { isEarly } from '../mapping';
import { AGGREGATION_OPTIONS_CLASS } from '../options';
import { warnIfSupplied } from '../queries';
import { ordersOf } from '../sorts';
import type { Orders } from '../sorts';
import { CONDITION_CLASSES } from './conditions';
import { EXPRESSION_CLASSES, isExpression, literalOf, referenceOf } from './expressions';
import { GROUPING, namesOf, NAMING } from './groups';
import { JOIN_CLASSES, JOINING, stagesOf } from './joins';
import { NEW_AGGREGATION, PLAIN_STAGE, stageClass } from './pipelines';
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
  const known = site.evaluation.constant(term);
  if (known.kind === 'document' && !isEarly(known))
    refuse('invalid-argument', 'match needs a Criteria', term);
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
  const value = isString(term, site.evaluation) ? parsedJson(term, site) : site.evaluation.toValue(term);
  return { render: () => value };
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
  ...JOINING,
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
  ...JOIN_CLASSES,
  UnsetOperation: namespace({ unset: stage(1, Infinity, unsetting) }),
  Fields: namespace({
    fields: SOME_FIELDS,
    from: SOME_FIELDS,
    field: ONE_FIELD,
    UNDERSCORE_ID: literal('_id'),
  }),
};
