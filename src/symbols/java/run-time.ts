// What Java makes of values that exist only at run time.
import { call, member as memberOf } from '../../evaluator/access';
import { eachOf } from '../../evaluator/flow/loops';
import type { Turn } from '../../evaluator/flow/loops';
import { lengthOf } from '../../evaluator/run-time/documents';
import { convertNumber, isOpen, typeOfHeld } from '../../evaluator/run-time/types';
import { constant } from '../../evaluator/signatures';
import { inert, placed, runTimeValue } from '../../evaluator/terms';
import type {
  Builtin,
  Change,
  Evaluation,
  LanguageRules,
  RunTimeRules,
  Site,
  Term,
  TermOf,
} from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { isListType } from '../../ir/operators';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { insertedIds, resultMembers } from '../run-time';
import { CHANGES } from '../typed/changes';
import { parameterTypes } from '../typed/conversions';
import { boundTo, method } from '../typed/methods';
import { RUN_TIME_OPERATORS } from '../typed/operators';
import { elementAt, field } from '../typed/values';
import { filledInBlocks } from './builders/combined';
import { classOfVariable } from './declared';
import { errorMembers, ERRORS } from './errors';
import { keyOfProperty, propertyOf } from './mapping';
import { GETTERS, methodNamed } from './methods';
import { optionalMethod } from './optionals';
import { TYPE_TABLE } from './types';

function idsByPosition(result: Value, site: Site): Term {
  const list = insertedIds(result, site);
  return runTimeValue('using the inserted ids in this way', site, {
    sequence: { kind: 'numbered', list, start: 0 },
    parts: [list],
  });
}

/** The methods of the map from each inserted document's position to its id. */
export function numberedMember({ sequence }: TermOf<'printable'>, name: string): Builtin | undefined {
  if (sequence?.kind !== 'numbered') return undefined;
  const { list } = sequence;
  if (name === 'values') return method(0, 0, () => list);
  if (name !== 'forEach')
    return name === 'size' || name === 'get' ? boundTo(list, methodNamed(name)) : undefined;
  return method(1, 1, ([action], site) => {
    const { evaluation, start, end } = site;
    const turn: Turn = (id, position) =>
      void call(action, { positional: [position(), id], keywords: [] }, action, evaluation);
    eachOf(list, turn, { start, end, isNumbered: true }, evaluation);
    return inert(site);
  });
}

/** The key and the value of a map's entry, in a loop over them. */
export function entryMember({ pair }: TermOf<'printable'>, name: string): Builtin | undefined {
  const part = pair?.[['getKey', 'getValue'].indexOf(name)];
  return part && method(0, 0, (_, site) => placed(part, site));
}

function resultMember(result: Value, name: string, evaluation: Evaluation): Builtin | undefined {
  const property = name === 'wasAcknowledged' ? 'acknowledged' : propertyOf(name);
  if (name === 'getInsertedIds') return method(0, 0, (_, site) => idsByPosition(result, site));
  const found = lookUp(resultMembers(result, evaluation), property ?? '');
  if (!found)
    return property
      ? method(0, 0, (_, site) =>
          runTimeValue(`using ${name}`, site, {
            results: [(result as Value & { kind: 'variable' }).variable],
          }),
        )
      : undefined;
  // A bulk counts in ints, and a single write in longs.
  const isInt = typeOfHeld(result) === 'bulkWriteResult' && name.endsWith('Count');
  return method(0, 0, (_, site) =>
    isInt ? convertNumber(found.value!(site) as Value, 'int32') : found.value!(site),
  );
}

/** A BsonValue's `getValue` and an enum's `name` give the value itself, but on any other class they read a property. */
function propertyReadBy(method: string, mayBeDocument: boolean): string | undefined {
  if (!mayBeDocument && Object.hasOwn(GETTERS, method)) return propertyOf(method);
  if (method === 'name' || method === 'id') return method;
  return methodNamed(method) && method !== 'getValue' ? undefined : propertyOf(method);
}

/** What the getter of a property gives, of a document that has been read into a class. */
export type PropertyReader = (document: Value, model: string, property: string, site: Site) => Term;

export const readPojoProperty: PropertyReader = (document, model, property, site) =>
  field(document, build.string(keyOfProperty(model, property, site, site.evaluation), site), site);

/** A getter of what the driver has mapped to a class, or of one of the application's own objects. */
function getter(
  receiver: Value,
  name: string,
  read: PropertyReader,
  evaluation: Evaluation,
): Builtin | undefined {
  if (receiver.kind !== 'variable') return undefined;
  const { variables, classes } = evaluation;
  const { model } = variables.of(receiver.variable);
  const isComponent = model && classes.get(model)?.shape?.fields.some((each) => each.name === name);
  const isEnum = model && classes.get(model)?.shape?.form === 'enum';
  const property = isComponent ? name : isEnum && name === 'name' ? undefined : propertyReadBy(name, !model);
  if (property && isOpen(receiver, evaluation) && receiver.variable.isParameter)
    variables.learn(receiver.variable, { isHandle: true });
  if (!property || !model) return undefined;
  return method(0, 0, (_, site) => read(receiver, model, property, site));
}

function member(
  receiver: Value,
  name: string,
  isCalled: boolean,
  read: PropertyReader,
  evaluation: Evaluation,
): Builtin | undefined {
  const type = typeOfHeld(receiver);
  if (!isCalled)
    return name === 'length' && isListType(type)
      ? constant((site) => lengthOf(receiver, site, evaluation))
      : undefined;
  if (type === 'error') return lookUp(errorMembers(receiver), name);
  if (type.endsWith('Result')) return resultMember(receiver, name, evaluation);
  return (
    optionalMethod(receiver, name, evaluation) ??
    getter(receiver, name, read, evaluation) ??
    boundTo(receiver, methodNamed(name))
  );
}

/** A getter of the application's stands for a value of its own, unless its name says that each call gives another. */
export const suppliedGetter: NonNullable<LanguageRules['suppliedMethod']> = (owner, name, { positional }) => {
  const property = positional.length ? undefined : propertyReadBy(name, false);
  const isOfHandle =
    /^(name|namespace)$/.test(property ?? '') && /(db|database|collection)$/i.test(owner.path.at(-1)!);
  if (!property || isOfHandle || /^(next|new|random|and)([A-Z]|$)/.test(property)) return undefined;
  return { call: (_, site) => memberOf(owner, property, site, site.evaluation) };
};

/** A Set is read as a list, which would take an item twice. */
const adding =
  (change: Change): Change =>
  (place, args, site) => {
    const { evaluation } = site;
    const { variable, keys } = place;
    if (!keys.length && classOfVariable(variable, evaluation) === 'Set')
      applicationLogic('adding to a Set', site);
    if (evaluation.variables.of(variable).frame !== evaluation.recording.frame) filledInBlocks.add(variable);
    return change(place, args, site);
  };

const JAVA_CHANGES: RunTimeRules['changes'] = {
  ...CHANGES,
  add: adding(CHANGES.add!),
  addAll: adding(CHANGES.addAll!),
};

export const runTimeWith = (read: PropertyReader): RunTimeRules => ({
  ...RUN_TIME_OPERATORS,
  member: (receiver, name, isCalled, evaluation) => member(receiver, name, isCalled, read, evaluation),
  index: (list, position, { start, end }, evaluation) =>
    elementAt(list, position, { start, end, evaluation }),
  changes: JAVA_CHANGES,
  typeNamed: parameterTypes(TYPE_TABLE),
  errorsOf: (name) => lookUp(ERRORS, name),
});
