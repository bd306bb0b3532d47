// What the input may do with an operation's result.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { OptionName } from '../../ir/options';
import { valuesOf } from '../../ir/statements';
import { didYouMean } from '../../ir/suggestions';
import { lookUp } from '../../ir/tables';
import { someValue } from '../../ir/values';
import type { Value } from '../../ir/values';
import { isSendable } from '../run-time/types';
import { bind, keywordOf } from '../signatures';
import { builtinTerm } from '../terms';
import type { Evaluation, Method, Site, Term, TermOf } from '../vocabulary';
import { setCallOption } from './options';
import { isStream } from './step';
import type { Step } from './step';
import { setsWindowInBranch } from './windows';

export const resultTerm = (step: Step, { start, end }: Span): Term => ({ kind: 'result', step, start, end });

/** A result takes the first name that the input gives it. */
export function namedResult(name: string, term: TermOf<'result'>, { recording }: Evaluation): Term {
  const { step } = term;
  if (step.variable?.origin !== 'declared' && !step.consumed && step.shape !== 'none')
    step.variable = { name, type: step.shape, origin: 'declared' };
  recording.hasVariables = true;
  return term;
}

export function resultValue(term: TermOf<'result'>, evaluation: Evaluation): Value {
  const { step } = term;
  if (!isStream(step) && isSendable(step.shape) && step.shape !== 'none')
    return build.reference(evaluation.resultOf(step), term);
  const advice = isStream(step) ? 'read it into a list first' : 'one of its fields can';
  return refuse('application-logic', `this result cannot be used inside another operation; ${advice}`, term);
}

/** A cursor's method. Undefined for a member of any other result, which is a value like others. */
export function cursorMember(
  { step }: TermOf<'result'>,
  name: string,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  const { cursor, itemMember } = evaluation.rules.driver;
  if (name === itemMember && step.takeItem) return step.takeItem(at);
  const method = lookUp(cursor, name);
  const isChained =
    isStream(step) ||
    step.isIterable ||
    step.takeItem ||
    step.isCold ||
    step.explain ||
    /^(pretty|toArray|to_list|close)$/.test(name);
  if (method && isChained) return builtinTerm(name, { call: (args, site) => method(step, args, site) }, at);
  if (!isStream(step)) return undefined;
  evaluation.rules.noteStrayMember?.(name, evaluation);
  const hint = name === 'rewind' ? '' : didYouMean(name, Object.keys(cursor));
  return hint
    ? refuse('unknown-name', `a cursor has no method ${name}${hint}`, {
        start: at.end - name.length,
        end: at.end,
      })
    : applicationLogic(`the cursor method ${name}`, at);
}

/** Makes ready to change a cursor that has not been read. */
export function reopen(step: Step, site: Site): void {
  const isCursor =
    step.shape === 'cursor' || step.shape === 'changeStream' || step.isIterable || step.explain;
  if (!isCursor)
    refuse('invalid-argument', `${site.name} works on a cursor, and ${step.operation} gives none`, site);
  if (step.consumed || step.takeItem)
    refuse('application-logic', `${site.name} comes after this cursor has been read`, site);
  const { recording } = site.evaluation;
  recording.change(recording.frameOf(step), site);
  recording.postpone(step);
  if (site.start <= step.start) step.end = site.end;
}

export function withCursorOption(step: Step, name: string, value: Term, site: Site): Term {
  if (setsWindowInBranch(step, name, value, site)) return resultTerm(step, site);
  reopen(step, site);
  setCallOption(step, keywordOf(name, value), site.evaluation);
  const { variables } = site.evaluation;
  const depends = variables.mutableIn(build.array(valuesOf(step), step));
  if (depends) step.isCurrent = () => variables.isUnchanged(depends);
  return resultTerm(step, site);
}

/** A cursor method that sets the option of that name. One with a `fallback` may be called without a value. */
export function cursorOption(
  name: OptionName | 'readConcern' | 'readPreference',
  fallback?: boolean,
): Method<Step> {
  return (step, args, site) => {
    const positional = [...args.positional, ...args.keywords.map(({ value }) => value)];
    const [given] = bind({ positional, keywords: [] }, [name], site).bound;
    const value =
      given ??
      (fallback ? build.boolean(true, site) : refuse('invalid-argument', `${site.name} needs a value`, site));
    return withCursorOption(step, name, value, site);
  };
}

