// The operators that work out an operand only in some cases.
import type { Computed, Value } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { continued } from '../families/jvm/forms';
import { unguardedItem } from '../families/jvm/lists';
import { chained } from '../families/jvm/operands';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { source } from './classes';
import { converted, held, NULL, shaped } from './conversions';
import { defined } from './definitions';
import { call, choice, lambda, member } from './literals';
import type { Row } from './literals';
import { optional, optionalLookup } from './lookups';
import { asPresence, isReadBy, optionOf, whereFound } from './presence';
import type { Presence } from './presence';
import { ANY, contentOf, seqOf, shapeFor, shapeOf } from './shapes';

/** The function of the found document that gives this code. */
const ofFound = (presence: Presence, context: Context, write: () => Doc): Doc =>
  lambda(
    context.name(presence.variable),
    whereFound(presence, context, () => context.conditionally(write)),
  );

function logical(sign: '&&' | '||', rank: number): OperatorEmitter {
  const isAnd = sign === '&&';
  const partsOf = ([first, ...rest]: Value[], context: Context): Expression[] => {
    const presence = asPresence(first!, context);
    if (presence?.outcome === isAnd && rest.some((each) => isReadBy(presence, each))) {
      const test = ofFound(presence, context, () => enclosed(joined(rest, context), 0));
      return [member(optionOf(presence, context), isAnd ? '.exists' : '.forall', test)];
    }
    const own = shaped(first!, 'Boolean', context);
    return rest.length ? [own, ...context.conditionally(() => partsOf(rest, context))] : [own];
  };
  // A line that began with the sign would be a statement of its own.
  const joined = (operands: Value[], context: Context): Expression => {
    const parts = partsOf(operands, context);
    if (parts.length === 1) return parts[0]!;
    const signed = parts.map(
      (part, index) => code`${enclosed(part, RANK.not)}${index < parts.length - 1 ? ` ${sign}` : ''}`,
    );
    const row: Row = { rank, code: continued(signed[0]!, ...signed.slice(1)), parts: signed };
    return row;
  };
  return (node, context) => joined(chained(node, node.operator), context);
}

const orElse = (option: Doc, other: Value, shape: string, context: Context): Doc =>
  call(
    member(option, '.getOrElse'),
    context.conditionally(() => held(other, shape, context)),
  );

/** An `a || b` or an `a or b` that need not name `a` twice. */
function fallback(node: Computed, context: Context): Expression | undefined {
  const [first, second] = asFallback(node) ?? [];
  if (!first || !second) return undefined;
  const [own, shape] = [shapeOf(first, context), shapeFor(node.type)];
  if (own === 'String' && shape === own && first.kind !== 'variable')
    return orElse(code`Some(${context.operand(first)}).filter(_.nonEmpty)`, second, shape, context);
  if (own !== ANY || shape !== ANY) return undefined;
  const isFilled = (node.operands[0] as Computed).operator === 'isFilled';
  const isTrue = defined(isFilled ? 'isFilled' : 'isTruthy', context);
  return orElse(code`${optional(first, context)}.filter(${isTrue})`, second, shape, context);
}

/** A list's item, or null where the list is too short. */
function itemOrNone(item: Computed, shape: string, context: Context): Expression {
  const [list, index] = item.operands as [Value, Value];
  const own = shapeOf(item, context);
  const items = held(list, seqOf(own), context, RANK.atom);
  const isFirst = index.kind === 'int32' && !index.value;
  const option = isFirst
    ? member(items, '.headOption')
    : call(member(items, '.lift'), held(index, 'Int', context));
  return converted(option, `Option[${own}]`, shape);
}

function choose(node: Computed, context: Context): Expression {
  const [test, whenTrue, whenFalse] = node.operands as [Value, Value, Value];
  const shape = shapeFor(node.type);
  const side = (value: Value): Expression => context.conditionally(() => shaped(value, shape, context));
  const item = unguardedItem(node);
  if (item) return itemOrNone(item as Computed, shape, context);
  const lookup = optionalLookup(node, context);
  if (lookup) return member(lookup, code`.getOrElse(${NULL})`);
  const presence = asPresence(test, context);
  const [found, missing] = presence?.outcome ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
  if (presence && isReadBy(presence, found)) {
    const fold = call(
      code`${optionOf(presence, context)}.fold[${source(shape)}]`,
      enclosed(side(missing), 0),
    );
    return member(
      fold,
      ofFound(presence, context, () => held(found, shape, context)),
    );
  }
  return fallback(node, context) ?? choice(context.expression(test), side(whenTrue), side(whenFalse));
}

function firstNotNull({ operands, type }: Computed, context: Context): Expression {
  const [first, second] = operands as [Value, Value];
  const [own, shape] = [shapeOf(first, context), shapeFor(type)];
  const content = contentOf(own);
  if (second.kind === 'null' || (own !== ANY && !content)) return shaped(first, shape, context);
  if (content === shape) return orElse(context.operand(first, RANK.atom), second, shape, context);
  const filled = orElse(code`${optional(first, context)}.filterNot(_.isNull)`, second, ANY, context);
  return converted(filled, ANY, shape);
}

export const choices = {
  and: logical('&&', RANK.and),
  or: logical('||', RANK.or),
  choose,
  orElse: firstNotNull,
} satisfies Partial<OperatorEmitters>;
