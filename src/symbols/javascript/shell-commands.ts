import type { Evaluation } from '../../evaluator/evaluation';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import { useDatabase } from './globals';
import { SHELL_DRIVER } from './shell-driver';

const { client, database } = SHELL_DRIVER;
const SHOWN = {
  dbs: client.getDBs,
  databases: client.getDBs,
  collections: database.getCollectionNames,
  tables: database.getCollectionNames,
  users: database.getUsers,
  roles: database.getRoles,
};

/** `use shop` and `show collections`, which are mongosh's and not JavaScript's. */
export function shellCommand({ text, start, end }: Span & { text: string }, evaluation: Evaluation): void {
  const [name, subject] = text.split(/\s+/) as [string, string];
  const site = { name, evaluation, start, end };
  if (name === 'use') {
    useDatabase(build.string(subject.replace(/^(["'])(.*)\1$/, '$2'), site), site);
    return;
  }
  const show = lookUp(SHOWN, subject);
  const current = evaluation.lookUp('db', site);
  if (!show || current.kind !== 'handle')
    refuse('unsupported-operation', `show can be translated only for ${Object.keys(SHOWN).join(', ')}`, site);
  const positional = subject === 'roles' ? [build.record({ showBuiltinRoles: true }, site)] : [];
  show(current, { positional, keywords: [] }, site);
}
