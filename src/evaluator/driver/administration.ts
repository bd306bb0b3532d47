// Helpers that are only a command under another name. Every output runs the command.
import * as build from '../../ir/build';
import type { Field } from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Value } from '../../ir/values';
import { documentOf } from '../../values/documents';
import { bind, keywordOf } from '../signatures';
import type { Handle, Keyword, Method, Site, Term } from '../vocabulary';
import { keywordsOf } from './concerns';
import { adminOf, databaseOf } from './handles';
import { isGiven, perform } from './methods';

export function runCommand(
  handle: Handle,
  fields: Record<string, Field>,
  extra: readonly Keyword[],
  site: Site,
): Term {
  const more = extra.map((keyword) =>
    build.entry(keyword.name, site.evaluation.toValue(keyword.value), keyword),
  );
  const command = documentOf([...build.record(fields, site).entries, ...more], site);
  return perform('runCommand', databaseOf(handle, site, site.evaluation), [command], [], site);
}

export function collectionName({ target }: Handle, site: Site): Value {
  if (target.kind !== 'collection') throw new Error(`${site.name} is a collection's method`);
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
 * `spelling` lists the command's fields. The helper's arguments fill them in order, and a document of more may follow.
 * The first field takes an argument only if it ends in "="; otherwise it holds the collection's name, or 1.
 */
export function helper(spelling: string, on: 'own' | 'admin' = 'own'): Method<Handle> {
  const [first, ...rest] = spelling.split(' ') as [string, ...string[]];
  const takesFirst = first.endsWith('=');
  const command = first.replace('=', '');
  const names = takesFirst ? [command, ...rest] : rest;
  return (handle, args, site) => {
    const { evaluation } = site;
    const { bound, others } = bind(args, [...names, 'options'], site);
    const own = handle.target.kind === 'collection' ? collectionName(handle, site) : 1;
    const fields: Record<string, Field> = { [command]: own };
    names.forEach((name, index) => {
      const term = bound[index];
      fields[name] = term
        ? evaluation.toValue(term)
        : refuse('invalid-argument', `${site.name} needs ${names.length} arguments`, site);
    });
    const options = bound[names.length];
    const extra = [
      ...(isGiven(options, evaluation) ? keywordsOf(options, 'the options', evaluation) : []),
      ...others,
    ];
    return runCommand(on === 'admin' ? adminOf(handle, site) : handle, fields, extra, site);
  };
}

/** renameCollection names both collections in full, so the database's name must be known. */
export const renameCollection: Method<Handle> = (handle, args, site) => {
  const { evaluation } = site;
  const { bound, others } = bind(args, ['new_name', 'options'], site);
  const [to, options] = bound.map((term) => term && evaluation.constant(term));
  const { target } = databaseOf(handle, site, evaluation);
  const [database, from] = [target.kind === 'database' && target.name, collectionName(handle, site)].map(
    (name) => name && evaluation.constant(name),
  );
  if (!database || database.kind !== 'string' || !from || from.kind !== 'string' || to?.kind !== 'string') {
    return refuse(
      'unsupported-operation',
      `${site.name} needs constant names, and the database's too: choose the database first`,
      site,
    );
  }
  const extra =
    options?.kind === 'boolean'
      ? [keywordOf('dropTarget', options)]
      : options
        ? keywordsOf(options, 'the options', evaluation)
        : [];
  const fields = { renameCollection: `${database.value}.${from.value}`, to: `${database.value}.${to.value}` };
  return runCommand(adminOf(handle, site), fields, [...extra, ...others], site);
};

/** `models` are documents of a definition and, at will, a name and a type. */
export function createSearchIndexes(handle: Handle, models: Value, site: Site): Term {
  return runCommand(handle, { createSearchIndexes: collectionName(handle, site), indexes: models }, [], site);
}

export const listSearchIndexes: Method<Handle> = (handle, args, site) => {
  const [name] = bind(args, ['name'], site).bound;
  const stage = build.record(
    { $listSearchIndexes: build.record({ name: name && site.evaluation.toValue(name) }, site) },
    site,
  );
  return perform('aggregate', handle, [build.array([stage], site)], [], site);
};
