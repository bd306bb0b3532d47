// An Aggregation's stages, each of which is written in the light of those before it.
import { call } from '../../../../evaluator/access';
import { isRunTime, typeOfHeld } from '../../../../evaluator/run-time/types';
import { inert } from '../../../../evaluator/terms';
import type { Evaluation, Site, Term } from '../../../../evaluator/vocabulary';
import { applicationLogic } from '../../../../ir/application-logic';
import * as build from '../../../../ir/build';
import { refuse } from '../../../../ir/diagnostics';
import { isListType } from '../../../../ir/operators';
import { resolved } from '../../../../ir/values';
import type { Value } from '../../../../ir/values';
import { bringIntoSight } from '../../declared';
import { typeIn } from '../../types';
import { current, factory, spread, SpringClass, taking } from '../classes';
import type { SpringMethods } from '../classes';
import { early, inScratch, outline } from '../early';
import { entityOf } from '../entities';
import { Mapper } from '../mapping';
import { Context } from './references';
import type { Exposed, Render } from './references';

export interface Stage {
  readonly render: Render;
  readonly exposed?: Exposed;
}

/** A property, unlike a map's entry, goes with each copy. */
const STAGE = Symbol('stage');

/** The stages of this walk that have been put in a list, in their order. */
const listed = new WeakMap<Evaluation, Stage[]>();

function asValue(stage: Stage, site: Site): Value {
  const { evaluation } = site;
  if (!listed.get(evaluation)?.push(stage)) listed.set(evaluation, [stage]);
  return Object.assign(
    early((mapper) => stage.render(new Context(mapper)), site),
    { [STAGE]: stage },
  );
}

const stageClasses: ((term: Term) => Stage | undefined)[] = [];

/** A class of stages. `stageOf` gives what an object of it stands for so far. */
export function stageClass<State>(
  name: string,
  methods: SpringMethods<State>,
  stageOf: (state: State) => Stage,
): SpringClass<State> {
  const kind = new SpringClass(name, methods, { value: (state, site) => asValue(stageOf(state), site) });
  stageClasses.push((term) => {
    const state = kind.stateOf(term);
    return state && stageOf(state);
  });
  return kind;
}

export const PLAIN_STAGE = stageClass<Stage>('a stage', {}, (stage) => stage);

/** A stage that is a lambda is given a context, which it may only ignore. */
function stageIn(term: Term, site: Site): Stage {
  const { evaluation } = site;
  const known =
    stageClasses.map((stageOf) => stageOf(term)).find(Boolean) ??
    (evaluation.constant(term) as { [STAGE]?: Stage })[STAGE];
  if (known) return known;
  bringIntoSight(term, site);
  const written =
    term.kind === 'function'
      ? call(term, { positional: [inert(term)], keywords: [] }, term, evaluation)
      : term;
  const value = evaluation.toValue(written);
  if (isRunTime(resolved(value)) && listed.has(evaluation))
    applicationLogic('a stage that is chosen at run time', term);
  return { render: () => value };
}

/** The server's limit. A name is looked for in each stage before its own. */
const MAX_STAGES = 1000;

function checkCount({ length }: readonly unknown[], site: Site): void {
  if (length > MAX_STAGES)
    refuse('limit-exceeded', `this has more than the limit of ${MAX_STAGES} stages`, site);
}

/** Whether each stage that has been put in a list is written alike, whichever of the others come before it. */
function standAlone(mapper: Mapper): boolean {
  const stages = listed.get(mapper.site.evaluation) ?? [];
  checkCount(stages, mapper.site);
  const root = new Context(mapper);
  let context = root;
  const contexts = stages.map(
    ({ exposed }) => (context = context.after(exposed && { ...exposed, inherits: true })),
  );
  const replaced = stages.findIndex(({ exposed }) => exposed && !exposed.inherits);
  const bare = root.after({ fields: [] });
  return inScratch(mapper.site, () =>
    stages.every(({ render }, place) => {
      const others = [contexts[place - 1] ?? root, ...(replaced >= 0 && replaced < place ? [bare] : [])];
      return others.every((each) => outline(render(each)) === outline(render(root)));
    }),
  );
}

export function pipelineOf(terms: readonly Term[], mapper: Mapper, first = new Context(mapper)): Value {
  const { site } = mapper;
  const [only, second] = terms;
  const isList =
    only &&
    !second &&
    only.kind === 'variable' &&
    isRunTime(site.evaluation.constant(only)) &&
    isListType(typeOfHeld(only));
  if (isList && standAlone(mapper)) return mapper.map(current(only, site), 'filter');
  if (only?.kind === 'unknown' && !second) applicationLogic('stages that are not built here', only);
  const written = spread(terms, site);
  checkCount(written, site);
  let context = first;
  const stages = written.map((term) => {
    const { render, exposed } = stageIn(term, site);
    const value = render(context);
    context = context.after(exposed);
    return value;
  });
  return current(build.array(stages, site), site);
}

export interface Aggregation {
  readonly stages: readonly Term[];
  /** The type of its input, for a TypedAggregation. */
  readonly type?: string;
  readonly options?: Term;
}

export const AGGREGATION: SpringClass<Aggregation> = new SpringClass<Aggregation>(
  'an Aggregation',
  { withOptions: taking(1, 1, (state, [options], site) => AGGREGATION.make({ ...state, options }, site)) },
  {
    value: ({ stages, type, options }, site) => {
      if (options) applicationLogic('using an Aggregation with options as a value', site);
      return type
        ? pipelineOf(stages, new Mapper(entityOf(type, site.evaluation), site))
        : early((mapper) => pipelineOf(stages, mapper), site);
    },
  },
);

export const NEW_AGGREGATION = factory(1, Infinity, (terms, site) => {
  const type = typeIn(terms[0]);
  return AGGREGATION.make({ type, stages: terms.slice(type ? 1 : 0) }, site);
});
