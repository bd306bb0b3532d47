// Some methods take an `_id` in place of a filter, and tell the two apart only at run time.
import * as build from '../../ir/build';
import { snakeCase } from '../../ir/text';
import type { Value } from '../../ir/values';

const ID_NAME = /(?<!by)(^|_)(id|oid|pk|uuid)$/;
const FILTER_NAME = /(^|_)(filters?|query|criteria|conditions?|spec|selector|where|match|q)\d*(_|$)/;

export const idFilter = (id: Value): Value => build.record({ _id: id }, id);

/** The name of a variable that the input neither defines nor has used as a document. */
function openName(value: Value): string {
  const isOpen =
    value.kind === 'variable' && value.variable.origin === 'free' && value.variable.type !== 'document';
  return isOpen ? snakeCase(value.variable.name) : '';
}

export const isNamedLikeId = (value: Value): boolean => ID_NAME.test(openName(value));

export const isNamedLikeFilter = (value: Value): boolean => FILTER_NAME.test(openName(value));
