import { code } from '../../layout';
import type { Doc } from '../../layout';
import { enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import { compared, EQUALS, reversible } from '../families/jvm/forms';
import type { Caught } from '../families/jvm/handlers';
import { RANK } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { syntax } from './literals';

const firstCode = ({ name }: Caught): string => `${name}.writeErrors.firstOrNull()?.code`;

const isBulk = ({ name }: Caught): Expression => compared(name, 'is', use('MongoBulkWriteException'));

/** The server's code. It is null or negative for an error that has none. */
function serverCode(error: Caught): { code: Expression; isNullable: boolean } {
  const { name, catches, mayBeBulk } = error;
  if (catches === 'bulkWrite') return { code: firstCode(error), isNullable: true };
  const own: Doc = catches === 'driver' ? `${name}.code` : code`(${name} as? ${use('MongoException')})?.code`;
  if (!mayBeBulk) return { code: own, isNullable: catches !== 'driver' };
  return { code: syntax.choice(isBulk(error), firstCode(error), own), isNullable: true };
}

export function errorCode(error: Caught): Expression {
  const { code: known, isNullable } = serverCode(error);
  return code`maxOf(${enclosed(known, isNullable ? RANK.sum : 0)}${isNullable ? ' ?: 0' : ''}, 0)`;
}

export const hasCode = (error: Caught, wanted: number): Expression =>
  reversible(enclosed(serverCode(error).code, RANK.sum), EQUALS, `${wanted}`);
