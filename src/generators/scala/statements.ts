import { reaches } from '../../ir/blocks';
import { mayWrite } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { lines, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import { writesToCollection } from '../conventions/results';
import { mentions } from '../families/jvm/reachability';
import type { StatementEmitters } from '../generator';
import { withGuard } from './branches';
import { awaited, future, observable, TO_FUTURE } from './calls';
import { source } from './classes';
import { isLazy } from './composition';
import { printResult, printValue, readParameter } from './printing';
import { declare, value } from './variables';

/** What the statement gives its variable. */
export const resultOf = (statement: StatementOf<'call'>, context: Context): Doc =>
  isLazy(statement) ? observable(statement.call, context) : awaited(future(statement.call, context), context);

export const collected = (cursor: Doc, context: Context): Doc => awaited(pair(cursor, TO_FUTURE), context);

/** The driver does not tell when a stream has opened, so the code cannot wait for that before it goes on. */
function warnOfMissedChanges(statement: StatementOf<'call'>, stream: Variable, context: Context): void {
  const later = context.script.slice(context.script.indexOf(statement) + 1);
  const reader = later.findIndex((each) => mentions([each], stream));
  if (reader > 0 && reaches(later.slice(0, reader), (each) => each.kind === 'call' && mayWrite(each.call))) {
    const message = 'in Scala this stream opens only where it is read, and so misses the writes before that';
    context.warn('target-limit', message, statement);
  }
}

function call(statement: StatementOf<'call'>, context: Context): Doc {
  const { call, variable } = statement;
  if (variable && writesToCollection(call)) {
    const none = variable.type === 'cursor' ? 'Observable(Seq.empty[Document])' : 'Seq.empty[Document]';
    return lines([awaited(future(call, context), context), declare(variable, source(none), context)]);
  }
  const result = resultOf(statement, context);
  if (variable?.type === 'changeStream') warnOfMissedChanges(statement, variable, context);
  return variable ? declare(variable, withGuard(variable, result, context), context) : result;
}

export const statements: StatementEmitters = {
  ...declarations(declare, {
    collected: (name, _, context) => collected(name, context),
    parameter: readParameter,
  }),
  value,
  call,
  printValue,
  printResult,
};
