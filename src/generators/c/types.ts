import type { Variable, VariableType } from '../../ir/variables';
import type { Context } from '../context';
import { holdsNul } from '../families/c/literals';

/** A BSON type that a plain C variable can hold. */
interface Scalar {
  readonly declared: string;
  /** The type's name in libbson's macros, such as BCON_UTF8 and BSON_ITER_HOLDS_UTF8. */
  readonly macro: string;
  /** Whether libbson takes it by address. */
  readonly addressed?: true;
}

const SCALARS: Partial<Record<VariableType, Scalar>> = {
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
  type === 'array' || type === 'documents' || type === 'pipeline' || type === 'values';

/** These are a `bson_t` that a call has filled, where other documents are a `bson_t *`. */
export const isReply = (type: VariableType): boolean => type === 'reply' || type.endsWith('Result');

export const isBson = (type: VariableType): boolean =>
  type === 'document' || type === 'optionalDocument' || isArray(type) || isReply(type);

export function scalarOf({ type, value }: Variable): Scalar | undefined {
  return value && holdsNul(value) ? undefined : SCALARS[type];
}

/** The `bson_t *` of a variable that `isBson`. */
export function pointerTo(variable: Variable, context: Context): string {
  return (isReply(variable.type) ? '&' : '') + context.name(variable);
}
