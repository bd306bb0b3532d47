// `append`, to a slice or to a `bson.D`.
import type { Frame } from '../../evaluator/driver/frame';
import { append, changedVariable, setKey } from '../../evaluator/flow/changes';
import { orElse } from '../../evaluator/run-time/conditions';
import { asList, joinLists } from '../../evaluator/run-time/documents';
import { valueOf } from '../../evaluator/run-time/types';
import { builtinTerm, inert, modelled, modelOf } from '../../evaluator/terms';
import type { Change, Evaluation, Site, Symbols, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { fieldOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { addAll } from '../typed/changes';
import { entriesOf, listOf, pieceOf } from '../typed/documents';
import type { Pair } from '../typed/documents';
import { method } from '../typed/methods';
import { kindOf } from '../typed/values';
import { elementIn } from './composites';
import { TYPES } from './conversions';
import { asSent, documentOfPieces, refuseRepeat } from './mapping';
import { noteFilled } from './nil-slices';
import { declaredType, itemType, underlying } from './types';

export const isDocument = (term: Term, evaluation: Evaluation): boolean =>
  /ocument$|^reply$/.test(kindOf(term, evaluation));

/** A field that is missing is a nil slice, which is as good as an empty one. */
export function asSlice(term: Term, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  if (known.kind === 'null') return build.array([], site);
  return known.kind === 'field'
    ? modelled(orElse(known, build.array([], site), site, evaluation), modelOf(known, evaluation))
    : term;
}

/** What `items...` gives. */
class Spread {
  constructor(readonly items: Term) {}
}

const spreadIn = (term: Term | undefined): Term | undefined =>
  term?.kind === 'builtin' && term.builtin.instance instanceof Spread
    ? term.builtin.instance.items
    : undefined;

/** The elements that are added to a `bson.D`. Undefined for the items of any other slice. */
function elementsIn(terms: readonly Term[], isOfDocument: boolean, site: Site): Pair[] | undefined {
  const spread = spreadIn(terms[0]);
  if (spread)
    return isOfDocument
      ? entriesOf(spread, site).map(({ key, value }) => [build.string(key, value), value])
      : undefined;
  const pairs = terms.map((term) => elementIn(term, site));
  return isOfDocument && pairs.every((pair) => pair !== undefined) ? pairs : undefined;
}

/** Where each key has been added to a `bson.D`. */
const added = new WeakMap<Variable, Map<string, { frame: Frame; tick: number }>>();

/** Only one way of an `if` is taken, so each may add the same key. */
function checkNew(variable: Variable, key: Term, site: Site): void {
  const { evaluation } = site;
  const { recording, variables } = evaluation;
  const text = evaluation.constant(key);
  if (text.kind !== 'string')
    return evaluation.warn(
      'duplicate-key',
      'where this key is in the document already, Go sends it twice and the output once',
      key,
    );
  const { frame: home, paths, known } = variables.of(variable);
  const earlier = added.get(variable)?.get(text.value);
  const closed = earlier?.frame.upTo().findLast(({ isOpen }) => !isOpen);
  const isOtherWay =
    closed?.kind === 'branch' && [...closed.parent!.entries.values()].every((tick) => tick < earlier!.tick);
  const isThere = earlier
    ? !isOtherWay
    : (paths?.has(text.value) ?? (known?.kind === 'document' && fieldOf(known, text.value)));
  if (isThere || recording.frame.repeatsIn(home)) refuseRepeat(text.value, site);
  added.set(
    variable,
    (added.get(variable) ?? new Map()).set(text.value, { frame: recording.frame, tick: recording.tick + 1 }),
  );
}

/** `list = append(list, …)`. */
export const APPEND_IN_PLACE: Change = ({ variable }, { positional: terms }, site) => {
  const { evaluation } = site;
  // Each addition to what must be written out makes another variable.
  const latest = (): Variable => {
    const own = changedVariable(evaluation.names.latest(variable, site), site, evaluation);
    evaluation.names.mentioned.add(own);
    return own;
  };
  const elements = elementsIn(terms, /ocument$/.test(variable.type), site);
  const spread = spreadIn(terms[0]);
  if (!spread && terms.length) noteFilled(variable, site);
  const type = declaredType(variable, evaluation);
  const item = (type && itemType(underlying(type, site, evaluation))) || 'any';
  if (elements)
    for (const [key, value] of elements) {
      checkNew(latest(), key as Term, site);
      setKey(latest(), [key as Term], value, site, evaluation);
    }
  else if (spread)
    addAll({ variable, keys: [] }, { positional: [asSlice(asSent(spread, site), site)], keywords: [] }, site);
  else
    for (const term of terms)
      append(latest(), [], evaluation.toValue(collected(term, item, variable, site)), site, evaluation);
  return inert(site);
};

/** A decoded struct stays as it is in a list of its own type, whose items are then decoded ones. */
function collected(term: Term, type: string, list: Variable, site: Site): Term {
  const { evaluation } = site;
  const model = modelOf(term, evaluation);
  if (type === 'any') return asSent(term, site);
  if (model) evaluation.variables.of(list).model = model;
  return TYPES.converted(term, type, evaluation);
}

const APPEND = method(1, Infinity, ([list, ...terms], site) => {
  const { evaluation } = site;
  const known = evaluation.constant(list);
  const elements = elementsIn(
    terms,
    known.kind === 'null' ? !spreadIn(terms[0]) : isDocument(list, evaluation),
    site,
  );
  if (elements)
    return documentOfPieces(
      [
        ...(known.kind === 'null' ? [] : entriesOf(list, site)),
        ...elements.map((pair) => pieceOf(pair, site)),
      ],
      site,
    );
  const more =
    spreadIn(terms[0]) ??
    listOf(
      terms.map((term) => asSent(term, site)),
      site,
    );
  const lists = [list, more].map((each) => asSlice(asSent(each, site), site));
  const [first, second] = lists.map((each) => evaluation.constant(each)) as [Term, Term];
  if (first.kind !== 'array' || second.kind !== 'array')
    return joinLists(
      lists.map((each) => asList(valueOf(each, evaluation), evaluation)[0]),
      site,
      evaluation,
    );
  evaluation.expansion.growBy(first.elements.length + second.elements.length, site);
  return build.array([...first.elements, ...second.elements], site);
});

export const APPENDING: Symbols = {
  append: APPEND,
  '(...)': method(1, 1, ([items], site) =>
    builtinTerm('a list with ...', { instance: new Spread(items) }, site),
  ),
};
