// A `try` is a block whose failures jump to a label after it.
import { allStatements, neverEnds } from '../../ir/blocks';
import type { Handler } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { block, code, label, lines, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { Detours } from '../families/c/clean-up';
import { braces, isUsedIn, trailing } from '../families/c/control';
import { aside, leaving, newLabel, scoped } from '../families/c/frames';
import { reachableHandlers } from '../families/c/handlers';
import { DUPLICATE_KEY } from './conditions';
import { failing, mayFail, outOfFunction } from './failures';
import { messageOf } from './formats';
import { errorOut, memberOf, MONGOC, pointee, scopeOf } from './scope';
import { addressOf } from './types';

function testOf({ catches }: Handler, context: Context): Doc {
  const [domain, number] = [memberOf(errorOut(context), 'domain'), memberOf(errorOut(context), 'code')];
  if (catches === 'duplicateKey') return code`${number} == ${DUPLICATE_KEY}`;
  if (catches === 'driver') return `${domain} != 0`;
  return needs(MONGOC, `${domain} == MONGOC_ERROR_COLLECTION || ${domain} == MONGOC_ERROR_COMMAND`);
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

function handlers(all: readonly Handler[], context: Context): Doc {
  const [first] = all;
  if (first?.catches === 'any') return first.body.length ? braces('{', handling(first, context), '}') : '';
  if (!first) return lines(failing({}, context));
  const branches = all.map((handler, index) => {
    const test = handler.catches === 'any' ? '' : code`if (${testOf(handler, context)}) `;
    return braces(code`${index ? '} else ' : ''}${test}{`, handling(handler, context));
  });
  const rest = all.at(-1)!.catches === 'any' ? [] : [block('} else {', failing({}, context))];
  return lines([...branches, ...rest, '}']);
}

function caught(statement: StatementOf<'try'>, context: Context): Doc[] {
  const { body } = statement;
  const reachable = reachableHandlers(statement, context);
  if (!reachable.length) return [braces('{', scoped(body, context), '}')];
  const failed = newLabel('failed', context);
  let jumps = false;
  const failure = (): Doc[] => {
    jumps = true;
    return [`goto ${failed};`];
  };
  const tried = scoped(body, context, { landings: { failure } });
  // The handlers are written even so, as they may hold the only use of a variable.
  const handled = handlers(reachable, context);
  if (!jumps)
    return [braces('{', tried, '}'), ...(handled === '' ? [] : [block('if (false) {', [handled], '}')])];
  if (handled === '') return [braces('{', tried, '}'), label(`${failed}:;`)];
  if (neverEnds(body)) return [braces('{', tried, '}'), label(`${failed}:`), handled];
  const done = newLabel('done', context);
  return [braces('{', [...tried, `goto ${done};`], '}'), label(`${failed}:`), handled, label(`${done}:;`)];
}

export function attemptBlock(statement: StatementOf<'try'>, context: Context): Doc {
  const { cleanUp } = statement;
  if (!cleanUp.length) return lines(caught(statement, context));
  const detours = new Detours(statement, ['failure', 'break', 'continue', 'return'], context);
  const { result } = aside(() => caught(statement, context), context, detours.landings);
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
function jump(statements: readonly Doc[], context: Context): Doc {
  const held = context.pendingCleanUps.length;
  context.setUp(...statements.slice(0, 1));
  context.cleanUpNow();
  return lines(statements.slice(1 + held));
}

export const raise = ({ message }: StatementOf<'throw'>, context: Context): Doc =>
  jump(failing(messageOf([message], false, context), context), context);

export function rethrow({ error }: StatementOf<'rethrow'>, context: Context): Doc {
  const [own, current] = [addressOf(error, context), errorOut(context)];
  return lines([own !== current && `${pointee(current)} = ${pointee(own)};`, ...failing({}, context)]);
}
