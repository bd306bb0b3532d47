import type { Role } from '../../ir/options';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { generic } from './imports';
import { call } from './literals';
import { typed } from './types';

function isPipeline(update: Value): boolean {
  return resolved(update).kind === 'array' || typeOf(update) === 'pipeline';
}

/** A value as the driver takes it in this role. Its definition types all convert from a BsonDocument. */
export function argument(value: Value, role: Role, context: Context): Doc {
  switch (role) {
    case 'any':
    case 'hint':
      return context.value(value);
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
        : typed(value, 'document', context);
  }
}
