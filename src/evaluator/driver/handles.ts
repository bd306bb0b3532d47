// Clients, databases and collections: how one leads to the next.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Concerns, Target } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { didYouMean } from '../../ir/suggestions';
import { lookUp } from '../../ir/tables';
import { resolved } from '../../ir/values';
import type { FreePath, Variable } from '../../ir/variables';
import { identityOf } from '../free-variables';
import { builtinTerm, placed } from '../terms';
import type { Evaluation, Handle, Keyword, Site, Term } from '../vocabulary';
import { withConcern } from './concerns';
import { databaseIn } from './connection-strings';
import { inRole } from './roles';
import type { Connection } from './step';

export function handleOf(
  target: Target,
  concerns: Concerns,
  { start, end }: Span,
  connection?: Connection,
): Handle {
  return { kind: 'handle', target, concerns, connection, start, end };
}

/** The application's own `db`. */
export const applicationDatabase = ({ start, end }: Span, evaluation: Evaluation): Handle =>
  evaluation.freeDatabase({ path: ['db'], start, end });

/** A client that the application supplies. */
export const freeClient = (written: FreePath, at: Span): Handle =>
  handleOf({ kind: 'client' }, {}, at, { server: identityOf(written), isOwn: false });

export function clientOf({ target, above, connection }: Handle, at: Span): Handle {
  const database = target.kind === 'collection' && !target.variable?.written ? target.database : target;
  // The application's `client` is that of its `db`. Of any other database's we know nothing.
  const { written = { path: ['db'] } } = (database.kind !== 'client' && database.variable) || {};
  const own =
    identityOf(written) === 'db' ? { path: ['client'] } : { ...written, path: [...written.path, 'client'] };
  return handleOf({ kind: 'client' }, above?.client ?? {}, at, connection ?? freeClient(own, at).connection);
}

export function databaseOf(handle: Handle, at: Span, evaluation: Evaluation): Handle {
  const { target, concerns, above, connection, session } = handle;
  const name = target.kind === 'client' && databaseIn(connection?.uri, at);
  if (name) return subHandle(handle, build.string(name, at), at, evaluation);
  if (target.kind === 'client')
    return { ...applicationDatabase(at, evaluation), concerns, connection, above: { client: concerns } };
  if (target.kind === 'database') return { ...handleOf(target, concerns, at, connection), above, session };
  if (target.variable?.isParameter) applicationLogic(`reaching the database of ${target.variable.name}`, at);
  return { ...handleOf(target.database, above?.database ?? concerns, at, connection), above, session };
}

export function adminOf({ concerns, connection, session }: Handle, at: Span): Handle {
  return {
    ...handleOf({ kind: 'database', name: build.string('admin', at) }, concerns, at, connection),
    session,
  };
}

/** A client's database, a database's collection, or the collection whose name goes on after a dot. */
export function subHandle(handle: Handle, written: Term, at: Span, evaluation: Evaluation): Handle {
  const { target, concerns } = handle;
  const inner = (target: Target): Handle => ({
    ...handleOf(target, concerns, at, handle.connection),
    above: { ...handle.above, [handle.target.kind]: concerns },
    session: handle.session,
  });
  const name = inRole(
    written,
    'string',
    `the ${target.kind === 'client' ? 'database' : 'collection'}'s name`,
    evaluation,
  );
  const text = resolved(name);
  if (text.kind === 'string' && (!text.value || text.value.includes('\0')))
    refuse('invalid-argument', 'a name cannot be empty or hold a NUL', written);
  if (target.kind === 'client') {
    // A database that is found again by its own name is that database.
    const own =
      name.kind === 'computed'
        ? name
        : evaluation.variables.databaseNames.get((name as { variable?: Variable }).variable);
    const [same] = own?.operator === 'databaseName' ? own.operands : [];
    return inner(
      same?.kind === 'variable' ? { kind: 'database', variable: same.variable } : { kind: 'database', name },
    );
  }
  if (target.kind === 'database') return inner({ kind: 'collection', database: target, name });
  if (target.variable?.isParameter)
    applicationLogic(`a collection whose name goes on from that of ${target.variable.name}`, at);
  const prefix = resolved(target.name);
  if (prefix.kind !== 'string' || text.kind !== 'string')
    return refuse('application-logic', "a dotted collection's name must be constant", at);
  if (prefix.value.length > 255) refuse('invalid-argument', "a collection's name cannot be this long", at);
  const dotted = build.string(`${prefix.value}.${text.value}`, at);
  return inner({ kind: 'collection', database: target.database, name: dotted });
}

