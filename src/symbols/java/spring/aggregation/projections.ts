// The stages that work out fields: project, addFields and set, which an AggregationUpdate is made of too.
import { Frame } from '../../../../evaluator/driver/frame';
import { namespace } from '../../../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term } from '../../../../evaluator/vocabulary';
import * as build from '../../../../ir/build';
import { mapValues } from '../../../../ir/tables';
import { pascalCase } from '../../../../ir/text';
import { constantText, eachNamed, factory, spread, SpringClass, taking } from '../classes';
import type { SpringMethod } from '../classes';
import { isExpression, literalOf, referenceOf } from './expressions';
import { namesOf, NAMING } from './groups';
import { PLAIN_STAGE, stageClass } from './pipelines';
import type { Stage } from './pipelines';
import { fieldNamed, fieldsOf, renderedDocument, renderedList, under } from './references';
import type { Field, Render } from './references';
import { spelOf } from './spel';

interface Projection {
  readonly entries: readonly (readonly [string, Render])[];
  readonly excludes?: boolean;
}

const added = (projection: Projection, entries: Projection['entries'], site: Site): Term =>
  PROJECTION.make({ ...projection, entries: [...projection.entries, ...entries] }, site);

/** A field that stays where it is gets a 1, and any other the path that it comes from. */
const included = ({ name, target }: Field): readonly [string, Render] => [
  name,
  (context) => (context.pathOf(target) === name ? build.int32(1, context.site) : context.reference(target)),
];

function excluding(projection: Projection, names: readonly string[], site: Site): Projection {
  const zero: Render = () => build.int32(0, site);
  return {
    entries: [...projection.entries, ...names.map((name) => [fieldNamed(name).name, zero] as const)],
    excludes: true,
  };
}

const naming = (projection: Projection, render: Render, site: Site): Term =>
  NAMING.make((name, at) => added(projection, [[name, render]], at), site);

interface Projected {
  readonly projection: Projection;
  readonly name: string;
}

const reference =
  ({ name }: Projected): Render =>
  (context) =>
    context.reference(name);

const operation = (
  operator: string,
  count: number,
  read = literalOf,
  most = count,
): SpringMethod<Projected> =>
  taking(count, most, (projected, terms, site) =>
    naming(
      projected.projection,
      under(operator, renderedList([reference(projected), ...terms.map((term) => read(term, site))])),
      site,
    ),
  );

const ARITHMETIC = {
  plus: '$add',
  minus: '$subtract',
  multiply: '$multiply',
  divide: '$divide',
  mod: '$mod',
};

const PROJECTED = new SpringClass<Projected>('a projected field', {
  ...mapValues(ARITHMETIC, (operator) => operation(operator, 1, referenceOf)),
  ...eachNamed('eq ne gt gte lt lte cmp', (name) => operation(`$${name}`, 1)),
  size: operation('$size', 0),
  ...eachNamed('toLower toUpper', (name) =>
    taking(0, 0, (projected: Projected, _, site) =>
      naming(projected.projection, under(`$${name}`, reference(projected)), site),
    ),
  ),
  ...Object.fromEntries(
    'year month week dayOfMonth dayOfWeek dayOfYear hour minute second'
      .split(' ')
      .map((name) => [`extract${pascalCase(name)}`, operation(`$${name}`, 0)]),
  ),
  concat: operation('$concat', 1, literalOf, Infinity),
  substring: operation('$substr', 2),
  arrayElementAt: operation('$arrayElemAt', 1),
  slice: taking(1, 2, (projected, terms, site) =>
    operation('$slice', 1, literalOf, 2)(projected, { positional: terms.toReversed(), keywords: [] }, site),
  ),
  dateAsFormattedString: taking(1, 1, (projected, [format], site) =>
    naming(
      projected.projection,
      under(
        '$dateToString',
        renderedDocument([
          ['format', literalOf(format, site)],
          ['date', reference(projected)],
        ]),
      ),
      site,
    ),
  ),
  asLiteral: taking(0, 0, ({ projection, name }, _, site) =>
    naming(
      projection,
      under('$literal', () => build.string(name, site)),
      site,
    ),
  ),
  as: taking(1, 1, ({ projection, name }, [alias], site) =>
    added(projection, [included(fieldNamed(constantText(alias, site), name))], site),
  ),
  applyCondition: taking(1, 1, ({ projection, name }, [term], site) =>
    added(projection, [[fieldNamed(name).name, literalOf(term, site)]], site),
  ),
  nested: taking(1, 1, ({ projection, name }, terms, site) => {
    const entries = fieldsOf(terms, site).map(
      (field) => [field.name, reference({ projection, name: field.target })] as const,
    );
    return added(projection, [[name, renderedDocument(entries)]], site);
  }),
  previousOperation: taking(0, 0, ({ projection, name }, _, site) =>
    added(excluding(projection, ['_id'], site), [[name, () => build.string('$_id', site)]], site),
  ),
});

