// A `try` is a chain of tests on an error: that of its one call, or of a function literal that holds its body.
import { allStatements, neverEnds } from '../../ir/blocks';
import { resultOf } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Block, Handler } from '../../ir/flow';
import { commentLines } from '../../ir/node';
import type { Statement, StatementOf } from '../../ir/statements';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { blockOf, inBranch, noteChangesIn } from '../families/typed/knowledge';
import { isDuplicateKey } from './comparisons';
import { fail, worstOf } from './errors';
import type { Outcome } from './errors';
import { invocation } from './functions';
import { from, mongo } from './imports';
import { closure, inFrame, inPlace, isLast, terminates } from './jumps';
import { comment } from './literals';
import { failuresIn, failuresOfRoutine } from './rehearsal';
import type { Cause } from './scope';
import { callOutcome } from './statements';
import { usageOf } from './usage';

type Try = StatementOf<'try'>;

/** Undefined where the handler takes every error that the body can have. */
function testOf({ catches }: Handler, causes: readonly Cause[]): Doc | undefined {
  const isOfType = (target: Doc): Doc => from('errors', code`As(err, ${target})`);
  if (catches === 'duplicateKey') return isDuplicateKey('err');
  if (catches === 'bulkWrite') return isOfType(code`&${mongo('BulkWriteException{}')}`);
  if (catches === 'any' || !causes.includes('own')) return undefined;
  // The driver's errors have no type in common.
  return code`${isOfType(code`new(${mongo('ServerError')})`)} || mongo.IsNetworkError(err) || mongo.IsTimeout(err)`;
}

/** The error keeps the name `err`, unless the handler would hide that with an error of its own. */
function handling({ error, body }: Handler, context: Context): Doc[] {
  const isHidden =
    usageOf(body).used.has(error) &&
    (failuresIn(body, context).declaresErr ||
      allStatements(body).some(({ kind }) => /^(try|session)$/.test(kind)));
  if (isHidden) return context.binding([error], (name) => [`${name} := err`, ...blockOf(body, context)]);
  context.alias(error, 'err');
  return blockOf(body, context);
}

function branches(
  { head, failed }: Outcome,
  handlers: readonly Handler[],
  causes: readonly Cause[],
  context: Context,
): Doc[] {
  const docs: Doc[] = [];
  const add = (test: Doc, body: Doc[]): void => {
    const open = docs.length ? '} else if ' : head ? code`if ${head}; ` : 'if ';
    docs.push(body.length ? block(code`${open}${test} {`, body) : code`${open}${test} {`);
  };
  for (const handler of handlers) {
    const test = testOf(handler, causes);
    const body = handling(handler, context);
    add(test ?? failed, body.length ? body : [comment('The error is ignored.')]);
    if (!test) return docs;
  }
  add(failed, fail('err', worstOf(causes), context));
  return docs;
}

/** The handlers, with what follows a success in an `else` if any of them comes to its end. */
function handled(
  outcome: Outcome,
  { handlers }: Try,
  causes: readonly Cause[],
  context: Context,
  rest: Block = [],
  whole = rest,
): Doc {
  const chain = [...outcome.before, ...branches(outcome, handlers, causes, context)];
  if (handlers.every(({ body }) => neverEnds(body))) {
    context.setUp(...chain, '}', ...(outcome.after?.() ?? []));
    inPlace(rest, context, whole);
    return '';
  }
  const success = [...(outcome.after?.() ?? []), ...blockOf(rest, context)];
  return lines([...chain, success.length ? block('} else {', success, '}') : '}']);
}

function canFail(statement: Statement, context: Context): statement is StatementOf<'call' | 'invoke'> {
  if (statement.kind === 'invoke') return failuresOfRoutine(statement.routine, context).causes.length > 0;
  return statement.kind === 'call' && !/^(cursor|changeStream)$/.test(resultOf(statement.call));
}

function withHandlers(statement: Try, context: Context): Doc {
  const { body } = statement;
  const causes = failuresIn(body, context).causes.filter((cause) => cause !== 'constant');
  const call = causes.length === 1 ? body.find((each) => canFail(each, context)) : undefined;
  if (!call) {
    const attempt = closure('attempt', body, context);
    const isEndless = terminates([statement]) && !attempt.after().length;
    const after = (): Doc[] => (isEndless ? ['panic("unreachable")'] : attempt.after());
    return handled({ ...attempt, after }, statement, causes, context);
  }
  const place = body.indexOf(call);
  inPlace(body.slice(0, place), context, body);
  context.setUp(...commentLines(call).map(comment));
  const { script, next } = context;
  Object.assign(context, { script: body, next: body[place + 1] });
  const outcome = call.kind === 'call' ? callOutcome(call, context) : invocation(call, context);
  const doc = handled(outcome, statement, causes, context, body.slice(place + 1), body);
  Object.assign(context, { script, next });
  return doc;
}

function withCleanUp(statement: Try, context: Context): Doc {
  const { handlers, cleanUp } = statement;
  if (terminates(cleanUp))
    refuse('application-logic', 'Go cannot write a finally block that always fails', cleanUp.at(-1)!);
  const body = handlers.length ? [{ ...statement, cleanUp: [] }] : statement.body;
  if (isLast(statement, context) && !failuresIn(cleanUp, context).causes.length) {
    const deferred = inBranch(context, () => {
      noteChangesIn(statement, context);
      return inFrame({ body: cleanUp, zeros: [], leave: () => [] }, context);
    });
    context.setUp(block('defer func() {', deferred, '}()'));
    inPlace(body, context);
    return '';
  }
  const cause = worstOf(failuresIn(body, context).causes);
  const { call, result, after } = closure('attempt', body, context);
  const error = context.fresh('attemptErr');
  context.setUp(`${result ? `${result}, ` : ''}${error} := ${call}`);
  inPlace(cleanUp, context);
  const [failure, jumps] = [fail(error, cause, context), after()];
  return lines(
    terminates(body) && !jumps.length ? failure : [block(`if ${error} != nil {`, failure, '}'), ...jumps],
  );
}

export function tryStatement(statement: Try, context: Context): Doc {
  return statement.cleanUp.length ? withCleanUp(statement, context) : withHandlers(statement, context);
}
