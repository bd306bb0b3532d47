import { code, pair } from '../../layout';
import { caughtBy } from '../families/jvm/handlers';
import { sharedOperators } from '../families/jvm/operators';
import { invoke } from '../families/jvm/syntax';
import { decoded } from '../families/jvm/unwrapping';
import { RANK } from '../flow-generator';
import type { OperatorEmitters } from '../flow-generator';
import { as } from './casts';
import { conditions } from './conditions';
import { containerOperators } from './containers';
import { errorCode } from './errors';
import { syntax } from './literals';
import { numbers } from './numbers';
import { strings } from './strings';

export const operators: OperatorEmitters = {
  ...sharedOperators(syntax),
  ...conditions,
  ...numbers,
  ...strings,
  ...containerOperators,
  as,
  // The driver's map of ids promises no order.
  insertedIds: ({ operands: [result] }, context) => {
    const ids = code`${context.operand(result!, RANK.atom)}.getInsertedIds()`;
    const sorted = invoke(syntax, syntax.constructorOf('TreeMap', 'implied'), [ids]);
    return decoded(pair(sorted, '.values()'), syntax, true);
  },
  errorCode: (node, context) => errorCode(caughtBy(node, context), context),
  errorMessage: (node, context) => `${caughtBy(node, context).name}.getMessage()`,
};
