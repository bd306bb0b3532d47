import type { Call, Collection, Database } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Value } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';

/** A database's own members, which hide collections of the same name. Known by their verbs, so that new ones are too. */
const MEMBER =
  /^(aggregate|auth|constructor|hello|help|logout|sql|stats|then|version|watch)$|^(admin|change|check|clone|command|copy|create|current|drop|fsync|get|grant|has|host|is|kill|list|print|property|revoke|rotate|run|server|set|shutdown|to|update|value)[A-Z]/;

const hasClient = ({ program, routine }: Context): boolean =>
  program || Boolean(routine?.parameters.some(({ variable }) => variable.type === 'client'));

export const client = (context: Context): Doc => (hasClient(context) ? 'client' : 'db.getMongo()');

export function database({ name }: Database & { name: Value }, context: Context): Doc {
  return code`${hasClient(context) ? 'client.getDB' : 'db.getSiblingDB'}(${context.value(name)})`;
}

function collectionIn(owner: Doc, name: Value, context: Context): Doc {
  const isProperty = name.kind === 'string' && /^[A-Za-z]\w*$/.test(name.value) && !MEMBER.test(name.value);
  return isProperty ? code`${owner}.${name.value}` : code`${owner}.getCollection(${context.value(name)})`;
}

export const collection = ({ database: owner, name }: Collection, context: Context): Doc =>
  collectionIn(context.target(owner), name, context);

/** A session is not an option in the shell: an operation joins one through a database that the session gave. */
function inSession(target: Database | Collection, session: string, context: Context): Doc {
  if (!target.variable) {
    return target.kind === 'database'
      ? code`${session}.getDatabase(${context.value(target.name!)})`
      : collectionIn(inSession(target.database, session, context), target.name, context);
  }
  const own = context.name(target.variable);
  return context.handle(`${session} ${own}`, () => {
    const name = context.fresh(`${session} ${own}`);
    const value =
      target.kind === 'database'
        ? `${session}.getDatabase(${own}.getName())`
        : `${session}.getDatabase(${own}.getDB().getName()).getCollection(${own}.getName())`;
    context.setUp(`const ${name} = ${value};`);
    return name;
  });
}

/** A workload's session has no type, as the `db` that it is given belongs to the session already. */
export function receiver(node: Call, context: Context): Doc {
  const { target, session } = node;
  const isJoined = session?.type === 'session';
  if (target.kind !== 'client')
    return isJoined ? inSession(target, context.name(session), context) : context.target(target);
  if (isJoined) refuse('unsupported-option', 'the shell cannot watch a whole deployment in a session', node);
  return client(context);
}
