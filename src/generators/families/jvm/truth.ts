// The truth of a value of unknown type is whether it is none of a few.
import { blocksIn } from '../../../ir/blocks';
import type { Computed } from '../../../ir/values';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { defineConstant } from './members';
import { perEmit, topLevel } from './survey';

/** A snippet that has no block may be pasted where nothing can be declared above it. */
const hasMembers = perEmit(
  (context) => context.program || topLevel(context).some((statement) => blocksIn(statement).length > 0),
);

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