export function withOptions(
  handle: Handle,
  keywords: readonly Keyword[],
  { evaluation, name }: Site,
): Handle {
  let { concerns } = handle;
  for (const keyword of keywords) {
    const applied = withConcern(concerns, keyword, evaluation);
    if (!applied && handle.target.kind !== 'client')
      refuse('unknown-option', `${name} has no option ${keyword.name} that can be translated`, keyword);
    if (!applied)
      evaluation.warn(
        'ignored-setup',
        `the client option ${keyword.name} is left out; set it where your application connects`,
        keyword,
      );
    concerns = applied ?? concerns;
  }
  return { ...handle, concerns };
}

/** A database or a collection by its name and options. A client with no name gives its default database. */
export function namedHandle(
  handle: Handle,
  name: Term | undefined,
  keywords: readonly Keyword[],
  site: Site,
): Handle {
  const { evaluation } = site;
  if (!name && handle.target.kind !== 'client') refuse('invalid-argument', `${site.name} needs a name`, site);
  return withOptions(
    name ? subHandle(handle, name, site, evaluation) : databaseOf(handle, site, evaluation),
    keywords,
    site,
  );
}

/** After a dot, a method's name or one that starts with an underscore gives no collection, as in `db.stats.find()`. */
function meantAsName(handle: Handle, name: string, at: Span, evaluation: Evaluation): Handle {
  const message = `the runtime would not take ${name} after a dot for a name, and would throw; it is read as one`;
  evaluation.warn('assumed-collection', message, at);
  return subHandle(handle, build.string(name, at), at, evaluation);
}

/** A database's or a collection's name. */
export function nameOf({ target }: Handle, at: Span, evaluation: Evaluation): Term {
  if (target.kind === 'client') return applicationLogic("a client's name", at);
  const isOwn = target.variable?.origin !== 'free' && !target.variable?.isParameter;
  if (target.name && isOwn) return placed(target.name, at);
  if (target.kind === 'collection') applicationLogic('the name of a collection that is not defined here', at);
  evaluation.recording.hasVariables = true;
  return build.computed('databaseName', [build.reference(target.variable!, at)], 'string', at);
}

export function handleMember(handle: Handle, name: string, at: Span, evaluation: Evaluation): Term {
  const { kind } = handle.target;
  const method = lookUp(evaluation.rules.driver[kind], name);
  if (method) {
    const members = (member: string, span: Span): Term =>
      handleMember(meantAsName(handle, name, at, evaluation), member, span, evaluation);
    return builtinTerm(name, { call: (args, site) => method(handle, args, site), otherMembers: members }, at);
  }
  const property = evaluation.rules.driver.property?.(handle, name);
  if (property) return evaluation.builtin(name, property, at);
  const { parents, nameMember } = evaluation.rules.driver;
  if (name === nameMember?.[kind]) return nameOf(handle, at, evaluation);
  if (kind === 'database' && name === parents?.database) return clientOf(handle, at);
  if (kind === 'collection' && name === parents?.collection) return databaseOf(handle, at, evaluation);
  if (evaluation.rules.driver.hasOnlyMethods) refuseMethod(kind, name, at, evaluation);
  if (name.startsWith('_')) return meantAsName(handle, name, at, evaluation);
  return subHandle(handle, build.string(name, at), at, evaluation);
}

/** A call of what was read as a collection's name was meant as a method. */
export function unknownMethod(callee: Handle, evaluation: Evaluation): never {
  const { target } = callee;
  const written = target.kind !== 'client' && target.name && resolved(target.name);
  const path = written && written.kind === 'string' ? written.value.split('.') : [];
  const name = path.at(-1) ?? '';
  const owner = target.kind !== 'collection' ? 'client' : path.length > 1 ? 'collection' : 'database';
  return refuseMethod(owner, name, callee, evaluation);
}

function refuseMethod(owner: Target['kind'], name: string, callee: Span, evaluation: Evaluation): never {
  const successor = owner === 'collection' && lookUp(evaluation.rules.driver.successors, name);
  if (successor)
    refuse('unsupported-operation', `the driver no longer has ${name}; write ${successor}`, callee);
  const hint = didYouMean(name, Object.keys(evaluation.rules.driver[owner]));
  if (hint) return refuse('unknown-name', `a ${owner} has no method ${name}${hint}`, callee);
  return refuse(
    'unsupported-operation',
    `the ${owner} method ${name} cannot be translated; if it has a command, write that with runCommand`,
    callee,
  );
}
