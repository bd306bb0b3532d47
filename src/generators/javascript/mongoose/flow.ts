import { outerVariables, reaches } from '../../../ir/blocks';
import type { Routine } from '../../../ir/flow';
import { code } from '../../../layout';
import { ecmascriptFlow } from '../../families/ecmascript/flow';
import type { Host } from '../../families/ecmascript/flow/host';
import { retried } from '../../families/ecmascript/flow/transactions';
import type { FlowGenerator } from '../../flow-generator';
import { host as node } from '../flow';
import type { Handle } from './handles';
import { fromMongoose } from './imports';
import { onlyTransaction } from './sessions';
import { result } from './statements';
import { CONNECTION } from './targets';

const usesOnlyGlobals = ({ parameters, body }: Routine): boolean =>
  outerVariables(body).all.every(
    (variable: Handle) => variable.isGlobal || parameters.some((each) => each.variable === variable),
  );

/** Models are declared above a program's `try`, so a function that uses nothing else can be too. */
const standsAbove = (routine: Routine): boolean =>
  usesOnlyGlobals(routine) &&
  !reaches(routine.body, (each) => each.kind === 'invoke' && !usesOnlyGlobals(each.routine));

const host: Host = {
  ...node,
  databaseName: 'name',
  // Only a session asks for the client, and Mongoose gives a promise of one.
  client: () => fromMongoose('await mongoose'),
  result,
  place: (statement, definition, context) => {
    if (!context.program || !standsAbove(statement.routine))
      return node.place(statement, definition, context);
    context.define(context.name(statement.routine.variable), context.withOwnComments(statement, definition));
    return '';
  },
};

const plain = ecmascriptFlow(host);

export const flow: FlowGenerator = {
  ...plain,
  statements: {
    ...plain.statements,
    session: (statement, context) => {
      const transaction = onlyTransaction(statement);
      if (!transaction) return plain.statements.session(statement, context);
      return context.binding([statement.variable], (session) =>
        retried(code`await ${CONNECTION}.transaction`, session!, transaction, host, context),
      );
    },
  },
};
