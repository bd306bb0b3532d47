import type { StatementOf } from '../../ir/statements';
import { INT32_MAX, isEmpty } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { source, use } from '../families/jvm/classes';
import { braced, headed, linesOf, linked } from '../families/jvm/forms';
import {
  cursorFor,
  leavesEarly,
  subjectKind,
  subjectOf,
  withDeclaredItem,
  withTestInside,
} from '../families/jvm/loops';
import { unwidened } from '../families/jvm/numbers';
import { repeatable } from '../families/jvm/operands';
import { RANK } from '../flow-generator';
import type { FlowEmitters } from '../flow-generator';
import { needsHolder } from './captures';
import { receiver } from './casts';
import { needsStatements } from './laziness';
import { resultType, typeName } from './types';
import { declare } from './variables';

function forEach(written: StatementOf<'forEach'>, context: Context): Doc {
  const loop = needsHolder(written.item, context) ? withDeclaredItem(written) : written;
  const { item, subject, body } = loop;
  const kind = subjectKind(loop, context);
  const type = source(typeName(item.type));
  const draining = (cursor: Doc): Doc =>
    context.binding([item], (name) =>
      braced(code`while (${cursor}.hasNext())`, [
        code`${type} ${name} = ${cursor}.next();`,
        ...linesOf(body, context),
      ]),
    );
  if (kind === 'changeStream') return draining(context.operand(repeatable(subject, 'changes', context)));
  const read = isEmpty(subject)
    ? code`${use('Collections')}.<${type}>emptyList()`
    : receiver(subject, context, kind === 'list' ? 0 : RANK.atom);
  const items = subjectOf(
    loop,
    read,
    (variable, query) => {
      const call = context.callOf(query);
      return declare(variable, read, context, call && resultType(call, query, context));
    },
    context,
  );
  if (kind === 'list' || !leavesEarly(body))
    return context.binding([item], (name) =>
      braced(code`for (${type} ${name} : ${items})`, linesOf(body, context)),
    );
  // A for loop that ends early would leave its cursor open on the server.
  return context.binding([cursorFor(subject, context)], (cursor) =>
    braced(code`try (${source('MongoCursor<Document>')} ${cursor} = ${linked(items, '.cursor()')})`, [
      draining(cursor),
    ]),
  );
}

function count({ counter, from, to, isInclusive, step, body }: StatementOf<'count'>, context: Context): Doc {
  const first = context.operand(unwidened(from));
  const last = context.operand(repeatable(unwidened(to), 'end', context), RANK.sum);
  const [sign, direction] = step > 0 ? ['<', '+'] : ['>', '-'];
  const size = Math.abs(step);
  return context.binding([counter], (name) => {
    const next =
      size === 1
        ? name + direction + direction
        : `${name} ${direction}= ${size}${size > INT32_MAX ? 'L' : ''}`;
    const test = code`${name} ${sign}${isInclusive ? '=' : ''} ${last}`;
    return braced(
      code`for (${typeName(counter.type)} ${name} = ${first}; ${test}; ${next})`,
      linesOf(body, context),
    );
  });
}

export const loops = {
  forEach,
  count,
  while: (loop, context) => {
    if (needsStatements(loop.test, context))
      return braced('while (true)', linesOf(withTestInside(loop), context));
    const test = context.conditionally(() => context.expression(loop.test));
    return braced(headed('while', test), linesOf(loop.body, context));
  },
  break: () => 'break;',
  continue: () => 'continue;',
} satisfies Partial<FlowEmitters>;
