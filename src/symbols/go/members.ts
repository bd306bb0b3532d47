// The fields and the methods of Go's values, whether constant or known only at run time.
import { call } from '../../evaluator/access';
import { freeCollection } from '../../evaluator/driver/assumed-handles';
import { freeClient, handleMember } from '../../evaluator/driver/handles';
import { applyBinary } from '../../evaluator/operators';
import { typeOfHeld } from '../../evaluator/run-time/types';
import { constant } from '../../evaluator/signatures';
import { modelOf, placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type {
  Builtin,
  Evaluation,
  Handle,
  LanguageRules,
  RunTimeRules,
  Term,
  TermOf,
} from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { errorMessage, insertedIds, resultMembers } from '../run-time';
import { boundTo, method, valueMethod } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import { field, kindOf } from '../typed/values';
import { BACKGROUND } from './contexts';
import { asDeclaredText, TYPES, zeroOf } from './conversions';
import { resultMethods } from './cursors';
import { fieldOfStruct } from './mapping';
import { LOGGER } from './printing';
import { shapeOfModel } from './tags';
import { TIME_METHODS } from './times';
import { isDeclared } from './types';

/** The getters of a `bson.RawValue`, with the type that each gives. */
const RAW_GETTERS = {
  StringValue: 'string',
  Int32: 'int32',
  Int64: 'int64',
  AsInt64: 'int64',
  Double: 'float64',
  Boolean: 'bool',
  ObjectID: 'bson.ObjectID',
  Document: 'bson.D',
};

const METHODS: Readonly<Record<string, ValueMethod>> = {
  ...TIME_METHODS,
  ...Object.fromEntries(
    Object.entries(RAW_GETTERS).map(([name, type]) => [
      name,
      valueMethod(0, 0, (value, _, site) =>
        asDeclaredText(TYPES.converted(value, type, site.evaluation), site.evaluation),
      ),
    ]),
  ),
  Hex: valueMethod(0, 0, (id, _, site) => {
    const known = site.evaluation.constant(id);
    return joinText([known.kind === 'objectId' ? known.hex : id], site, site.evaluation);
  }),
  IsZero: valueMethod(0, 0, (term, _, site) => {
    const kind = kindOf(term, site.evaluation);
    if (kind !== 'date' && kind !== 'objectId') applicationLogic('asking whether this is zero', site);
    return applyBinary(
      '==',
      term,
      zeroOf(kind === 'date' ? 'time.Time' : 'bson.ObjectID', site),
      site,
      site.evaluation,
    );
  }),
  Lookup: valueMethod(1, Infinity, (document, keys, site) =>
    keys.reduce((holder: Term, key) => field(holder, key, site), document),
  ),
  Binary: valueMethod(0, 0, (vector, _, site) => placed(vector, site)),
};

export function memberOfConstant(receiver: Term, name: string, written: Term): Builtin | undefined {
  if (receiver.kind === 'object') return undefined;
  if (receiver.kind === 'printable') {
    if (receiver.message) return name === 'Error' ? method(0, 0, () => receiver.message!) : undefined;
    const part = receiver.pair?.[['Key', 'Value'].indexOf(name)];
    return part && constant((site) => placed(part, site));
  }
  if (receiver.kind !== 'document') return boundTo(written, lookUp(METHODS, name));
  return constant((site) => {
    const model = modelOf(receiver, site.evaluation);
    return shapeOfModel(model, site.evaluation)
      ? fieldOfStruct(written, model!, name, site)
      : applicationLogic(`using .${name} of a document`, site);
  });
}

function fieldAtRunTime(receiver: Value, name: string, evaluation: Evaluation): Builtin | undefined {
  const type = typeOfHeld(receiver);
  if (type === 'insertManyResult' && name === 'InsertedIDs')
    return constant((site) => insertedIds(receiver, site));
  if (type.endsWith('Result'))
    return lookUp(
      resultMembers(receiver, evaluation),
      name[0]!.toLowerCase() + name.slice(1).replace('ID', 'Id'),
    );
  const model = modelOf(receiver, evaluation);
  const shape = shapeOfModel(model, evaluation);
  // Without its struct's declaration, each field of a parameter becomes a parameter of its own.
  const isSupplied =
    receiver.kind === 'variable' && receiver.variable.isParameter && receiver.variable.isSupplied;
  if (!shape || (isSupplied && !isDeclared(shape))) {
    if (isSupplied && type === 'any') evaluation.variables.learn(receiver.variable, { isHandle: true });
    return undefined;
  }
  return constant((site) => fieldOfStruct(receiver, model!, name, site));
}

export const memberAtRunTime: RunTimeRules['member'] = (receiver, name, isCalled, evaluation) => {
  if (!isCalled) return fieldAtRunTime(receiver, name, evaluation);
  if (typeOfHeld(receiver) === 'error')
    return name === 'Error' ? method(0, 0, (_, site) => errorMessage(receiver, site)) : undefined;
  if (name === 'Context') return BACKGROUND;
  const isResult =
    receiver.kind === 'variable' &&
    !receiver.variable.isSupplied &&
    /^(optionalDocument|reply|values|documents)$/.test(receiver.variable.type);
  return (
    (isResult ? lookUp(resultMethods(receiver), name) : undefined) ?? boundTo(receiver, lookUp(METHODS, name))
  );
};

/** No member of a Go client or database leads to another, so only a variable's own name and its method say what it is. */
function handleWith(owner: TermOf<'unknown'>, name: string, evaluation: Evaluation): Handle | undefined {
  const { client, database, collection } = evaluation.rules.driver;
  const own = owner.path.at(-1)!;
  const [ofClient, ofDatabase, ofCollection] = [client, database, collection].map((methods) =>
    Object.hasOwn(methods, name),
  );
  const isClient = name === 'Database' ? !/coll/i.test(own) : /client$/i.test(own);
  if (ofClient && (isClient || (!ofDatabase && !ofCollection))) return freeClient(owner, owner);
  if (ofDatabase && (!ofCollection || /(db|database)$/i.test(own))) return evaluation.freeDatabase(owner);
  return ofCollection ? freeCollection(owner, evaluation) : undefined;
}

export const suppliedMethod: NonNullable<LanguageRules['suppliedMethod']> = (
  owner,
  name,
  { positional },
  evaluation,
) => {
  if (name === 'Context' && !positional.length) return BACKGROUND;
  if (/log(ger)?$|^t$/i.test(owner.path.at(-1)!)) return lookUp(LOGGER, name);
  const handle = handleWith(owner, name, evaluation);
  return (
    handle && {
      call: (args, site) => call(handleMember(handle, name, site, evaluation), args, site, evaluation),
    }
  );
};
