// Making, copying and changing documents and lists.
import { documentAtRunTime } from '../../evaluator/documents';
import { append, changedVariable, clear, setKey, unsetKey } from '../../evaluator/flow/changes';
import { eachOf } from '../../evaluator/flow/loops';
import { isHeld } from '../../evaluator/fresh-values';
import { asList, joinLists } from '../../evaluator/run-time/documents';
import { compute, demand, isRunTime, typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import { inert, isUnordered, runTimeValue, unordered } from '../../evaluator/terms';
import type { Change, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { isListType } from '../../ir/operators';
import type { DocumentValue, Entry, Value } from '../../ir/values';
import { documentWith, entriesOf, isEntry, itemsOf, merged, pieceOf } from './documents';
import type { Pair } from './documents';
import { counted, method } from './methods';
import type { ValueMethod } from './methods';

/** Each key's place in a document that a chain of `append` is making, so that a long chain copies nothing. */
const growing = new WeakMap<readonly Entry[], Map<string, number>>();

function appended(document: DocumentValue, pair: Pair, site: Site): Value {
  const piece = pieceOf(pair, site);
  const { start, end } = site;
  if (!isEntry(piece))
    return documentAtRunTime([...document.entries, piece], { start, end }, site.evaluation);
  const isOwn = growing.has(document.entries);
  const entries = isOwn ? (document.entries as Entry[]) : [...document.entries];
  if (!isOwn) growing.set(entries, new Map(entries.map(({ key }, place) => [key, place])));
  const places = growing.get(entries)!;
  if (places.has(piece.key))
    site.evaluation.warn(
      'duplicate-key',
      `the key ${JSON.stringify(piece.key)} is repeated, so only its last value is kept`,
      piece,
    );
  else places.set(piece.key, entries.length);
  entries[places.get(piece.key)!] = piece;
  return { ...document, entries, end };
}

export const appendTo: Change = ({ variable, keys }, args, site) => {
  const [key, value] = counted(args, 2, 2, site);
  setKey(variable, [...keys, key!], value!, site, site.evaluation);
  return site.evaluation.names.latest(variable, site);
};

/** `append` on what has no name makes a longer document, and on a variable changes it. */
export const APPEND: ValueMethod = (receiver, args, site) => {
  if (receiver.kind === 'variable')
    return appendTo({ variable: changedVariable(receiver, site, site.evaluation), keys: [] }, args, site);
  const [key, value] = counted(args, 2, 2, site);
  if (receiver.kind === 'computed' && receiver.operator === 'merge')
    return compute('merge', [...receiver.operands, documentWith([[key!, value!]], site)], 'document', site);
  if (receiver.kind !== 'document' || isHeld(receiver))
    return applicationLogic('changing a part of another value', site);
  return appended(receiver, [key!, value!], site);
};

export const leftBehind = (site: Site): Term =>
  runTimeValue(`what ${site.name} gives`, site, { isIncidental: true });

export const addAll: Change = ({ variable, keys }, args, site) => {
  const { evaluation } = site;
  const [list] = counted(args, 1, 1, site) as [Term];
  const known = evaluation.constant(list);
  // Each addition to a list that must be written out makes another variable.
  const add = (item: Term): void => {
    const current = evaluation.names.latest(variable, site);
    append(current.kind === 'variable' ? current.variable : variable, keys, item, site, evaluation);
  };
  if (known.kind === 'array' && known.elements.length < 2) known.elements.forEach(add);
  else if (!variable.isChanged)
    applicationLogic('adding several items at once to a list that must be written out', site);
  else eachOf(list, add, { start: list.start, end: list.end }, evaluation);
  return leftBehind(site);
};

const isCapacity = (term: Term, { evaluation }: Site): boolean =>
  term.kind !== 'unknown' &&
  term.kind !== 'result' &&
  typeOfHeld(evaluation.constant(term) as Value) === 'int32';

export function copyOf(source: Term, site: Site): Value {
  const { evaluation } = site;
  const known = evaluation.constant(source);
  if (known.kind === 'document') return { ...known, ...build.document([...known.entries], site) };
  if (!isRunTime(known)) return merged([source], site);
  return compute('merge', [demand(valueOf(source, evaluation), 'document', evaluation)], 'document', site);
}

export function newDocument([first, second]: readonly Term[], site: Site): Value {
  if (first && second) return documentWith([[first, second]], site);
  if (!first || isCapacity(first, site)) return build.document([], site);
  // A BsonDocument takes a list of its elements.
  if (site.evaluation.constant(first).kind === 'array') return merged(itemsOf(first, site), site);
  // A copy is another document than any that holds its original.
  const copy = copyOf(first, site);
  if (copy.kind !== 'document') return copy;
  const own = build.document(copy.entries, site);
  return isUnordered(copy) ? unordered(own) : own;
}

export function copiedList(source: Term, site: Site): Value {
  const known = site.evaluation.constant(source);
  if (known.kind === 'array') return build.array([...known.elements], site);
  return joinLists([asList(valueOf(source, site.evaluation), site.evaluation)[0]], site, site.evaluation);
}

export const LIST = method(0, 1, ([source], site) =>
  !source || isCapacity(source, site) ? build.array([], site) : copiedList(source, site),
);

/** Under Java's names. */
export const CHANGES: Readonly<Record<string, Change>> = {
  append: appendTo,
  put: (place, args, site) => (appendTo(place, args, site), leftBehind(site)),
  putAll: ({ variable, keys }, args, site) => {
    const entries = entriesOf(counted(args, 1, 1, site)[0]!, site);
    if (!variable.isChanged && entries.length > 1)
      applicationLogic('adding several fields at once to a document that must be written out', site);
    for (const { key, value } of entries)
      setKey(variable, [...keys, build.string(key, value)], value, site, site.evaluation);
    return inert(site);
  },
  remove: ({ variable, keys }, args, site) => {
    if (isListType(variable.type)) applicationLogic('taking an item out of a list', site);
    unsetKey(variable, [...keys, ...counted(args, 1, 1, site)], site, site.evaluation);
    return leftBehind(site);
  },
  add: ({ variable, keys }, args, site) => {
    append(variable, keys, counted(args, 1, 1, site)[0]!, site, site.evaluation);
    return leftBehind(site);
  },
  addAll,
  clear: ({ variable, keys }, _, site) => (clear(variable, keys, site, site.evaluation), inert(site)),
};
