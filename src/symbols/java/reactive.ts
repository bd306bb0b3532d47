// The reactive driver sends nothing until something subscribes. A Mono or a Flux is read as the operation inside it.
import { call } from '../../evaluator/access';
import { resultTerm } from '../../evaluator/driver/results';
import { isStream, isWrite } from '../../evaluator/driver/step';
import type { Step } from '../../evaluator/driver/step';
import { namespace } from '../../evaluator/signatures';
import { inert, placed } from '../../evaluator/terms';
import type { Method, Methods, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { forEach } from '../callbacks';
import { counted, method } from '../typed/methods';
import { ITERABLE, readAll } from './iterables';

/** The steps that a Mono holds, which takes only the first result. */
const single = new WeakSet<Step>();

function subscribed(step: Step, site: Site): Term {
  const { recording } = site.evaluation;
  if (recording.frameOf(step) !== recording.frame)
    applicationLogic('subscribing in another block than the one that makes the operation', site);
  if (!isStream(step) && !step.isIterable && step.isCold) recording.postpone(step);
  step.isCold = false;
  return resultTerm(step, site);
}

const blocking: Method<Step> = (step, args, site) => {
  subscribed(step, site);
  const isFirst = single.has(step) || site.name === 'blockFirst';
  if (!isStream(step) || step.consumed) return step.isIterable ? readAll(step, site) : resultTerm(step, site);
  if (isFirst) return ITERABLE.first!(step, { ...args, positional: [] }, site);
  if (site.name === 'block') return readAll(step, site);
  return Object.assign(step, { isBare: true }) && inert(site);
};

const subscribe: Method<Step> = (step, args, site) => {
  const { evaluation } = site;
  const [action] = counted(args, 0, 1, site);
  const result = subscribed(step, site);
  const isCalled = action?.kind === 'function' || (action?.kind === 'builtin' && action.builtin.call);
  if (action && !isCalled) applicationLogic('a subscriber of the application', action);
  if (!action) step.isBare = isStream(step);
  else if (isStream(step) || step.isIterable) forEach(result, action, false, site);
  else call(action, { positional: [result], keywords: [] }, action, evaluation);
  // Nothing waits for it, so it runs beside what follows.
  evaluation.recording.tasks.sent(isWrite(step), false);
  return inert(site);
};

export const PUBLISHER: Methods<Step> = {
  block: blocking,
  blockFirst: blocking,
  blockLast: blocking,
  subscribe,
  collectList: (step, _, site) => resultTerm(step, site),
  toIterable: (step, _, site) => subscribed(step, site),
  doOnNext: (step, args, site) => {
    const [action] = counted(args, 1, 1, site) as [Term];
    const wait = method(0, 1, (_, at) => {
      const result = subscribed(step, at);
      if (isStream(step)) return forEach(result, action, false, at);
      call(action, { positional: [result], keywords: [] }, action, at.evaluation);
      return result;
    });
    return site.evaluation.builtin(
      'a publisher',
      { members: { block: wait, blockLast: wait, subscribe: wait } },
      site,
    );
  },
};

const from = (isSingle: boolean) =>
  method(1, 1, ([publisher], site) => {
    if (publisher.kind !== 'result') return applicationLogic('a publisher that is no operation', publisher);
    publisher.step.isCold = true;
    if (isSingle) single.add(publisher.step);
    return placed(publisher, site);
  });

export const REACTOR: Symbols = {
  Mono: namespace({ from: from(true) }),
  Flux: namespace({ from: from(false) }),
};
