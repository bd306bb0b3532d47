// A query or a change stream is a cold flow, which starts when it is collected, and is read by a lambda.
import { breaksOut, reaches } from '../../../ir/blocks';
import { writesOutput } from '../../../ir/calls';
import { refuse } from '../../../ir/diagnostics';
import { OPERATIONS } from '../../../ir/operations';
import type { Statement, StatementOf } from '../../../ir/statements';
import { code, needs, pair } from '../../../layout';
import type { Context } from '../../context';
import { hasOption } from '../../conventions/options';
import { linked } from '../../families/jvm/forms';
import { subjectKind } from '../../families/jvm/loops';
import { reads } from '../../families/jvm/reachability';
import { loopLambda } from '../jumps';
import { forLoop, returnsFrom } from '../loops';
import type { StreamLoop } from '../loops';

export const TO_LIST = needs('toList', '.toList()');

export const overFlow: StreamLoop = (loop, flow, context) => {
  const { subject, body } = loop;
  const call = subject.kind === 'variable' ? context.callOf(subject.variable) : undefined;
  const isEndless = subjectKind(loop, context) === 'changeStream' || (call && hasOption(call, 'cursorType'));
  if (isEndless && returnsFrom(loop))
    refuse(
      'unsupported-operation',
      'Kotlin cannot return from inside a flow that never ends; leave the loop with break',
      loop,
    );
  // A flow fetches its next batch while the body runs, and a session takes one operation at a time.
  const sharesSession =
    call?.session && reaches(body, (each) => each.kind === 'call' && Boolean(each.call.session));
  if (returnsFrom(loop) || (sharesSession && !isEndless))
    return forLoop(loop, linked(flow, TO_LIST), context);
  if (!breaksOut(body)) return pair(flow, loopLambda(loop, 'collect', context));
  return code`${flow}${needs('takeWhile', loopLambda(loop, 'takeWhile', context))}${needs('collect', '.collect()')}`;
};

const mayWrite = (statement: Statement): boolean =>
  statement.kind === 'call'
    ? OPERATIONS[statement.call.operation].access !== 'read' || writesOutput(statement.call)
    : statement.kind === 'commitTransaction';

/** Refuses a change stream that is opened before a write, and first read after it. */
export function checkStreamStart(statement: StatementOf<'call'>, { script }: Context): void {
  const { variable } = statement;
  if (variable?.type !== 'changeStream') return;
  let hasWritten = false;
  const isFirstRead = (later: Statement): boolean => {
    if (hasWritten && reads(later, variable))
      refuse(
        'unsupported-operation',
        "Kotlin's coroutine driver opens a change stream when it is read, so this one would miss the writes before that; give it a startAtOperationTime",
        statement,
      );
    hasWritten ||= mayWrite(later);
    return reads(later, variable);
  };
  if (!hasOption(statement.call, 'startAtOperationTime', 'resumeAfter', 'startAfter'))
    reaches(script.slice(script.indexOf(statement) + 1), isFirstRead);
}
