// `use shop` and `show collections`, which are mongosh's and not JavaScript's.
import { clientOf, subHandle } from '../../evaluator/driver/handles';
import { anything, text } from '../../evaluator/params';
import { signature } from '../../evaluator/signatures';
import { inert } from '../../evaluator/terms';
import type { Handle, Site, Symbols } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { lookUp } from '../../ir/tables';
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

/** The shell's own `db`, whatever a function may call by that name. */
function currentDatabase(site: Site): Handle {
  const { names } = site.evaluation;
  const current = names.outermostTerm('db') ?? names.global('db', site);
  return current.kind === 'handle'
    ? current
    : applicationLogic(`${site.name} after db became something else`, site);
}

const USE = signature([anything('database')], ([name], site) => {
  const { evaluation } = site;
  const handle = subHandle(clientOf(currentDatabase(site), site), name, site, evaluation);
  const target = evaluation.recording.named(
    `${name.kind === 'string' ? name.value : 'other'} db`,
    handle.target,
    site,
    'generated',
  );
  evaluation.names.setGlobal('db', { ...handle, target }, site);
  return inert(site);
});

const SHOW = signature([text('subject')], ([subject], site) => {
  const show =
    lookUp(SHOWN, subject) ??
    refuse('unsupported-operation', `show can be translated only for ${Object.keys(SHOWN).join(', ')}`, site);
  const positional = subject === 'roles' ? [build.record({ showBuiltinRoles: true }, site)] : [];
  return show(currentDatabase(site), { positional, keywords: [] }, site);
});

export const SHELL_COMMANDS: Symbols = { use: USE, show: SHOW };
