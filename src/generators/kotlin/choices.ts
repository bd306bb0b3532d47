// The operators that work out an operand only in some cases.
import { partsOf } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator } from '../conventions/conditions';
import { byStatements } from '../expressions';
import { use } from '../families/jvm/classes';
import { series } from '../families/jvm/forms';
import { unguardedItem } from '../families/jvm/lists';
import { chained, isNarrow, repeatable, test } from '../families/jvm/operands';
import { falsyValues } from '../families/jvm/truth';
import { insertedIdAt } from '../families/jvm/unwrapping';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { asAny, cast, elvis } from './casts';
import { FALSY, nullable } from './conditions';
import { needsStatements } from './laziness';
import { syntax } from './literals';
import { mayBeKnownNotNull, sureClass, where } from './smart-casts';

const logical =
  (sign: string, rank: number): OperatorEmitter =>
  (node, context) => {
    const all = chained(node, node.operator);
    if (all.slice(1).some(needsStatements)) return context.operand(byStatements(node, 'matches', context));
    const from = (index: number): Expression[] => {
      const own = context.expression(all[index]!);
      const isLast = index === all.length - 1;
      return isLast ? [own] : [own, ...where(all[index]!, sign === '&&', context, () => from(index + 1))];
    };
    return series(sign, rank, from(0));
  };

/** Beside a Long, an Int literal would become one. */
function side(value: Value, other: Value, context: Context): Expression {
  const isWidened =
    value.kind === 'int32' && /^(int64|any)$/.test(heldType(other)) && isNarrow(other, context);
  return isWidened ? cast(context.operand(value, RANK.prefix), 'Any') : context.expression(value);
}

/** A choice that gives null for a null document, and else one of its fields. */
function safeLookup({ operands }: Computed, context: Context): Doc | undefined {
  const [test, whenNull, lookup] = operands as [Value, Value, Value];
  if (!isOperator(test, 'isNull') || whenNull.kind !== 'null') return undefined;
  if (lookup.kind !== 'field' || lookup.ifMissing !== 'null') return undefined;
  const [holder] = test.operands as [Value];
  if (!('variable' in holder) || holder.variable !== lookup.variable) return undefined;
  const path = holder.kind === 'field' ? holder.path : [];
  const isParent =
    lookup.path.length === path.length + 1 && path.every((key, index) => key === lookup.path[index]);
  if (!isParent || mayBeKnownNotNull(holder, context) || heldType(holder) === 'document') return undefined;
  const own = context.operand(holder, RANK.atom);
  const document = holder.kind === 'field' ? code`(${own} as ${use('Document')}?)` : own;
  return code`${document}?.get(${syntax.string(lookup.path.at(-1)!)})`;
}

function itemOrNull(item: Value, context: Context): Doc {
  const [items, index] = partsOf(item) as [Value, Value];
  const list = context.operand(items, RANK.atom);
  const isFirst = index.kind === 'int32' && index.value === 0;
  return isFirst ? code`${list}.firstOrNull()` : code`${list}.getOrNull(${context.operand(index)})`;
}

function choose(node: Computed, context: Context): Expression {
  const item = unguardedItem(node);
  const id = insertedIdAt(item ?? node, { ...syntax, context });
  if (id) return id;
  if (item) return itemOrNull(item, context);
  const [written, whenTrue, second] = node.operands as [Computed, Value, Value];
  const fallback = asFallback(node);
  if ([fallback ? second : whenTrue, second].some(needsStatements))
    return context.operand(byStatements(node, 'value', context));
  if (isOperator(written, 'isNull') && sureClass(written.operands[0]!, context))
    return context.expression(second);
  const lookup = safeLookup(node, context);
  if (lookup) return lookup;
  if (fallback && heldType(whenTrue) === 'string' && node.type === 'string') {
    const text = context.operand(whenTrue, RANK.atom);
    return code`${text}.ifEmpty { ${where(written, false, context, () => context.operand(second))} }`;
  }
  if (fallback && heldType(whenTrue) === 'any' && !isOperator(whenTrue, 'environment')) {
    const kept = code`${asAny(whenTrue, context)}.takeUnless { it in ${falsyValues(written, FALSY, context)} }`;
    if (second.kind === 'null') return kept;
    return elvis(
      kept,
      where(written, false, context, () => context.expression(second)),
    );
  }
  const first = fallback ? repeatable(whenTrue, 'value', context) : whenTrue;
  const condition = fallback ? { ...written, operands: [first] } : written;
  return syntax.choice(
    context.expression(condition),
    where(condition, true, context, () => side(first, second, context)),
    where(condition, false, context, () => side(second, first, context)),
  );
}

function orElse(node: Computed, context: Context): Expression {
  const [first, second] = node.operands as [Value, Value];
  if (sureClass(first, context) || second.kind === 'null') return context.expression(first);
  if (needsStatements(second)) return context.operand(byStatements(node, 'value', context));
  const own = heldType(first) === 'any' ? nullable(first, context) : context.expression(first);
  return elvis(
    own,
    where(test('isNull', first), true, context, () => side(second, first, context)),
  );
}

export const choices = {
  and: logical('&&', RANK.and),
  or: logical('||', RANK.or),
  choose,
  orElse,
} satisfies Partial<OperatorEmitters>;
