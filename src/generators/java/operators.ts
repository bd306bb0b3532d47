import type { Variable } from '../../ir/variables';
import { chain, pair } from '../../layout';
import type { Context } from '../context';
import { caughtBy } from '../families/jvm/handlers';
import { sharedOperators } from '../families/jvm/operators';
import { invoke } from '../families/jvm/syntax';
import { insertedIds } from '../families/jvm/unwrapping';
import type { IdLists } from '../families/jvm/unwrapping';
import type { OperatorEmitters } from '../flow-generator';
import { as } from './casts';
import { choices } from './choices';
import { comparisons } from './comparisons';
import { conditions } from './conditions';
import { containerOperators } from './containers';
import { errorCode } from './errors';
import { syntax } from './literals';
import { numbers } from './numbers';
import { strings } from './strings';
import { growableCopy } from './variables';

const ID: Variable = { name: 'id', type: 'any', origin: 'generated' };

const idLists = (context: Context): IdLists => ({
  sorted: (ids) => pair(invoke(syntax, syntax.constructorOf('TreeMap', 'implied'), [ids]), '.values()'),
  copied: growableCopy,
  mapped: (values, calls) =>
    chain(pair(values, '.stream()'), [
      context.binding([ID], (id) => `.<Object>map(${id} -> ${id}${calls})`),
      '.toList()',
    ]),
});

export const operators: OperatorEmitters = {
  ...sharedOperators(syntax),
  ...conditions,
  ...choices,
  ...comparisons,
  ...numbers,
  ...strings,
  ...containerOperators,
  as,
  insertedIds: ({ operands: [result] }, context) =>
    insertedIds(result!, idLists(context), { ...syntax, context }),
  errorCode: (node, context) => errorCode(caughtBy(node, context), context),
  errorMessage: (node, context) => `${caughtBy(node, context).name}.getMessage()`,
};
