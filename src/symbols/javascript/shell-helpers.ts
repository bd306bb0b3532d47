// mongosh's methods that only spell a command.
import { adapted, fieldOfResult } from '../../evaluator/driver/adapted-results';
import { collectionName, helper, renameCollection, runCommand } from '../../evaluator/driver/administration';
import { adminOf, databaseOf, handleOf } from '../../evaluator/driver/handles';
import { isGiven, perform } from '../../evaluator/driver/methods';
import { verbosity } from '../../evaluator/driver/options';
import { numberIn } from '../../evaluator/params';
import { demand } from '../../evaluator/run-time/types';
import { bind, keywordOf } from '../../evaluator/signatures';
import { unknown } from '../../evaluator/terms';
import type { Builtin, Handle, Keyword, Method, Methods, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { documentOf } from '../../values/documents';
import { firstOrNull } from '../run-time';
import { positional } from './driver-methods';
import { ifGiven, isOn, optionsIn, take } from './driver-options';

/** A document of fields, or a bare value that stands for the field `name`. */
function fieldsOr(name: string, term: Term | undefined, site: Site): Keyword[] {
  const isBare = term && /^(boolean|number|int32|double|string)$/.test(site.evaluation.constant(term).kind);
  return isBare ? [keywordOf(name, term)] : optionsIn(term, site);
}

function needed(term: Term | undefined, name: string, site: Site): Term {
  return isGiven(term, site.evaluation)
    ? term
    : refuse('invalid-argument', `${site.name} needs its ${name}`, site);
}

/** A user's or a role's fields and the write concern, as the command has them. */
function accountFields(definition: Term | undefined, concern: Term | undefined, site: Site): Keyword[] {
  const fields = optionsIn(needed(definition, 'document', site), site);
  const digestor = take(fields, 'passwordDigestor');
  const written = digestor && site.evaluation.constant(digestor);
  if (written && (written.kind !== 'string' || written.value !== 'server'))
    refuse('unknown-option', 'only the passwordDigestor "server" can be translated', written);
  return [
    ...fields,
    ...ifGiven('writeConcern', isGiven(concern, site.evaluation) ? concern : undefined),
    ...ifGiven('digestPassword', digestor && build.boolean(true, digestor)),
  ];
}

/** `createUser({ user: "ann", … })` sends `{ createUser: "ann", … }`. */
function creating(command: string, field: string, ...required: string[]): Method<Handle> {
  return (handle, args, site) => {
    const [definition, concern] = positional(args, 2, site);
    const fields = accountFields(definition, concern, site);
    const own = needed(take(fields, field), field, site);
    for (const name of required) needed(fields.find((each) => each.name === name)?.value, name, site);
    return runCommand(handle, { [command]: site.evaluation.toValue(own) }, fields, site);
  };
}

/** A helper that gives the first of a list in its command's reply, or null. */
const firstOf = (spelling: string, field: string): Method<Handle> =>
  adapted(helper(spelling), (reply, site) =>
    firstOrNull(demand(fieldOfResult(field)(reply, site), 'array', site.evaluation), site),
  );

export const DATABASE_HELPERS: Methods<Handle> = {
  ...mapValues(
    {
      hello: 'hello',
      isMaster: 'isMaster',
      getUsers: 'usersInfo ...',
      changeUserPassword: 'updateUser= pwd writeConcern?',
      dropUser: 'dropUser= writeConcern?',
      grantRolesToUser: 'grantRolesToUser= roles writeConcern?',
      revokeRolesFromUser: 'revokeRolesFromUser= roles writeConcern?',
      getRoles: 'rolesInfo ...',
      updateRole: 'updateRole= ... writeConcern?',
      dropRole: 'dropRole= writeConcern?',
      grantRolesToRole: 'grantRolesToRole= roles writeConcern?',
      revokeRolesFromRole: 'revokeRolesFromRole= roles writeConcern?',
      grantPrivilegesToRole: 'grantPrivilegesToRole= privileges writeConcern?',
      revokePrivilegesFromRole: 'revokePrivilegesFromRole= privileges writeConcern?',
      listCommands: 'listCommands',
    },
    (spelling) => helper(spelling),
  ),
  ...mapValues(
    {
      serverStatus: 'serverStatus ...',
      serverBuildInfo: 'buildInfo',
      hostInfo: 'hostInfo',
      killOp: 'killOp op',
    },
    (spelling) => helper(spelling, 'admin'),
  ),
  version: adapted(helper('buildInfo', 'admin'), fieldOfResult('version')),
  getUser: firstOf('usersInfo= ...', 'users'),
  getRole: firstOf('rolesInfo= ...', 'roles'),
  currentOp: (handle, args, site) =>
    runCommand(
      adminOf(handle, site),
      { currentOp: 1 },
      fieldsOr('$all', positional(args, 1, site)[0], site),
      site,
    ),
  stats: (handle, args, site) =>
    runCommand(handle, { dbStats: 1 }, fieldsOr('scale', positional(args, 1, site)[0], site), site),
  getProfilingStatus: (handle, _, site) => runCommand(handle, { profile: -1 }, [], site),
  setProfilingLevel: (handle, args, site) => {
    const [given, options] = positional(args, 2, site);
    const level = needed(given, 'level', site);
    const known = numberIn(site.evaluation.constant(level)) ?? 0;
    if (known < 0 || known > 2) refuse('invalid-argument', 'a profiling level is 0, 1 or 2', level);
    return runCommand(
      handle,
      { profile: site.evaluation.toValue(level) },
      fieldsOr('slowms', options, site),
      site,
    );
  },
  createUser: creating('createUser', 'user', 'roles'),
  createRole: creating('createRole', 'role', 'privileges', 'roles'),
  updateUser: (handle, args, site) => {
    const [name, changes, concern] = positional(args, 3, site);
    const updateUser = site.evaluation.toValue(needed(name, 'user', site));
    return runCommand(handle, { updateUser }, accountFields(changes, concern, site), site);
  },
};

/** Runs a collection's command, or only explains it. */
export function collectionCommand(handle: Handle, name: string, fields: Keyword[], site: Site): Term {
  const { evaluation } = site;
  const asked = take(fields, 'explain');
  const level = handle.explain ?? (asked && isOn(asked, site) ? verbosity(asked, evaluation) : undefined);
  const own = collectionName(handle, site);
  if (!level) return runCommand(handle, { [name]: own }, fields, site);
  const entries = fields.map((field) => build.entry(field.name, evaluation.toValue(field.value), field));
  const explain = documentOf([build.entry(name, own), ...entries], site);
  const command = build.record({ explain, verbosity: level }, site);
  return perform('runCommand', databaseOf(handle, site, evaluation), [command], [], site);
}

export const COLLECTION_HELPERS: Methods<Handle> = {
  reIndex: helper('reIndex'),
  validate: (handle, args, site) =>
    collectionCommand(handle, 'validate', fieldsOr('full', positional(args, 1, site)[0], site), site),
  stats: (handle, args, site) => {
    const fields = fieldsOr('scale', positional(args, 1, site)[0], site);
    const stray = fields.find(({ name }) => name !== 'scale');
    if (stray)
      refuse('unknown-option', `only the scale of stats can be translated, not ${stray.name}`, stray);
    return collectionCommand(handle, 'collStats', fields, site);
  },
  mapReduce: (handle, args, site) => {
    const [map, reduce, options] = bind(args, ['map', 'reduce', 'options'], site).bound;
    const fields = fieldsOr('out', options, site);
    needed(fields.find(({ name }) => name === 'out')?.value, 'out', site);
    const functions = [
      keywordOf('map', needed(map, 'map', site)),
      keywordOf('reduce', needed(reduce, 'reduce', site)),
    ];
    return collectionCommand(handle, 'mapReduce', [...functions, ...fields], site);
  },
  renameCollection: (handle, args, site) => {
    const [to, second] = positional(args, 2, site);
    if (second && site.evaluation.constant(second).kind === 'document') {
      const fields = optionsIn(second, site);
      if (!isOn(take(fields, 'dropTarget'), site) || fields.length)
        refuse(
          'invalid-argument',
          'mongosh drops the target for any document here; write true or false',
          second,
        );
    }
    const drops = second && build.boolean(isOn(second, site), second);
    return renameCollection(handle, to, ifGiven('dropTarget', drops), site);
  },
};

/** The commands of `rs` or `sh`. An application's own variable may have that name too. */
function adminHelpers(owner: string, spellings: Readonly<Record<string, string>>): Builtin {
  const members = mapValues(spellings, (spelling, name): Builtin => ({
    call: (args, site) => {
      const positional =
        name === 'initiate' && !args.positional.length ? [build.document([], site)] : args.positional;
      const run = helper(spelling, 'admin');
      return (spelling === 'replSetGetConfig' ? adapted(run, fieldOfResult('config')) : run)(
        handleOf({ kind: 'client' }, {}, site),
        { ...args, positional },
        site,
      );
    },
    value: (site) => unknown([owner, name], site),
  }));
  return { members, otherMembers: (name, at) => unknown([owner, name], at) };
}

export const REPLICA_SET = adminHelpers('rs', {
  status: 'replSetGetStatus',
  conf: 'replSetGetConfig',
  config: 'replSetGetConfig',
  hello: 'hello',
  isMaster: 'isMaster',
  initiate: 'replSetInitiate=',
});

export const SHARDING = adminHelpers('sh', {
  addShard: 'addShard=',
  enableSharding: 'enableSharding= primaryShard?',
  shardCollection: 'shardCollection= key unique? ...',
});
