import * as build from '../../ir/build';
import { ITEM_TYPES } from '../../ir/operators';
import type { ListType, Operator } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { block, chain, code, list, pair, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed, once } from '../expressions';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { equal } from './conditions';
import { collected, elementOf, inOwnType, owned, ownedExpression, passed } from './held';
import type { Iteration } from './held';
import { call, ELEMENTS, quote } from './literals';
import { braced, setUp } from './rustfmt';
import { declared, fails, inScope, newExit, tried } from './scopes';
import { builderName, cast, lazily, receiver, reference, wordFor } from './terms';
import { references } from './variables';

const LIST_OF: Readonly<Record<string, ListType>> = { document: 'documents', string: 'strings' };

/** The list as one whose items have this type, for code that only reads it. */
function readable(value: Value, type: string, context: Context): Doc {
  const element = elementOf(value, context);
  const fits = element === type || (element === 'slice' && type === 'string');
  if (value.kind === 'array' && element === 'slice' && fits) return list(ELEMENTS, context.elements(value));
  return fits && value.kind !== 'array'
    ? receiver(value, context)
    : enclosed(ownedExpression(value, LIST_OF[type] ?? 'array', context), RANK.atom);
}

const lentItems = (value: Value, type: string, context: Context): Iteration => [
  readable(value, type, context),
  '.iter()',
  ...(type === 'string' && elementOf(value, context) === 'slice' ? ['.copied()'] : []),
];

/** Writes the bodies of closures over a list's items. A `?` cannot leave those, so it says whether one has any. */
function inClosure<T>(item: Variable, context: Context, write: (name: string) => T): [T, canFail: boolean] {
  const exit = newExit();
  references.add(item);
  const written = inScope({ kind: 'closure', exit }, context, () =>
    context.binding([item], (name) => {
      declared(item, context);
      return write(name);
    }),
  );
  return [written, exit.failure !== 'none'];
}

function map(node: Computed, context: Context): Expression {
  const { operands, item, type } = node;
  const [source, result, test] = operands as [Value, Value, Value?];
  const items = lentItems(source, item!.type, context);
  const [[name, chosen, { result: made, setUps }], canFail] = inClosure(item!, context, (name) => {
    const chosen =
      test &&
      enclosed(
        lazily(() => context.expression(test), context),
        0,
      );
    return [name, chosen, context.apart(() => owned(result, ITEM_TYPES[type as ListType], context))] as const;
  });
  if (!canFail) {
    const isCopy = made === `${name}.clone()`;
    const filter = chosen ? [call('.filter', code`|&${name}| ${chosen}`)] : [];
    return collected([
      ...items,
      ...filter,
      isCopy
        ? '.cloned()'
        : call('.map', code`|${name}| ${setUps.length ? block('{', [...setUps, made], '}') : made}`),
    ]);
  }
  fails('any', context);
  const all = builderName(node, 'items', context);
  const push = [...setUps, code`${call(`${all}.push`, made)};`];
  setUp(
    context,
    `let mut ${all} = Vec::new();`,
    braced(code`for ${name} in ${sequence(items)}`, chosen ? [braced(pair('if ', chosen), push)] : push),
  );
  return all;
}

function contains({ operands }: Computed, context: Context): Expression {
  const [source, written] = operands as [Value, Value];
  const element = elementOf(source, context);
  const type = element === 'slice' || element === 'string' ? 'string' : 'any';
  if (type === 'any' && heldType(written) !== 'any')
    return code`${readable(source, type, context)}.contains(${passed(written, type, context)})`;
  const [head, ...links] = lentItems(source, type, context);
  const wanted = once(written, wordFor(written) ?? 'wanted', context);
  const item: Variable = { name: 'item', type, origin: 'generated' };
  const own = build.reference(item, source);
  const [first, second] = heldType(wanted) === 'any' ? [wanted, own] : [own, wanted];
  const [test] = inClosure(
    item,
    context,
    (name) => code`|${name}| ${enclosed(equal(first, second, true, context), 0)}`,
  );
  return chain(head, [...links, call('.any', test)]);
}

/** An Option of a reference to the item. */
export function itemAt({ operands, type }: Computed, context: Context): Doc {
  const [source, index] = operands as [Value, Value];
  const items = readable(source, type, context);
  const place =
    index.kind === 'int32' && index.value >= 0
      ? String(index.value)
      : cast(context.expression(index), 'usize').code;
  const copied = elementOf(source, context) === 'slice' && type === 'string' ? ['.copied()'] : [];
  return chain(items, [place === '0' ? '.first()' : code`.get(${place})`, ...copied]);
}

function at(node: Computed, context: Context): Expression {
  const own =
    node.type === 'any' &&
    [inOwnType(node, 'string', context), inOwnType(node, 'document', context)].find((each) => each !== node);
  if (own) return ownedExpression(own, 'any', context);
  const message = quote(`${wordFor(node) ?? 'the list'} has no such item`);
  return reference(tried(chain(itemAt(node, context), [`.ok_or(${message})`]), context));
}

export const lists = {
  at,
  contains,
  concatLists: ({ operands, type }, context) =>
    pair(
      list(
        ELEMENTS,
        operands.map((each) => owned(each, type, context)),
      ),
      '.concat()',
    ),
  map,
} satisfies Partial<Record<Operator, OperatorEmitter>>;
