import type { Call } from '../../ir/calls';
import { block, code, indented, lines, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { caller, CLOSED_ARGUMENTS } from '../conventions/lists';
import { driverError, errorOut, fallsThrough, leaveIf, MONGOC, report, shared } from './scope';

/** Writes a call as statements. `result` names the variable to declare, if the result is kept. */
export type CallWriter = (node: Call, result: string | undefined, context: Context) => void;

const callFilled = caller({ ...CLOSED_ARGUMENTS, hug: undefined, fill: true });

/** The name of the call's function, after `mongoc_`. */
export const functionOf = (node: Call, context: Context): string =>
  `${node.target.kind}_${context.spelling(node).method}`;

export const driver = (name: string, ...args: Doc[]): Doc =>
  callFilled(needs(MONGOC, `mongoc_${name}`), args);

/** A call that takes a `bson_error_t *` last. */
export function fallible(name: string, args: readonly Doc[], context: Context): Doc {
  return driver(name, ...args, errorOut(context));
}

/** Reports the error and leaves if `failed`, a condition that still holds once the temporaries are freed. */
export function check(what: string, failed: Doc, keepsResult: boolean, context: Context): void {
  if (fallsThrough(keepsResult, context))
    return context.setUp(block(code`if (${failed}) {`, [report(driverError(what), context)], '}'));
  context.cleanUpNow();
  leaveIf(failed, driverError(what), context);
}

const negated = (condition: Doc): Doc =>
  typeof condition === 'string' && condition.startsWith('!') ? condition.slice(1) : pair('!', condition);

/** Makes the calls while they succeed, lets `after` use the temporaries, frees those, and checks. */
export function attempt(
  what: string,
  [first, ...rest]: readonly Doc[],
  keepsResult: boolean,
  context: Context,
  after?: () => void,
): void {
  const isDirect = fallsThrough(keepsResult, context) || !context.pendingCleanUps.length;
  if (isDirect && !after && !rest.length) return check(what, negated(first!), keepsResult, context);
  const chained = rest.length ? indented(lines(rest.map((step) => pair('&& ', step)))) : '';
  context.setUp(code`${shared('ok', context)} = ${first!}${chained};`);
  after?.();
  check(what, '!ok', keepsResult, context);
}
