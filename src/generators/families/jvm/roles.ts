import { filterOf, keysOf, projectionOf, sortOf, stageOf, updateOf } from '../../../idioms';
import type { BuilderRole, Idiom } from '../../../idioms';
import { isEmpty } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { VariableType } from '../../../ir/variables';
import type { Doc } from '../../../layout';
import { filterCall, keys, projection, sort, update } from './builders';
import { fitsOn } from './narrowing';
import type { Jvm, Wanted } from './syntax';
import { pipeline, stageCall } from './stages';
import { typed } from './types';

/** Outside a list a comment has no line to take, so a commented idiom stays the document that it was. */
function alone<I extends Idiom<string>>(
  idiom: I,
  write: (idiom: I, jvm: Jvm) => Doc,
  written: Value,
  jvm: Jvm,
): Doc {
  return idiom.comments ? jvm.context.value(written) : write(idiom, jvm);
}

/** A value as an argument: with builders, and where it has a role, as that role's builders say it. */
export function inRole(value: Value, role: BuilderRole | undefined, wanted: Wanted, jvm: Jvm): Doc {
  if (!role || !jvm.context.builders) return typed(value, wanted, jvm);
  jvm.context.expectIdioms(value);
  const fits = fitsOn(jvm);
  switch (role) {
    case 'filter':
      return alone(filterOf(value, fits), filterCall, value, jvm);
    case 'update':
      return update(updateOf(value, fits), jvm);
    case 'projection':
      return projection(projectionOf(value, fits), jvm);
    case 'sort':
      return sort(sortOf(value), jvm);
    case 'keys':
      return keys(keysOf(value), jvm);
    case 'stage':
      return alone(stageOf(value, fits), stageCall, value, jvm);
    case 'pipeline':
      return value.kind === 'array' ? pipeline(value, jvm) : typed(value, wanted, jvm);
  }
}

/** A value as a variable of that type holds it. */
export function held(value: Value, type: VariableType, role: BuilderRole | undefined, jvm: Jvm): Doc {
  if (role) return inRole(value, role, 'document', jvm);
  const isDocuments = (type === 'documents' || type === 'pipeline') && !isEmpty(value);
  return isDocuments ? typed(value, type, jvm) : jvm.context.value(value);
}
