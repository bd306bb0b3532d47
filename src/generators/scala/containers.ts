// Reading and building documents and lists.
import { isEmpty } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { chain, code, joined, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { asInsertedCount, counted, lastOf } from '../families/jvm/lists';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { held, shaped } from './conversions';
import { call, lambda, member } from './literals';
import { lookup } from './lookups';
import { ANY, itemOf, itemShape, seqOf, shapeFor, shapeOf, withShapes } from './shapes';
import type { Shape } from './shapes';

/** An item of unknown type has whatever shape its list holds. */
export const shapeOfItem = (item: Variable, list: Value, context: Context): Shape =>
  item.type === 'any' ? itemShape(list, context) : shapeFor(item.type);

export const itemsOf = (list: Value, item: Variable, context: Context): Doc =>
  held(list, seqOf(shapeOfItem(item, list, context)), context, RANK.atom);

/** A function of each item of the list, as a method's argument. */
export function functionOf(item: Variable, list: Value, write: () => Doc, context: Context): Doc {
  return context.binding([item], (name) =>
    withShapes([[item, shapeOfItem(item, list, context)]], context, () =>
      lambda(name, context.conditionally(write)),
    ),
  );
}

function map({ operands, item, type }: Computed, context: Context): Doc {
  const [list, result, test] = operands as [Value, Value, Value?];
  const shape = itemOf(shapeFor(type))!;
  const step = (method: string, value: Value, wanted: Shape): Doc =>
    pair(
      `.${method}`,
      functionOf(item!, list, () => held(value, wanted, context), context),
    );
  const head = itemsOf(list, item!, context);
  const isKept =
    test &&
    result.kind === 'variable' &&
    result.variable === item &&
    shapeOfItem(item, list, context) === shape;
  const steps = [
    ...(test ? [step('filter', test, 'Boolean')] : []),
    ...(isKept ? [] : [step('map', result, shape)]),
  ];
  return steps.length === 1 ? pair(head, steps[0]!) : chain(head, steps);
}

const concatenated: OperatorEmitter = ({ operands, type }, context) => {
  const filled = operands.filter((each) => !isEmpty(each));
  if (filled.length < 2) return shaped(filled[0] ?? operands[0]!, shapeFor(type), context);
  const parts = filled.map((each) => held(each, shapeFor(type), context, RANK.product));
  return ranked(RANK.sum, joined(parts, ' ++ '));
};

function at(node: Computed, context: Context): Doc {
  const [list, index] = node.operands as [Value, Value];
  const items = held(list, seqOf(shapeOf(node, context)), context, RANK.atom);
  if (lastOf(node)) return member(items, '.last');
  return index.kind === 'int32' && !index.value
    ? member(items, '.head')
    : call(items, held(index, 'Int', context));
}

function length(node: Computed, context: Context): Expression {
  const count = asInsertedCount(node);
  if (count) return context.expression(count);
  const [list] = node.operands as [Value];
  const shape = isOperator(list, 'keys') ? 'Document' : shapeOf(list, context);
  return member(shaped(counted(list), shape === ANY ? seqOf(ANY) : shape, context), '.size');
}

export const containers = {
  has: ({ operands: [holder, key] }, context) =>
    call(member(shaped(holder!, 'Document', context), '.contains'), held(key!, 'String', context)),
  get: lookup,
  require: lookup,
  // A Document's own keys are a Set, which has lost their order.
  keys: ({ operands: [holder] }, context) =>
    code`${held(holder!, 'Document', context, RANK.atom)}.toList.map { case (key, _) => key }`,
  merge: concatenated,
  concatLists: concatenated,
  length,
  at,
  map,
} satisfies Partial<OperatorEmitters>;
