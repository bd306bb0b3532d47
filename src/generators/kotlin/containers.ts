// Reading, building and changing documents and lists.
import { reference } from '../../ir/build';
import type { StatementOf } from '../../ir/statements';
import { isEmpty } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { code, joined, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { ARGUMENTS } from '../conventions/lists';
import { model } from '../families/jvm/calls';
import { source, use } from '../families/jvm/classes';
import { reversible } from '../families/jvm/forms';
import { asInsertedCount, counted, lastOf } from '../families/jvm/lists';
import { noteKey } from '../families/jvm/operands';
import { extended, filledLists } from '../families/jvm/operators';
import { fitted, itemType, withGrowableLists } from '../families/jvm/slots';
import { create, invoke } from '../families/jvm/syntax';
import { RANK, ranked } from '../flow-generator';
import type { Expression, FlowEmitters, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { callSyntax } from './driver';
import { found, syntax } from './literals';
import { map } from './maps';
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

const indexed: OperatorEmitter = ({ operands: [holder, key] }, context) =>
  code`${context.operand(holder!, RANK.atom)}[${context.operand(key!)}]`;

export const containerOperators = {
  has: ({ operands: [holder, key] }, context) => {
    const document = context.operand(holder!, RANK.sum);
    return reversible(context.operand(key!, RANK.sum), ['in', '!in'], document);
  },
  get: indexed,
  at: (node, context) => {
    const items = lastOf(node);
    return items ? pair(context.operand(items, RANK.atom), '.last()') : indexed(node, context);
  },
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
    .reduce<Doc>((holder, key) => code`(${holder}[${context.operand(key)}] as ${use('Document')})`, start);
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
    invoke(syntax, `${context.name(variable)}.add`, [model(request, { ...callSyntax, context })]),
} satisfies Partial<FlowEmitters>;
