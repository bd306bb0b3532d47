// Mapping, filtering and searching a list with a lambda.
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { chain, code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { byStatements } from '../expressions';
import { withOpposite } from '../families/jvm/forms';
import { asSearch } from '../families/jvm/lists';
import { fitted, itemType } from '../families/jvm/slots';
import { RANK } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { needsStatements } from './laziness';
import { syntax } from './literals';
import { inScope } from './smart-casts';

/** Where it breaks, its body takes lines of its own. */
function lambda(item: Variable, items: Value, write: () => Doc, context: Context): Doc {
  return context.binding([item], (name) => {
    const body = inScope(context, () => context.conditionally(write));
    return list({ open: `{ ${name}${declaredType(item, items)} ->`, close: '}', padded: true }, [body]);
  });
}

/** Whether a string, a list or a document is empty. */
export function emptiness(holder: Value, context: Context): Expression {
  const [items, item, test] = asSearch(holder) ?? [];
  if (!items || !item || !test || needsStatements(test)) {
    const own = context.operand(holder, RANK.atom);
    return withOpposite(code`${own}.isEmpty()`, code`${own}.isNotEmpty()`);
  }
  const own = context.operand(items, RANK.atom);
  const passes = lambda(item, items, () => context.operand(test), context);
  return withOpposite(code`${own}.none ${passes}`, code`${own}.any ${passes}`);
}

const isPlainMap = ({ operands }: Computed): boolean => !operands.slice(1).some(needsStatements);

/** A list, and the maps and filters that make this one of it. */
function stepsTo(list: Value, context: Context): [head: Doc, steps: Doc[]] {
  if (!isOperator(list, 'map') || !isPlainMap(list)) return [context.operand(list, RANK.atom), []];
  const [items, result, test] = list.operands as [Value, Value, Value?];
  const item = list.item!;
  const [head, earlier] = stepsTo(items, context);
  const step = (method: string, write: () => Doc): Doc =>
    code`.${method} ${lambda(item, items, write, context)}`;
  const isKept = test && result.kind === 'variable' && result.variable === item;
  const own = [
    ...(test ? [step('filter', () => context.operand(test))] : []),
    ...(isKept ? [] : [step('map', () => fitted(result, itemType(list.type), { ...syntax, context }))]),
  ];
  return [head, [...earlier, ...own]];
}

export function map(node: Computed, context: Context): Doc {
  if (!isPlainMap(node)) return context.operand(byStatements(node, 'items', context));
  const [head, steps] = stepsTo(node, context);
  return steps.length === 1 ? pair(head, steps[0]!) : chain(head, steps);
}

/** The compiler infers a narrower type for the items of a literal than the code may ask of them. */
export function declaredType(item: Variable, items: Value): string {
  const isInferred =
    heldType(items) !== 'array' ||
    resolved(items).kind === 'array' ||
    isOperator(resolved(items), 'map', 'concatLists');
  return item.type === 'any' && isInferred ? ': Any?' : '';
}
