import type { Computed, Value } from '../../../../ir/values';
import { heldType } from '../../../../ir/variables';
import { code, list } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { enclosed } from '../../../expressions';
import { RANK } from '../../../flow-generator';
import type { Expression, OperatorEmitters } from '../../../flow-generator';
import { check, repeatable } from '../../dynamic/checks';
import { described, first } from '../../dynamic/conversions';
import { mapped } from '../../dynamic/laziness';
import { call, callWithArrow } from '../breaking';
import { chained } from '../chains';
import { ARRAY, member, OBJECT } from '../literals';
import { isMap } from '../options';
import { objectEntries } from '../values';
import type { Conditions } from './conditions';
import type { Host } from './host';
import { choice, compared, stopIf, tight } from './syntax';
import { isForeign } from './types';

/** A document whose fields are its properties. */
const objectOf = (value: Value, context: Context): Doc =>
  isMap(value) ? code`Object.fromEntries(${context.operand(value)})` : context.operand(value, RANK.atom);

export const keyOf = (key: Value, context: Context): Doc =>
  key.kind === 'string' ? member(key.value) : code`[${context.operand(key)}]`;

const mayBeInherited = (key: Value): boolean => key.kind !== 'string' || key.value in Object.prototype;

const hasOwn = (document: Value, key: Value, context: Context): Doc =>
  call('Object.hasOwn', [objectOf(document, context), context.operand(key)]);

function lookUp(node: Computed, context: Context): Expression {
  const isRequired = node.operator === 'require';
  const isTested = isForeign(context) && (isRequired || mayBeInherited(node.operands[1]!));
  const [document, key] = node.operands.map((each, index) =>
    isTested ? repeatable(each, context, index ? 'key' : 'holder') : each,
  ) as [Value, Value];
  const found = code`${objectOf(document, context)}${keyOf(key, context)}`;
  if (!isTested) return found;
  if (!isRequired) return choice(hasOwn(document, key, context), found, 'null');
  const message = `${described(first(node))} has no ${key.kind === 'string' ? `field ${key.value}` : 'such field'}`;
  check(node, stopIf(code`!${hasOwn(document, key, context)}`, 'Error', message), context);
  return found;
}

function at(node: Computed, context: Context): Doc {
  const [items, index] = node.operands.map((each, place) =>
    isForeign(context) ? repeatable(each, context, place ? 'index' : 'items') : each,
  );
  const [whole, place] = [context.operand(items!, RANK.atom), context.expression(index!)];
  if (isForeign(context))
    check(
      node,
      stopIf(code`!(${enclosed(compared(place, 'in', whole), 0)})`, 'RangeError', 'list index out of range'),
      context,
    );
  return code`${whole}[${enclosed(place, 0)}]`;
}

function contains({ operands: [items, sought] }: Computed, host: Host, context: Context): Doc {
  const whole = context.operand(items!, RANK.atom);
  const type = heldType(sought!);
  if (type !== 'objectId' && (type !== 'any' || !isForeign(context)))
    return chained(whole, call('.includes', [context.operand(sought!)]));
  const item = context.operand(repeatable(sought!, context));
  return context.binding([{ name: 'each', type: 'any', origin: 'generated' }], (each) =>
    callWithArrow(code`${whole}.some`, each!, call(host.deepEqual, [each!, item])),
  );
}

function map(node: Computed, conditions: Conditions, context: Context): Expression {
  const [items, becomes, test] = node.operands as [Value, Value, Value?];
  const links = (item: string): Doc[] => {
    const filter = test ? [callWithArrow('.filter', item, enclosed(conditions.test(test, context), 0))] : [];
    if (test && becomes.kind === 'variable' && becomes.variable === node.item) return filter;
    return [...filter, callWithArrow('.map', item, context.value(becomes))];
  };
  return mapped(node, context, links, (calls) => chained(context.operand(items, RANK.atom), ...calls));
}

export const containerOperators = (
  host: Host,
  conditions: Conditions,
): Pick<
  OperatorEmitters,
  'has' | 'get' | 'require' | 'keys' | 'merge' | 'length' | 'at' | 'contains' | 'concatLists' | 'map'
> => ({
  has: ({ operands: [document, key] }, context) =>
    mayBeInherited(key!)
      ? hasOwn(document!, key!, context)
      : compared(context.operand(key!), 'in', objectOf(document!, context)),
  get: lookUp,
  require: lookUp,
  keys: (node, context) =>
    isMap(first(node))
      ? code`[...${context.operand(first(node))}.keys()]`
      : code`Object.keys(${context.operand(first(node))})`,
  merge: ({ operands }, context) =>
    list(
      OBJECT,
      operands.flatMap((each) =>
        each.kind === 'document' ? objectEntries(each, context) : code`...${objectOf(each, context)}`,
      ),
    ),
  length: (node, context) => code`${tight(context.expression(first(node)))}.length`,
  at,
  contains: (node, context) => contains(node, host, context),
  concatLists: ({ operands }, context) =>
    list(
      ARRAY,
      operands.flatMap((each) =>
        each.kind === 'array' ? context.elements(each) : code`...${context.operand(each, RANK.or)}`,
      ),
    ),
  map: (node, context) => map(node, conditions, context),
});
