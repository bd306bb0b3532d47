import type { Block } from '../../ir/flow';
import type { Value } from '../../ir/values';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { linesOf } from '../families/jvm/forms';
import { inScope, noteTest } from './smart-casts';

/** The lines of a block, which may be reached only where a test came out one way. */
export function scope(body: Block, context: Context, condition?: [test: Value, outcome: boolean]): Doc[] {
  return inScope(context, () => {
    if (condition) noteTest(...condition, context);
    return linesOf(body, context);
  });
}

/** A call whose last argument is a lambda of one parameter. */
export function withLambda(callee: Doc, parameter: string, body: readonly Doc[]): Doc {
  const open = code`${callee} { ${parameter} ->`;
  return body.length ? block(open, body, '}') : lines([open, '}']);
}
