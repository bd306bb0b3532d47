// Slices and maps: making them, adding to them, looking into them and going through them.
import { index } from '../../evaluator/access';
import type { Frame } from '../../evaluator/driver/frame';
import { append, changedVariable, setKey, unsetKey } from '../../evaluator/flow/changes';
import { integerIn } from '../../evaluator/params';
import { orElse, test } from '../../evaluator/run-time/conditions';
import { asList, hasKey, joinLists } from '../../evaluator/run-time/documents';
import { asInt32 } from '../../evaluator/run-time/numbers';
import { demand, isRunTime, valueOf } from '../../evaluator/run-time/types';
import { builtinTerm, inert, modelled, modelOf, runTimeValue, unordered } from '../../evaluator/terms';
import type { Change, Evaluation, Sequence, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { toUtf8 } from '../../ir/bytes';
import { isListType, isNumberType } from '../../ir/operators';
import { fieldOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { addAll } from '../typed/changes';
import { entriesOf, listOf, pieceOf } from '../typed/documents';
import type { Pair } from '../typed/documents';
import { method } from '../typed/methods';
import { elementAt, field, keysOf, kindOf, part, sizeOf } from '../typed/values';
import { elementIn } from './composites';
import { TYPES, zeroOf } from './conversions';
import { asSent, documentOfPieces, orEmpty, refuseRepeat } from './mapping';
import { results } from './results';
import { itemType, mapTypes, underlying } from './types';

const isDocument = (term: Term, evaluation: Evaluation): boolean =>
  /ocument$|^reply$/.test(kindOf(term, evaluation));

/** A field that is missing is a nil slice, which is as good as an empty one. */
function asSlice(term: Term, site: Site): Term {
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
  const type = evaluation.names.scope.find(variable.name)?.scope.types?.get(variable.name);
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

function made(written: string, size: Term | undefined, site: Site): Term {
  const { evaluation } = site;
  const type = underlying(written, site, evaluation);
  const typed = (value: Value): Term => TYPES.converted(value, written, evaluation);
  if (mapTypes(type)) return typed(unordered(build.document([], site)));
  const length = size && integerIn(evaluation.constant(size));
  if (length === 0n && type !== '[]byte')
    return typed(type === 'bson.D' ? build.document([], site) : build.array([], site));
  if (type !== '[]byte' || length === undefined || length < 0n)
    return applicationLogic('making anything but a map or an empty slice', site);
  evaluation.expansion.grow(Number(length), site);
  return build.binary(0, new Uint8Array(Number(length)), site);
}

/** A map gives the zero value for a key that it lacks. */
export function itemAt(holder: Term, key: Term, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(holder);
  if (/^(builtin|printable|function)$/.test(known.kind)) return index(holder, key, site, evaluation);
  const model = modelOf(holder, evaluation);
  if (known.kind === 'array' && !isRunTime(evaluation.constant(key)))
    return part(index(holder, key, site, evaluation) as Value, site);
  if (model === 'bson.D' && isDocument(holder, evaluation)) {
    const name = elementAt(keysOf(holder, site), valueOf(key, evaluation), site);
    return runTimeValue('using a bson.E as a value', site, { pair: [name, field(holder, name, site)] });
  }
  if (isListType(kindOf(holder, evaluation)) || isNumberType(kindOf(key, evaluation))) {
    const list = valueOf(holder, evaluation);
    return modelled(elementAt(list, valueOf(key, evaluation), site), modelOf(list, evaluation));
  }
  const value = known.kind === 'null' ? build.bare('null', site) : field(orEmpty(holder, site), key, site);
  const [, type = 'any'] = mapTypes(model ?? '') ?? [];
  if (type === 'any') return value;
  return TYPES.converted(
    orElse(value, evaluation.toValue(zeroOf(type, site)), site, evaluation),
    type,
    evaluation,
  );
}

function has(holder: Term, key: Term, site: Site): Value {
  const { evaluation } = site;
  const [known, name] = [evaluation.constant(holder), evaluation.constant(key)];
  if (known.kind === 'document' && name.kind === 'string')
    return build.boolean(Boolean(fieldOf(known, name.value)), site);
  return hasKey(valueOf(orEmpty(holder, site), evaluation), valueOf(key, evaluation), site, evaluation);
}

function lengthOf(term: Term, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  if (known.kind === 'string' || known.kind === 'binary')
    return build.int32((known.kind === 'string' ? toUtf8(known.value) : known.bytes).length, site);
  if (known.kind === 'printable') return runTimeValue(known.what ?? 'this length', site);
  if (kindOf(term, evaluation) !== 'string') return sizeOf(asSlice(term, site), site);
  // Go counts bytes, and other languages characters. They agree on whether there are any.
  const isEmpty = test(
    'equal',
    [demand(valueOf(term, evaluation), 'string', evaluation), build.string('', site)],
    site,
  );
  const compare = (operator: string, other: Term): Value | undefined =>
    integerIn(other) !== 0n || !/^(==|!=|>)$/.test(operator)
      ? undefined
      : operator === '=='
        ? isEmpty
        : test('not', [isEmpty], site);
  return runTimeValue("using a string's length in bytes", site, { compare });
}

const RANGE = method(3, 3, ([subject, ...wants], site) => {
  const { evaluation } = site;
  const [hasKeys, hasValues] = wants.map((each) => each.kind === 'boolean' && each.value);
  const over = (sequence: Sequence): Term => runTimeValue('this range', site, { sequence });
  if (subject.kind === 'printable') return subject;
  const [kind, from] = [kindOf(subject, evaluation), build.int32(0, site)];
  if (kind === 'string') applicationLogic("a loop over a string's characters", subject);
  if (isNumberType(kind))
    return over({ kind: 'range', from, to: asInt32(valueOf(subject, evaluation), evaluation), step: 1 });
  if (isDocument(subject, evaluation)) {
    const document = valueOf(subject, evaluation);
    const isOrdered = modelOf(document, evaluation) === 'bson.D';
    if (isOrdered && hasKeys) applicationLogic("using the positions of a bson.D's elements", subject);
    return over({
      kind: isOrdered || (hasKeys && hasValues) ? 'entries' : hasValues ? 'values' : 'keys',
      document,
    });
  }
  const own = asSlice(subject, site);
  const model = modelOf(own, evaluation);
  // A loop's item takes its type from the variable that holds the list.
  const list =
    model && own.kind === 'computed'
      ? evaluation.named('items', modelled(asList(own, evaluation)[0], model), {
          start: site.start,
          end: site.start,
        })
      : own;
  if (!hasKeys) return list;
  return over(
    hasValues
      ? { kind: 'numbered', list, start: 0 }
      : { kind: 'range', from, to: sizeOf(list, site), step: 1 },
  );
});

export const COLLECTIONS: Symbols = {
  append: APPEND,
  len: { ...method(1, 1, ([term], site) => lengthOf(term, site)), onlyCounts: true },
  delete: method(2, 2, ([holder, key], site) => {
    site.evaluation.names.assignments.pending = [];
    unsetKey(changedVariable(holder, site, site.evaluation), [key], site, site.evaluation);
    return inert(site);
  }),
  '(...)': method(1, 1, ([items], site) =>
    builtinTerm('a list with ...', { instance: new Spread(items) }, site),
  ),
  '(make)': { call: ({ positional: [size], types }, site) => made(types![0]!, size, site) },
  '(index)': method(2, 2, ([holder, key], site) => itemAt(holder, key, site)),
  '(index, ok)': method(2, 2, ([holder, key], site) =>
    results([itemAt(holder, key, site), has(holder, key, site)], site),
  ),
  '(range)': RANGE,
};
