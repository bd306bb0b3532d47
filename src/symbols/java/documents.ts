// Documents, maps and lists: how they are made, and how they are changed.
import { mistake, namespace } from '../../evaluator/signatures';
import { placed, unordered } from '../../evaluator/terms';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { copiedList, LIST, newDocument } from '../typed/changes';
import { documentWith, listOf, merged } from '../typed/documents';
import type { Pair } from '../typed/documents';
import { method } from '../typed/methods';
import { jsonMeaning, parsedShellJson, SHELL_NAMES } from '../typed/shell-json';
import { isJavaArray } from './types';

function pairsIn(terms: readonly Term[], site: Site): Pair[] {
  if (terms.length % 2) refuse('invalid-argument', `${site.name} needs a value for each key`, site);
  return terms.flatMap((key, place): Pair[] => (place % 2 ? [] : [[key, terms[place + 1]!]]));
}

export function parsedJson(json: Term, site: Site): Value {
  const value = parsedShellJson(json, jsonMeaning(SHELL_NAMES, site), site);
  return value.kind === 'document'
    ? value
    : refuse('invalid-argument', `${site.name} needs a JSON object`, json);
}

const PARSE = method(1, 2, ([json], site) => parsedJson(json, site));

const DOCUMENT: Builtin = { ...method(0, 2, newDocument), members: { parse: PARSE } };
const PAIR = method(2, 2, ([key, value], site) => documentWith([[key, value]], site));
const ONE_ITEM = method(1, 1, listOf);
const NO_ITEMS = method(0, 0, listOf);
const NO_FIELDS = method(0, 0, newDocument);
const UNCHANGED = method(1, 1, ([term], site) => placed(term, site));

const ITEMS = method(0, Infinity, (terms, site) =>
  terms.length === 1 && isJavaArray(terms[0], site.evaluation)
    ? copiedList(terms[0], site)
    : listOf(terms, site),
);

export const DOCUMENTS: Symbols = {
  Document: DOCUMENT,
  BsonDocument: DOCUMENT,
  RawBsonDocument: namespace({ parse: PARSE }),
  BasicDBObject: DOCUMENT,
  BasicBSONObject: DOCUMENT,
  BsonElement: PAIR,
  LinkedHashMap: method(0, 1, newDocument),
  HashMap: method(0, 1, (terms, site) => unordered(newDocument(terms, site))),
  Map: namespace({
    of: method(0, 20, (terms, site) => unordered(documentWith(pairsIn(terms, site), site))),
    ofEntries: method(0, Infinity, (entries, site) => unordered(merged(entries, site))),
    entry: PAIR,
  }),
  ArrayList: LIST,
  LinkedList: LIST,
  ...mapValues({ HashSet: 0, LinkedHashSet: 0, TreeSet: 0 }, (_, name) =>
    mistake(`a ${name} leaves out repeated items, and cannot be translated; use a list`),
  ),
  BasicDBList: NO_ITEMS,
  BsonArray: {
    ...LIST,
    members: {
      parse: method(1, 1, ([json], site) => parsedShellJson(json, jsonMeaning(SHELL_NAMES, site), site)),
    },
  },
  Arrays: namespace({ asList: ITEMS }),
  List: namespace({ of: ITEMS, copyOf: method(1, 1, ([source], site) => copiedList(source, site)) }),
  Set: namespace({ of: ITEMS }),
  Stream: namespace({ of: ITEMS }),
  Collections: namespace({
    emptyList: NO_ITEMS,
    emptySet: NO_ITEMS,
    emptyMap: NO_FIELDS,
    singletonList: ONE_ITEM,
    singleton: ONE_ITEM,
    singletonMap: PAIR,
    unmodifiableList: UNCHANGED,
    unmodifiableMap: UNCHANGED,
  }),
};
