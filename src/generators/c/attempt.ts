import type { Call } from '../../ir/calls';
import { block, code, indented, lines, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { caller, CLOSED_ARGUMENTS } from '../conventions/lists';
import { allOf, asTest } from '../families/c/logic';
import { driverError, leaveIf, report } from './failures';
import { errorOut, fallsThrough, MONGOC, scopeOf, shared } from './scope';

/** Writes a call as statements. `result` names the variable to declare, if the result is kept. */
export type CallWriter = (node: Call, result: string | undefined, context: Context) => void;

export const callFilled = caller({ ...CLOSED_ARGUMENTS, hug: undefined, fill: true });

/** The name of the call's function, after `mongoc_`. */
export const functionOf = (node: Call, context: Context): string =>
  `${node.target.kind}_${context.spelling(node).method}`;

export const driver = (name: string, ...args: Doc[]): Doc =>
  callFilled(needs(MONGOC, `mongoc_${name}`), args);

/** A call that takes a `bson_error_t *` last. */
export function fallible(name: string, args: readonly Doc[], context: Context): Doc {
  return driver(name, ...args, errorOut(context));
}

/** A call's reply, where a failure must pass it on. One that `isOwn` was declared for that alone. */
export interface Answer {
  readonly address: string;
  readonly isOwn: boolean;
}

/** Where the call's reply goes. In a transaction there is always one, as it has the labels of an error. */
export function answerOf(node: Call, kept: string | undefined, context: Context): [string, Answer?] {
  if (!node.session || !scopeOf(context).callee?.reply) return [kept ?? 'NULL'];
  if (kept) return [kept, { address: kept, isOwn: false }];
  const name = context.fresh('answer');
  context.setUp(`bson_t ${name} = BSON_INITIALIZER;`);
  return [`&${name}`, { address: `&${name}`, isOwn: true }];
}

/** Reports the error and leaves if `failed`, a condition that still holds once the temporaries are freed. */
export function check(
  what: string,
  failed: Doc,
  keepsResult: boolean,
  context: Context,
  answer?: Answer,
): void {
  const scope = scopeOf(context);
  const { handling } = scope;
  if (handling) {
    scope.handling = undefined;
    context.cleanUpNow();
    const { when, lines: inside } = handling();
    const test = asTest(allOf(failed, ...(when ? [when] : [])));
    return context.setUp(
      block(code`if (${test}) {`, inside.length ? inside : ['// The error is ignored.'], '}'),
    );
  }
  if (fallsThrough(keepsResult, context))
    return context.setUp(block(code`if (${failed}) {`, [report(driverError(what), context)], '}'));
  context.cleanUpNow();
  if (answer?.isOwn) context.cleanUp(`bson_destroy(${answer.address});`);
  leaveIf(failed, driverError(what, answer?.address), context);
}

const negated = (condition: Doc): Doc =>
  typeof condition === 'string' && condition.startsWith('!') ? condition.slice(1) : pair('!', condition);

interface Sequel {
  /** May use the temporaries before they are freed. */
  readonly after?: () => void;
  readonly answer?: Answer;
}

/** Makes the calls while they succeed, frees the temporaries, and checks. */
export function attempt(
  what: string,
  [first, ...rest]: readonly Doc[],
  keepsResult: boolean,
  context: Context,
  { after, answer }: Sequel = {},
): void {
  const isDirect = fallsThrough(keepsResult, context) || !context.pendingCleanUps.length;
  if (isDirect && !after && !rest.length) return check(what, negated(first!), keepsResult, context, answer);
  const chained = rest.length ? indented(lines(rest.map((step) => pair('&& ', step)))) : '';
  context.setUp(code`${shared('ok', context)} = ${first!}${chained};`);
  after?.();
  check(what, '!ok', keepsResult, context, answer);
}
