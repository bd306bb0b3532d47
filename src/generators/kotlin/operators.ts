import { code } from '../../layout';
import { caughtBy } from '../families/jvm/handlers';
import { sharedOperators } from '../families/jvm/operators';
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

const ID_LISTS: IdLists = {
  sorted: (ids) => code`${ids}.toSortedMap().values`,
  copied: (values) => code`${values}.toList()`,
  mapped: (values, calls) => code`${values}.map { it${calls} }`,
};

export const operators: OperatorEmitters = {
  ...sharedOperators(syntax),
  ...conditions,
  ...choices,
  ...comparisons,
  ...numbers,
  ...strings,
  ...containerOperators,
  as,
  insertedIds: ({ operands: [result] }, context) => insertedIds(result!, ID_LISTS, { ...syntax, context }),
  errorCode: (node, context) => errorCode(caughtBy(node, context)),
  errorMessage: (node, context) => `${caughtBy(node, context).name}.message.orEmpty()`,
};
