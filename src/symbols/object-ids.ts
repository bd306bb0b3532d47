import { ofKind, optional } from '../evaluator/params';
import { compute, demand, inferType, typeOfHeld } from '../evaluator/run-time/types';
import { signature } from '../evaluator/signatures';
import { placed } from '../evaluator/terms';
import { isMutable } from '../evaluator/variables';
import type { Builtin } from '../evaluator/vocabulary';
import * as build from '../ir/build';
import { toHex } from '../ir/bytes';
import { refuse } from '../ir/diagnostics';
import { objectId } from '../values/bson-types';
import { orAtRunTime } from './run-time';

/** Makes a new ObjectId, a constant one, or one from the hex digits that the application supplies. */
export function objectIdConstructor(parameter: string): Builtin {
  const given = ofKind(parameter, 'a string of 24 hex digits', 'string', 'objectId', 'binary');
  const fromConstant = signature([optional(given)], ([id], site) => {
    if (!id) return build.bare('newObjectId', site);
    if (id.kind === 'objectId') return placed(id, site);
    if (id.kind === 'string') return objectId(id.value, site);
    if (id.kind === 'binary') return objectId(toHex(id.bytes), site);
    return refuse('invalid-argument', `${site.name} needs a string of 24 hex digits`, id);
  });
  return orAtRunTime(fromConstant, (value, site) => {
    const { evaluation, start, end } = site;
    evaluation.recording.fallible++;
    if (value.kind === 'variable') inferType(value.variable, 'string', evaluation);
    const type = typeOfHeld(value);
    if (type === 'objectId') return value;
    if (type === 'string' && value.kind === 'variable' && !isMutable(value.variable))
      return { kind: 'objectIdFrom', variable: value.variable, start, end };
    // An id's own text makes the same id again.
    return compute(
      'toObjectId',
      [type === 'any' ? compute('text', [value], 'string', value) : demand(value, 'string', evaluation)],
      'objectId',
      site,
    );
  });
}
