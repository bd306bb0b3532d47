import type { Collection, Target } from '../../ir/calls';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { bson } from './imports';
import { typed } from './types';

const declared = new WeakMap<Context, Map<string, string>>();

export function collection({ database, name }: Collection, context: Context): Doc {
  return bson(
    code`${context.target(database)}.GetCollection<BsonDocument>(${typed(name, 'string', context)})`,
  );
}

/** GetCollection is too long to repeat, so a collection gets a variable where it is first used. */
export function receiver(target: Target, context: Context): Doc {
  if (target.kind !== 'collection' || target.variable || target.name.kind !== 'string')
    return context.target(target);
  const variables = declared.get(context) ?? new Map<string, string>();
  declared.set(context, variables);
  const key = JSON.stringify([context.target(target.database), target.name.value]);
  let name = variables.get(key);
  if (!name) {
    const isWord = /^[a-z][\w.-]*$/i.test(target.name.value);
    name = context.fresh(
      isWord ? target.name.value.replace(/^[A-Z]+/, (head) => head.toLowerCase()) : 'collection',
    );
    variables.set(key, name);
    context.setUp(code`var ${name} = ${collection(target, context)};`);
  }
  return name;
}
