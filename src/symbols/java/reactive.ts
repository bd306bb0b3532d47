// The reactive driver sends nothing until something subscribes. A Mono or a Flux is read as what subscribing does.
import { call } from '../../evaluator/access';
import { resultTerm } from '../../evaluator/driver/results';
import { isStream } from '../../evaluator/driver/step';
import type { Step } from '../../evaluator/driver/step';
import { namespace } from '../../evaluator/signatures';
import { builtinTerm, inert, placed } from '../../evaluator/terms';
import type {
  Arguments,
  Builtin,
  Handle,
  Method,
  Methods,
  Site,
  Symbols,
  Term,
  TermOf,
} from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { eachVariableIn, valuesOf } from '../../ir/statements';
import { mapValues } from '../../ir/tables';
import type { Variable } from '../../ir/variables';
import { forEach } from '../callbacks';
import { counted, method } from '../typed/methods';
import { isReactiveText, noteReactive } from './context';
import { ITERABLE, readAll } from './iterables';
import { methodNamed } from './methods';

/** An operation that waits for its subscriber. */
export function cold(result: TermOf<'result'>, { evaluation: { variables } }: Site): TermOf<'result'> {
  const { step } = result;
  const depends = variables.mutableIn(build.array(valuesOf(step), step));
  if (depends) step.isCurrent = () => variables.isUnchanged(depends);
  step.isCold = true;
  return result;
}

/** The methods of both drivers. In the reactive one, whatever sends gives a publisher. */
export const orCold = (methods: Methods<Handle>): Methods<Handle> =>
  mapValues(methods, (own, name): Method<Handle> => (handle, args, site) => {
    const { recording } = site.evaluation;
    if (!isReactiveText(site.evaluation)) return own(handle, args, site);
    if (/^(startSession|listDatabase)/.test(name)) applicationLogic(`${name} of the reactive driver`, site);
    const { operations } = recording;
    const term = own(handle, args, site);
    return recording.operations === operations
      ? term
      : cold(resultTerm(recording.latest!, site) as TermOf<'result'>, site);
  });

export const onlySync = (methods: Methods<Variable>): Methods<Variable> =>
  mapValues(
    methods,
    (own): Method<Variable> =>
      (session, args, site) =>
        isReactiveText(site.evaluation)
          ? applicationLogic('a transaction of the reactive driver', site)
          : own(session, args, site),
  );

class Publisher {
  /** `subscribe` sends it, and gives its one item or, where it `hasMany`, what goes through them. */
  constructor(
    readonly hasMany: boolean,
    readonly subscribe: (site: Site) => Term,
  ) {}
}

/** The steps that a Mono holds, which takes only the first result. */
const single = new WeakSet<Step>();

function subscribed(step: Step, site: Site): Term {
  const { recording, sharing } = site.evaluation;
  if (!step.isCold) applicationLogic('subscribing to this a second time', site);
  if (recording.frameOf(step) !== recording.frame)
    applicationLogic('subscribing in another block than the one that makes the operation', site);
  for (const value of valuesOf(step)) eachVariableIn(value, (variable) => sharing.checkWhole(variable, site));
  const { entries } = recording.frame;
  const tick = entries.get(step)!;
  const isLatest = tick === recording.tick;
  if (step.consumed) recording.moveToEnd(step, recording.frame);
  else recording.postpone(step);
  // A later tick would make an insert look like a second use of its document.
  if (isLatest) entries.set(step, tick);
  step.isCold = false;
  if (step.consumed) return inert(site);
  return single.has(step) && hasMany(step)
    ? ITERABLE.first!(step, { positional: [], keywords: [] }, site)
    : resultTerm(step, site);
}

const hasMany = (step: Step): boolean => !step.consumed && (isStream(step) || Boolean(step.isIterable));

const publisherOfStep = (step: Step): Publisher =>
  new Publisher(hasMany(step) && !single.has(step), (site) => subscribed(step, site));

function publisherIn(term: Term): Publisher {
  if (term.kind === 'result' && term.step.isCold) return publisherOfStep(term.step);
  const instance = term.kind === 'builtin' && term.builtin.instance;
  return instance instanceof Publisher
    ? instance
    : applicationLogic('a publisher that is no operation', term);
}

