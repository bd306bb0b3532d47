// The stages that reach another collection.
import { namespace } from '../../../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term } from '../../../../evaluator/vocabulary';
import { applicationLogic } from '../../../../ir/application-logic';
import * as build from '../../../../ir/build';
import { refuse } from '../../../../ir/diagnostics';
import { mapValues } from '../../../../ir/tables';
import { counted, method } from '../../../typed/methods';
import type { Terms } from '../../../typed/methods';
import { onlyArgument } from '../../../typed/settings';
import { sized } from '../../builders/filters';
import { constantText, eachNamed, factory, SpringClass, taking } from '../classes';
import { filterOf } from '../criteria';
import { Mapper } from '../mapping';
import { literalOf, referenceOf } from './expressions';
import { pipelineOf, PLAIN_STAGE, stageClass } from './pipelines';
import type { Stage } from './pipelines';
import { fieldNamed, renderedDocument, renderedList, under } from './references';
import type { Render } from './references';

/** What a builder has been given, under the keys of its stage. */
type Parts = Readonly<Record<string, Render>>;

const inOrder = (order: string, parts: Parts): Render =>
  renderedDocument(order.split(' ').flatMap((key) => (parts[key] ? [[key, parts[key]] as const] : [])));

const pathOf = (term: Term, site: Site): Render =>
  literalOf(build.string(fieldNamed(constantText(term, site)).target, term), site);

export const stagesOf =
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
    maxDepth: ([depth], site) => ({ maxDepth: literalOf(sized('int64', depth, site), site) }),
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

const setter = (key: string, valueOf = ([term]: Terms, _: Site): Term => term) =>
  taking(1, Infinity, (parts: Parts, terms, site) =>
    MERGE.make({ ...parts, [key]: literalOf(valueOf(terms, site), site) }, site),
  );

const MERGE: SpringClass<Parts> = stageClass<Parts>(
  'a merge',
  {
    intoCollection: setter('coll'),
    inDatabase: setter('db'),
    whenMatched: setter('whenMatched'),
    whenDocumentsMatch: setter('whenMatched'),
    whenNotMatched: setter('whenNotMatched'),
    whenDocumentsDontMatch: setter('whenNotMatched'),
    on: taking(1, Infinity, (parts, terms, site) => {
      const keys = terms.map(
        (term): Render =>
          (context) =>
            build.string(context.pathOf(constantText(term, site)), term),
      );

      return MERGE.make({ ...parts, on: keys.length > 1 ? renderedList(keys) : keys[0]! }, site);
    }),
    build: taking(0, 0, (parts, _, site) =>
      parts.coll ? undefined : refuse('invalid-argument', 'a merge needs intoCollection', site),
    ),
  },
  (parts) => ({
    render: under('$merge', (context) => {
      const into = parts.db
        ? inOrder('db coll', parts)
        : (parts.coll ?? applicationLogic('a merge without its collection', context.site));
      return (
        Object.keys(parts).length > 1
          ? inOrder('into on whenMatched whenNotMatched', { ...parts, into })
          : into
      )(context);
    }),
    exposed: { fields: [], inherits: true },
  }),
);

const UNION: SpringClass<Parts> = stageClass<Parts>(
  'a union',
  // Its stages know nothing of the entity, or of the stages around it.
  {
    pipeline: taking(1, Infinity, (parts, terms, site) =>
      UNION.make(
        { ...parts, pipeline: ({ mapper }) => pipelineOf(terms, new Mapper(undefined, mapper.site)) },
        site,
      ),
    ),
  },
  (parts) => ({ render: under('$unionWith', inOrder('coll pipeline', parts)) }),
);

const words = (names: Readonly<Record<string, string>>): Builtin =>
  namespace(mapValues(names, (word) => method(0, 0, (_, site) => build.string(word, site))));

const MERGE_CHOICES = {
  WhenDocumentsMatch: words({
    replaceDocument: 'replace',
    keepExistingDocument: 'keepExisting',
    mergeDocuments: 'merge',
    failOnMatch: 'fail',
  }),
  WhenDocumentsDontMatch: words({
    insertNewDocument: 'insert',
    discardDocument: 'discard',
    failWhenNotMatch: 'fail',
  }),
};

const NEW_MERGE = factory(0, 0, (_, site) => MERGE.make({}, site));

export const JOINING: Symbols = {
  lookup: NEW_LOOKUP,
  graphLookup: factory(1, 1, ([from], site) => GRAPH_LOOKUP.make({ from: literalOf(from, site) }, site)),
  merge: NEW_MERGE,
};

export const JOIN_CLASSES: Symbols = {
  ...MERGE_CHOICES,
  LookupOperation: namespace({ newLookup: NEW_LOOKUP }),
  MergeOperation: namespace({
    ...MERGE_CHOICES,
    builder: NEW_MERGE,
    mergeInto: factory(1, 1, ([name], site) => MERGE.make({ coll: literalOf(name, site) }, site)),
  }),
  UnionWithOperation: namespace({
    unionWith: factory(1, 1, ([name], site) => UNION.make({ coll: literalOf(name, site) }, site)),
  }),
};
