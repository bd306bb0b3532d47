// A `try` is a block whose failures jump to a label after it.
import { allStatements, neverEnds } from '../../ir/blocks';
import type { Block, Handler } from '../../ir/flow';
import { valuesIn } from '../../ir/statements';
import type { Statement, StatementOf } from '../../ir/statements';
import { block, code, label, lines, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Expression } from '../flow-generator';
import { Detours } from '../families/c/clean-up';
import { braces, isUsedIn, trailing } from '../families/c/control';
import { aside, leaving, newLabel, scoped } from '../families/c/frames';
import { reachableHandlers } from '../families/c/handlers';
import { anyOf, asTest, equals, not } from '../families/c/logic';
import { DUPLICATE_KEY } from './conditions';
import { failing, mayFail, outOfFunction, targetMayFail, valueMayFail } from './failures';
import { messageOf } from './formats';
import { errorOut, memberOf, MONGOC, pointee, scopeOf } from './scope';
import type { Handling } from './scope';
import { statements } from './statements';
import { addressOf } from './types';

function testOf({ catches }: Handler, context: Context): Expression {
  const [domain, number] = [memberOf(errorOut(context), 'domain'), memberOf(errorOut(context), 'code')];
  if (catches === 'duplicateKey') return equals(number, DUPLICATE_KEY);
  if (catches === 'driver') return not(equals(domain, '0'));
  return anyOf(
    ...['COLLECTION', 'COMMAND'].map((name) => equals(domain, needs(MONGOC, `MONGOC_ERROR_${name}`))),
  );
}

/** Whether the handler may read its error after something else has written to `error`. */
function outlivesError({ error, body }: Handler): boolean {
  const overwrites = (statement: Statement): boolean =>
    statement.kind !== 'rethrow' &&
    (statement.kind === 'if' ? mayFail([bare(statement)]) : mayFail([statement]));
  const first = body.findIndex((statement) => allStatements([statement]).some(overwrites));
  return first >= 0 && isUsedIn(body.slice(first), error);
}

const bare = (statement: StatementOf<'if'>): Statement => ({ ...statement, whenTrue: [], whenFalse: [] });

function handling(handler: Handler, context: Context): Doc[] {
  const { error, body } = handler;
  const enter = (): void => {
    if (!isUsedIn(body, error)) return;
    const current = errorOut(context);
    if (outlivesError(handler)) {
      context.alias(error, context.fresh('caught'));
      return context.setUp(`const bson_error_t ${context.name(error)} = ${pointee(current)};`);
    }
    context.alias(error, 'error');
    if (current === 'error') scopeOf(context).addressed.add(error);
  };
  return scoped(body, context, { enter });
}

function handlers(all: readonly Handler[], context: Context): Handling {
  const first = all[0]!;
  if (first.catches === 'any') return { lines: handling(first, context) };
  if (all.length === 1 && !first.body.length)
    return { when: not(testOf(first, context)), lines: failing({}, context) };
  const branches = all.map((handler, index) => {
    const test = handler.catches === 'any' ? '' : code`if (${asTest(testOf(handler, context))}) `;
    return braces(code`${index ? '} else ' : ''}${test}{`, handling(handler, context));
  });
  const rest = all.at(-1)!.catches === 'any' ? [] : [block('} else {', failing({}, context))];
  return { lines: [lines([...branches, ...rest, '}'])] };
}

/** The handlers as one statement, which can follow a label. */
function labelled(all: readonly Handler[], context: Context): Doc {
  const { when, lines: inside } = handlers(all, context);
  if (when) return block(code`if (${asTest(when)}) {`, inside, '}');
  if (all[0]!.catches !== 'any') return lines(inside);
  return inside.length ? block('{', inside, '}') : '';
}

const CHECKED_ONCE = /^(insert|update|replaceOne|delete|bulkWrite|create|drop|runCommand)/;

/** The call that is all of the block, if nothing can fail but itself and it leaves nothing behind. */
function loneCall([only, second]: Block): StatementOf<'call'> | undefined {
  if (only?.kind !== 'call' || second || only.variable || only.comments) return undefined;
  const { operation, session, target } = only.call;
  const isPlain = CHECKED_ONCE.test(operation) && !session && !targetMayFail(target);
  return isPlain && !valuesIn(only).some(valueMayFail) ? only : undefined;
}

function caught({ body }: StatementOf<'try'>, reachable: readonly Handler[], context: Context): Doc[] {
  if (!reachable.length) return [braces('{', scoped(body, context), '}')];
  const failed = newLabel('failed', context);
  let jumps = false;
  const failure = (): Doc[] => {
    jumps = true;
    return [`goto ${failed};`];
  };
  const tried = scoped(body, context, { landings: { failure } });
  // The handlers are written even so, as they may hold the only use of a variable.
  const handled = labelled(reachable, context);
  if (!jumps)
    return [braces('{', tried, '}'), ...(handled === '' ? [] : [block('if (false) {', [handled], '}')])];
  if (handled === '') return [braces('{', tried, '}'), label(`${failed}:;`)];
  if (neverEnds(body)) return [braces('{', tried, '}'), label(`${failed}:`), handled];
  const done = newLabel('done', context);
  return [braces('{', [...tried, `goto ${done};`], '}'), label(`${failed}:`), handled, label(`${done}:;`)];
}

export function attemptBlock(statement: StatementOf<'try'>, context: Context): Doc {
  const { cleanUp } = statement;
  const call = !cleanUp.length && loneCall(statement.body);
  const reachable = reachableHandlers(statement, context);
  if (call && reachable.length) {
    // The call's own check holds the handlers, so nothing jumps.
    scopeOf(context).handling = () => handlers(reachable, context);
    return statements.call(call, context);
  }
  if (!cleanUp.length) return lines(caught(statement, reachable, context));
  const detours = new Detours(statement, ['failure', 'break', 'continue', 'return'], context);
  const { result } = aside(() => caught(statement, reachable, context), context, detours.landings);
  const saved = detours.takes('failure') && mayFail(cleanUp) ? context.fresh('pending') : undefined;
  const error = saved && pointee(errorOut(context));
  const last = trailing(cleanUp, context);
  const resumed = detours.resumed((exit) => {
    if (exit === 'failure') return [...(saved ? [`${error} = ${saved};`] : []), ...failing({}, context)];
    return leaving(exit, context, () => outOfFunction(true, context));
  });
  return lines([
    ...detours.declarations,
    ...result,
    ...detours.label,
    saved && `const bson_error_t ${saved} = ${error};`,
    ...last,
    ...resumed,
  ]);
}

/** The lines of a failure free the temporaries after their first, so the statement must not do that again. */
function jump(failure: readonly Doc[], context: Context): Doc {
  const held = context.pendingCleanUps.length;
  context.setUp(...failure.slice(0, 1));
  context.cleanUpNow();
  return lines(failure.slice(1 + held));
}

export const raise = ({ message }: StatementOf<'throw'>, context: Context): Doc =>
  jump(failing(messageOf([message], false, context), context), context);

export function rethrow({ error }: StatementOf<'rethrow'>, context: Context): Doc {
  const [own, current] = [addressOf(error, context), errorOut(context)];
  return lines([own !== current && `${pointee(current)} = ${pointee(own)};`, ...failing({}, context)]);
}
