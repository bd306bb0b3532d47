// The cursor methods that mongosh and the Node driver share.
import { explain, verbosity } from '../../evaluator/driver/options';
import {
  collect,
  countCursor,
  CURSOR_OPTIONS,
  cursorOption,
  nextDocument,
  reopen,
  resultTerm,
  sortCursor,
  withCursorOption,
} from '../../evaluator/driver/results';
import { markLengthened } from '../../evaluator/driver/roles';
import type { Step } from '../../evaluator/driver/step';
import { numberIn } from '../../evaluator/params';
import { asOperation, awaited } from '../../evaluator/promises';
import { builtinTerm, inert } from '../../evaluator/terms';
import type { Method, Methods, Site, Term } from '../../evaluator/vocabulary';
import { allStatements } from '../../ir/blocks';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { resolved } from '../../ir/values';
import { forEach } from '../callbacks';
import { positional } from './driver-methods';
import { hasNext } from './existence';
import { map } from './run-time/lists';
import { warnOfOldForm } from './shell-legacy';

export const eachResult = (step: Step, action: Term | undefined, site: Site): Term =>
  forEach(resultTerm(step, site), action, true, site);

export function explainCursor(fallback: Step['explain']): Method<Step> {
  return (step, args, site) => {
    const [level] = positional(args, 1, site);
    reopen(step, site);
    explain(step, level ? verbosity(level, site.evaluation) : fallback);
    return resultTerm(step, site);
  };
}

export const readPreference: Method<Step> = (step, args, site) => {
  const [mode, tags] = positional(args, 2, site).map((term) => term && site.evaluation.toValue(term));
  if (!mode) return refuse('invalid-argument', `${site.name} needs a mode`, site);
  return withCursorOption(step, 'readPreference', tags ? build.record({ mode, tags }, site) : mode, site);
};

export function addStage(step: Step, name: string, body: Term | undefined, site: Site): Term {
  const stages = resolved(step.arguments[0]!);
  if (!body || stages.kind !== 'array')
    return refuse('invalid-argument', `${site.name} needs a value, and a pipeline that is written out`, site);
  reopen(step, site);
  site.evaluation.expansion.growBy(stages.elements.length, site);
  const added = build.record({ [`$${name}`]: site.evaluation.toValue(body) }, body);
  step.arguments = [build.array([...stages.elements, added], stages)];
  return resultTerm(step, site);
}

/** On an aggregation's cursor, these methods add a stage. */
export function stage(name: string, onFind?: Method<Step>): Method<Step> {
  return (step, args, site) => {
    if (step.operation === 'aggregate') {
      const stages = resolved(step.arguments[0]!);
      if (stages.kind === 'array') markLengthened(stages);
      return addStage(step, name, positional(args, 1, site)[0], site);
    }
    return onFind
      ? onFind(step, args, site)
      : refuse('unknown-name', `only an aggregation has ${site.name}`, site);
  };
}

export function onlyOnFind(method: Method<Step>): Method<Step> {
  return (step, args, site) => {
    if (step.operation !== 'aggregate') return method(step, args, site);
    const message = `an aggregation's cursor has no ${site.name}; use a stage, or an option of aggregate`;
    return refuse('unknown-name', message, site);
  };
}

/** The driver's allowDiskUse throws unless a sort came before it. */
export function diskUse(whenUnsorted: (site: Site) => void): Method<Step> {
  return (step, args, site) => {
    const [allow = build.boolean(true, site)] = positional(args, 1, site);
    if (!step.options.some(({ name }) => name === 'sort')) whenUnsorted(site);
    const bit = numberIn(site.evaluation.constant(allow));
    const value = bit === undefined ? allow : build.boolean(Boolean(bit), allow);
    return withCursorOption(step, 'allowDiskUse', value, site);
  };
}

/** Counting leaves a cursor as it is, so one with a name may still be read. */
function copyOfFind(step: Step, { evaluation, start, end }: Site): Step {
  const copy = { ...step, variable: undefined, consumed: false, takeItem: undefined, start, end };
  evaluation.recording.add(copy);
  return copy;
}

export const CURSOR: Methods<Step> = {
  ...Object.fromEntries(CURSOR_OPTIONS.map((name) => [name, onlyOnFind(cursorOption(name))])),
  batchSize: cursorOption('batchSize'),
  maxTimeMS: cursorOption('maxTimeMS'),
  sort: sortCursor,
  count: (step, { positional: [first] }, site) => {
    if (first && first.kind !== 'boolean')
      refuse('unknown-option', `${site.name} takes no options here`, first);
    return countCursor(step.variable ? copyOfFind(step, site) : step, true, site);
  },
  toArray: (step, _, site) => collect(step, site),
  // The Node driver's goes on beside the code after it, which matters unless it only prints.
  forEach: (step, args, site) => {
    const { evaluation } = site;
    if (evaluation.rules.promises !== 'explicit') return eachResult(step, args.positional[0], site);
    const promise = asOperation(() => eachResult(step, args.positional[0], site), site, evaluation);
    const loop = evaluation.recording.last;
    const onlyPrints =
      loop?.kind !== 'forEach' ||
      allStatements(loop.body).every(({ kind }) => /^(print\w+|value|if|continue)$/.test(kind));
    return onlyPrints ? awaited(promise, site, evaluation) : promise;
  },
  // It gives a cursor, which is nearly always read into a list at once. The old shell gave the list itself.
  map: (step, args, site) => {
    const [action = refuse('invalid-argument', `${site.name} needs a function`, site)] = args.positional;
    const read = (): Term => map(resultTerm(step, site), action, site);
    const key = `mapped ${site.end}`;
    const { hindsight, rules } = site.evaluation;
    if (hindsight.of(key).isDissolved) {
      warnOfOldForm('gives a cursor for map, and no list', site, site.evaluation);
      return read();
    }
    const asList = (at: Span): never => {
      if (rules.driver.hasOwnDatabase) hindsight.learn(key, { isDissolved: true });
      return refuse('invalid-value', 'map gives a cursor here; add toArray()', at);
    };
    return builtinTerm(
      'map(…)',
      { members: { toArray: { call: read } }, otherMembers: (_, at) => asList(at), value: asList },
      site,
    );
  },
  next: nextDocument,
  tryNext: nextDocument,
  hasNext,
  close: (_, __, site) => inert(site),
};
