// Reading, building and changing documents and lists.
import { reference } from '../../ir/build';
import type { StatementOf } from '../../ir/statements';
import { isEmpty, resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { chain, code, joined, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { ARGUMENTS } from '../conventions/lists';
import { byStatements } from '../expressions';
import { model } from '../families/jvm/calls';
import { source, use } from '../families/jvm/classes';
import { reversible, withOpposite } from '../families/jvm/forms';
import { noteKey } from '../families/jvm/operands';
import { asInsertedCount, asSearch, counted, extended, filledLists } from '../families/jvm/operators';
import { fitted, itemType, withGrowableLists } from '../families/jvm/slots';
import { create, invoke } from '../families/jvm/syntax';
import { RANK, ranked } from '../flow-generator';
import type { Expression, FlowEmitters, OperatorEmitters } from '../flow-generator';
import { needsStatements } from './laziness';
import { found, syntax } from './literals';
import { inScope } from './smart-casts';
import { itemName } from './types';

/** A list of this type that may be added to, with the items of the value. */
export function growableCopy(value: Value, type: VariableType, context: Context): Doc {
  const item = source(itemName(type));
  if (value.kind === 'array')
    return code`mutableListOf<${item}>${list(
      { ...ARGUMENTS, hug: undefined, block: true },
      context.elements(value, (each) => fitted(each, itemType(type), { ...syntax, context })),
    )}`;
  const isWidened = itemName(type) === 'Any?';
  return code`${context.operand(value, RANK.atom)}.toMutableList${isWidened ? '<Any?>' : ''}()`;
}

const sum = (operands: readonly Value[], context: Context): Doc =>
  joined(
    operands.map((each) => context.operand(each, RANK.product)),
    ' + ',
  );

function merge({ operands }: Computed, context: Context): Doc {
  if (operands.slice(1).every(({ kind }) => kind === 'document')) return extended(operands, syntax, context);
  return create(syntax, 'Document', [
    sum(
      operands.filter((each) => !isEmpty(each)),
      context,
    ),
  ]);
}

function concatLists(node: Computed, context: Context): Expression {
  const lists = filledLists(node);
  if (lists.length > 1) return ranked(RANK.sum, sum(lists, context));
  return growableCopy(lists[0] ?? node.operands[0]!, node.type, context);
}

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

function map(node: Computed, context: Context): Doc {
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

const indexed: OperatorEmitters['get'] = ({ operands: [holder, key] }, context) =>
  code`${context.operand(holder!, RANK.atom)}[${context.operand(key!)}]`;

export const containerOperators = {
  has: ({ operands: [holder, key] }, context) => {
    const document = context.operand(holder!, RANK.sum);
    return reversible(context.operand(key!, RANK.sum), ['in', '!in'], document);
  },
  get: indexed,
  at: indexed,
  require: ({ operands: [holder, key] }, context) =>
    code`${context.operand(holder!, RANK.atom)}.getValue(${context.operand(key!)})`,
  keys: ({ operands: [holder] }, context) => pair(context.operand(holder!, RANK.atom), '.keys.toList()'),
  length: (node, context) => {
    const count = asInsertedCount(node);
    return count
      ? context.expression(count)
      : pair(context.operand(counted(node.operands[0]!), RANK.atom), '.size');
  },
  merge,
  concatLists,
  map,
} satisfies Partial<OperatorEmitters>;

/** The document that holds what a change is made to, or else the list that is added to. */
function holderOf(change: StatementOf<'set' | 'unset' | 'append'>, context: Context): Doc {
  const { variable, path } = change;
  const start =
    variable.type === 'optionalDocument'
      ? found(reference(variable, change), context, change)
      : context.name(variable);
  return path
    .slice(0, -1)
    .reduce<Doc>(
      (holder, key) => code`${holder}.get(${context.operand(key)}, ${use('Document')}::class.java)`,
      start,
    );
}

export const changes = {
  set: (change, context) => {
    const { variable, path, value } = change;
    const key = path.at(-1)!;
    if (key.kind === 'string') noteKey(value, key.value);
    const stored = withGrowableLists(value, variable, { ...syntax, context }, path);
    return code`${holderOf(change, context)}[${context.operand(key)}] = ${context.value(stored)}`;
  },
  unset: (change, context) =>
    code`${holderOf(change, context)}.remove(${context.operand(change.path.at(-1)!)})`,
  append: (change, context) => {
    const { variable, path, value } = change;
    const holder = holderOf(change, context);
    const items = path.length
      ? code`${holder}.getList(${context.operand(path.at(-1)!)}, ${syntax.anyClass})`
      : holder;
    const item = fitted(value, path.length ? 'any' : itemType(variable.type), { ...syntax, context });
    return invoke(syntax, pair(items, '.add'), [item]);
  },
  addWrite: ({ variable, request }, context) =>
    invoke(syntax, `${context.name(variable)}.add`, [model(request, { ...syntax, context })]),
} satisfies Partial<FlowEmitters>;
