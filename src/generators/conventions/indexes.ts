import { array, string } from '../../ir/build';
import { optionOf } from '../../ir/calls';
import type { Call, Request } from '../../ir/calls';
import { indexName } from '../../ir/commands';
import { childrenOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import { stringOf } from './options';

export function nameOfIndex(index: Request): Value {
  const name = indexName(index);
  return typeof name === 'string' ? string(name, index) : name;
}

/** What a createIndex or a createIndexes returns, for code that does not get it from the driver. */
export function createdNames(call: Call): Value {
  return call.operation === 'createIndex' ? nameOfIndex(call) : array(call.requests.map(nameOfIndex), call);
}

export const hasDoubleDirection = (index: Request): boolean =>
  childrenOf(resolved(index.arguments[0]!)).some((direction) => typeOf(direction) === 'double');

/** Some drivers make up an index's name only from whole numbers and strings. */
export const isUnnameable = (index: Request): boolean =>
  !optionOf(index, 'name') && hasDoubleDirection(index);

/** Most drivers drop an index only by its name. */
export const dropsByKeys = ({ operation, arguments: [index] }: Call): boolean =>
  operation === 'dropIndex' && typeOf(index!) !== 'string';

/** Some refuse the name that stands for every index. */
export const dropsByWildcard = ({ operation, arguments: [index] }: Call): boolean =>
  operation === 'dropIndex' && stringOf(index) === '*';
