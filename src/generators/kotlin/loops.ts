import { breaksOut } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { StatementOf } from '../../ir/statements';
import { INT32_MAX, isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { source } from '../families/jvm/classes';
import { braced, headed } from '../families/jvm/forms';
import {
  cursorFor,
  leavesEarly,
  subjectKind,
  subjectOf,
  withDeclaredItem,
  withTestInside,
} from '../families/jvm/loops';
import { RANK } from '../flow-generator';
import type { FlowEmitters } from '../flow-generator';
import { scope, withLambda } from './blocks';
import { needsStatements } from './laziness';
import { declaredType } from './maps';
import { typeName } from './types';
import { declare } from './variables';

function forEach(written: StatementOf<'forEach'>, context: Context): Doc {
  const loop = written.item.isAssigned ? withDeclaredItem(written) : written;
  const { item, subject, body } = loop;
  const kind = subjectKind(loop, context);
  const over = (items: Doc): Doc =>
    context.binding([item], (name) =>
      braced(code`for (${name}${declaredType(item, subject)} in ${items})`, scope(body, context)),
    );
  if (isEmpty(subject)) return over(code`emptyList<${source(typeName(item.type))}>()`);
  const read = context.operand(subject, kind === 'cursor' ? RANK.atom : 0);
  const items = subjectOf(loop, read, (variable) => declare(variable, read, context), context);
  if (kind !== 'cursor') return over(items);
  // The driver's forEach closes its cursor, but is not inline, so nothing can jump out of it.
  if (!leavesEarly(body) && !breaksOut(body, 'continue'))
    return context.binding([item], (name) => withLambda(code`${items}.forEach`, name, scope(body, context)));
  return context.binding([cursorFor(subject, context)], (cursor) =>
    withLambda(code`${items}.cursor().use`, cursor, [over(cursor)]),
  );
}

/** The last value of a range that counts down to just above this one. */
function above(end: Value, type: 'int32' | 'int64'): Value {
  if (end.kind === 'int32' && end.value < INT32_MAX) return build.int32(end.value + 1, end);
  if (end.kind === 'int64') return build.int64(end.value + 1n, end);
  return build.computed(
    'add',
    [end, type === 'int32' ? build.int32(1, end) : build.int64(1n, end)],
    type,
    end,
  );
}

function count({ counter, from, to, isInclusive, step, body }: StatementOf<'count'>, context: Context): Doc {
  const isLong = counter.type === 'int64';
  const end = step < 0 && !isInclusive ? above(to, isLong ? 'int64' : 'int32') : to;
  const sign = step < 0 ? ' downTo ' : isInclusive ? '..' : '..<';
  const stride = Math.abs(step) === 1 ? '' : ` step ${Math.abs(step)}`;
  const range = code`${context.operand(from, RANK.sum)}${sign}${context.operand(end, RANK.sum)}${stride}`;
  return context.binding([counter], (name) => braced(code`for (${name} in ${range})`, scope(body, context)));
}

export const loops = {
  forEach,
  count,
  while: (loop, context) => {
    if (needsStatements(loop.test)) return braced('while (true)', scope(withTestInside(loop), context));
    const test = context.conditionally(() => context.expression(loop.test));
    return braced(headed('while', test), scope(loop.body, context, [loop.test, true]));
  },
  break: () => 'break',
  continue: () => 'continue',
} satisfies Partial<FlowEmitters>;