/** Subscribes, and lets the items go. */
function drain(publisher: Publisher, site: Site): Term {
  const given = publisher.subscribe(site);
  if (given.kind === 'result' && hasMany(given.step)) given.step.isBare = true;
  return inert(site);
}

/** Runs something for each item, of which a Mono may have none. */
function forItems(publisher: Publisher, action: Term, site: Site): Term {
  const { evaluation } = site;
  const given = publisher.subscribe(site);
  if (publisher.hasMany) return (forEach(given, action, false, site), inert(site));
  if (given.kind === 'inert' || (given.kind === 'result' && given.step.shape === 'none')) return inert(site);
  const mayBeEmpty = given.kind !== 'result' || given.step.shape === 'optionalDocument';
  if (mayBeEmpty) methodNamed('ifPresent')!(given, { positional: [action], keywords: [] }, site);
  else call(action, { positional: [given], keywords: [] }, action, evaluation);
  return given;
}

function callback(args: Arguments, site: Site): Term {
  const [action] = counted(args, 1, 1, site) as [Term];
  const isCalled = action.kind === 'function' || (action.kind === 'builtin' && action.builtin.call);
  return isCalled ? action : applicationLogic('a subscriber of the application', action);
}

const then: Method<Publisher> = (first, args, site) => {
  const next = counted(args, 0, 1, site).map(publisherIn)[0] ?? new Publisher(false, inert);
  return termOf(new Publisher(next.hasMany, (at) => (drain(first, at), next.subscribe(at))), site);
};

const OPERATORS: Methods<Publisher> = {
  block: (publisher, _, site) =>
    publisher.hasMany ? refuse('unknown-name', 'a Flux has no block', site) : publisher.subscribe(site),
  blockFirst: (publisher, args, site) => {
    const given = publisher.subscribe(site);
    return given.kind === 'result' && hasMany(given.step) ? ITERABLE.first!(given.step, args, site) : given;
  },
  blockLast: (publisher, _, site) => (publisher.hasMany ? drain(publisher, site) : publisher.subscribe(site)),
  toIterable: (publisher, _, site) =>
    publisher.hasMany ? publisher.subscribe(site) : applicationLogic('going through one result', site),
  subscribe: (publisher, args, site) => {
    const { sent, tasks } = site.evaluation.recording;
    const { writes } = sent;
    if (args.positional.length) forItems(publisher, callback(args, site), site);
    else drain(publisher, site);
    // Nothing waits for it, so it runs beside what follows.
    tasks.sent(sent.writes > writes, false);
    return inert(site);
  },
  collectList: (publisher, _, site) =>
    termOf(
      new Publisher(false, (at) => {
        const given = publisher.subscribe(at);
        return publisher.hasMany && given.kind === 'result'
          ? readAll(given.step, at)
          : applicationLogic('collecting these items', site);
      }),
      site,
    ),
  doOnNext: (publisher, args, site) => {
    const action = callback(args, site);
    // The items of a cursor are gone after that, so nothing else may ask for them.
    const subscribe = (at: Site): Term =>
      publisher.hasMany && !/\b(blockLast|subscribe|block)$/.test(at.name)
        ? applicationLogic('using these items again', at)
        : forItems(publisher, action, at);
    return termOf(new Publisher(publisher.hasMany, subscribe), site);
  },
  then,
  thenMany: then,
};

function termOf(publisher: Publisher, site: Site): Term {
  const members = mapValues(OPERATORS, (operator): Builtin => ({
    call: (args, at) => operator(publisher, args, at),
  }));
  return builtinTerm('a publisher that nothing subscribes to', { instance: publisher, members }, site);
}

export const PUBLISHER: Methods<Step> = mapValues(
  OPERATORS,
  (operator): Method<Step> =>
    (step, args, site) => {
      if (!step.isCold) noteReactive(site.evaluation);
      return operator(publisherOfStep(step), args, site);
    },
);

const from = (isSingle: boolean): Builtin =>
  method(1, 1, ([publisher], site) => {
    if (publisher.kind !== 'result') return applicationLogic('a publisher that is no operation', publisher);
    if (!publisher.step.isCold) noteReactive(site.evaluation);
    if (isSingle) single.add(publisher.step);
    return placed(publisher, site);
  });

export const REACTOR: Symbols = {
  Mono: namespace({ from: from(true) }),
  Flux: namespace({ from: from(false) }),
};
