import { allStatements, boundBy, declaredBy } from '../../ir/blocks';
import type { Collection, Target } from '../../ir/calls';
import type { Statement } from '../../ir/statements';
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
export function receiver(target: Target, context: Context, spokenFor: readonly string[] = []): Doc {
  if (target.kind !== 'collection' || target.variable || target.name.kind !== 'string')
    return context.target(target);
  const { value: text } = target.name;
  return context.handle(JSON.stringify([context.target(target.database), text]), () => {
    const base = text.replace(/^[A-Z]+/, (head) => head.toLowerCase());
    const name = !/^[a-z][\w.-]*$/i.test(text)
      ? context.fresh('collection')
      : spokenFor.includes(base)
        ? context.fresh(`${base}Collection`)
        : context.fresh(base, 'Collection');
    context.setUp(code`var ${name} = ${collection(target, context)};`);
    return name;
  });
}

/** An emitter that first names the collections inside its statement, so that no loop or later block does so again. */
export const withCollections =
  <S extends Statement>(emit: (statement: S, context: Context) => Doc) =>
  (statement: S, context: Context): Doc => {
    const all = allStatements([statement]);
    const own = all.flatMap((each) => [declaredBy(each) ?? [], boundBy(each)].flat());
    const names = own.map(({ name }) => name);
    for (const each of all) {
      if (each.kind !== 'call' || each.call.operation === 'drop') continue;
      const { target } = each.call;
      const database =
        target.kind === 'collection' && target.name.kind === 'string' && target.database.variable;
      if (database && !own.includes(database)) receiver(target, context, names);
    }
    return emit(statement, context);
  };
