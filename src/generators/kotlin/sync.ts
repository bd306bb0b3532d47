// The synchronous driver.
import { breaksOut, isLoop } from '../../ir/blocks';
import { resultOf } from '../../ir/calls';
import type { Block } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { block, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { source } from '../families/jvm/classes';
import { cursorFor, subjectKind } from '../families/jvm/loops';
import { scope, withLambda } from './blocks';
import { callSyntax } from './driver';
import type { Driver } from './driver';
import { sleepTime, tryCatch } from './flow';
import type { DriverFlow } from './flow';
import { loopLambda } from './jumps';
import { forEach, forLoop, returnsFrom } from './loops';
import type { StreamLoop } from './loops';
import { declaredOptions, inSession } from './transactions';

export const syncDriver: Driver = {
  ...callSyntax,
  package: 'com.mongodb.kotlin.client',
  streams: { cursor: source('MongoIterable<Document>'), changeStream: source('MongoCursor<Document>') },
  each: () => 'forEach',
  modifier: () => '',
  main: () => 'fun main() {',
};

const overCursor: StreamLoop = (loop, items, context) => {
  if (subjectKind(loop, context) === 'changeStream') return forLoop(loop, items, context);
  // The driver's forEach closes its cursor, but is not inline, so nothing can jump out of it.
  if (!breaksOut(loop.body) && !returnsFrom(loop)) return pair(items, loopLambda(loop, 'forEach', context));
  return context.binding([cursorFor(loop.subject, context)], (cursor) =>
    withLambda(code`${items}.cursor().use`, cursor, [forLoop(loop, cursor, context)]),
  );
};

/** A lambda gives the value of its last statement, and the driver takes none that may be null. */
function surelyGivesValue(body: Block): boolean {
  const last = body.at(-1);
  if (last?.kind === 'call') return resultOf(last.call) !== 'optionalDocument';
  return (
    !last || last.kind === 'assign' || last.kind === 'printText' || (isLoop(last) && last.kind !== 'forEach')
  );
}

function transaction({ session, options, body }: StatementOf<'transaction'>, context: Context): Doc {
  const name = declaredOptions(options, context);
  const head = `${context.name(session)}.withTransaction${surelyGivesValue(body) ? '' : '<Unit>'}({`;
  const docs = scope(body, context);
  const close = name ? `}, ${name})` : '})';
  return docs.length ? block(head, docs, close) : head + close;
}

export const syncFlow: DriverFlow = {
  forEach: (loop, context) => forEach(loop, overCursor, context),
  try: tryCatch,
  session: (statement, context) => inSession(statement, () => scope(statement.body, context), context),
  transaction,
  sleep: (statement, context) => code`Thread.sleep(${sleepTime(statement, context)})`,
};
