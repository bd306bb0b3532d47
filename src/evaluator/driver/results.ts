// What the input may do with an operation's result.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { OptionName } from '../../ir/options';
import { didYouMean } from '../../ir/suggestions';
import { lookUp } from '../../ir/tables';
import { someValue } from '../../ir/values';
import type { Value } from '../../ir/values';
import { bind, keywordOf } from '../signatures';
import { builtinTerm } from '../terms';
import type { Evaluation, Method, Site, Term, TermOf } from '../vocabulary';
import { setCallOption } from './options';
import { loopItem, printable } from './printing';
import { holdsFields, memberIn } from './result-fields';
import type { Step } from './step';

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
  if (step.shape === 'documents' || step.shape === 'values')
    return build.reference(evaluation.recording.consume(step), term);
  const usable = "a found document's field, an inserted id, distinct values or a list of documents";
  return refuse(
    'application-logic',
    `this result cannot be used inside another operation; ${usable} can`,
    term,
  );
}

export function resultMember(term: TermOf<'result'>, name: string, at: Span, evaluation: Evaluation): Term {
  const { step } = term;
  const { cursor } = evaluation.rules.driver;
  const { start, end } = at;
  const isDocument = step.shape === 'optionalDocument' || (step.shape === 'reply' && !step.explain);
  const method = lookUp(cursor, name);
  if (method && (!isDocument || name === 'pretty')) {
    return builtinTerm(name, { call: (args, site) => method(step, args, site) }, at);
  }
  if (holdsFields(term)) return memberIn(term, name, at, evaluation);
  if (step.shape === 'insertOneResult' && /^inserted(Id|_id)$/.test(name))
    return { kind: 'insertedId', variable: evaluation.recording.consume(step), start, end };
  if (step.shape !== 'cursor' && step.shape !== 'changeStream')
    return { ...printable([term], at, evaluation), member: name };
  const hint = /^(map|rewind)$/.test(name) ? '' : didYouMean(name, Object.keys(cursor));
  return hint
    ? refuse('unknown-name', `a cursor has no method ${name}${hint}`, { start: end - name.length, end })
    : applicationLogic(`the cursor method ${name}`, at);
}

/** Makes ready to change a cursor that has not been read. */
export function reopen(step: Step, site: Site): void {
  const isCursor = step.shape === 'cursor' || step.shape === 'changeStream' || step.explain;
  if (!isCursor)
    refuse('invalid-argument', `${site.name} works on a cursor, and ${step.operation} gives none`, site);
  if (step.consumed) refuse('application-logic', `${site.name} comes after this cursor has been read`, site);
  site.evaluation.recording.change(site);
  site.evaluation.recording.postpone(step);
  if (site.start <= step.start) step.end = site.end;
}

export function withCursorOption(step: Step, name: string, value: Term, site: Site): Term {
  reopen(step, site);
  setCallOption(step, keywordOf(name, value), site.evaluation);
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
  if (!step.variable) {
    reopen(step, site);
    step.shape = 'documents';
    return resultTerm(step, site);
  }
  const { evaluation, start, end } = site;
  const cursor = evaluation.recording.consume(step);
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
  evaluation.recording.add(list);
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
  if (site.evaluation.recording.isPrintingOnly) return loopItem(step, site, site.evaluation);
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
