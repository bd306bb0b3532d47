// The documents and lists that builders make of their arguments.
import { documentAtRunTime } from '../../evaluator/documents';
import type { Piece } from '../../evaluator/documents';
import { constantDocument, needWrittenOut } from '../../evaluator/driver/roles';
import { isRunTime, typeOfHeld } from '../../evaluator/run-time/types';
import { describe } from '../../evaluator/terms';
import type { Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import type { Entry, Value } from '../../ir/values';
import { checkedKey, documentOf } from '../../values/documents';
import { declaredKind } from './conversions';

export type Pair = readonly [key: Term | string, value: Term];

export function pieceOf([key, term]: Pair, site: Site): Piece {
  const { evaluation } = site;
  const value = evaluation.toValue(term);
  if (typeof key === 'string') return build.entry(key, value, site);
  const text = evaluation.constant(key);
  if (text.kind === 'string')
    return build.entry(checkedKey(text.value, key), value, {
      start: key.start,
      end: Math.max(key.end, term.end),
    });
  return isRunTime(text)
    ? { key, value }
    : refuse('invalid-argument', `a key must be a string, and this is ${describe(text)}`, key);
}

export const isEntry = (piece: Piece): piece is Entry => 'key' in piece && typeof piece.key === 'string';

/** A key may be known only at run time. One that is repeated keeps its first place and its last value. */
export function documentWith(pairs: readonly Pair[], site: Site): Value {
  const pieces = pairs.map((pair) => pieceOf(pair, site));
  const at = { start: site.start, end: site.end };
  return pieces.every(isEntry)
    ? documentOf(pieces, at, site.evaluation.warn)
    : documentAtRunTime(pieces, at, site.evaluation);
}

/** The value inside a document for each key, the first outermost. */
export const nested = (keys: readonly (Term | string)[], value: Term, site: Site): Value =>
  keys.reduceRight((inner: Term, key) => documentWith([[key, inner]], site), value) as Value;

export const listOf = (terms: readonly Term[], site: Site): Value =>
  build.array(
    terms.map((term) => site.evaluation.toValue(term)),
    site,
  );

const NAMED_LIKE_A_LIST = /(s|List|Array|Set)\d*$/;

/** What a method that takes either a list or its items was given. */
export function variadic(terms: readonly Term[], site: Site): Value {
  const { evaluation } = site;
  const [only, second] = terms;
  if (!only || second) return listOf(terms, site);
  const value = evaluation.toValue(only);
  const type = declaredKind(only, evaluation) ?? typeOfHeld(value);
  if (isListType(type) || type === 'writes') return value;
  if (type !== 'any' || !isRunTime(evaluation.constant(value))) return listOf([value], site);
  if (value.kind !== 'variable' || !NAMED_LIKE_A_LIST.test(value.variable.name))
    evaluation.warn(
      'assumed-type',
      `${site.name} takes a list or its items, and this is taken for a list`,
      only,
    );
  return value;
}

/** The items of a list that a builder takes apart, which must so be written out. */
export function itemsOf(list: Term, site: Site): readonly Value[] {
  const known = site.evaluation.constant(list);
  needWrittenOut(known, site.evaluation);
  return known.kind === 'array'
    ? known.elements
    : applicationLogic(`giving ${site.name} a list that is not written out here`, list);
}

export const entriesOf = (document: Term, { name, evaluation }: Site): readonly Entry[] =>
  constantDocument(document, { what: `what ${name} is given`, evaluation }).entries;

/** The entries of all these documents. With `movesRepeats`, a repeated key takes its last place. */
export function merged(documents: readonly Term[], site: Site, movesRepeats = false): Value {
  const byKey = new Map<string, Entry>();
  for (const entry of documents.flatMap((each) => entriesOf(each, site))) {
    if (movesRepeats) byKey.delete(entry.key);
    byKey.set(entry.key, entry);
  }
  return build.document([...byKey.values()], site);
}

/** Updates as one, with the fields of each operator together. */
export function combinedUpdate(updates: readonly Term[], site: Site): Value {
  const byOperator = new Map<string, Value[]>();
  for (const { key, value } of updates.flatMap((each) => entriesOf(each, site)))
    if (!byOperator.get(key)?.push(value)) byOperator.set(key, [value]);
  const entries = [...byOperator].map(([key, all]) =>
    build.entry(key, all.length > 1 ? merged(all, site) : all[0]!, site),
  );
  return build.document(entries, site);
}
