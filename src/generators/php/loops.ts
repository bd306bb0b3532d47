import type { Block } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { typeOf } from '../../ir/variables';
import { code, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { noteCounter, unwidened } from '../families/scripting/numbers';
import { compared } from '../families/scripting/tests';
import type { FlowEmitters } from '../flow-generator';
import { iterable } from './casts';
import { testOf } from './conditions';
import { assuming, forgetChanged, scoped } from '../families/scripting/facts';
import { braced, headed } from './guards';
import { subject } from './lookups';
import { whole } from './operands';
import { isFound, isListLike, noteShape } from './shapes';

function repeated(body: Block, context: Context): Doc[] {
  forgetChanged(body, context);
  return scoped(context, () => context.block(body));
}

/** foreach would end at the first moment when there is no event. */
function eachChange({ subject: source, item, body }: StatementOf<'forEach'>, context: Context): Doc {
  const stream = whole(subject(source, 'changeStream', context)());
  return context.binding([item], (name) => {
    context.setUp(`${name} = null;`);
    const goesOn = `(${name}['operationType'] ?? null) !== 'invalidate'`;
    return braced([
      code`for (${stream}->rewind(); ${goesOn}; ${stream}->next())`,
      [
        braced([code`if (! ${stream}->valid())`, ['continue;']]),
        code`${name} = ${stream}->current();`,
        ...repeated(body, context),
      ],
    ]);
  });
}

/** The widest subject that leaves room for the rest of a `foreach` on its line. */
const SUBJECT_WIDTH = 76;

function named(items: Doc, base: string, context: Context): Doc {
  if (widthOf(items) <= SUBJECT_WIDTH) return items;
  const name = context.fresh(base);
  context.setUp(code`${name} = ${items};`);
  return name;
}

function forEach(statement: StatementOf<'forEach'>, context: Context): Doc {
  const { subject: source, item, body } = statement;
  if (!item.isChanged && !item.isAssigned) {
    const isOfServer = typeOf(source) === 'cursor' || isFound(source, context);
    const isWritten =
      source.kind === 'array' &&
      source.elements.every((each) => each.kind === 'document' && !isListLike(each));
    noteShape(item, { isFound: isOfServer, isArray: isWritten }, context);
  }
  if (typeOf(source) === 'changeStream') return eachChange(statement, context);
  const items = named(
    whole(iterable(source, context)),
    typeOf(source) === 'cursor' ? 'cursor' : 'items',
    context,
  );
  return context.binding([item], (name) =>
    braced([code`foreach (${items} as ${name})`, repeated(body, context)]),
  );
}

function count(loop: StatementOf<'count'>, context: Context): Doc {
  const { counter, from, to, isInclusive, step, body } = loop;
  noteCounter(loop);
  const first = context.operand(unwidened(from));
  const end = unwidened(to);
  const last = subject(end, 'last', context)();
  const sign = (step > 0 ? '<' : '>') + (isInclusive ? '=' : '');
  const direction = step > 0 ? '+' : '-';
  const move = Math.abs(step) === 1 ? direction + direction : ` ${direction}= ${Math.abs(step)}`;
  return context.binding([counter], (name) =>
    braced([
      code`for (${name} = ${first}; ${whole(compared(name, sign, last))}; ${name}${move})`,
      repeated(body, context),
    ]),
  );
}

export const loopStatements = {
  forEach,
  count,
  while: ({ test, body }, context) => {
    forgetChanged(body, context);
    const condition = context.conditionally(() => testOf(test, context));
    return braced([headed('while', condition), assuming(test, true, context, () => context.block(body))]);
  },
  break: () => 'break;',
  continue: () => 'continue;',
} satisfies Partial<FlowEmitters>;
