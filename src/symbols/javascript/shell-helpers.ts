// mongosh's database methods that only spell a command.
import { helper, runCommand } from '../../evaluator/driver/administration';
import type { Handle, Method, Methods } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { ifGiven, optionsIn, positional } from './driver-methods';

/** `createUser({ user: "ann", … })` sends `{ createUser: "ann", … }`. */
function creating(name: string, field: string): Method<Handle> {
  return (handle, args, site) => {
    const [definition, concern] = positional(args, 2, site);
    const fields = optionsIn(definition, site);
    const own =
      fields.find((each) => each.name === field) ??
      refuse('invalid-argument', `${site.name} needs a ${field}`, site);
    return runCommand(
      handle,
      { [name]: site.evaluation.toValue(own.value) },
      [...fields.filter((each) => each !== own), ...ifGiven('writeConcern', concern)],
      site,
    );
  };
}

export const DATABASE_HELPERS: Methods<Handle> = {
  ...mapValues(
    {
      hello: 'hello',
      isMaster: 'isMaster',
      version: 'buildInfo',
      getUser: 'usersInfo=',
      getUsers: 'usersInfo',
      updateUser: 'updateUser=',
      changeUserPassword: 'updateUser= pwd',
      dropUser: 'dropUser=',
      grantRolesToUser: 'grantRolesToUser= roles',
      revokeRolesFromUser: 'revokeRolesFromUser= roles',
      getRole: 'rolesInfo=',
      getRoles: 'rolesInfo',
      updateRole: 'updateRole=',
      dropRole: 'dropRole=',
      grantRolesToRole: 'grantRolesToRole= roles',
      revokeRolesFromRole: 'revokeRolesFromRole= roles',
      grantPrivilegesToRole: 'grantPrivilegesToRole= privileges',
      revokePrivilegesFromRole: 'revokePrivilegesFromRole= privileges',
      setProfilingLevel: 'profile=',
      listCommands: 'listCommands',
    },
    (spelling) => helper(spelling),
  ),
  ...mapValues(
    {
      serverStatus: 'serverStatus',
      serverBuildInfo: 'buildInfo',
      hostInfo: 'hostInfo',
      currentOp: 'currentOp',
      killOp: 'killOp op',
    },
    (spelling) => helper(spelling, 'admin'),
  ),
  getProfilingStatus: (handle, _, site) => runCommand(handle, { profile: -1 }, [], site),
  createUser: creating('createUser', 'user'),
  createRole: creating('createRole', 'role'),
};
