// `try`, its handlers and its clean-up.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements, mayFailInBulk, neverEnds, reaches } from '../../ir/blocks';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Block, Handler } from '../../ir/flow';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import type { FrameKind } from '../driver/frame';
import { not, test } from '../run-time/conditions';
import { constantIn } from '../run-time/numbers';
import { compute, isOperator } from '../run-time/types';
import type { ErrorClass, Evaluation, Term } from '../vocabulary';
import { alternativeBlocks } from './branches';

const DUPLICATE_KEY = 11000;

export interface HandlerCode extends Span {
  readonly catches: ErrorClass;
  run(error: Term): void;
}

export interface Attempt extends Span {
  body(): void;
  readonly handlers: readonly HandlerCode[];
  cleanUp?(): void;
}

const onlyReports = (block: Block): boolean =>
  allStatements(block).every(({ kind }) => /^(print\w+|throw|rethrow|exit|value|if|return)$/.test(kind));

const sends = (block: Block): boolean =>
  reaches(block, ({ kind }) => kind === 'call' || kind.endsWith('Transaction'));

export const errorCode = (error: Value, at: Span): Value => compute('errorCode', [error], 'int32', at);

function runHandler(handler: HandlerCode, evaluation: Evaluation): Variable {
  const { recording, variables } = evaluation;
  const { catches, start, end } = handler;
  const error: Variable = { name: 'error', type: 'error', origin: 'generated' };
  variables.add(error, `error ${start}`).isNameless = true;
  recording.frame.error = error;
  const value = build.reference(error, handler);
  if (catches !== 'unrelated' && catches.code) {
    const isOther = test(
      'equal',
      [errorCode(value, handler), build.int32(catches.code === true ? 0 : catches.code, handler)],
      handler,
    );
    const whenTrue: Block = [{ kind: 'rethrow', error, start, end: start }];
    recording.add({
      kind: 'if',
      test: catches.code === true ? isOther : not(isOther),
      whenTrue,
      whenFalse: [],
      start,
      end,
    });
  }
  handler.run(value);
  return error;
}

function isDuplicateTest(value: Value, error: Variable): boolean {
  if (!isOperator(value, 'equal')) return false;
  const [code] = value.operands.filter((each) => isOperator(each, 'errorCode'));
  const [of] = code?.operands ?? [];
  return (
    of?.kind === 'variable' &&
    of.variable === error &&
    value.operands.some((each) => constantIn(each) === DUPLICATE_KEY)
  );
}

/** A handler that passes on every error but a duplicate key catches just that. */
function narrowed(handler: Handler): Handler {
  const [first, ...rest] = handler.body;
  if (first?.kind !== 'if' || handler.catches === 'bulkWrite') return handler;
  const isNegated = isOperator(first.test, 'not');
  if (
    !isDuplicateTest(
      isNegated ? (first.test as Value & { operands: Value[] }).operands[0]! : first.test,
      handler.error,
    )
  )
    return handler;
  const followed = (block: Block): Block => (neverEnds(block) ? block : [...block, ...rest]);
  const [own, [other, second]] = (
    isNegated ? [first.whenFalse, first.whenTrue] : [first.whenTrue, first.whenFalse]
  ).map(followed) as [Block, Block];
  return other?.kind === 'rethrow' && !second ? { ...handler, catches: 'duplicateKey', body: own } : handler;
}

export function warnOfHandler(at: Span, { warn }: Evaluation): void {
  const message =
    "the error handler is left out; a failed operation is reported in the target language's own way";
  warn('ignored-setup', message, at);
}

/** A handler that only reports may be left out, so that the output stops at a failure. No write may then follow. */
export function leaveOut(handler: HandlerCode, mayFail: boolean, evaluation: Evaluation): void {
  const { recording } = evaluation;
  recording.recoveries += Number(mayFail);
  const { assigned } = recording;
  const body = evaluation.block('handler', () =>
    runHandler({ ...handler, catches: { catches: 'any' } }, evaluation),
  );
  recording.assigned = assigned;
  recording.recoveries -= Number(mayFail);
  if (!onlyReports(body)) applicationLogic('doing more than reporting in this error handler', handler);
  const ends = neverEnds(body) && !allStatements(body).some(({ kind }) => kind === 'return');
  if (mayFail && !ends) recording.hasSurvivedFailure = true;
}

