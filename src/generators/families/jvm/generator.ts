import { evidentRole, variableRoles } from '../../../idioms';
import { code } from '../../../layout';
import type { Context } from '../../context';
import { writesToCollection } from '../../conventions/results';
import type { Generator } from '../../generator';
import { lacks } from './administration';
import { explains } from './calls';
import type { JvmSyntax, Jvm } from './syntax';
import { finishMembers } from './members';
import { fitsOn } from './narrowing';
import { held } from './roles';
import { spellings } from './spellings';
import { typed } from './types';
import { jvmValues } from './values';

type Shared = Pick<
  Generator,
  | 'page'
  | 'hasBuilders'
  | 'rolesOf'
  | 'values'
  | 'standalone'
  | 'database'
  | 'collection'
  | 'spellings'
  | 'explains'
  | 'lacks'
  | 'enclose'
  | 'returnsNothing'
>;

/** The parts of a generator that follow from its language's syntax. */
export function onTheJvm(syntax: JvmSyntax): Shared {
  const at = (context: Context): Jvm => ({ ...syntax, context });
  return {
    page: { width: 100, indent: '    ' },
    hasBuilders: true,
    rolesOf: variableRoles,
    values: jvmValues(syntax),
    standalone: (value, type, context) =>
      held(value, type, context.builders ? evidentRole(value, fitsOn(at(context))) : undefined, at(context)),
    database: ({ name }, context) => code`client.getDatabase(${typed(name, 'string', at(context))})`,
    collection: ({ database, name }, context) =>
      code`${context.target(database)}${syntax.getCollection}(${typed(name, 'string', at(context))})`,
    spellings,
    explains,
    lacks,
    enclose: (body, deferred, context) => {
      finishMembers(context);
      return [...body, ...deferred];
    },
    returnsNothing: writesToCollection,
  };
}