/** The options that every input language sets with a cursor method of the same name. */
export const CURSOR_OPTIONS = [
  'limit',
  'skip',
  'batchSize',
  'hint',
  'collation',
  'comment',
  'maxTimeMS',
  'maxAwaitTimeMS',
  'min',
  'max',
] as const;

/** `sort(keys)` or `sort(field, direction)`. */
export const sortCursor: Method<Step> = (step, args, site) => {
  const [keys, direction] = bind(args, ['key_or_list', 'direction'], site).bound;
  if (!keys) return refuse('invalid-argument', `${site.name} needs the fields to sort by`, site);
  const { evaluation } = site;
  const pair =
    direction &&
    build.array([evaluation.toValue(keys), evaluation.toValue(direction)], {
      start: keys.start,
      end: direction.end,
    });
  return withCursorOption(step, 'sort', pair ? build.array([pair], pair) : keys, site);
};

export const unchanged: Method<Step> = (step, args, site) => {
  bind(args, [], site);
  return resultTerm(step, site);
};

export function collect(step: Step, site: Site): Term {
  if (step.shape !== 'cursor')
    return step.shape === 'changeStream'
      ? applicationLogic('collecting a change stream', site)
      : resultTerm(step, site);
  const { recording } = site.evaluation;
  if (!step.variable && recording.frameOf(step) === recording.frame) {
    reopen(step, site);
    step.shape = 'documents';
    return resultTerm(step, site);
  }
  const { start, end } = site;
  const cursor = recording.consume(step);
  const list: Step = {
    ...step,
    shape: 'documents',
    variable: undefined,
    consumed: false,
    awaits: undefined,
    cursor,
    start,
    end,
  };
  recording.add(list);
  return resultTerm(list, site);
}

function becomes(
  step: Step,
  operation: 'findOne' | 'countDocuments',
  kept: (name: OptionName) => boolean,
  site: Site,
): Term {
  if (step.operation !== 'find' || step.variable) applicationLogic(`${site.name} on this cursor`, site);
  reopen(step, site);
  step.operation = operation;
  step.options = step.options.filter(({ name }) => kept(name));
  if (!step.explain) step.shape = operation === 'findOne' ? 'optionalDocument' : 'count';
  return resultTerm(step, site);
}

/** Inside a loop it is the loop's item. Straight after a find it makes that a findOne. */
export const nextDocument: Method<Step> = (step, _, site) => {
  if (step.takeItem) return step.takeItem(site);
  if (step.options.some(({ name }) => name === 'cursorType'))
    applicationLogic(`${site.name} on a tailable cursor`, site);
  return becomes(
    step,
    'findOne',
    (name) => !['limit', 'batchSize', 'noCursorTimeout', 'maxAwaitTimeMS'].includes(name),
    site,
  );
};

const needsLegacyCount = (value: Value): boolean =>
  value.kind === 'document' && value.entries.some(({ key }) => /^\$(where|near|nearSphere)$/.test(key));

export function warnOfLegacyCount(step: Step, site: Site): void {
  if (!someValue(step.arguments[0]!, needsLegacyCount)) return;
  site.evaluation.warn(
    'legacy-operation',
    'count becomes countDocuments, which refuses $where and $near; use $expr or $geoWithin',
    site,
  );
}

/** Counts what a find matches. Old PyMongo's `count()` ignores skip and limit; mongosh's does not. */
export function countCursor(step: Step, isWindowed: boolean, site: Site): Term {
  const bound = step.options.find(({ name }) => name === 'min' || name === 'max' || name === 'let');
  if (bound) refuse('unknown-option', `a count has no option ${bound.name}`, bound);
  step.options = step.options.filter(
    ({ name, value }) => !(name === 'limit' && value.kind === 'int32' && value.value === 0),
  );
  const kept = ['comment', 'maxTimeMS', 'collation', 'hint', ...(isWindowed ? ['skip', 'limit'] : [])];
  const result = becomes(step, 'countDocuments', (name) => kept.includes(name), site);
  warnOfLegacyCount(step, site);
  return result;
}
