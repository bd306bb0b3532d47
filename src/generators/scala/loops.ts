import { breaksOut } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import { clauses, linesOf } from '../families/jvm/forms';
import { subjectOf, withDeclaredItem } from '../families/jvm/loops';
import { perEmit } from '../families/jvm/survey';
import { isFixed } from '../families/typed/paths';
import { RANK, ranked } from '../flow-generator';
import type { Expression, FlowEmitters } from '../flow-generator';
import { isEndless } from './calls';
import { itemsOf, shapeOfItem } from './containers';
import { callDefined } from './definitions';
import { continuesEarly, jump, returnsEarly, withFinalJumps } from './jumps';
import { headed, member, withBlock } from './literals';
import { using } from './resources';
import { noteShape } from './shapes';
import { collected } from './statements';

/** A place that code can jump to the end of. */
interface Exit {
  readonly jump: Doc;
  around(body: Doc[]): Doc;
}

const SHARED: Exit = { jump: use('break', '()'), around: (body) => withBlock(use('breakable'), body) };

function ownBreaks(context: Context): Exit {
  const name = context.fresh('loop');
  context.setUp(code`val ${name} = new ${use('Breaks')}`);
  return { jump: `${name}.break()`, around: (body) => withBlock(`${name}.breakable`, body) };
}

/** The same without a function literal, which a `return` could not leave. */
function thrown(base: string, context: Context): Exit {
  const name = context.fresh(base);
  context.setUp(code`val ${name} = new ${use('ControlThrowable')} {}`);
  return {
    jump: `throw ${name}`,
    around: (body) =>
      clauses([
        ['try', body],
        ['catch', [`case \`${name}\` =>`]],
      ]),
  };
}

/** Where the jumps of the loops being written lead, the innermost last. */
const exits = perEmit((): { break?: Exit; continue?: Exit }[] => []);

/** A loop around its body, with what its jumps need. */
function loop(written: Block, context: Context, around: (body: () => Doc[]) => Doc): Doc {
  const body = withFinalJumps(written, 'continue');
  const returns = returnsEarly(body);
  const next = !continuesEarly(body) ? undefined : returns ? thrown('nextRound', context) : SHARED;
  const end = !breaksOut(body)
    ? undefined
    : returns
      ? thrown('endOfLoop', context)
      : next
        ? ownBreaks(context)
        : SHARED;
  exits(context).push({ break: end, continue: next });
  const doc = around(() => (next ? [next.around(linesOf(body, context))] : linesOf(body, context)));
  exits(context).pop();
  return end ? end.around([doc]) : doc;
}

/** The body of a `for` is a function, which a `return` can leave only by an exception. */
function over(items: Expression, item: Variable, body: Block, context: Context): Doc {
  const remaining = returnsEarly(body) ? context.fresh('remaining') : undefined;
  return loop(body, context, (inside) =>
    context.binding([item], (name) => {
      if (!remaining) return withBlock(code`for (${name} <- ${enclosed(items, RANK.or)})`, inside());
      return lines([
        code`val ${remaining} = ${member(items, '.iterator')}`,
        withBlock(`while (${remaining}.hasNext)`, [`val ${name} = ${remaining}.next()`, ...inside()]),
      ]);
    }),
  );
}

function forEach(written: StatementOf<'forEach'>, context: Context): Doc {
  const statement = isFixed(written.item) ? written : withDeclaredItem(written);
  const { item, subject, body } = statement;
  if (subject.kind === 'variable' && isEndless(subject.variable, context)) {
    const opened = callDefined('arrivalsOf', context, context.operand(subject));
    const variable: Variable = { name: 'arrivals', type: 'documents', origin: 'generated' };
    return using({ variable, opened }, body, context, (name) => [over(name, item, body, context)]);
  }
  const isCursor = heldType(subject) === 'cursor';
  const read = isCursor ? context.operand(subject) : itemsOf(subject, item, context);
  const named = subjectOf(
    statement,
    read,
    (variable) => code`val ${context.name(variable)} = ${read}`,
    context,
  );
  noteShape(item, isCursor ? 'Document' : shapeOfItem(item, subject, context), context);
  return over(isCursor ? collected(named, context) : named, item, body, context);
}

function count({ counter, from, to, isInclusive, step, body }: StatementOf<'count'>, context: Context): Doc {
  const [first, last] = [context.operand(from, RANK.prefix), context.operand(to, RANK.prefix)];
  const stride = step === 1 ? '' : ` by ${step}${counter.type === 'int64' ? 'L' : ''}`;
  return over(
    ranked(RANK.or, code`${first} ${isInclusive ? 'to' : 'until'} ${last}${stride}`),
    counter,
    body,
    context,
  );
}

export const loops = {
  forEach,
  count,
  while: ({ test, body }, context) => {
    const head = headed(
      'while',
      context.conditionally(() => context.expression(test)),
    );
    return loop(body, context, (inside) => withBlock(head, inside()));
  },
  break: (_, context) => exits(context).at(-1)!.break!.jump,
  continue: (statement, context) => jump(statement, exits(context).at(-1)!.continue?.jump ?? ''),
} satisfies Partial<FlowEmitters>;
