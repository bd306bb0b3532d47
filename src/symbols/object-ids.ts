import { inRole } from '../evaluator/driver/roles';
import { ofKind, optional } from '../evaluator/params';
import { signature } from '../evaluator/signatures';
import { placed } from '../evaluator/terms';
import type { Builtin } from '../evaluator/vocabulary';
import * as build from '../ir/build';
import { toHex } from '../ir/bytes';
import { objectId } from '../values/bson-types';

/** Makes a new ObjectId, a constant one, or one from the hex digits that the application supplies. */
export function objectIdConstructor(parameter: string): Builtin {
  const given = ofKind(
    parameter,
    'a string of 24 hex digits',
    'string',
    'objectId',
    'binary',
    'unknown',
    'variable',
  );
  return signature([optional(given)], ([id], site) => {
    if (!id) return build.bare('newObjectId', site);
    if (id.kind === 'objectId') return placed(id, site);
    if (id.kind === 'string') return objectId(id.value, site);
    if (id.kind === 'binary') return objectId(toHex(id.bytes), site);
    const { evaluation, start, end } = site;
    evaluation.recording.fallible++;
    const hex = inRole(id, 'string', 'the id', evaluation);
    return hex.kind === 'variable' ? { kind: 'objectIdFrom', variable: hex.variable, start, end } : hex;
  });
}
