import { code } from '../../layout';
import type { Context } from '../context';
import { source } from '../families/jvm/classes';
import { allOf, compared, EQUALS, negated, reversible } from '../families/jvm/forms';
import type { Caught } from '../families/jvm/handlers';
import type { Expression } from '../flow-generator';
import { syntax } from './literals';

/** The error's name as that class, and the test that it is one unless that is known. */
function narrowed(
  error: Caught,
  type: 'MongoException' | 'MongoBulkWriteException',
  context: Context,
): [name: string, ...tests: Expression[]] {
  const isKnown = error.catches === 'bulkWrite' || (error.catches === 'driver' && type === 'MongoException');
  if (isKnown) return [error.name];
  const name = context.fresh(type === 'MongoException' ? 'failure' : 'bulk');
  return [name, compared(error.name, 'instanceof', code`${source(type)} ${name}`)];
}

/** The code of a bulk's first failed write where it has one, and else `other`. */
function inBulk(error: Caught, other: Expression, context: Context): Expression {
  const [bulk, ...tests] = narrowed(error, 'MongoBulkWriteException', context);
  const errors = `${bulk}.getWriteErrors()`;
  return syntax.choice(allOf(...tests, `!${errors}.isEmpty()`), `${errors}.get(0).getCode()`, other);
}

/** The driver gives its own errors negative codes. */
export function errorCode(error: Caught, context: Context): Expression {
  if (error.catches === 'bulkWrite') return inBulk(error, '0', context);
  const [name, isDrivers] = narrowed(error, 'MongoException', context);
  const code = `Math.max(${name}.getCode(), 0)`;
  const own = isDrivers ? syntax.choice(isDrivers, code, '0') : code;
  return error.mayBeBulk ? inBulk(error, own, context) : own;
}

export function hasCode(error: Caught, wanted: number, context: Context): Expression {
  const is = (code: string): Expression => reversible(code, EQUALS, `${wanted}`);
  const own = (): Expression => {
    const [name, ...tests] = narrowed(error, 'MongoException', context);
    return allOf(...tests, is(`${name}.getCode()`));
  };
  if (!error.mayBeBulk && error.catches !== 'bulkWrite') return own();
  const [bulk, isBulk] = narrowed(error, 'MongoBulkWriteException', context);
  const errors = `${bulk}.getWriteErrors()`;
  const ofFirst = allOf(negated(`${errors}.isEmpty()`), is(`${errors}.get(0).getCode()`));
  return isBulk ? syntax.choice(isBulk, ofFirst, own()) : ofFirst;
}
