import type { Role } from '../../ir/options';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { bson, generic } from './imports';
import { call } from './literals';
import { isOutside } from './supplied';
import { typed, unwrapped } from './types';

function isPipeline(update: Value): boolean {
  return resolved(update).kind === 'array' || heldType(update) === 'documents';
}

/**
 * The driver's definition types also convert from a string, which they parse as JSON. The accessor keeps the
 * application's variable from compiling if it is one, so that its text can never become a query.
 */
export function definition(value: Value, context: Context): Doc {
  const doc = typed(value, 'document', context);
  return isOutside(value, context) ? unwrapped(doc, 'document') : doc;
}

/** A document to store whole. The application's may be an object of its own class, and a BsonDocument stays as it is. */
export const stored = (document: Doc, source: Value, context: Context): Doc =>
  isOutside(source, context) ? bson(code`${document}.ToBsonDocument()`) : document;

/** A value as the driver takes it in this role. Its definition types all convert from a BsonDocument. */
export function argument(value: Value, role: Role, context: Context): Doc {
  switch (role) {
    case 'any':
    case 'hint':
      return context.value(value);
    case 'replacement':
      return stored(typed(value, 'document', context), value, context);
    case 'long':
      return typed(value, 'int64', context);
    case 'documents':
    case 'pipeline':
    case 'string':
    case 'int32':
    case 'double':
    case 'boolean':
    case 'timestamp':
      return typed(value, role, context);
    default:
      return role === 'update' && isPipeline(value)
        ? call(code`${generic('Builders')}.Update.Pipeline`, [typed(value, 'pipeline', context)])
        : definition(value, context);
  }
}