/** For a `try` with nothing to do, and for all where the output may have no blocks. */
function withoutBlock({ body, handlers, cleanUp }: Attempt, isSilent: boolean, evaluation: Evaluation): void {
  const { recording } = evaluation;
  const { fallible, frame } = recording;
  body();
  const mayFail = recording.fallible > fallible;
  for (const handler of isSilent ? [] : handlers) {
    leaveOut(handler, mayFail, evaluation);
    warnOfHandler(handler, evaluation);
  }
  if (!cleanUp) return;
  const { tick } = recording;
  const sent = recording.sent.all;
  recording.recoveries += Number(mayFail && !isSilent);
  // What has left the block does not run what we record after it, so that must come to nothing.
  if (!frame.hasEnded) cleanUp();
  else if (evaluation.block('clean-up', cleanUp).length)
    applicationLogic('this clean-up after an early exit', handlers[0] ?? frame.entries.keys().next().value!);
  recording.recoveries -= Number(mayFail && !isSilent);
  if (mayFail && recording.sent.all > sent)
    applicationLogic('an operation that also runs after an earlier one failed', recording.latest!);
  if (!mayFail || isSilent || recording.tick === tick) return;
  for (const [entry, when] of frame.entries)
    if (when > tick && entry.kind.startsWith('print'))
      evaluation.warn('simplified-print', 'the output does not print this after a failure', entry);
}

/** Refuses a class of errors whose handler would not run in just the same cases in the output. */
function checkClass(
  handler: HandlerCode,
  own: Block,
  guarded: Block,
  hasSuccessor: boolean,
  { rules, warn }: Evaluation,
): void {
  const { catches } = handler;
  if (catches === 'unrelated') return;
  if (catches.code && hasSuccessor)
    applicationLogic('another handler after one for this class of errors', handler);
  if (rules.runTime.errorsOf && catches.catches === 'duplicateKey' && mayFailInBulk(guarded))
    refuse(
      'application-logic',
      'a bulk raises BulkWriteError, which this handler does not catch; catch that',
      handler,
    );
  if (catches.catchesExit && reaches(guarded, ({ kind }) => kind === 'exit'))
    refuse('application-logic', 'this handler also catches the exit before it; catch Exception', handler);
  if (catches.isNarrower)
    warn(
      'lossy-output',
      "drivers class their errors differently, so the output's handler catches more of the server's errors",
      handler,
    );
  if (!catches.isOfCreating) return;
  const steps = allStatements(guarded).filter(({ kind }) => !kind.startsWith('print'));
  if (steps.length > 1 || !onlyReports(own) || neverEnds(own))
    applicationLogic('doing more than creating a collection and reporting, around this error,', handler);
  warn(
    'simplified-print',
    'a server gives no error for a collection that exists with the same options, so this handler then does not run',
    handler,
  );
}

export function attempt(written: Attempt, evaluation: Evaluation): void {
  const { recording, hindsight } = evaluation;
  const { start, end } = written;
  const key = `try ${start} ${end}`;
  if (hindsight.isFlat || hindsight.of(key).isDissolved)
    return withoutBlock(written, !hindsight.isFlat && !hindsight.of(key).isLeftOut, evaluation);
  hindsight.hasStructure = true;
  const { assigned, fallible } = recording;
  const errors: Variable[] = [];
  const kept = written.handlers.filter(({ catches }) => catches !== 'unrelated');
  const ways = kept.map((handler): [FrameKind, () => void] => [
    'handler',
    () => {
      recording.frame.hasCleanUp = Boolean(written.cleanUp);
      errors.push(runHandler(handler, evaluation));
    },
  ]);
  const guarded = (): void => {
    recording.frame.hasCleanUp = Boolean(written.cleanUp);
    written.body();
    if (!recording.frame.hasEnded) recording.tasks.cutShort('leaving a "try"', written);
  };
  const [body, ...bodies] = alternativeBlocks([['try', guarded], ...ways], evaluation) as [Block, ...Block[]];
  for (const handler of written.handlers.filter((each) => !kept.includes(each))) {
    leaveOut(handler, recording.fallible > fallible, evaluation);
    warnOfHandler(handler, evaluation);
  }
  const handlers = kept.map(({ catches, start, end }, index) =>
    narrowed({
      catches: (catches as Exclude<ErrorClass, string>).catches,
      error: errors[index]!,
      body: bodies[index]!,
      start,
      end,
    }),
  );
  while (handlers.at(-1)?.body[0]?.kind === 'rethrow') handlers.pop();
  kept.forEach((handler, index) =>
    checkClass(handler, bodies[index]!, body, index < handlers.length - 1, evaluation),
  );

  const after = recording.assigned;
  recording.assigned = new Set(assigned);
  const cleanUp = written.cleanUp ? evaluation.block('clean-up', written.cleanUp) : [];
  recording.assigned = new Set([...after, ...recording.assigned]);
  if (!body.length || (!handlers.length && !cleanUp.length))
    hindsight.learn(key, { isDissolved: true, isLeftOut: kept.length < written.handlers.length });
  const exits = reaches([...body, ...bodies.flat()], ({ kind }) => kind === 'exit');
  if (exits && sends(cleanUp))
    applicationLogic('ending the script inside a "try" whose clean-up sends something', written);
  recording.addFlow({ kind: 'try', body, handlers, cleanUp, start, end });
  for (const statement of recording.frame.afterTry.splice(0))
    if (!recording.frame.hasEnded) recording.add(statement);
}

export function refuseLostResult(at: Span): never {
  return refuse(
    'application-logic',
    'mongosh may lose this result in the "finally" after it; return after the "try"',
    at,
  );
}
