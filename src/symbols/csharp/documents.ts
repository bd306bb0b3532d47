// Documents, dictionaries and lists: how they are made, and how they are changed.
import { call } from '../../evaluator/access';
import { branch } from '../../evaluator/flow/branches';
import { changedVariable } from '../../evaluator/flow/changes';
import { isHeld } from '../../evaluator/fresh-values';
import { truthOf } from '../../evaluator/operators';
import { integerIn, text } from '../../evaluator/params';
import { choice } from '../../evaluator/run-time/conditions';
import { compute, demand, isRunTime, valueOf } from '../../evaluator/run-time/types';
import { namespace, signature } from '../../evaluator/signatures';
import { placed } from '../../evaluator/terms';
import type { Builtin, Change, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import type { DocumentValue, Value } from '../../ir/values';
import { uuidIn } from '../typed/bson';
import { addAll, APPEND, appendTo, CHANGES, leftBehind, LIST, newDocument } from '../typed/changes';
import { typeArguments } from '../typed/conversions';
import { documentWith, entriesOf, listOf, merged } from '../typed/documents';
import type { Pair } from '../typed/documents';
import { counted, method } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import { jsonMeaning, parsedShellJson, SHELL_NAMES } from '../typed/shell-json';
import { kindOf } from '../typed/values';
import { asBsonValue, guid } from './bson-classes';
import { asItemOf } from './changed-members';
import { SERIALIZER_SET_UP } from './conventions';
import { boundBy, callable } from './signatures';
import { asType, hasType, itemType, nameOfType, ofType, staticType } from './static-types';

/** The value of an element that has a condition may be a function, which gives it. */
const given = (value: Term, { evaluation }: Site): Term =>
  value.kind === 'function' ? call(value, { positional: [], keywords: [] }, value, evaluation) : value;

/** The elements of an initializer: `{ key, value }`, perhaps with a condition, `[key] = value`, or those of another document. */
export function withElements(
  document: DocumentValue,
  items: readonly { terms: readonly Term[]; replaces: boolean }[],
  valueType: string | undefined,
  site: Site,
): Value {
  const { evaluation } = site;
  const pairOf = (key: Term, value: Term): Pair => [
    key,
    valueType ? asType(value, valueType, evaluation) : asBsonValue(given(value, site), site),
  ];
  const keys = new Set(document.entries.map(({ key }) => key));
  const parts: Value[] = [];
  let pairs = document.entries.map(({ key, value }): Pair => [key, value]);
  for (const { terms, replaces } of items) {
    const [key, value, condition] = counted({ positional: terms, keywords: [] }, 1, 3, {
      ...site,
      name: 'an element',
    }) as [Term, Term?, Term?];
    const test = condition && truthOf(condition, evaluation);
    if (!value) pairs.push(...entriesOf(key, site).map((entry): Pair => [entry.key, entry.value]));
    else if (test && test.kind !== 'boolean') {
      parts.push(
        documentWith(pairs, site),
        choice(test, documentWith([pairOf(key, value)], site), build.document([], site), site, evaluation),
      );
      pairs = [];
    } else if (!test || test.value) {
      const name = evaluation.constant(key);
      if (name.kind === 'string' && keys.size === keys.add(name.value).size && !replaces)
        refuse('invalid-value', `the driver throws where the key ${excerpt(name.value)} is added twice`, key);
      pairs.push(pairOf(key, value));
    }
  }
  if (pairs.length || !parts.length) parts.push(documentWith(pairs, site));
  return parts.length > 1 ? compute('merge', parts, 'document', site) : parts[0]!;
}

const guidOf = (representation: string): Builtin =>
  signature([text('uuid')], ([digits], site) => uuidIn(guid(digits, site), representation, site));

const JSON_NAMES: Symbols = {
  ...SHELL_NAMES,
  GUID: guidOf('csharp'),
  CSUUID: guidOf('csharp'),
  CSGUID: guidOf('csharp'),
  JUUID: guidOf('java'),
  PYUUID: guidOf('python'),
};

export function parsedDocument(json: Term, site: Site): Value {
  const value = parsedShellJson(json, jsonMeaning(JSON_NAMES, site), site);
  return value.kind === 'document'
    ? placed(value, json)
    : refuse('invalid-argument', `${site.name} needs a JSON object`, json);
}

const ITEM_LIST: Builtin = {
  call: (args, site) => {
    const [item] = args.types ?? refuse('invalid-argument', `${site.name} needs the type of its items`, site);
    const type = `List<${item}>`;
    const list = LIST.call!(args, site);
    return list.kind === 'array' ? asType(list, type, site.evaluation) : ofType(list, type);
  },
};

export function newArray(size: Term, type: string, site: Site): Value {
  const length = integerIn(site.evaluation.constant(size));
  if (length === undefined || length < 0n || (length > 0n && type !== 'byte'))
    return applicationLogic('an array that is filled later', site);
  site.evaluation.expansion.grow(Number(length), site);
  return type === 'byte' ? build.binary(0, new Uint8Array(Number(length)), site) : build.array([], site);
}

const EMPTY: Builtin = { call: ({ types }, site) => newArray(build.int32(0, site), types?.[0] ?? '', site) };

function newBsonDocument([first, second]: readonly Term[], site: Site): Value {
  const isFlag = first && !second && site.evaluation.constant(first).kind === 'boolean';
  if (isFlag) applicationLogic('a document that may repeat its keys', site);
  return ofType(
    newDocument(second ? [first!, asBsonValue(second, site)] : first ? [first] : [], site),
    'BsonDocument',
  );
}

export const DOCUMENTS: Symbols = {
  BsonDocument: {
    call: (args, site) => newBsonDocument(counted(args, 0, 2, site), site),
    members: {
      Parse: callable('json', ([json], site) => ofType(parsedDocument(json, site), 'BsonDocument')),
      Create: method(1, 1, newBsonDocument),
    },
  },
  BsonElement: callable('name value', ([name, value], site) =>
    documentWith([[name, asBsonValue(value, site)]], site),
  ),
  BsonArray: { ...LIST, members: { Create: LIST } },
  BsonSerializer: namespace({
    ...SERIALIZER_SET_UP,
    Deserialize: {
      call: (args, site) => {
        const [source] = counted(args, 1, 1, site) as [Term];
        const isText = kindOf(source, site.evaluation) === 'string';
        if (isText && !/^Bson(Document|Array|Value)$/.test(args.types?.[0] ?? ''))
          applicationLogic('making an object of JSON', site);
        return isText
          ? parsedShellJson(source, jsonMeaning(JSON_NAMES, site), site)
          : asType(source, args.types?.[0] ?? '', site.evaluation);
      },
    },
  }),
  Dictionary: method(0, 1, newDocument),
  List: ITEM_LIST,
  HashSet: {
    call: (args, site) =>
      ofType(
        args.positional.length ? applicationLogic('making a set of a list', site) : build.array([], site),
        `HashSet<${args.types![0]}>`,
      ),
  },
  Array: namespace({ Empty: EMPTY }),
  Enumerable: namespace({ Empty: EMPTY }),
};

const add: Change = (place, args, site) => {
  const { evaluation } = site;
  const { variable, keys } = place;
  const [first, value, condition] = counted(args, 1, 3, site) as [Term, Term?, Term?];
  const type = staticType(build.reference(variable, site), evaluation) ?? '';
  if (nameOfType(type) === 'HashSet') applicationLogic('adding to a set', site);
  const stored = (term: Term, own: string | undefined): Term =>
    own && !keys.length
      ? asType(term, own, evaluation)
      : (asItemOf(variable, keys, term, site) ?? asBsonValue(term, site));
  if (!value) {
    if (!keys.length && /ocument$/.test(variable.type)) CHANGES.putAll!(place, args, site);
    else CHANGES.add!(place, { positional: [stored(first, itemType(type))], keywords: [] }, site);
  } else {
    const put = (): void =>
      void appendTo(
        place,
        { positional: [first, stored(given(value, site), typeArguments(type)[1])], keywords: [] },
        site,
      );
    const test = condition && truthOf(condition, evaluation);
    if (test && test.kind !== 'boolean') branch(test, put, () => {}, site, evaluation);
    else if (!test || test.value) put();
  }
  return keys.length ? leftBehind(site) : evaluation.names.latest(variable, site);
};

/** These mean one thing on a list and another on a document, and only a variable's type tells which it is. */
const ofWhole =
  (change: Change): Change =>
  (place, args, site) =>
    place.keys.length
      ? applicationLogic(`${site.name} on a part of ${place.variable.name}`, site)
      : change(place, args, site);

export const DOCUMENT_CHANGES: Readonly<Record<string, Change>> = {
  Add: add,
  AddRange: ofWhole((place, args, site) =>
    (/ocument$/.test(place.variable.type) ? CHANGES.putAll! : addAll)(place, args, site),
  ),
  Remove: ofWhole(CHANGES.remove!),
  Clear: CHANGES.clear!,
};

/** `Add` on what has no name gives a longer document or list. */
export const ADD: ValueMethod = (receiver, args, site) => {
  if (receiver.kind === 'variable')
    return add({ variable: changedVariable(receiver, site, site.evaluation), keys: [] }, args, site);
  const { positional: terms } = args;
  if (receiver.kind === 'document' && terms.length !== 2 && !isHeld(receiver))
    return withElements(receiver, [{ terms, replaces: false }], undefined, site);
  if (receiver.kind !== 'array') return APPEND(receiver, args, site);
  // A list that has a declared type is held by something, which would not see a longer one.
  if (staticType(receiver, site.evaluation)) applicationLogic("adding to an object's list", site);
  return listOf([...receiver.elements, ...counted(args, 1, 1, site)], site);
};

/** `Set` is also a method of updates, so it is known to change its receiver only once that has been read. */
export const SET: ValueMethod = (receiver, args, site) => {
  const { evaluation } = site;
  if (!hasType(receiver, 'BsonDocument', evaluation))
    applicationLogic('Set on what may be an update or a document', site);
  const { pending } = evaluation.names.assignments;
  const read = receiver.kind === 'variable' ? pending.indexOf(receiver.variable) : -1;
  if (read >= 0) pending.splice(read, 1);
  return APPEND(receiver, args, site);
};

/** On a variable it would change that, and it keeps a key's first value unless it is told not to. */
export const MERGE: ValueMethod = (receiver, args, site) => {
  const { evaluation } = site;
  const [other, overwrites] = boundBy('document overwriteExistingElements?', args, site);
  if (receiver.kind === 'variable' || isHeld(receiver as Value))
    applicationLogic('merging into a document that has a name', site);
  const flag = overwrites && evaluation.constant(overwrites);
  const keeps = flag?.kind !== 'boolean' || !flag.value;
  const documents = keeps ? [receiver, other, receiver] : [receiver, other];
  return documents.some((each) => isRunTime(evaluation.constant(each)))
    ? compute(
        'merge',
        documents.map((each) => demand(valueOf(each, evaluation), 'document', evaluation)),
        'document',
        site,
      )
    : merged(documents, site);
};
