// The truth of a value of unknown type is whether it is none of a few.
import type { Computed } from '../../../ir/values';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { defineConstant, hasMembers } from './members';

export interface FalsySyntax {
  /** An empty list and an empty document. */
  readonly empties: readonly Doc[];
  collection(values: readonly Doc[]): Doc;
  constant(name: string, collection: Doc): Doc;
}

/** The values that an `isTruthy` or an `isFilled` is false for. A boxed number equals only one of its own class. */
export function falsyValues({ operator }: Computed, syntax: FalsySyntax, context: Context): Doc {
  const isFilled = operator === 'isFilled';
  const scalars = ['null', 'false', '""', '0', '0L', '0.0', '-0.0'];
  const values = syntax.collection([...scalars, ...(isFilled ? syntax.empties : ['Double.NaN'])]);
  if (!hasMembers(context)) return values;
  const name = isFilled ? 'BLANK' : 'FALSY';
  return defineConstant(name, syntax.constant(name, values), context);
}
