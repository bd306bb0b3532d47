import * as build from '../../ir/build';
import type { Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { INDEX_OPTIONS, OPERATIONS, WRITE_REQUESTS } from '../../ir/operations';
import type { OperationName, WriteName } from '../../ir/operations';
import type { OptionName } from '../../ir/options';
import { valuesOf } from '../../ir/statements';
import { didYouMean } from '../../ir/suggestions';
import { lookUp } from '../../ir/tables';
import { isEmpty, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { describe } from '../terms';
import type { Evaluation, Handle, Keyword, Site, Term, TermOf } from '../vocabulary';
import { keywordsOf } from './concerns';
import { explain, setCallOption, setOption } from './options';
import { inRole, needWrittenOut } from './roles';
import { isStream } from './step';
import type { Step } from './step';

export function operationsOn(kind: 'collection' | 'database' | 'client'): OperationName[] {
  return (Object.keys(OPERATIONS) as OperationName[]).filter((name) => OPERATIONS[name].on.includes(kind));
}

export function isGiven(term: Term | undefined, evaluation: Evaluation): term is Term {
  return term !== undefined && evaluation.constant(term).kind !== 'null';
}

function readArguments(operation: OperationName, terms: readonly (Term | undefined)[], site: Site): Value[] {
  return OPERATIONS[operation].parameters.map(({ name, role, optional }, index) => {
    const term = terms[index];
    if (isGiven(term, site.evaluation)) return inRole(term, role, `the ${name}`, site.evaluation);
    if (!optional) refuse('invalid-argument', `${site.name} needs its ${name}`, site);
    const nowhere = { start: site.end, end: site.end };
    return role === 'pipeline' ? build.array([], nowhere) : build.document([], nowhere);
  });
}

function request(
  operation: OperationName,
  keywords: readonly Keyword[],
  names: readonly string[],
  allowed: readonly OptionName[],
  at: Span,
  evaluation: Evaluation,
): Request {
  const terms = names.map((name) => keywords.find((keyword) => keyword.name === name)?.value);
  const site = { name: operation, evaluation, start: at.start, end: at.end };
  const draft = {
    operation,
    arguments: readArguments(operation, terms, site),
    options: [],
    start: at.start,
    end: at.end,
  };
  for (const keyword of keywords)
    if (!names.includes(keyword.name)) setOption(draft, keyword, allowed, evaluation);
  return draft;
}

/** `{ updateOne: { filter, update, upsert } }`, the form that PyMongo's classes are read into as well. */
export function writeRequest(element: Term, evaluation: Evaluation): Request {
  const [write, extra] = keywordsOf(element, 'each write', evaluation);
  const allowed = write && lookUp<readonly OptionName[]>(WRITE_REQUESTS, write.name);
  if (!write || !allowed || extra) {
    const names = Object.keys(WRITE_REQUESTS);
    return refuse(
      'invalid-argument',
      `each write needs one key of ${names.join(', ')}${didYouMean(write?.name ?? '', names)}`,
      element,
    );
  }
  const operation = write.name as WriteName;
  const keywords = keywordsOf(write.value, operation, evaluation);
  const isBareDocument = operation === 'insertOne' && !keywords.some(({ name }) => name === 'document');
  const names = OPERATIONS[operation].parameters.map(({ name }) => name);
  return request(
    operation,
    isBareDocument ? [{ ...write, name: 'document' }] : keywords,
    names,
    allowed,
    element,
    evaluation,
  );
}

export function indexRequest(keywords: readonly Keyword[], at: Span, evaluation: Evaluation): Request {
  return request('createIndex', keywords, ['key'], INDEX_OPTIONS, at, evaluation);
}

export function listedIn(term: Term | undefined, site: Site): readonly Value[] {
  const list = term && site.evaluation.constant(term);
  if (list) needWrittenOut(list, site.evaluation);
  if (list?.kind === 'array' && list.elements.length) return list.elements;
  const found = !list ? 'missing' : list.kind === 'array' ? 'empty' : describe(list);
  return refuse(
    'invalid-argument',
    `${site.name} needs a list that is written out in the input, and this is ${found}`,
    term ?? site,
  );
}

function readRequests(operation: OperationName, list: Term | undefined, site: Site): Request[] {
  const { evaluation } = site;
  if (operation === 'bulkWrite')
    return listedIn(list, site).map((element) => writeRequest(element, evaluation));
  if (operation !== 'createIndexes') return [];
  return listedIn(list, site).map((element) =>
    indexRequest(keywordsOf(element, 'each index', evaluation), element, evaluation),
  );
}

/** Records an operation. For bulkWrite and createIndexes, the first term is the list of requests. */
export function perform(
  operation: OperationName,
  handle: Handle,
  terms: readonly (Term | undefined)[],
  options: readonly Keyword[],
  site: Site,
): TermOf<'result'> {
  const { evaluation, start, end } = site;
  const [first] = terms;
  const writes = first?.kind === 'variable' && first.variable.type === 'writes' ? first.variable : undefined;
  if (writes) evaluation.sharing.checkWhole(writes, first!);
  const step: Step = {
    kind: 'step',
    operation,
    target: handle.target,
    connection: handle.connection,
    arguments: readArguments(operation, terms, site),
    options: [],
    concerns: handle.concerns,
    requests: writes && operation === 'bulkWrite' ? [] : readRequests(operation, first, site),
    writes,
    session: handle.session,
    model: handle.model,
    shape: OPERATIONS[operation].result,
    start,
    end,
  };
  if (operation === 'insertMany' && isEmpty(resolved(step.arguments[0]!)))
    refuse('invalid-argument', `${site.name} needs at least one document`, site);
  for (const keyword of options) setCallOption(step, keyword, evaluation);
  if (handle.explain) explain(step, handle.explain);
  evaluation.sessions.join(step);
  const depends = isStream(step) && evaluation.variables.mutableIn(build.array(valuesOf(step), step));
  if (depends) step.isCurrent = () => evaluation.variables.isUnchanged(depends);
  evaluation.recording.add(step);
  return { kind: 'result', step, start, end };
}

/** How many arguments come before an operation's options. */
export function arityOf(operation: OperationName): number {
  return operation === 'bulkWrite' || operation === 'createIndexes'
    ? 1
    : OPERATIONS[operation].parameters.length;
}

/** createCollection with `viewOn` makes a view. */
export function createCollection(
  handle: Handle,
  name: Term | undefined,
  options: readonly Keyword[],
  site: Site,
): Term {
  const take = (wanted: string): Term | undefined =>
    options.find((keyword) => keyword.name === wanted)?.value;
  const viewOn = take('viewOn');
  const rest = options.filter(
    (keyword) => !viewOn || (keyword.name !== 'viewOn' && keyword.name !== 'pipeline'),
  );
  const terms = viewOn ? [name, viewOn, take('pipeline') ?? build.array([], site)] : [name];
  const { step } = perform(viewOn ? 'createView' : 'createCollection', handle, terms, rest, site);
  if (handle.target.kind !== 'database') throw new Error('only a database creates collections');
  return {
    ...handle,
    target: { kind: 'collection', database: handle.target, name: step.arguments[0]! },
    start: site.start,
    end: site.end,
  };
}
