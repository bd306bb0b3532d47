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
import { linesOf } from '../families/jvm/forms';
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
import { noteShape } from './shapes';
import { collected } from './statements';

const BREAK = use('break', '()');
const BREAKABLE = use('breakable');

/** What leaves each of the loops being written, the innermost last. */
const exits = perEmit((): Doc[] => []);

/** A loop around its body. Where it has both kinds of jump, its `break` needs a `Breaks` of its own. */
function loop(written: Block, context: Context, around: (body: () => Doc[]) => Doc): Doc {
  const body = withFinalJumps(written, 'continue');
  const [breaks, continues] = [breaksOut(body), continuesEarly(body)];
  const own = breaks && continues ? context.fresh('loop') : undefined;
  if (own) context.setUp(code`val ${own} = new ${use('Breaks')}`);
  exits(context).push(own ? `${own}.break()` : BREAK);
  const doc = around(() =>
    continues ? [withBlock(BREAKABLE, linesOf(body, context))] : linesOf(body, context),
  );
  exits(context).pop();
  return breaks ? withBlock(own ? `${own}.breakable` : BREAKABLE, [doc]) : doc;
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
    const head = callDefined('onArrival', context, context.operand(subject));
    return loop(body, context, (inside) =>
      context.binding([item], (name) => withBlock(head, inside(), name)),
    );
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
  break: (_, context) => exits(context).at(-1)!,
  continue: (statement) => jump(statement, BREAK),
} satisfies Partial<FlowEmitters>;
