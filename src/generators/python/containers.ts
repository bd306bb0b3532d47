import type { Computed, Value } from '../../ir/values';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { BRACKETS } from '../conventions/lists';
import { enclosed, once } from '../expressions';
import { check } from '../families/dynamic/checks';
import { first, unchecked } from '../families/dynamic/conversions';
import { mapped } from '../families/dynamic/laziness';
import { isNatural } from '../families/dynamic/surroundings';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { condition } from './conditions';
import { DICT, keyed } from './literals';
import { lengthOf } from './texts';
import { stopIf } from './types';
import { COMPREHENSION } from './wrapping';

/** Only a dict has these methods and takes a string for an index, so it needs no check. */
const dict = (value: Value, context: Context): Doc => context.operand(unchecked(value), RANK.atom);

/** A negative index would count from the end. */
function at({ operands: [items, index] }: Computed, context: Context): Doc {
  const whole = context.operand(items!, RANK.atom);
  if (context.dialect === 'python' || isNatural(index!)) return code`${whole}[${context.operand(index!)}]`;
  const named = once(index!, 'index', context);
  const name = context.operand(named);
  check(named, stopIf(code`${name} < 0`, 'IndexError', 'list index out of range'), context);
  return code`${whole}[${name}]`;
}

function map(node: Computed, context: Context): Expression {
  const [items, becomes, test] = node.operands as [Value, Value, Value?];
  const write = (name: string): [Doc, string, Doc[]] => [
    context.value(becomes),
    name,
    test ? [code`if ${enclosed(condition(test, context), RANK.or)}`] : [],
  ];
  return mapped(node, context, write, ([value, name, filter]) =>
    list(COMPREHENSION, [value, code`for ${name} in ${context.operand(items, RANK.or)}`, ...filter]),
  );
}

export const containerOperators = {
  get: ({ operands: [document, key] }, context) =>
    code`${dict(document!, context)}.get(${context.operand(key!)})`,
  require: ({ operands: [document, key] }, context) =>
    code`${dict(document!, context)}[${context.operand(key!)}]`,
  keys: (node, context) => code`list(${context.operand(first(node))})`,
  merge: ({ operands }, context) =>
    list(
      DICT,
      operands.flatMap((each) =>
        each.kind === 'document'
          ? context.entries(each, (key, value) => keyed(key, context.value(value)))
          : code`**${context.operand(unchecked(each), RANK.sum)}`,
      ),
    ),
  length: ({ operands: [items] }, context) =>
    lengthOf(context.operand(isOperator(items!, 'keys') ? first(items) : items!), context),
  at,
  concatLists: ({ operands }, context) =>
    list(
      BRACKETS,
      operands.flatMap((each) =>
        each.kind === 'array' ? context.elements(each) : code`*${context.operand(each, RANK.sum)}`,
      ),
    ),
  map,
} satisfies Partial<OperatorEmitters>;
