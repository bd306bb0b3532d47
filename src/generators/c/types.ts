import type { Variable, VariableType } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { holdsNul } from '../families/c/literals';
import { BSON, DOCUMENT, driverObject, scopeOf } from './scope';
import type { Resource } from './scope';

/** A BSON type that a plain C variable can hold. */
interface Scalar {
  readonly declared: string;
  /** The type's name in libbson's macros, such as BCON_UTF8 and BSON_ITER_HOLDS_UTF8. */
  readonly macro: string;
  /** Whether libbson takes it by address. */
  readonly addressed?: true;
}

export const SCALARS: Partial<Record<VariableType, Scalar>> = {
  string: { declared: 'const char *', macro: 'UTF8' },
  name: { declared: 'const char *', macro: 'UTF8' },
  int32: { declared: 'int32_t ', macro: 'INT32' },
  int64: { declared: 'int64_t ', macro: 'INT64' },
  count: { declared: 'int64_t ', macro: 'INT64' },
  double: { declared: 'double ', macro: 'DOUBLE' },
  boolean: { declared: 'bool ', macro: 'BOOL' },
  date: { declared: 'int64_t ', macro: 'DATE_TIME' },
  objectId: { declared: 'bson_oid_t ', macro: 'OID', addressed: true },
  decimal128: { declared: 'bson_decimal128_t ', macro: 'DECIMAL128', addressed: true },
};

export const isArray = (type: VariableType): boolean =>
  type === 'array' || type === 'documents' || type === 'pipeline' || type === 'values' || type === 'strings';

/** These are a `bson_t` that a call has filled, where other documents are a `bson_t *`. */
export const isReply = (type: VariableType): boolean => type === 'reply' || type.endsWith('Result');

export const isBson = (type: VariableType): boolean =>
  type === 'document' || type === 'optionalDocument' || isArray(type) || isReply(type);

export function scalarOf({ type, value }: Variable): Scalar | undefined {
  return value && holdsNul(value) ? undefined : SCALARS[type];
}

export const TEXT: Resource = { type: needs(BSON, 'char *'), destroy: 'bson_free' };
export const NAMES: Resource = { type: 'char **', destroy: 'bson_strfreev' };

/** The driver's objects, by the middle of their names. */
const OBJECTS: Partial<Record<VariableType, string>> = {
  client: 'client',
  database: 'database',
  collection: 'collection',
  session: 'client_session',
  cursor: 'cursor',
  changeStream: 'change_stream',
};

export const isObject = (type: VariableType): boolean => Object.hasOwn(OBJECTS, type);

export const isText = (type: VariableType): boolean => type === 'string' || type === 'name';

/** Whatever has no C type of its own is reached through a `bson_iter_t`. */
export const isIterated = (type: VariableType): boolean =>
  !SCALARS[type] && !isBson(type) && !isObject(type) && type !== 'names' && type !== 'error';

export const isIterator = (variable: Variable): boolean =>
  isIterated(variable.type) || (Boolean(SCALARS[variable.type]) && !scalarOf(variable));

/** The struct that holds such a value, where it is passed by its address. */
export function structOf(type: VariableType): string | undefined {
  if (isReply(type)) return 'bson_t';
  if (isIterated(type)) return 'bson_iter_t';
  return type === 'error' ? 'bson_error_t' : SCALARS[type]?.addressed && SCALARS[type].declared.trim();
}

/** What must be freed of a value that is owned. For an iterator, that is the document which it is in. */
export function resourceOf(type: VariableType): Resource | undefined {
  if (isObject(type)) return driverObject(OBJECTS[type]!);
  if (SCALARS[type]) return isText(type) ? TEXT : undefined;
  return type === 'names' ? NAMES : DOCUMENT;
}

export const ownedType = (type: VariableType): Doc =>
  resourceOf(type)?.type ?? needs(BSON, SCALARS[type]!.declared);

/** The type of a parameter, which is only lent. */
export function lentType(type: VariableType): Doc {
  const struct = structOf(type);
  if (struct) return needs(BSON, `const ${struct} *`);
  return isBson(type) || isText(type) ? code`const ${ownedType(type)}` : ownedType(type);
}

/** The address of a variable whose type has a struct. */
export function addressOf(variable: Variable, context: Context): string {
  return (scopeOf(context).addressed.has(variable) ? '' : '&') + context.name(variable);
}

/** The `bson_t *` of a variable that `isBson`. */
export function pointerTo(variable: Variable, context: Context): string {
  return isReply(variable.type) ? addressOf(variable, context) : context.name(variable);
}

/** What the iterator is on, as a lent value of a type in `SCALARS`. */
export function readScalar(type: VariableType, iterator: string): string {
  const { macro } = SCALARS[type]!;
  const widened = macro === 'DOUBLE' || macro === 'INT64' ? 'as_' : '';
  return `bson_iter_${widened}${macro.toLowerCase()}(${iterator}${macro === 'UTF8' ? ', NULL' : ''})`;
}

/** The test that the iterator is on a value of the type, or on a number that widens to it. */
export function holds(type: VariableType, iterator: string): string {
  const macro = SCALARS[type]?.macro ?? (isArray(type) ? 'ARRAY' : 'DOCUMENT');
  return `BSON_ITER_HOLDS_${macro.replace('DOUBLE', 'NUMBER').replace('INT64', 'INT')}(${iterator})`;
}
