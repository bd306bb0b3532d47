import type { Collection, Database, Target } from '../../ir/calls';
import type { Value } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';

/** A database's own members, which hide collections of the same name. Known by their verbs, so that new ones are too. */
const MEMBER =
  /^(aggregate|auth|constructor|hello|help|logout|sql|stats|then|version|watch)$|^(admin|change|check|clone|command|copy|create|current|drop|fsync|get|grant|has|host|is|kill|list|print|property|revoke|rotate|run|server|set|shutdown|to|update|value)[A-Z]/;

export function database({ name }: Database & { name: Value }, context: Context): Doc {
  return code`${context.program ? 'client.getDB' : 'db.getSiblingDB'}(${context.value(name)})`;
}

export function collection({ database: owner, name }: Collection, context: Context): Doc {
  const isProperty = name.kind === 'string' && /^[A-Za-z]\w*$/.test(name.value) && !MEMBER.test(name.value);
  return isProperty
    ? code`${context.target(owner)}.${name.value}`
    : code`${context.target(owner)}.getCollection(${context.value(name)})`;
}

export function receiver(target: Target, context: Context): Doc {
  return target.kind === 'client' && !context.program ? 'db.getMongo()' : context.target(target);
}
