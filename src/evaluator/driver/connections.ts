// The clients that the input makes itself.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Field } from '../../ir/build';
import type { Span } from '../../ir/node';
import { eachVariableIn } from '../../ir/statements';
import { identityOf } from '../free-variables';
import { keywordsIn } from '../signatures';
import { inert, placed } from '../terms';
import type { Evaluation, Handle, Keyword, Site, Term } from '../vocabulary';
import { connectionString, hostsIn } from './connection-strings';
import { handleOf, withOptions } from './handles';

/** The concerns that a connection string sets, as the options that would set the same. */
function concernsIn(uri: string, at: Span): Keyword[] {
  const given = [...new URLSearchParams(uri.split('?')[1]?.replaceAll(';', '&'))];
  const all = (name: string): string[] =>
    given.flatMap(([key, text]) => (key.toLowerCase() === name ? text : []));
  const field = (name: string): Field => {
    const text = all(name).at(-1);
    if (text === 'true' || text === 'false') return text === 'true';
    return text && /^\d{1,9}$/.test(text) ? Number(text) : text || undefined;
  };
  const tagSets = all('readpreferencetags').map((tags) =>
    build.record(Object.fromEntries(tags ? tags.split(',').map((tag) => tag.split(':', 2)) : []), at),
  );
  const mode = field('readpreference');
  const preference = {
    mode,
    tags: tagSets.length ? build.array(tagSets, at) : undefined,
    maxStalenessSeconds: field('maxstalenessseconds') === '-1' ? undefined : field('maxstalenessseconds'),
  };
  const options = {
    w: field('w'),
    journal: field('journal'),
    wtimeoutMS: field('wtimeoutms'),
    readConcernLevel: field('readconcernlevel'),
    readPreference: mode && build.record(preference, at),
  };
  return keywordsIn(build.record(options, at).entries);
}

/** What two clients have in common if they are known to reach one server. */
function serverOf(written: Term | undefined, uri: string | undefined): unknown {
  if (uri) return hostsIn(uri);
  if (written?.kind === 'variable') return written.variable;
  if (written?.kind === 'computed')
    return JSON.stringify(written, (key, value: unknown) =>
      key === 'start' || key === 'end' || typeof value === 'bigint' ? undefined : value,
    );
  if (written?.kind === 'unknown') return `at ${identityOf(written)}`;
  // Each copy of a text that is made at run time shares this list, and no other text does.
  if (written?.kind === 'printable') return written.results;
  return written?.kind === 'string' ? written.value : (written ?? 'localhost');
}

/** Whether an address may be another each time that its code runs. */
function mayDiffer(address: Term, evaluation: Evaluation): boolean {
  if (address.kind === 'printable') return Boolean(evaluation.recording.frame.nearest('loop'));
  if (address.kind !== 'variable' && address.kind !== 'computed' && address.kind !== 'field') return false;
  let differs = false;
  eachVariableIn(address, (variable) => {
    const source = variable.value ?? evaluation.variables.of(variable).source;
    const isInRepeat = variable.isAssigned && evaluation.recording.frame.nearest('loop');
    differs ||= Boolean(
      variable.isLoopItem ||
      isInRepeat ||
      (variable.isParameter && !variable.isSupplied) ||
      (source && mayDiffer(source, evaluation)),
    );
  });
  return differs;
}

/** A new client. Only a program connects, so the concerns of its connection string go on each call. */
export function connect(address: Term | undefined, keywords: readonly Keyword[], site: Site): Handle {
  const written = address && site.evaluation.constant(address);
  if (written && mayDiffer(written, site.evaluation))
    applicationLogic('connecting to what may be another server or database each time', site);
  const uri = written?.kind === 'string' ? connectionString(written.value) : undefined;
  const connection = { server: serverOf(written, uri), uri, isOwn: true };
  site.evaluation.recording.clients.push(connection);
  const client = handleOf({ kind: 'client' }, {}, site, connection);
  return withOptions(client, [...(uri ? concernsIn(uri, written!) : []), ...keywords], site);
}

/** A close that may not happen, as in an error handler, changes nothing that we could know. */
export function closeClient({ target, connection }: Handle, at: Span, { recording }: Evaluation): Term {
  if (target.kind === 'client' && connection && recording.frame === recording.outermost) {
    recording.tasks.cutShort('closing the client', at);
    connection.isClosed = true;
  }
  return inert(at);
}

export function reconnect(handle: Handle, at: Span): Handle {
  if (handle.connection) handle.connection.isClosed = false;
  return placed(handle, at);
}