const PROJECTION: SpringClass<Projection> = stageClass<Projection>(
  'a projection',
  {
    and: taking(1, 1, (projection, [term], site) =>
      isExpression(term)
        ? naming(projection, literalOf(term, site), site)
        : PROJECTED.make({ projection, name: constantText(term, site) }, site),
    ),
    andExpression: taking(1, Infinity, (projection, terms, site) =>
      naming(projection, spelOf(terms, site), site),
    ),
    andInclude: taking(1, Infinity, (projection, terms, site) =>
      added(projection, fieldsOf(terms, site).map(included), site),
    ),
    andExclude: taking(1, Infinity, (projection, terms, site) =>
      PROJECTION.make(
        excluding(
          projection,
          spread(terms, site).map((term) => constantText(term, site)),
          site,
        ),
        site,
      ),
    ),
  },
  ({ entries, excludes }) => ({
    render: under('$project', renderedDocument(entries)),
    exposed: { fields: namesOf(entries), inherits: excludes },
  }),
);

interface Additions {
  readonly operator: string;
  readonly entries: Projection['entries'];
}

function stageOfAdditions({ operator, entries }: Additions): Stage {
  const exposed = { fields: namesOf(entries), inherits: true };
  const render = under(operator, renderedDocument(entries));
  return { render: (context) => context.mapped(render(context.after(exposed))), exposed };
}

type GoOn = (render: Render, site: Site) => Term;

/** What waits for the value of a field. */
const VALUE = new SpringClass<GoOn>('a field without its value', {
  ...eachNamed('withValue toValue', () =>
    taking(1, 1, (goOn: GoOn, [term], site) => goOn(literalOf(term, site), site)),
  ),
  ...eachNamed('withValueOf toValueOf', () =>
    taking(1, 1, (goOn: GoOn, [term], site) => goOn(referenceOf(term, site), site)),
  ),
  ...eachNamed('withValueOfExpression', () =>
    taking(1, Infinity, (goOn: GoOn, terms, site) => goOn(spelOf(terms, site), site)),
  ),
});

const withField =
  (additions: Additions, name: Term, site: Site): GoOn =>
  (render, at) =>
    ADDITIONS.make({ ...additions, entries: [...additions.entries, [constantText(name, site), render]] }, at);

const adding = (read: typeof literalOf): SpringMethod<Additions> =>
  taking(1, 2, (additions, [name, term], site) => {
    const goOn = withField(additions, name, site);
    return term ? goOn(read(term, site), site) : VALUE.make(goOn, site);
  });

const ADDITIONS: SpringClass<Additions> = stageClass<Additions>(
  'added fields',
  {
    ...eachNamed('addField addFieldWithValue set', () => adding(literalOf)),
    addFieldWithValueOf: adding(referenceOf),
    ...eachNamed('build and', () => taking(0, 0, () => {})),
  },
  stageOfAdditions,
);

const additions = (operator: string): Builtin => ({
  call: (args, site) => {
    const empty = { operator, entries: [] };
    return args.positional.length ? adding(literalOf)(empty, args, site)! : ADDITIONS.make(empty, site);
  },
});

export const unsetting = (terms: readonly Term[], site: Site): Stage => {
  const names = spread(terms, site).map((term) => constantText(term, site));
  const path =
    (name: string): Render =>
    (context) =>
      build.string(context.pathOf(name), site);
  return { render: under('$unset', names.length === 1 ? path(names[0]!) : renderedList(names.map(path))) };
};

interface UpdatePipeline {
  readonly stages: Term[];
  readonly frame: Frame;
}

function withStage(update: UpdatePipeline, stage: Term, site: Site): Term {
  site.evaluation.recording.change(update.frame, site);
  update.stages.push(stage);
  return UPDATE_PIPELINE.make(update, site, -1);
}

export const UPDATE_PIPELINE: SpringClass<UpdatePipeline> = new SpringClass<UpdatePipeline>(
  'an AggregationUpdate',
  {
    set: taking(1, 1, (update, [term], site) => {
      if (ADDITIONS.stateOf(term)) return withStage(update, term, site);
      const goOn = withField({ operator: '$set', entries: [] }, term, site);
      return VALUE.make((render, at) => withStage(update, goOn(render, at), at), site);
    }),
    unset: taking(1, Infinity, (update, terms, site) =>
      withStage(update, PLAIN_STAGE.make(unsetting(terms, site), site), site),
    ),
  },
);

export const NEW_UPDATE = factory(0, Infinity, (stages, site) =>
  UPDATE_PIPELINE.make({ stages: [...stages], frame: site.evaluation.recording.frame }, site),
);

export const PROJECTING: Symbols = {
  project: factory(0, Infinity, (terms, site) =>
    PROJECTION.make({ entries: fieldsOf(terms, site).map(included) }, site),
  ),
  addFields: additions('$addFields'),
};

export const PROJECTION_CLASSES: Symbols = {
  AddFieldsOperation: {
    ...additions('$addFields'),
    members: eachNamed('builder addField', () => additions('$addFields')),
  },
  SetOperation: { ...additions('$set'), members: eachNamed('builder set', () => additions('$set')) },
  AggregationUpdate: namespace({ update: NEW_UPDATE, newUpdate: NEW_UPDATE, from: NEW_UPDATE }),
};
