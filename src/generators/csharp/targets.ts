import type { Collection, Target } from '../../ir/calls';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { bson } from './imports';
import { typed } from './types';

export function collection({ database, name }: Collection, context: Context): Doc {
  return bson(
    code`${context.target(database)}.GetCollection<BsonDocument>(${typed(name, 'string', context)})`,
  );
}

/** GetCollection is too long to repeat, so a collection gets a variable where it is first used. */
export function receiver(target: Target, context: Context): Doc {
  if (target.kind !== 'collection' || target.variable || target.name.kind !== 'string')
    return context.target(target);
  const { value: text } = target.name;
  return context.handle(JSON.stringify([context.target(target.database), text]), () => {
    const name = /^[a-z][\w.-]*$/i.test(text)
      ? context.fresh(
          text.replace(/^[A-Z]+/, (head) => head.toLowerCase()),
          'Collection',
        )
      : context.fresh('collection');
    context.setUp(code`var ${name} = ${collection(target, context)};`);
    return name;
  });
}
