// Checks a term against the role that an operation gives it, and brings its spellings to one form.
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import type { HeldType } from '../../ir/operators';
import { COLLATION_FIELDS } from '../../ir/options';
import type { Role } from '../../ir/options';
import { didYouMean } from '../../ir/suggestions';
import { lookUp } from '../../ir/tables';
import { fitsInt32, resolved } from '../../ir/values';
import type { ArrayValue, DocumentValue, Entry, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { ValueType, Variable } from '../../ir/variables';
import { documentOf } from '../../values/documents';
import { integerIn, numberIn } from '../params';
import { noteList } from '../run-time/documents';
import { asInt32 } from '../run-time/numbers';
import { inferFromFilter } from '../run-time/places';
import { demand, inferType, isRunTime, operandOf } from '../run-time/types';
import { describe } from '../terms';
import type { Evaluation, Term } from '../vocabulary';

const DIRECTIONS: Readonly<Record<string, number>> = {
  1: 1,
  asc: 1,
  ascending: 1,
  '-1': -1,
  desc: -1,
  descending: -1,
};
const EXPECTED: Partial<Record<ValueType, string>> = {
  documents: 'a list of documents',
  pipeline: 'a list of stages',
  int32: 'a whole number',
  double: 'a number',
};

/** The Node driver adds a cursor's stage to the very list that `aggregate` was given. */
const lengthened = new WeakSet<readonly Value[]>();

export const markLengthened = ({ elements }: ArrayValue): void => void lengthened.add(elements);

interface Place {
  /** The argument's or option's name, for messages. */
  readonly what: string;
  readonly evaluation: Evaluation;
}

function mismatch(term: Term, expected: string, { what, evaluation }: Place): never {
  return refuse(
    'invalid-argument',
    `${what} must be ${expected}, and this is ${describe(evaluation.constant(term))}`,
    term,
  );
}

function usedOtherwise({ name }: Variable, type: ValueType, at: Term, { what }: Place): never {
  return refuse(
    'invalid-argument',
    `${what} must be ${EXPECTED[type] ?? `a ${type}`}, and ${name} is used as something else`,
    at,
  );
}

/** A value of the type. A variable takes the type on, unless it has another, when its constant is written out instead. */
function typed(term: Term, type: ValueType, place: Place): Value {
  const { evaluation } = place;
  const isList = type === 'documents' || type === 'pipeline';
  const operand = isRunTime(term) ? operandOf(term, evaluation) : undefined;
  if (operand && isRunTime(resolved(operand))) {
    const source = resolved(operand);
    if (source.kind === 'variable') inferType(source.variable, type, evaluation);
    if (source.kind === 'variable') evaluation.sharing.checkSent(source.variable, term);
    if (source.kind === 'variable' && source.variable.type === type && operand.kind === 'variable')
      return operand.variable.type === type ? operand : { ...source, start: term.start, end: term.end };
    if (
      source.kind === 'variable' &&
      source.variable.origin === 'free' &&
      !/^(any|double|number|array)$/.test(source.variable.type) &&
      !(isList && isListType(heldType(source)))
    )
      usedOtherwise(source.variable, type, term, place);
    if (isList) noteList(operand, evaluation);
    return type === 'int32'
      ? asInt32(operand, evaluation)
      : demand(operand, isList ? 'documents' : (type as HeldType), evaluation);
  }
  const value = evaluation.toValue(term);
  const content = resolved(value);
  if (content.kind === 'array' && lengthened.has(content.elements))
    refuse(
      'application-logic',
      "a cursor's method has added a stage to this list; write the stage in a list of its own",
      term,
    );
  const checked = isList && content.kind === 'array' && checkedDocuments(content, place);
  if (checked && checked !== content) return checked;
  if (value.kind !== 'variable')
    return value.kind === type || (isList && value.kind === 'array')
      ? value
      : mismatch(term, EXPECTED[type] ?? `a ${type}`, place);

  const { variable } = value;
  if (isList && variable.type === 'array' && variable.value?.kind === 'array') {
    // What was written of it so far took it for a list of anything.
    if (evaluation.variables.of(variable).isUsedUntyped)
      return { ...variable.value, start: value.start, end: value.end };
    variable.type = type;
  }
  if (variable.type === type) return value;
  if (variable.value) return typed({ ...variable.value, start: value.start, end: value.end }, type, place);
  return usedOtherwise(variable, type, term, place);
}

/** The same list, unless an item needs a conversion. */
function checkedDocuments(list: ArrayValue, place: Place): ArrayValue {
  const item = { ...place, what: `each item of ${place.what}` };
  const elements = list.elements.map((element) => typed(element, 'document', item));
  const isSame = elements.every((each, index) => each.kind !== 'computed' || each === list.elements[index]);
  return isSame ? list : { ...list, elements };
}

/** Where a document or a list that is built in steps must be written out, its steps are taken before it is written. */
export function needWrittenOut(term: Term, { variables }: Evaluation): void {
  if (term.kind === 'variable' && term.variable.isChanged && !term.variable.isAssigned)
    variables.learn(term.variable, { isFolded: true });
}

/** Any spelling of a direction as the int32 that every driver takes. Any other value is itself. */
function direction(value: Value): Value {
  const written = resolved(value);
  const isSpelling = written.kind === 'string' || written.kind === 'double' || written.kind === 'int64';
  const sign = isSpelling ? lookUp(DIRECTIONS, String(written.value).toLowerCase()) : undefined;
  return sign ? build.int32(sign, value) : value;
}

function sortEntry(entry: Entry): Entry {
  const value = direction(entry.value);
  const written = resolved(value);
  const isValid =
    written.kind === 'int32'
      ? Math.abs(written.value) === 1
      : /^(document|variable|field|computed)$/.test(written.kind);
  if (!isValid) refuse('invalid-argument', "a sort's direction must be 1, -1 or { $meta: … }", entry.value);
  return value === entry.value ? entry : { ...entry, value };
}

/** Mongoose and Django write "-name" for a descending sort, which a driver takes for a field with that name. */
function checkUnsigned(element: Value): void {
  const item = resolved(element);
  const [, name] = (item.kind === 'string' && /(?:^|\s)-(\S+)/.exec(item.value)) || [];
  if (!name) return;
  const message = `the driver takes the minus for a part of the field's name; to sort downwards write { ${excerpt(name)}: -1 }`;
  refuse('invalid-argument', message, element);
}

function keyEntry(element: Value, place: Place): Entry[] {
  const item = resolved(element);
  if (item.kind === 'string') return [build.entry(item.value, build.int32(1, element))];
  if (item.kind === 'document') return [...item.entries];
  const [name, order] = item.kind === 'array' && item.elements.length === 2 ? item.elements : [];
  const key = name && resolved(name);
  if (key?.kind !== 'string')
    return mismatch(element, 'made of field names or pairs of a name and a direction', place);
  return [build.entry(key.value, order!, element)];
}

/** A document, one field's name, one pair, or a list of names and pairs. */
function keys(term: Term, isSort: boolean, place: Place): Value {
  const written = place.evaluation.constant(term);
  let entries: readonly Entry[];
  if (written.kind === 'string') {
    if (isSort) checkUnsigned(written);
    entries = keyEntry(written, place);
  } else if (written.kind === 'document') entries = written.entries;
  else if (written.kind !== 'array') {
    if (written.kind === 'variable' && isListType(heldType(written)))
      needWrittenOut(written, place.evaluation);
    return typed(term, 'document', place);
  } else {
    const [first, second] = written.elements.map((element) => resolved(direction(element)));
    const isOnePair =
      written.elements.length === 2 && first!.kind === 'string' && numberIn(second!) !== undefined;
    if (isSort && !isOnePair) written.elements.forEach(checkUnsigned);
    entries = isOnePair
      ? keyEntry(written, place)
      : written.elements.flatMap((element) => keyEntry(element, place));
  }
  const signed = isSort ? entries.map(sortEntry) : entries;
  if (written.kind === 'document' && signed.every((entry, index) => entry === entries[index]))
    return typed(term, 'document', place);
  return documentOf(signed, term, place.evaluation.warn);
}

function checkKeys(value: Value, areOperators: boolean, message: string): Value {
  const content = resolved(value);
  if (content.kind !== 'document') return value;
  const first = content.entries[0];
  const isOperator = first !== undefined && first.key.startsWith('$') && !/^\$(ref|id|db)$/.test(first.key);
  return isOperator === areOperators ? value : refuse('invalid-argument', message, value);
}

function whole(term: Term, isLong: boolean, place: Place): Value {
  const value = integerIn(place.evaluation.constant(term));
  if (value === undefined || (term.kind === 'variable' && term.variable.type === 'int32'))
    return typed(term, 'int32', place);
  if (isLong ? BigInt.asIntN(64, value) === value : fitsInt32(value)) return build.integer(value, term);
  return refuse('invalid-argument', `${place.what} does not fit in a ${isLong ? 64 : 32}-bit integer`, term);
}

export function choice<T extends string>(term: Term, choices: readonly T[], place: Place): T {
  const written = place.evaluation.constant(term);
  if (written.kind !== 'string') return mismatch(term, `one of ${choices.join(', ')}`, place);
  const found = choices.find((each) => each === written.value);
  return (
    found ??
    refuse(
      'invalid-argument',
      `${place.what} must be one of ${choices.join(', ')}, and this is ${excerpt(written.value)}`,
      term,
    )
  );
}

/** For what the drivers take as a typed object, whose parts must be known when the code is written. */
export function constantDocument(term: Term, place: Place): DocumentValue {
  const written = place.evaluation.constant(term);
  needWrittenOut(written, place.evaluation);
  return written.kind === 'document' ? written : mismatch(term, 'a document that is written out here', place);
}

function collation(term: Term, place: Place): Value {
  const { entries } = constantDocument(term, place);
  if (!entries.some(({ key }) => key === 'locale'))
    refuse('invalid-argument', 'a collation needs a locale', term);
  const checked = entries.map((entry) => {
    const role = lookUp<Role>(COLLATION_FIELDS, entry.key);
    if (!role)
      return refuse(
        'unknown-option',
        `a collation has no ${entry.key}${didYouMean(entry.key, Object.keys(COLLATION_FIELDS))}`,
        entry,
      );
    const value = resolved(inRole(entry.value, role, entry.key, place.evaluation));
    if (isRunTime(value)) mismatch(value, 'a constant', { ...place, what: entry.key });
    if (value.kind === 'int32' && (value.value < 1 || value.value > 5))
      refuse('invalid-argument', 'strength must be from 1 to 5', entry);
    return build.entry(entry.key, value, entry);
  });
  return build.document(checked, term);
}

export function inRole(term: Term, role: Role, what: string, evaluation: Evaluation): Value {
  const place = { what, evaluation };
  if (typeof role !== 'string') return build.string(choice(term, role, place), term);
  const written = evaluation.constant(term);
  switch (role) {
    case 'any':
      return evaluation.toValue(term);
    case 'filter':
      if (written.kind === 'document' && evaluation.recording.hasVariables)
        inferFromFilter(written, evaluation);
      return typed(term, 'document', place);
    case 'replacement':
      return checkKeys(
        typed(term, 'document', place),
        false,
        'a replacement cannot hold update operators; use updateOne for those',
      );
    case 'update':
      if (written.kind === 'array' && !written.elements.length)
        refuse('invalid-argument', "an update's pipeline needs at least one stage", term);
      if (
        written.kind === 'array' ||
        ((written.kind === 'variable' || written.kind === 'computed') && heldType(written) === 'documents')
      )
        return typed(term, 'pipeline', place);
      return checkKeys(
        typed(term, 'document', place),
        true,
        'an update needs operators such as $set; to replace a document use replaceOne',
      );
    case 'projection':
      if (written.kind !== 'array') return typed(term, 'document', place);
      return documentOf(
        written.elements.flatMap((name) =>
          resolved(name).kind === 'string'
            ? keyEntry(name, place)
            : mismatch(name, 'a document or a list of names', place),
        ),
        term,
      );
    case 'sort':
    case 'keys':
      return keys(term, role === 'sort', place);
    case 'hint':
      return written.kind === 'document' || written.kind === 'array'
        ? keys(term, false, place)
        : typed(term, 'string', place);
    case 'collation':
      return collation(term, place);
    case 'int32':
    case 'long':
      return whole(term, role === 'long', place);
    case 'double':
      return build.double(numberIn(written) ?? mismatch(term, 'a constant number', place), term);
    case 'timestamp':
      return written.kind === 'timestamp' ? written : mismatch(term, 'a constant Timestamp', place);
    case 'boolean': {
      const bit = numberIn(written);
      return bit === 0 || bit === 1 ? build.boolean(bit === 1, term) : typed(term, role, place);
    }
    default:
      return typed(term, role, place);
  }
}
