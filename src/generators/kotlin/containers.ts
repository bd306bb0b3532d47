// Reading, building and changing documents and lists.
import { reference } from '../../ir/build';
import { NOWHERE } from '../../ir/node';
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
import { reversible } from '../families/jvm/forms';
import { extended, filledLists } from '../families/jvm/operators';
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

function map(node: Computed, context: Context): Doc {
  const [items, result, test] = node.operands as [Value, Value, Value?];
  if (node.operands.slice(1).some(needsStatements))
    return context.operand(byStatements(node, 'items', context));
  const item = node.item!;
  const head = context.operand(items, RANK.atom);
  const step = (method: string, write: () => Doc): Doc =>
    context.binding([item], (name) => {
      const body = inScope(context, () => context.conditionally(write));
      return code`.${method} { ${name}${declaredType(item, items)} -> ${body} }`;
    });
  const isKept = result.kind === 'variable' && result.variable === item;
  return chain(head, [
    ...(test ? [step('filter', () => context.operand(test))] : []),
    ...(isKept && test
      ? []
      : [step('map', () => fitted(result, itemType(node.type), { ...syntax, context }))]),
  ]);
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
  length: ({ operands: [items] }, context) => pair(context.operand(items!, RANK.atom), '.size'),
  merge,
  concatLists,
  map,
} satisfies Partial<OperatorEmitters>;

/** The document or the list that the keys lead to from the variable. */
function holderAt(variable: Variable, keys: readonly Value[], context: Context): Doc {
  const start =
    variable.type === 'optionalDocument'
      ? found(reference(variable, NOWHERE), context)
      : context.name(variable);
  return keys.reduce<Doc>(
    (holder, key) => code`${holder}.get(${context.operand(key)}, ${use('Document')}::class.java)`,
    start,
  );
}

export const changes = {
  set: ({ variable, path, value }, context) => {
    const stored = withGrowableLists(value, variable, { ...syntax, context }, path);
    const holder = holderAt(variable, path.slice(0, -1), context);
    return code`${holder}[${context.operand(path.at(-1)!)}] = ${context.value(stored)}`;
  },
  unset: ({ variable, path }, context) =>
    code`${holderAt(variable, path.slice(0, -1), context)}.remove(${context.operand(path.at(-1)!)})`,
  append: ({ variable, path, value }, context) => {
    const holder = holderAt(variable, path.slice(0, -1), context);
    const items = path.length
      ? code`${holder}.getList(${context.operand(path.at(-1)!)}, ${syntax.anyClass})`
      : holder;
    const item = fitted(value, path.length ? 'any' : itemType(variable.type), { ...syntax, context });
    return invoke(syntax, pair(items, '.add'), [item]);
  },
  addWrite: ({ variable, request }, context) =>
    invoke(syntax, `${context.name(variable)}.add`, [model(request, { ...syntax, context })]),
} satisfies Partial<FlowEmitters>;
