// The fluent find and aggregate, which send nothing until they are read and then send it each time, and cursors, which are sent already.
import { collectionName } from '../../evaluator/driver/administration';
import { isGiven } from '../../evaluator/driver/methods';
import {
  collect,
  countCursor,
  nextDocument,
  reopen,
  resultTerm,
  withCursorOption,
} from '../../evaluator/driver/results';
import { inRole } from '../../evaluator/driver/roles';
import type { Step } from '../../evaluator/driver/step';
import { numberIn } from '../../evaluator/params';
import { isNull, not } from '../../evaluator/run-time/conditions';
import { valueOf } from '../../evaluator/run-time/types';
import { inert } from '../../evaluator/terms';
import type { Arguments, Method, Methods, Site, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { optionOf, writesOutput } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { fieldOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { forEach } from '../callbacks';
import { hasAny } from '../run-time';
import { counted } from '../typed/methods';
import { onlyArgument } from '../typed/settings';
import { definitionOf } from './builders/definitions';
import { combinedFields } from './builders/fields';
import { sortBy, STAGES, withStages } from './builders/stages';
import type { StageMaker } from './builders/stages';
import { checkCaptures, settleCaptures } from './lambdas/captures';
import { projectionOfLambda } from './lambdas/projections';
import { failWhere, firstOf, LIST_METHODS, NO_ELEMENTS, singleOf } from './lists';
import { boundBy } from './signatures';
import type { ModelSite } from './signatures';
import { modelOf } from './static-types';
import { asTask, withoutToken, withTasks } from './tasks';

const fluents = new WeakSet<Step>();

export const isFluent = (step: Step): boolean => fluents.has(step);

export function asFluent(result: TermOf<'result'>): Term {
  fluents.add(result.step);
  return result;
}

/** One that has a name may be used again, so each use is an operation of its own. It is itself written only if something else reads it. */
function ownStep(step: Step, site: Site): Step {
  if (!step.variable || !isFluent(step)) return step;
  checkCaptures(step, site);
  const { recording, variables } = site.evaluation;
  const frame = recording.frameOf(step);
  const mayDiffer =
    recording.frame.repeatsIn(frame) && variables.mutableIn(build.array(step.arguments, site));
  if (step.isCurrent?.() === false || mayDiffer || step.consumed)
    applicationLogic('using this query after a variable of it may have changed', site);
  frame.entries.delete(step);
  const copy = {
    ...step,
    arguments: [...step.arguments],
    options: [...step.options],
    variable: undefined,
    start: site.start,
    end: site.end,
  };
  fluents.add(copy);
  recording.add(copy);
  return copy;
}

function checkFluent(step: Step, site: Site): void {
  if (!isFluent(step))
    refuse(
      'unknown-name',
      `a cursor has no method ${site.name}; that is one of a fluent find or aggregate`,
      site,
    );
}

/** A fluent aggregate never changes, so each stage gives another. */
function withStage(written: Step, make: StageMaker, args: Arguments, site: Site): Step {
  checkFluent(written, site);
  if (written.operation !== 'aggregate') refuse('unknown-name', `a find has no method ${site.name}`, site);
  const { stages, model } = make(args, { ...site, model: written.model });
  const step = ownStep(written, site);
  step.arguments[0] = inRole(
    withStages(step.arguments[0]!, stages, site),
    'pipeline',
    'the pipeline',
    site.evaluation,
  );
  step.model = model;
  const { variables } = site.evaluation;
  const depends = variables.mutableIn(step.arguments[0]);
  reopen(step, site);
  if (depends) step.isCurrent = () => variables.isUnchanged(depends);
  return step;
}

const staging =
  (name: string): Method<Step> =>
  (step, args, site) =>
    resultTerm(withStage(step, STAGES[name]!, args, site), site);

/** The driver gives `$out` only the name of a collection that is in the same database. */
function asOutput(output: Term, { target }: Step, site: Site): Term {
  if (output.kind !== 'handle' || output.target.kind !== 'collection' || target.kind !== 'collection')
    return output;
  const [own, other] = [target.database, output.target.database];
  const isSame = own === other || (own.variable && own.variable === other.variable);
  return isSame ? collectionName(output, site) : output;
}

/** `Out` and `Merge` run their pipeline at once. */
const writing =
  (name: string): Method<Step> =>
  (written, args, site) => {
    const own = withoutToken(args, 1, site);
    const positional = own.positional.map((term) => (name === 'Out' ? asOutput(term, written, site) : term));
    const step = withStage(written, STAGES[name]!, { ...own, positional }, site);
    fluents.delete(step);
    return resultTerm(step, site);
  };

/** A method that a find and an aggregate both have. A find's changes the find itself. */
const onEither =
  (
    name: string,
    onFind: (step: Step, argument: Term, site: ModelSite, args: Arguments) => Term,
  ): Method<Step> =>
  (step, args, site) => {
    if (step.operation !== 'find') return staging(name)(step, args, site);
    checkFluent(step, site);
    return onFind(
      step,
      onlyArgument([...args.positional, ...args.keywords.map(({ value }) => value)], site),
      { ...site, model: step.model },
      args,
    );
  };

const thenBy =
  (direction: number): Method<Step> =>
  (step, args, at) => {
    const site = { ...at, model: step.model };
    const pipeline =
      step.operation === 'aggregate' && step.arguments[0]!.kind === 'array'
        ? step.arguments[0]!.elements
        : undefined;
    const last = pipeline?.at(-1);
    const before = last ? last.kind === 'document' && fieldOf(last, '$sort') : optionOf(step, 'sort');
    if (!before) return applicationLogic(`${site.name} without a sort just before it`, site);
    const sort = combinedFields([before, sortBy(direction, boundBy('field', args, site)[0], site)], site);
    if (!pipeline) return withCursorOption(step, 'sort', sort, site);
    const own = ownStep(step, site);
    own.arguments[0] = build.array(pipeline.slice(0, -1), site);
    return staging('Sort')(own, { positional: [sort], keywords: [] }, site);
  };

const project = onEither('Project', (written, projection, site, { types }) => {
  const step = ownStep(written, site);
  const { document, model } =
    projection.kind === 'function'
      ? projectionOfLambda(projection, true, site)
      : { document: definitionOf(projection, site), model: modelOf(types?.at(-1)) };
  step.model = model;
  return withCursorOption(step, 'projection', document, site);
});

/** After a pipeline that writes, the driver goes on to read the collection that it wrote. */
function reading(written: Step, site: Site): Step {
  if (writesOutput(written))
    site.evaluation.warn(
      'lossy-output',
      'the C# driver then finds the documents that this pipeline wrote, and the output gives none',
      site,
    );
  return ownStep(written, site);
}

function toList(written: Step, site: Site): Term {
  const step = reading(written, site);
  if (!step.isIterable) return collect(step, site);
  step.isIterable = false;
  return resultTerm(step, site);
}

const toCursor = (written: Step, site: Site): Term => {
  const step = reading(written, site);
  if (isFluent(step)) reopen(step, site);
  fluents.delete(step);
  return resultTerm(step, site);
};

/** The documents of a query, of which a fluent one asks for no more than `limit`. */
function listUpTo(written: Step, limit: number, site: Site): Value {
  const step = ownStep(written, site);
  const count = { positional: [build.int32(limit, site)], keywords: [] };
  const own = optionOf(step, 'limit');
  const isLimited = limit > 1 && own && (numberIn(resolved(own)) ?? limit) < limit;
  if (isFluent(step) && !isLimited) CURSOR_METHODS.Limit!(step, count, site);
  return valueOf(toList(step, site), site.evaluation);
}

const isFind = (step: Step): boolean => isFluent(step) && step.operation === 'find';

const first =
  (mayBeNone: boolean) =>
  (step: Step, site: Site): Term => {
    if (!isFind(step)) return firstOf(listUpTo(step, 1, site), mayBeNone, site);
    const found = nextDocument(ownStep(step, site), NO_ARGUMENTS, site);
    if (!mayBeNone)
      failWhere(isNull(valueOf(found, site.evaluation), site, site.evaluation), NO_ELEMENTS, site);
    return found;
  };

const single =
  (mayBeNone: boolean) =>
  (step: Step, site: Site): Term =>
    singleOf(listUpTo(step, 2, site), mayBeNone, site);

function any(written: Step, site: Site): Term {
  if (!isFind(written)) return hasAny(valueOf(toList(written, site), site.evaluation), site);
  const step = ownStep(written, site);
  withCursorOption(step, 'projection', build.record({ _id: 1 }, site), site);
  return not(isNull(valueOf(first(true)(step, site), site.evaluation), site, site.evaluation), site);
}

function countDocuments(step: Step, site: Site): Term {
  checkFluent(step, site);
  return countCursor(ownStep(step, site), true, site);
}

function toCollection(written: Step, site: Site): Term {
  if (!writesOutput(written))
    refuse('invalid-argument', `${site.name} needs a pipeline that ends in $out or $merge`, site);
  const step = ownStep(written, site);
  reopen(step, site);
  Object.assign(step, { isBare: true, consumed: true });
  return inert(site);
}

const NO_ARGUMENTS = { positional: [], keywords: [] };

const READERS = {
  ToList: toList,
  ToCursor: toCursor,
  First: first(false),
  FirstOrDefault: first(true),
  Single: single(false),
  SingleOrDefault: single(true),
  Any: any,
  CountDocuments: countDocuments,
  ToCollection: toCollection,
};

const withoutArguments =
  (read: (step: Step, site: Site) => Term): Method<Step> =>
  (step, args, site) => {
    const { positional } = withoutToken(args, 0, site);
    if (positional[0]?.kind === 'function') applicationLogic(`giving ${site.name} a function`, positional[0]);
    counted(
      { positional: positional.filter((term) => isGiven(term, site.evaluation)), keywords: [] },
      0,
      0,
      site,
    );
    const result = read(step, site);
    settleCaptures(site);
    return result;
  };

const enumerated = (step: Step, site: Site): Term =>
  step.isIterable ? toList(step, site) : resultTerm(reading(step, site), site);

const TO_ENUMERABLE = withoutArguments((step, site) => {
  const result = enumerated(step, site);
  // What follows is LINQ, whose First and Skip change nothing that is sent.
  return result.kind === 'result' && isFluent(result.step) ? toCursor(result.step, site) : result;
});

/** LINQ's methods go through the documents as they come. */
const throughList =
  (name: string): Method<Step> =>
  (step, args, site) =>
    LIST_METHODS[name]!(enumerated(step, site), args, site);

export const CURSOR_METHODS: Methods<Step> = {
  ...mapValues(STAGES, (_, name) => staging(name)),
  ...withTasks({ ...mapValues(READERS, withoutArguments), Out: writing('Out'), Merge: writing('Merge') }),
  Sort: onEither('Sort', (step, sort, site) =>
    withCursorOption(step, 'sort', definitionOf(sort, site), site),
  ),
  SortBy: onEither('SortBy', (step, name, site) =>
    withCursorOption(step, 'sort', sortBy(1, name, site), site),
  ),
  SortByDescending: onEither('SortByDescending', (step, name, site) =>
    withCursorOption(step, 'sort', sortBy(-1, name, site), site),
  ),
  ThenBy: thenBy(1),
  ThenByDescending: thenBy(-1),
  Skip: onEither('Skip', (step, count, site) => withCursorOption(step, 'skip', count, site)),
  Limit: onEither('Limit', (step, count, site) => withCursorOption(step, 'limit', count, site)),
  Project: project,
  As: (written, { types }, site) =>
    resultTerm(Object.assign(ownStep(written, site), { model: modelOf(types?.at(-1)) }), site),
  Count: (step, args, site) =>
    (isFind(step) ? withoutArguments(countDocuments) : staging('Count'))(step, args, site),
  CountAsync: asTask(withoutArguments(countDocuments)),
  ToEnumerable: TO_ENUMERABLE,
  ToAsyncEnumerable: TO_ENUMERABLE,
  WithCancellation: (step, _, site) => resultTerm(step, site),
  ToArray: withoutArguments(toList),
  Select: throughList('Select'),
  Where: throughList('Where'),
  ForEachAsync: asTask((step, args, site) =>
    forEach(enumerated(step, site), counted(withoutToken(args, 1, site), 1, 1, site)[0], false, site),
  ),
  Dispose: (_, __, site) => inert(site),
};
