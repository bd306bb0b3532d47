import type { Computed, Value } from '../../ir/values';
import { code, joined, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { assuming } from '../families/scripting/facts';
import { isNeverNegative, withoutKeys } from '../families/scripting/numbers';
import { RANK, ranked } from '../flow-generator';
import type { OperatorEmitters } from '../flow-generator';
import { LOOSEST } from './blocks';
import { testOf } from './conditions';
import { receiver } from './operands';

function at({ operands }: Computed, context: Context): Doc {
  const [subject, index] = operands as [Value, Value];
  const [items, place] = [receiver(subject, context), context.operand(index)];
  // fetch would count a negative index from the end, as Python does and JavaScript does not.
  const isSafe = context.dialect === 'python' || isNeverNegative(index);
  return isSafe ? code`${items}.fetch(${place})` : code`${items}.drop(${place}).fetch(0)`;
}

function map(node: Computed, context: Context): Doc {
  const [items, result, filter] = node.operands as [Value, Value, Value?];
  const subject = receiver(items, context);
  return context.binding([node.item!], (item) =>
    context.conditionally(() => {
      const step = (method: string, body: Doc): Doc =>
        code`.${method} ${list({ open: `{ |${item}|`, close: '}', padded: true }, [body])}`;
      const mapped = (): Doc => step('map', context.value(result));
      if (!filter) return code`${subject}${mapped()}`;
      const chosen = step('select', enclosed(testOf(filter, context).yes, LOOSEST));
      const isSame = result.kind === 'variable' && result.variable === node.item;
      return code`${subject}${chosen}${isSame ? '' : assuming(filter, true, context, mapped)}`;
    }),
  );
}

export const listOperators = {
  length: ({ operands: [items] }, context) => code`${receiver(withoutKeys(items!), context)}.length`,
  at,
  concatLists: ({ operands }, context) =>
    operands.length === 1
      ? code`${receiver(operands[0]!, context)}.dup`
      : ranked(
          RANK.sum,
          joined(
            operands.map((each) => context.operand(each, RANK.sum)),
            ' + ',
          ),
        ),
  map,
} satisfies Partial<OperatorEmitters>;
