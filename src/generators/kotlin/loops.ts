import { allStatements } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { StatementOf } from '../../ir/statements';
import { INT32_MAX, isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { source } from '../families/jvm/classes';
import { braced, headed } from '../families/jvm/forms';
import { subjectKind, subjectOf, withDeclaredItem, withTestInside } from '../families/jvm/loops';
import { RANK } from '../flow-generator';
import type { FlowEmitters } from '../flow-generator';
import { jumps, loopBody } from './jumps';
import { needsStatements } from './laziness';
import { declaredType } from './maps';
import { typeName } from './types';

type Loop = StatementOf<'forEach'>;

/** How a driver's cursor or change stream is read. */
export type StreamLoop = (loop: Loop, stream: Doc, context: Context) => Doc;

export const forLoop = ({ item, subject, body }: Loop, items: Doc, context: Context): Doc =>
  context.binding([item], (name) =>
    braced(code`for (${name}${declaredType(item, subject)} in ${items})`, loopBody(body, context)),
  );

export const returnsFrom = ({ body }: Loop): boolean =>
  allStatements(body).some(({ kind }) => kind === 'return');

export function forEach(written: Loop, overStream: StreamLoop, context: Context): Doc {
  const loop = written.item.isAssigned ? withDeclaredItem(written) : written;
  const { item, subject } = loop;
  if (isEmpty(subject)) return forLoop(loop, code`emptyList<${source(typeName(item.type))}>()`, context);
  const isList = subjectKind(loop, context) === 'list';
  const read = context.operand(subject, isList ? 0 : RANK.atom);
  const items = subjectOf(loop, read, (variable) => code`val ${context.name(variable)} = ${read}`, context);
  return (isList ? forLoop : overStream)(loop, items, context);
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
  return context.binding([counter], (name) =>
    braced(code`for (${name} in ${range})`, loopBody(body, context)),
  );
}

export const loops = {
  ...jumps,
  count,
  while: (loop, context) => {
    if (needsStatements(loop.test)) return braced('while (true)', loopBody(withTestInside(loop), context));
    const test = context.conditionally(() => context.expression(loop.test));
    return braced(headed('while', test), loopBody(loop.body, context, [loop.test, true]));
  },
} satisfies Partial<FlowEmitters>;
