// The stages that accumulate: group, bucket and bucketAuto.
import type { Site, Symbols, Term } from '../../../../evaluator/vocabulary';
import { applicationLogic } from '../../../../ir/application-logic';
import * as build from '../../../../ir/build';
import { listOf } from '../../../typed/documents';
import type { Terms } from '../../../typed/methods';
import { constantText, eachNamed, factory, SpringClass, taking } from '../classes';
import type { SpringMethod } from '../classes';
import { isExpression, literalOf, referenceOf } from './expressions';
import { stageClass } from './pipelines';
import { fieldsOf, renderedDocument, under } from './references';
import type { Field, Render } from './references';

type Outputs = readonly (readonly [string, Render])[];

const ACCUMULATORS = 'sum avg min max first last push addToSet stdDevPop stdDevSamp';
const ONE: Render = ({ site }) => build.int32(1, site);

/** What waits for `as` to give it a name. */
export const NAMING = new SpringClass<(name: string, site: Site) => Term>('a value without its as(…)', {
  as: taking(1, 1, (named, [name], site) => named(constantText(name, site), site)),
});

interface Group {
  readonly keys: readonly Field[];
  readonly outputs: Outputs;
}

const accumulating = (group: Group, render: Render, site: Site): Term =>
  NAMING.make((name, at) => GROUP.make({ ...group, outputs: [...group.outputs, [name, render]] }, at), site);

function idOf([first, ...rest]: readonly Field[]): Render {
  if (!first) return ({ site }) => build.bare('null', site);
  const reference =
    ({ target }: Field): Render =>
    (context) =>
      context.reference(target);
  return rest.length
    ? renderedDocument([first, ...rest].map((field) => [field.name, reference(field)]))
    : reference(first);
}

export const namesOf = (outputs: Outputs): Field[] => outputs.map(([name]) => ({ name, target: name }));

const GROUP: SpringClass<Group> = stageClass<Group>(
  'a group',
  {
    ...eachNamed(ACCUMULATORS, (name) =>
      taking(1, 1, (group: Group, [term], site) =>
        accumulating(group, under(`$${name}`, referenceOf(term, site)), site),
      ),
    ),
    count: taking(0, 0, (group, _, site) => accumulating(group, under('$sum', ONE), site)),
    and: taking(2, 2, (group, [name, term], site) =>
      GROUP.make(
        { ...group, outputs: [...group.outputs, [constantText(name, site), literalOf(term, site)]] },
        site,
      ),
    ),
  },
  ({ keys, outputs }) => ({
    render: under('$group', renderedDocument([['_id', idOf(keys)], ...outputs])),
    exposed: { grouped: keys.filter(({ target }) => target !== '_id'), fields: namesOf(outputs) },
  }),
);

interface Bucket {
  readonly operator: string;
  readonly groupBy: Render;
  readonly settings: Readonly<Record<string, Render>>;
  readonly outputs: Outputs;
}

const output = (bucket: Bucket, render: Render, site: Site): Term =>
  NAMING.make(
    (name, at) => BUCKET.make({ ...bucket, outputs: [...bucket.outputs, [name, render]] }, at),
    site,
  );

const OUTPUT = new SpringClass<readonly [Bucket, Render]>(
  'an output',
  eachNamed(ACCUMULATORS, (name) =>
    taking(0, 0, ([bucket, field], _, site) => output(bucket, under(`$${name}`, field), site)),
  ),
);

const setting = (name: string, valueOf = ([term]: Terms, _: Site): Term => term): SpringMethod<Bucket> =>
  taking(1, Infinity, (bucket, terms, site) => {
    if (bucket.settings[name]) applicationLogic(`calling ${site.name} twice`, site);
    return BUCKET.make(
      { ...bucket, settings: { ...bucket.settings, [name]: literalOf(valueOf(terms, site), site) } },
      site,
    );
  });

const BUCKET: SpringClass<Bucket> = stageClass<Bucket>(
  'a bucket',
  {
    withBoundaries: setting('boundaries', listOf),
    withDefaultBucket: setting('default'),
    andOutput: taking(1, 1, (bucket, [term], site) =>
      isExpression(term)
        ? output(bucket, literalOf(term, site), site)
        : OUTPUT.make([bucket, referenceOf(term, site)], site),
    ),
    andOutputCount: taking(0, 0, (bucket, _, site) => output(bucket, under('$sum', ONE), site)),
  },
  ({ operator, groupBy, settings, outputs }) => ({
    render: under(
      operator,
      renderedDocument([
        ...Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1)),
        ['groupBy', groupBy],
        ...(outputs.length ? [['output', renderedDocument(outputs)] as const] : []),
      ]),
    ),
    exposed: { fields: namesOf(outputs) },
  }),
);

export const GROUPING: Symbols = {
  group: factory(0, Infinity, (terms, site) =>
    GROUP.make({ keys: fieldsOf(terms, site), outputs: [] }, site),
  ),
  bucket: factory(1, 1, ([field], site) =>
    BUCKET.make({ operator: '$bucket', groupBy: referenceOf(field, site), settings: {}, outputs: [] }, site),
  ),
  bucketAuto: factory(2, 2, ([field, count], site) =>
    BUCKET.make(
      {
        operator: '$bucketAuto',
        groupBy: referenceOf(field, site),
        settings: { buckets: literalOf(count, site) },
        outputs: [],
      },
      site,
    ),
  ),
};
