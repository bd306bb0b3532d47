// The methods of Java's values, whether constant or known only at run time.
import { call, index } from '../../evaluator/access';
import { FORMATTER } from '../../evaluator/driver/printing';
import { changedVariable } from '../../evaluator/flow/changes';
import { eachOf } from '../../evaluator/flow/loops';
import { applyBinary } from '../../evaluator/operators';
import { and, choice, isNull, not, test } from '../../evaluator/run-time/conditions';
import { asList, contains, hasKey, joinLists } from '../../evaluator/run-time/documents';
import { demand, isRunTime, valueOf } from '../../evaluator/run-time/types';
import { copied, inert, placed, runTimeValue } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Site, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { toUtf8 } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import { lookUp, mapValues } from '../../ir/tables';
import { fieldOf, isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { forEach } from '../callbacks';
import { firstOrNull } from '../run-time';
import { eachChosen, eachMapped } from '../typed/callbacks';
import { addAll, APPEND, copiedList, copyOf } from '../typed/changes';
import { nullable, toWidth } from '../typed/conversions';
import { itemsOf } from '../typed/documents';
import { valueMethod } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import { elementAt, field, keysOf, kindOf, onText, part, sizeOf, withDefault } from '../typed/values';
import { OPTIONAL_METHODS } from './optionals';
import { formatted, trimmed } from './texts';
import { TIME_METHODS } from './times';
import { typeIn, TYPES } from './types';

const get = valueMethod(1, 2, (holder, [key, second], site) => {
  const { evaluation } = site;
  if (isListType(kindOf(holder, evaluation)) || kindOf(key, evaluation) === 'int32') {
    const isKnown = !isRunTime(evaluation.constant(holder)) && !isRunTime(evaluation.constant(key));
    return isKnown
      ? part(index(holder, key, site, evaluation) as Value, site)
      : elementAt(valueOf(holder, evaluation), valueOf(key, evaluation), site);
  }
  const [value, type] = [field(holder, key, site), typeIn(second)];
  return type ? TYPES.converted(value, type, evaluation) : second ? withDefault(value, second, site) : value;
});

/** The typed getters of a Document, and those of a BsonDocument. */
export const GETTERS: Readonly<Record<string, VariableType>> = {
  getString: 'string',
  getInteger: 'int32',
  getInt: 'int32',
  getInt32: 'int32',
  getLong: 'int64',
  getInt64: 'int64',
  getDouble: 'double',
  getBoolean: 'boolean',
  getDate: 'date',
  getObjectId: 'objectId',
  getDocument: 'document',
  getArray: 'array',
};

const ITSELF = valueMethod(0, 2, (receiver, _, site) => placed(receiver, site));
const AS_TEXT = valueMethod(0, 0, (receiver, _, site) => joinText([receiver], site, site.evaluation));
const INCLUDES = onText('includes', 1, 'boolean', (text, other) => text.includes(other));

/** Without its argument, or with a locale whose letters have the usual cases. */
const inCase = (change: ValueMethod): ValueMethod =>
  valueMethod(0, 1, (text, [locale], site) =>
    !locale || isPlainLocale(locale)
      ? change(text, { positional: [], keywords: [] }, site)
      : applicationLogic('changing case in this locale', locale),
  );

/** Where the text uses Spring, a locale is the name that a collation takes. */
function isPlainLocale(term: Term): boolean {
  if (term.kind === 'string') return /^en(_US)?$/.test(term.value);
  const name = term.kind === 'unknown' ? term.path.slice(-2).join('.') : term.kind === 'builtin' && term.name;
  return /^Locale\.(ROOT|ENGLISH|US)$/.test(name || '');
}

/** A copy differs from its original only if one of them is changed. */
function copyIfChanged(term: Term, copy: (source: Term, site: Site) => Value, site: Site): Term {
  const isChanged =
    term.kind === 'variable' && term.variable.isChanged && term.variable.origin !== 'generated';
  return isChanged ? copy(term, site) : placed(term, site);
}

/** The text goes on with a longer list under the name of the application's. */
function intoSupplied(items: Term, target: TermOf<'unknown'>, site: Site): Term {
  const { evaluation } = site;
  const [name] = target.path as [string];
  evaluation.warn(
    'lossy-output',
    `${name} is not defined here, so the output makes a longer list in place of adding to it`,
    target,
  );
  const lists = [target, items].map((term) => asList(valueOf(term, evaluation), evaluation)[0]);
  evaluation.names.setGlobal(name, joinLists(lists, site, evaluation), site);
  return inert(site);
}

/** A map's forEach gives each key and its value. */
function forEachField(map: Term, action: Term, site: Site): Term {
  const { evaluation, start, end } = site;
  const run = (key: Term): void =>
    void call(action, { positional: [key, field(map, key, site)], keywords: [] }, action, evaluation);
  const known = evaluation.constant(map);
  if (known.kind === 'document') for (const { key } of known.entries) run(build.string(key, site));
  else eachOf(keysOf(map, site), run, { start, end }, evaluation);
  return inert(site);
}

/** `into` gives the list that it has added to. */
export function into(items: Term, target: Term, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(target);
  const isNew = known.kind === 'array' && isEmpty(known);
  if (isNew && target.kind === 'array') return items;
  if (target.kind === 'unknown' && target.path.length === 1) return intoSupplied(items, target, site);
  const variable = changedVariable(target, site, evaluation);
  evaluation.names.assignments.pending = [];
  addAll({ variable, keys: [] }, { positional: [items], keywords: [] }, site);
  return evaluation.names.latest(variable, site);
}

export const METHODS: Readonly<Record<string, ValueMethod>> = {
  ...TIME_METHODS,
  ...OPTIONAL_METHODS,
  ...mapValues(GETTERS, (kind) =>
    valueMethod(1, 2, (holder, [key, fallback], site) =>
      fallback
        ? withDefault(field(holder, key, site), fallback, site)
        : nullable(field(holder, key, site), kind),
    ),
  ),
  append: APPEND,
  get: (receiver, args, site) =>
    args.positional.length ? get(receiver, args, site) : placed(receiver, site),
  getOrDefault: valueMethod(2, 2, (holder, [key, fallback], site) => {
    const { evaluation } = site;
    const isThere = METHODS.containsKey!(holder, { positional: [key], keywords: [] }, site) as Value;
    return choice(isThere, field(holder, key, site), valueOf(fallback, evaluation), site, evaluation);
  }),
  getList: valueMethod(2, 3, (holder, [key, , fallback], site) =>
    fallback
      ? withDefault(field(holder, key, site), fallback, site)
      : nullable(field(holder, key, site), 'array'),
  ),
  getEmbedded: valueMethod(2, 2, (holder, [keys, type], site) =>
    typeIn(type)
      ? itemsOf(keys, site).reduce((inner: Term, key) => field(inner, key, site), holder)
      : applicationLogic('this default', type),
  ),
  containsKey: valueMethod(1, 1, (holder, [key], site) => {
    const { evaluation } = site;
    const [known, name] = [evaluation.constant(holder), evaluation.constant(key)];
    if (known.kind === 'document' && name.kind === 'string')
      return build.boolean(Boolean(fieldOf(known, name.value)), site);
    return hasKey(valueOf(holder, evaluation), valueOf(key, evaluation), site, evaluation);
  }),
  keySet: valueMethod(0, 0, (holder, _, site) => keysOf(holder, site)),
  entrySet: valueMethod(0, 0, (holder, _, site) => {
    const document = demand(valueOf(holder, site.evaluation), 'document', site.evaluation);
    return runTimeValue("using a map's entries outside a loop", site, {
      sequence: { kind: 'entries', document },
    });
  }),
  size: valueMethod(0, 0, (receiver, _, site) => sizeOf(receiver, site)),
  length: valueMethod(0, 0, (receiver, _, site) => sizeOf(receiver, site)),
  isEmpty: valueMethod(0, 0, (receiver, _, site) => {
    const { evaluation } = site;
    const kind = kindOf(receiver, evaluation);
    if (kind === 'any') return not(test('isFilled', [valueOf(receiver, evaluation)], site));
    if (kind === 'optionalDocument')
      applicationLogic('asking whether what may be an Optional is empty', site);
    return applyBinary('==', sizeOf(receiver, site), build.int32(0, site), site, evaluation);
  }),
  isBlank: (receiver, args, site) =>
    applyBinary('===', METHODS.trim!(receiver, args, site), build.string('', site), site, site.evaluation),
  contains: (receiver, args, site) => {
    const { evaluation } = site;
    const [item] = args.positional;
    const kind = kindOf(receiver, evaluation);
    if (kind === 'string' || !item) return INCLUDES(receiver, args, site);
    if (kind === 'any')
      refuse(
        'unknown-type',
        'nothing shows whether this is a text or a list; declare the variable, or cast it',
        receiver,
      );
    return contains(valueOf(receiver, evaluation), valueOf(item, evaluation), site, evaluation);
  },
  equals: valueMethod(1, 1, (receiver, [other], site) =>
    applyBinary('===', receiver, other, site, site.evaluation),
  ),
  equalsIgnoreCase: valueMethod(1, 1, (receiver, [other], site) => {
    const lower = (term: Term): Term => METHODS.toLowerCase!(term, { positional: [], keywords: [] }, site);
    const [first, second] = [lower(receiver), valueOf(other, site.evaluation)];
    const isThere = not(isNull(second, site, site.evaluation));
    const isSame = applyBinary('===', first, lower(other), site, site.evaluation) as Value;
    return and(isThere, isSame, site);
  }),
  toLowerCase: inCase(onText('lower', 0, 'string', (text) => text.toLowerCase())),
  toUpperCase: inCase(onText('upper', 0, 'string', (text) => text.toUpperCase())),
  trim: onText('trim', 0, 'string', trimmed),
  startsWith: onText('startsWith', 1, 'boolean', (text, other) => text.startsWith(other)),
  endsWith: onText('endsWith', 1, 'boolean', (text, other) => text.endsWith(other)),
  concat: valueMethod(1, 1, (receiver, terms, site) => joinText([receiver, ...terms], site, site.evaluation)),
  formatted: valueMethod(0, Infinity, (format, terms, site) => formatted(format, terms, site)),
  getBytes: valueMethod(0, 1, (receiver, [charset], site) => {
    const [known, name] = [receiver, charset ?? build.string('UTF-8', site)].map((term) =>
      site.evaluation.constant(term),
    );
    const isPlain = known!.kind === 'string' && name!.kind === 'string' && /^utf-?8$/i.test(name!.value);
    return isPlain
      ? build.binary(0, toUtf8(known!.value), site)
      : applicationLogic('making these bytes', site);
  }),
  toString: AS_TEXT,
  toHexString: AS_TEXT,
  name: AS_TEXT,
  // An enum's constant is read as its name, which need not be its value.
  getValue: valueMethod(0, 0, (receiver, _, site) =>
    site.evaluation.constant(receiver).kind === 'string'
      ? applicationLogic('the value of what may be an enum', site)
      : placed(receiver, site),
  ),
  toJson: (receiver, _, site) => FORMATTER.call!({ positional: [receiver], keywords: [] }, site),
  ...mapValues({ intValue: 'int32', longValue: 'int64', doubleValue: 'double' } as const, (width) =>
    valueMethod(0, 0, (number, _, site) => toWidth(number, width, site, site.evaluation)),
  ),
  // A BsonValue is read as the value that it holds, and a stream as its list.
  ...Object.fromEntries(
    'asObjectId asString asDocument asArray asBoolean asInt32 asInt64 asDouble asNumber booleanValue stream'
      .split(' ')
      .map((name) => [name, ITSELF]),
  ),
  ...mapValues({ toList: copiedList, toBsonDocument: copyOf }, (copy) =>
    valueMethod(0, 2, (original, _, site) => copyIfChanged(original, copy, site)),
  ),
  // An array is mostly an argument, for which the list itself will do. One that gets a name must not follow the list.
  toArray: valueMethod(0, 1, (list, _, site) => copied(placed(list, site))),
  collect: valueMethod(1, 1, (list, [collector], site) =>
    collector.kind === 'builtin' && collector.name === 'toList'
      ? copyIfChanged(list, copiedList, site)
      : applicationLogic('collecting anything but a list', collector),
  ),
  into: valueMethod(1, 1, (list, [target], site) => into(list, target, site)),
  first: valueMethod(0, 0, (list, _, site) => firstOrNull(valueOf(list, site.evaluation), site)),
  forEach: valueMethod(1, 1, (list, [action], site) =>
    (action.kind === 'function' && action.node.parameters.length === 2) ||
    /ocument$/.test(kindOf(list, site.evaluation))
      ? forEachField(list, action, site)
      : forEach(list, action, false, site),
  ),
  map: valueMethod(1, 1, (list, [action], site) =>
    /ocument$/.test(kindOf(list, site.evaluation))
      ? applicationLogic('mapping an Optional', site)
      : eachMapped(list, action, site),
  ),
  filter: valueMethod(1, 1, (list, [action], site) => eachChosen(list, action, site)),
};

export const methodNamed = (name: string): ValueMethod | undefined => lookUp(METHODS, name);
