// `return`, `break` and `continue`, which leave an async block only as its result.
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { exitOf, isTail, scopesOf } from './scopes';
import type { Jump } from './scopes';

/** Leaves the nearest exit with this result, as an expression. */
export function leaving(result: Doc, context: Context): Doc {
  if (isTail(context)) return result;
  return result === '' ? 'return' : code`return ${result}`;
}

export function jump(kind: Jump, context: Context, value?: Doc): Doc {
  const nearest = scopesOf(context).open.findLast((scope) => scope.exit || scope.loop);
  if (kind !== 'return' && nearest?.loop) return kind;
  return leaving(exitOf(context).result!(kind, value), context);
}

/** The expression that ends a block is the only one without a semicolon. */
export const asStatement = (expression: Doc, context: Context): Doc =>
  isTail(context) ? expression : code`${expression};`;
