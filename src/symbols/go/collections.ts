// Slices and maps: making them, looking into them and going through them.
import { index } from '../../evaluator/access';
import { changedVariable, unsetKey } from '../../evaluator/flow/changes';
import { integerIn } from '../../evaluator/params';
import { orElse, test } from '../../evaluator/run-time/conditions';
import { asList, hasKey } from '../../evaluator/run-time/documents';
import { asInt32 } from '../../evaluator/run-time/numbers';
import { demand, isRunTime, valueOf } from '../../evaluator/run-time/types';
import { inert, modelled, modelOf, runTimeValue, unordered } from '../../evaluator/terms';
import type { Sequence, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { toUtf8 } from '../../ir/bytes';
import { isListType, isNumberType } from '../../ir/operators';
import { fieldOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { method } from '../typed/methods';
import { elementAt, field, keysOf, kindOf, part, sizeOf } from '../typed/values';
import { asSlice, isDocument } from './appending';
import { TYPES, zeroOf } from './conversions';
import { orEmpty } from './mapping';
import { results } from './results';
import { mapTypes, underlying } from './types';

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
  len: { ...method(1, 1, ([term], site) => lengthOf(term, site)), onlyCounts: true },
  delete: method(2, 2, ([holder, key], site) => {
    site.evaluation.names.assignments.pending = [];
    unsetKey(changedVariable(holder, site, site.evaluation), [key], site, site.evaluation);
    return inert(site);
  }),
  '(make)': { call: ({ positional: [size], types }, site) => made(types![0]!, size, site) },
  '(index)': method(2, 2, ([holder, key], site) => itemAt(holder, key, site)),
  '(index, ok)': method(2, 2, ([holder, key], site) =>
    results([itemAt(holder, key, site), has(holder, key, site)], site),
  ),
  '(range)': RANGE,
};
