// Helpers that are only a command under another name. Every output runs the command.
import * as build from '../../ir/build';
import type { Field } from '../../ir/build';
import type { Database } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Value } from '../../ir/values';
import { documentOf } from '../../values/documents';
import { concat } from '../run-time/text';
import { demand, valueOf } from '../run-time/types';
import { bind, keywordOf } from '../signatures';
import type { Handle, Keyword, Method, Site, Term, TermOf } from '../vocabulary';
import { keywordsOf } from './concerns';
import { adminOf, databaseOf, nameOf } from './handles';
import { isGiven, perform } from './methods';

export function runCommand(
  handle: Handle,
  fields: Record<string, Field>,
  extra: readonly Keyword[],
  site: Site,
): Term {
  const isSession = ({ name }: Keyword): boolean => name === 'session';
  const more = extra
    .filter((keyword) => !isSession(keyword))
    .map((keyword) => build.entry(keyword.name, site.evaluation.toValue(keyword.value), keyword));
  const command = documentOf([...build.record(fields, site).entries, ...more], site);
  return perform(
    'runCommand',
    databaseOf(handle, site, site.evaluation),
    [command],
    extra.filter(isSession),
    site,
  );
}

export function collectionName({ target }: Handle, site: Site): Value {
  if (target.kind !== 'collection') throw new Error(`${site.name} is a collection's method`);
  if (target.variable?.isParameter)
    refuse(
      'application-logic',
      `${site.name} needs the collection's name, and ${target.variable.name} is a parameter`,
      site,
    );
  if (target.variable?.origin === 'free') {
    const { name } = target.variable;
    site.evaluation.warn(
      'assumed-collection',
      `${name} is not defined here, so the command names the collection "${name}"`,
      site,
    );
  }
  return target.name;
}

/**
 * `spelling` lists the command's fields, which the helper's arguments fill in order. One that ends in "?" may be
 * left out, and "..." stands for a document of more fields. The first field takes an argument only if it ends
 * in "="; otherwise it holds the collection's name, or 1.
 */
export function helper(spelling: string, on: 'own' | 'admin' = 'own'): Method<Handle> {
  const [first, ...rest] = spelling.split(' ') as [string, ...string[]];
  const command = first.replace('=', '');
  const parameters = first.endsWith('=') ? [command, ...rest] : rest;
  const names = parameters.map((parameter) => parameter.replace('?', ''));
  return (handle, args, site) => {
    const { evaluation } = site;
    const { bound, others } = bind(args, names, site);
    const given = parameters.flatMap((parameter, index) => {
      const [name, term] = [names[index]!, bound[index]];
      if (isGiven(term, evaluation))
        return name === '...' ? keywordsOf(term, 'the options', evaluation) : [keywordOf(name, term)];
      return /[?.]$/.test(parameter)
        ? []
        : refuse(
            'invalid-argument',
            `${site.name} needs its ${name === command ? 'first argument' : name}`,
            site,
          );
    });
    const own = handle.target.kind === 'collection' ? collectionName(handle, site) : 1;
    const target = on === 'admin' ? adminOf(handle, site) : handle;
    return runCommand(target, { [command]: own }, [...given, ...others], site);
  };
}

/** The command names both collections in full. In the application's own `db`, that waits until the code is written. */
export function renameCollection(
  handle: Handle,
  to: Term | undefined,
  extra: readonly Keyword[],
  site: Site,
): Term {
  const { evaluation } = site;
  const owner = databaseOf(handle, site, evaluation);
  const { name: known, variable } = owner.target as Database;
  const isOwn =
    !known &&
    variable?.name === 'db' &&
    !variable.isParameter &&
    !evaluation.recording.frame.nearest('function');
  const namespace = (name: Term | undefined): Value => {
    const written = evaluation.constant(
      name ?? refuse('invalid-argument', `${site.name} needs a name`, site),
    );
    if (isOwn && written.kind === 'string')
      return { ...build.string(written.value, site), lacksDatabase: true };
    const parts = [nameOf(owner, site, evaluation), build.string('.', site), written];
    return concat(
      parts.map((part) => demand(valueOf(evaluation.constant(part), evaluation), 'string', evaluation)),
      site,
      evaluation,
    )!;
  };
  const fields = { renameCollection: namespace(collectionName(handle, site)), to: namespace(to) };
  return runCommand(adminOf(handle, site), fields, extra, site);
}

/** `models` are documents of a definition and, at will, a name and a type. */
export function createSearchIndexes(handle: Handle, models: Value, site: Site): Term {
  return runCommand(handle, { createSearchIndexes: collectionName(handle, site), indexes: models }, [], site);
}

export function searchIndexes(
  handle: Handle,
  name: Term | undefined,
  options: readonly Keyword[],
  site: Site,
): TermOf<'result'> {
  const { evaluation } = site;
  const which = build.record(
    { name: isGiven(name, evaluation) ? evaluation.toValue(name) : undefined },
    site,
  );
  const pipeline = build.array([build.record({ $listSearchIndexes: which }, site)], site);
  return perform('aggregate', handle, [pipeline], options, site);
}
