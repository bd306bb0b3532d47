import type { Computed, Value } from '../../ir/values';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { byStatements, enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { testOf } from './conditions';
import { assuming, scoped } from '../families/scripting/facts';
import { builtin, checked, COALESCE, failure, truth } from './guards';
import { ARRAY, call } from './literals';
import { subjects } from './lookups';
import { asArray, nested, receiver, whole } from './operands';
import { isFound, noteShape } from './shapes';

const OUTSIDE = 'the list has no item at this index';

function at({ operands, type }: Computed, context: Context): Expression {
  const [items, index] = operands as [Value, Value];
  if (type !== 'any')
    return ranked(
      COALESCE,
      code`${receiver(items, context)}[${context.operand(index)}] ?? ${failure(OUTSIDE)}`,
    );
  const [array, place] = subjects(items, index, context);
  const item = (): Doc => code`${enclosed(array(), RANK.atom)}[${whole(place())}]`;
  return checked(truth(builtin('array_key_exists', place(), array())), OUTSIDE, item, context);
}

/** The arrow functions of a `map`: the one that chooses items, and the one that changes them. */
function arrows({ operands, item }: Computed, context: Context): [Doc | undefined, Doc | undefined] {
  const [, result, filter] = operands as [Value, Value, Value?];
  const isSame = result.kind === 'variable' && result.variable === item;
  return context.binding([item!], (name) => {
    const chosen =
      filter && code`fn (${name}) => ${whole(scoped(context, () => testOf(filter, context)).yes)}`;
    const write = (): Doc => code`fn (${name}) => ${nested(result, false, context)}`;
    if (isSame) return [chosen, undefined];
    return [chosen, filter ? assuming(filter, true, context, write) : scoped(context, write)];
  });
}

/** One whose items need checks of their own reads better as a loop. */
function map(node: Computed, context: Context): Expression {
  const [items] = node.operands as [Value];
  noteShape(node.item!, { isFound: isFound(items, context) }, context);
  if (!context.isConditional && context.apart(() => arrows(node, context)).setUps.length)
    return context.expression(byStatements(node, node.type === 'array' ? 'values' : node.type, context));
  const source = context.operand(items);
  const [chosen, changed] = context.conditionally(() => arrows(node, context));
  // array_filter keeps the keys, and an array with gaps would be sent as a document.
  const kept = chosen ? call('array_values', [call('array_filter', [source, chosen])]) : source;
  return changed ? call('array_map', [changed, kept]) : kept;
}

export const listOperators = {
  length: ({ operands: [items] }, context) =>
    builtin(
      'count',
      isOperator(items!, 'keys') ? asArray(items.operands[0]!, context) : context.expression(items!),
    ),
  at,
  map,
  concatLists: ({ operands }, context) =>
    list(
      ARRAY,
      operands.flatMap((each) =>
        each.kind === 'array'
          ? context.elements(each, (element) => nested(element, false, context))
          : code`...${context.operand(each, RANK.prefix)}`,
      ),
    ),
} satisfies Partial<OperatorEmitters>;
