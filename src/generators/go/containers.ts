// The operators of lists and of whole documents.
import * as build from '../../ir/build';
import { ITEM_TYPES } from '../../ir/operators';
import type { ListType, Operator } from '../../ir/operators';
import type { Statement } from '../../ir/statements';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { remembered } from '../families/typed/knowledge';
import type { OperatorEmitter } from '../flow-generator';
import { appending, setting, twice } from './changes';
import { boxed, held, listLiteral, listTypeOf, mapped } from './conversions';
import { baseOf, described } from './descriptions';
import { failIf } from './errors';
import { bson, from } from './imports';
import { quote } from './literals';
import { nameFor, repeatable, spareName } from './scope';
import { applied } from './spacing';
import { goTypeOf, heldTypeName } from './types';

/** A literal, which may not stand bare in the head of a `for`. */
export function ranged(value: Value, goType: string, context: Context): Doc {
  if (value.kind === 'array') return listLiteral(value, goType === 'bson.A' ? '[]any' : goType, context);
  if (value.kind === 'document') return repeatable('fields', context.operand(value), context);
  return held(value, listTypeOf(goType) ?? 'document', context);
}

function keys(node: Computed, context: Context): string {
  const document = ranged(node.operands[0]!, 'bson.D', context);
  const [name, each] = [nameFor(node, 'keys', context), spareName('e', context)];
  context.setUp(
    `${name} := []string{}`,
    block(code`for _, ${each} := range ${document} {`, [appending(name, `${each}.Key`)], '}'),
  );
  return name;
}

function merge(node: Computed, context: Context): string {
  const [first, ...rest] = node.operands as [Value, ...Value[]];
  const start = held(first, 'document', context);
  const name = nameFor(node, 'merged', context);
  // A clone of a document that is nil would be nil.
  const copy = first.kind === 'document' ? start : applied('append', bson('D{}'), code`${start}...`);
  context.setUp(code`${name} := ${copy}`);
  for (const operand of rest) {
    if (operand.kind === 'document') {
      for (const { key, value } of operand.entries) {
        const doc = twice(build.string(key, value), value, context.value(value), context);
        context.setUp(setting(name, quote(key), doc, context));
      }
    } else {
      const document = held(operand, 'document', context);
      const each = spareName('field', context);
      const set = setting(name, `${each}.Key`, `${each}.Value`, context, each);
      context.setUp(block(code`for _, ${each} := range ${document} {`, [set], '}'));
    }
  }
  return name;
}

function at({ operands, type }: Computed, context: Context): Doc {
  const [subject, place] = operands as [Value, Value];
  const listType = type === 'string' ? 'strings' : type === 'document' ? 'documents' : 'array';
  const list = repeatable(baseOf(subject, 'items'), held(subject, listType, context), context);
  const isKnown = place.kind === 'int32' && place.value >= 0;
  const index = isKnown ? String(place.value) : repeatable('index', held(place, 'int32', context), context);
  const isOutside = isKnown
    ? `len(${list}) ${place.value ? '<=' : '=='} ${index}`
    : `${index} < 0 || ${index} >= len(${list})`;
  const check = (): string => {
    context.setUp(
      failIf(isOutside, `${described(subject)} has no item ${isKnown ? index : 'there'}`, context),
    );
    return list;
  };
  if (isKnown || (place.kind === 'variable' && !place.variable.isAssigned))
    remembered(subject, `item ${index}`, context, check);
  else check();
  return `${list}[${index}]`;
}

/** Go's own comparison tells numbers of different types apart, and panics on two documents. */
function search(node: Computed, context: Context): string {
  const [subject, wanted] = node.operands as [Value, Value];
  const place = { start: node.start, end: node.end };
  const variable: Variable = { name: 'found', type: 'boolean', origin: 'generated', isAssigned: true };
  const item: Variable = { name: 'item', type: 'any', origin: 'generated', isItem: true };
  context.alias(variable, nameFor(node, 'isListed', context));
  const test = build.computed('equal', [build.reference(item, node), wanted], 'boolean', node);
  const whenTrue: Statement[] = [
    { kind: 'assign', variable, value: build.boolean(true, node), ...place },
    { kind: 'break', ...place },
  ];
  context.setUpWith(
    [
      { kind: 'value', variable, value: build.boolean(false, node), ...place },
      {
        kind: 'forEach',
        item,
        subject,
        body: [{ kind: 'if', test, whenTrue, whenFalse: [], ...place }],
        ...place,
      },
    ],
    variable,
  );
  return context.name(variable);
}

function contains(node: Computed, context: Context): Doc {
  const [subject, wanted] = node.operands as [Value, Value];
  const areStrings =
    subject.kind === 'array'
      ? subject.elements.every((each) => heldType(each) === 'string')
      : goTypeOf(subject, context) === '[]string';
  const type = heldType(wanted);
  const within = (list: Doc, item: Doc): Doc => applied(from('slices', 'Contains'), list, item);
  if (areStrings && type === 'string')
    return within(held(subject, 'strings', context), context.operand(wanted));
  if (!areStrings && type !== 'string' && type !== 'objectId') return search(node, context);
  const item = wanted.kind === 'string' ? quote(wanted.value) : boxed(wanted, context);
  return within(held(subject, 'array', context), item);
}

export const CONTAINERS = {
  keys,
  merge,
  at,
  contains,
  length: ({ operands: [list] }, context) =>
    applied('len', context.operand(isOperator(list!, 'keys') ? list.operands[0]! : list!)),
  // slices.Concat gives nil for empty lists, which would be sent as null.
  concatLists: ({ operands, type }, context) =>
    operands
      .filter((each) => each.kind !== 'array' || each.elements.length)
      .reduce<Doc>(
        (start, each, index) =>
          !index && each.kind === 'array'
            ? held(each, type, context)
            : each.kind === 'array'
              ? applied(
                  'append',
                  start,
                  ...each.elements.map((item) => held(item, ITEM_TYPES[type as ListType], context)),
                )
              : applied('append', start, code`${held(each, type, context)}...`),
        code`${heldTypeName(type)}{}`,
      ),
  map: (node, context) => mapped(node, 'items', context),
} satisfies Partial<Record<Operator, OperatorEmitter>>;
