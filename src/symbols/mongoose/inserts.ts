// `create`, `insertMany` and the saving of a new document.
import { perform } from '../../evaluator/driver/methods';
import { mapped } from '../../evaluator/flow/mapping';
import { asOperation, awaited } from '../../evaluator/promises';
import { compute, demand, isRunTime, typeOfHeld } from '../../evaluator/run-time/types';
import { modelled, runTimeValue } from '../../evaluator/terms';
import type { Evaluation, IdRules, Keyword, Method, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { isListType } from '../../ir/operators';
import { fieldOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { positional } from '../javascript/driver-methods';
import { callOptions, isOn, take } from '../javascript/driver-options';
import { promised } from './deferred';
import { mapItems, newId, storedDocument } from './documents';
import type { Making } from './documents';
import { CREATED } from './members';
import { collectionOfModel } from './names';
import { OWN_OPTIONS } from './query';
import { contentOf } from './scalars';
import { stateOf } from './state';
import type { Model } from './vocabulary';
import { warnOfSchema } from './warnings';

/** Mongoose inserts a copy, so the caller's document gets no `_id`. */
const COPIES: IdRules = { changesDocuments: () => false, replacesNull: true };

/** Records an insert or a bulk, and waits for it. */
export function insert(
  operation: 'insertOne' | 'insertMany' | 'bulkWrite',
  model: Model,
  value: Value,
  options: readonly Keyword[],
  site: Site,
): Term {
  const { evaluation } = site;
  const sent = options.filter(({ name }) => !OWN_OPTIONS.test(name));
  const result = perform(operation, model.collection(site), [value], sent, site);
  evaluation.insertedIds.note(result.step, evaluation.recording.tick, COPIES);
  return promised(result, site);
}

export function withId(document: Value, evaluation: Evaluation, id = newId(document)): Value {
  const content = contentOf(document, evaluation);
  const first = build.entry('_id', id);
  if (content.kind === 'document')
    return fieldOf(content, '_id') ? document : build.document([first, ...content.entries], document);
  const parts = [build.document([first], document), demand(document, 'document', evaluation)];
  return compute('merge', parts, 'document', document);
}

/** Gives a document, or a list of them, a variable that takes the first name which the input gives it. */
export function asVariable(
  name: string,
  value: Value,
  model: Model,
  at: Span,
  evaluation: Evaluation,
): Value {
  stateOf(evaluation).found.set(model.name, model);
  const term = evaluation.named(name, modelled(value, model.name), { start: at.start, end: at.start });
  if (term.kind === 'variable' && value.kind !== 'variable')
    evaluation.variables.of(term.variable).isNameless = true;
  if (term.kind === 'variable') CREATED.set(term.variable, model);
  return term as Value;
}

export function prepared(
  value: Value,
  by: Making['by'],
  model: Model,
  options: Keyword[],
  site: Site,
): Value {
  const { evaluation } = site;
  const flag = (name: string): boolean => {
    const given = options.find((option) => option.name === name);
    return !given || isOn(given.value, site);
  };
  const making = { by, hasTimestamps: flag('timestamps'), validates: flag('validateBeforeSave') };
  warnOfSchema(model, by, site, making);
  return storedDocument(value, making, { model, evaluation, isWrite: true });
}

/** Mongoose gives the stored documents. They get their ids before they are sent only where something uses them. */
function giving(site: Site, run: (isWanted: boolean) => Term): Term {
  const { evaluation } = site;
  const wanted = `created ${site.start} ${site.end}`;
  const isWanted = Boolean(evaluation.hindsight.of(wanted).isAssigned);
  const unused = runTimeValue(`using what ${site.name} gives`, site, { wanted, isIncidental: true });
  return asOperation(() => ((stored) => (isWanted ? stored : unused))(run(isWanted)), site, evaluation);
}

export function saveOne(model: Model, given: Value, options: Keyword[], site: Site): Term {
  const { evaluation } = site;
  return giving(site, (isWanted) => {
    const document = prepared(given, 'save', model, options, site);
    const sent = isWanted
      ? asVariable('document', withId(document, evaluation), model, site, evaluation)
      : document;
    awaited(insert('insertOne', model, sent, options, site), site, evaluation);
    return sent;
  });
}

function saveMany(model: Model, list: Value, by: Making['by'], options: Keyword[], site: Site): Term {
  const { evaluation } = site;
  const isLean = isOn(take(options, 'lean'), site);
  const stored = (value: Value): Value => (isLean ? value : prepared(value, by, model, options, site));
  const isRaw = by === 'insertMany' && isOn(take(options, 'rawResult'), site);
  const send = (isWanted: boolean): Term => {
    const content = contentOf(list, evaluation);
    const identified = (value: Value): Value => (isWanted ? withId(value, evaluation) : value);
    let documents =
      content.kind === 'array'
        ? mapItems(list, content.elements, (each) => identified(stored(each)))
        : stored(list);
    if (isWanted && content.kind !== 'array') {
      const all = demand(documents, 'documents', evaluation);
      documents = evaluation.toValue(
        mapped(all, (item, _, give) => give(identified(evaluation.toValue(item))), site, evaluation),
      );
    }
    if (content.kind !== 'array')
      evaluation.warn(
        'assumed-type',
        'this list is taken to have a document; for an empty one the output stops',
        list,
      );
    const sent = isWanted ? asVariable('documents', documents, model, site, evaluation) : documents;
    const result = awaited(insert('insertMany', model, sent, options, site), site, evaluation);
    return isRaw ? result : sent;
  };
  return isRaw ? asOperation(() => send(false), site, evaluation) : giving(site, send);
}

export const insertOne: Method<Model> = (model, args, site) => {
  const [document = refuse('invalid-argument', `${site.name} needs its document`, site), options] =
    positional(args, 2, site);
  return saveOne(model, site.evaluation.toValue(document), callOptions(options, site), site);
};

export const insertMany: Method<Model> = (model, args, site) => {
  const [given = refuse('invalid-argument', `${site.name} needs its documents`, site), options] = positional(
    args,
    2,
    site,
  );
  const value = site.evaluation.toValue(given);
  const list = typeOfHeld(value) === 'document' ? build.array([value], value) : value;
  return saveMany(model, list, 'insertMany', callOptions(options, site), site);
};

/** Where only a run would tell a list from a document, a name such as `users` or `docs` decides. */
function holdsMany(value: Value, model: Model, evaluation: Evaluation): boolean {
  const type = typeOfHeld(value);
  if (type !== 'any' || !isRunTime(evaluation.constant(value))) return isListType(type);
  const name =
    value.kind === 'field' ? value.path.at(-1)! : value.kind === 'variable' ? value.variable.name : '';
  const stem = name.toLowerCase().replace(/\d+$/, '');
  const plural = collectionOfModel(model.name);
  const isList =
    /(docs|documents|items|list|array)$/.test(stem) ||
    (plural !== model.name.toLowerCase() && stem.endsWith(plural));
  evaluation.warn(
    'assumed-type',
    `this is taken to be ${isList ? 'a list of documents' : 'one document, and no list'}`,
    value,
  );
  return isList;
}

/** It takes options only after a list. Without one, each argument is a document. */
export const create: Method<Model> = (model, args, site) => {
  const { evaluation } = site;
  const [first, ...rest] = positional(args, args.positional.length, site) as Term[];
  if (!first) return refuse('invalid-argument', `${site.name} needs a document`, site);
  const value = evaluation.toValue(first);
  const isList = holdsMany(value, model, evaluation);
  if (!isList && !rest.length) return saveOne(model, value, [], site);
  if (
    !isList &&
    rest.some((term) => isRunTime(evaluation.constant(term)) || typeOfHeld(value) !== 'document')
  )
    applicationLogic('giving create several arguments that are not written out', site);
  const list = isList ? value : build.array([value, ...rest.map((term) => evaluation.toValue(term))], site);
  const options = isList ? callOptions(rest[0], site) : [];
  const content = contentOf(list, evaluation);
  // Unless it is ordered, each document is saved whether or not another fails.
  const isOne = content.kind === 'array' && content.elements.length === 1;
  if (!isOne && !options.some(({ name }) => name === 'ordered'))
    options.push({ name: 'ordered', value: build.boolean(false, site), start: site.start, end: site.end });
  return saveMany(model, list, 'save', options, site);
};
