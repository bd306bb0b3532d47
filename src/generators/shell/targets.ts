import type { Call, Collection, Database } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { methodChain } from '../families/ecmascript/chains';
import { assignment } from '../families/ecmascript/flow/syntax';
import { call } from '../families/ecmascript/literals';
import { ownedBySessions } from './sessions';

/** A database's own members, which hide collections of the same name. Known by their verbs, so that new ones are too. */
const MEMBER =
  /^(aggregate|auth|constructor|hello|help|logout|sql|stats|then|version|watch)$|^(admin|change|check|clone|command|copy|create|current|drop|fsync|get|grant|has|host|is|kill|list|print|property|revoke|rotate|run|server|set|shutdown|to|update|value)[A-Z]/;

const hasClient = ({ program, routine }: Context): boolean =>
  program || Boolean(routine?.parameters.some(({ variable }) => variable.type === 'client'));

export const client = (context: Context): Doc => (hasClient(context) ? 'client' : 'db.getMongo()');

function collectionLink(name: Value, context: Context): Doc {
  const isProperty = name.kind === 'string' && /^[A-Za-z]\w*$/.test(name.value) && !MEMBER.test(name.value);
  return isProperty ? `.${name.value}` : call('.getCollection', [context.value(name)]);
}

/** A target as the head of a chain and its first links. */
function partsOf(target: Database | Collection, context: Context): Doc[] {
  if (target.variable) return [context.target(target)];
  if (target.kind === 'collection')
    return [...partsOf(target.database, context), collectionLink(target.name, context)];
  const name = [context.value(target.name!)];
  return hasClient(context) ? ['client', call('.getDB', name)] : ['db', call('.getSiblingDB', name)];
}

export const target = (node: Database | Collection, context: Context): Doc =>
  methodChain(partsOf(node, context));

/** A session is not an option in the shell: an operation joins one through a database that the session gave. */
function inSession(target: Database | Collection, session: string, context: Context): Doc[] {
  if (!target.variable) {
    return target.kind === 'database'
      ? [session, call('.getDatabase', [context.value(target.name!)])]
      : [...inSession(target.database, session, context), collectionLink(target.name, context)];
  }
  const own = context.name(target.variable);
  if (ownedBySessions(context).has(target.variable)) return [own];
  const joined = context.handle(`${session} ${own}`, () => {
    const name = context.fresh(`${session} ${own}`);
    const links =
      target.kind === 'database'
        ? [`.getDatabase(${own}.getName())`]
        : [`.getDatabase(${own}.getDB().getName())`, `.getCollection(${own}.getName())`];
    context.setUp(assignment(`const ${name} =`, methodChain([session, ...links])));
    return name;
  });
  return [joined];
}

/** What a name for a database or a collection is declared with. */
export function namedTarget({ variable, target: node }: StatementOf<'target'>, context: Context): Doc {
  const session = ownedBySessions(context).get(variable);
  return session ? methodChain(inSession(node, context.name(session), context)) : target(node, context);
}

/** A workload's session has no type, as the `db` that it is given belongs to the session already. */
export function receiver(node: Call, context: Context): Doc[] {
  const { target, session } = node;
  const isJoined = session?.type === 'session';
  if (target.kind !== 'client')
    return isJoined ? inSession(target, context.name(session), context) : partsOf(target, context);
  if (isJoined) refuse('unsupported-option', 'the shell cannot watch a whole deployment in a session', node);
  return hasClient(context) ? ['client'] : ['db', '.getMongo()'];
}
