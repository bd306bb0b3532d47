// Mapping, filtering and searching a list with a lambda.
import type { Computed, Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { chain, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { byStatements } from '../expressions';
import { withOpposite } from '../families/jvm/forms';
import { asSearch } from '../families/jvm/lists';
import { fitted, itemType } from '../families/jvm/slots';
import type { Expression } from '../flow-generator';
import { hasNarrowItems, receiver } from './casts';
import { fitsLambda } from './laziness';
import { syntax } from './literals';

function lambda(item: Variable, list: Value, write: () => Doc, context: Context): Doc {
  const isWidened = item.type === 'any' && hasNarrowItems(list, context);
  return context.binding(
    [item],
    (name) => code`${isWidened ? `(Object ${name})` : name} -> ${context.conditionally(write)}`,
  );
}

/** The start of a stream over a list's items, and the steps that the maps and filters which make the list take. */
function streamOf(list: Value, context: Context): [head: Doc, steps: Doc[]] {
  if (!isOperator(list, 'map') || !isStream(list, context))
    return [pair(receiver(list, context), '.stream()'), []];
  const [source, result, test] = list.operands as [Value, Value, Value?];
  const item = list.item!;
  const [head, earlier] = streamOf(source, context);
  const step = (method: string, write: () => Doc): Doc =>
    code`.${method}(${lambda(item, source, write, context)})`;
  const isKept = result.kind === 'variable' && result.variable === item;
  const own = [
    ...(test ? [step('filter', () => context.operand(test))] : []),
    ...(isKept ? [] : [step('map', () => fitted(result, itemType(list.type), { ...syntax, context }))]),
  ];
  return [head, [...earlier, ...own]];
}

const isStream = ({ operands }: Computed, context: Context): boolean =>
  operands.slice(1).every((each) => fitsLambda(each, context));

export function map(node: Computed, context: Context): Doc {
  if (!isStream(node, context)) return context.operand(byStatements(node, 'items', context));
  const [head, steps] = streamOf(node, context);
  return chain(head, [...steps, '.toList()']);
}

/** Whether a list or a document is empty. */
export function emptiness(holder: Value, context: Context): Expression {
  const search = isOperator(holder, 'map') && isStream(holder, context) && asSearch(holder);
  if (!search) return pair(receiver(holder, context), '.isEmpty()');
  const [list, item, test] = search;
  const [head, steps] = streamOf(list, context);
  const passes = lambda(item, list, () => context.operand(test), context);
  const ask = (method: string): Doc => chain(head, [...steps, code`.${method}(${passes})`]);
  return withOpposite(ask('noneMatch'), ask('anyMatch'));
}
