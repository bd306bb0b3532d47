// Lengths, items and keys.
import type { Computed, Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { RANK } from '../flow-generator';
import type { OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { baseOf } from '../families/c/arithmetic';
import { including } from '../families/c/includes';
import { argument } from './conversions';
import { use } from './functions';
import { braced, DOCUMENTS } from './names';
import { named, viewOf } from './ownership';
import { stringIn } from './readers';
import { numbers } from './scalars';
import { ownedType, STRINGS } from './types';

export const isVector = (list: Value): boolean => [DOCUMENTS, STRINGS].includes(ownedType(typeOf(list)));

/** A `length` in the type that the library gives it. */
export function sizeOf({ operands }: Computed, context: Context): Doc {
  const [list] = operands as [Value];
  if (isOperator(list, 'insertedIds'))
    return code`${context.operand(list.operands[0]!, RANK.atom)}.value().inserted_count()`;
  if (isVector(list)) return code`${context.operand(list, RANK.atom)}.size()`;
  const view = viewOf(list, 'array', context);
  const array = list.kind === 'variable' ? view : named(baseOf(list, 'list'), view, context);
  return including('iterator', code`std::distance(${array}.begin(), ${array}.end())`);
}

export const isEmpty = (list: Value, context: Context): Doc =>
  code`${isVector(list) ? context.operand(list, RANK.atom) : viewOf(list, 'array', context)}.empty()`;

/** The element of a document at a key. */
export const keyed = ({ operands: [document, key] }: Computed, context: Context): Doc =>
  code`${viewOf(document!, 'document', context)}[${argument(key!, context)}]`;

const indexed = ({ operands: [list, index] }: Computed, context: Context): Doc =>
  code`${viewOf(list!, 'array', context)}[${context.operand(index!)}]`;

/** The element for an `any` that is taken by an index or a key. */
export function itemOf(value: Value, context: Context): Doc | undefined {
  if (isOperator(value, 'at')) return indexed(value, context);
  return isOperator(value, 'get', 'require') ? keyed(value, context) : undefined;
}

const at: OperatorEmitter = (node, context) => {
  const {
    type,
    operands: [list, index],
  } = node;
  if (isVector(list!) && type !== 'any')
    return code`${context.operand(list!, RANK.atom)}.at(${context.operand(index!)})`;
  const item = indexed(node, context);
  if (type === 'string') return stringIn(item);
  return type === 'any'
    ? code`${item}.get_value()`
    : braced(ownedType(type), code`${item}.get_document().value`);
};

export function declareKeys(name: string, { operands }: Computed, context: Context): string {
  const document = viewOf(operands[0]!, 'document', context);
  context.setUp(
    code`${STRINGS} ${name};`,
    block(code`for (const auto& element : ${document}) {`, [`${name}.emplace_back(element.key());`], '}'),
  );
  return name;
}

export const lists = {
  get: (node, context) => code`${use('value_or_null', context)}(${keyed(node, context)})`,
  require: (node, context) => code`${keyed(node, context)}.get_value()`,
  keys: (node, context) => declareKeys(context.fresh('keys'), node, context),
  length: (node, context) =>
    isOperator(node.operands[0]!, 'insertedIds')
      ? sizeOf(node, context)
      : numbers.cast('int32', sizeOf(node, context)),
  at,
} satisfies Partial<OperatorEmitters>;
