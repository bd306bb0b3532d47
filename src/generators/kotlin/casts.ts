import type { OperandType } from '../../idioms';
import { isListType } from '../../ir/operators';
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { source } from '../families/jvm/classes';
import { unguardedItem } from '../families/jvm/lists';
import { isStoredNumber } from '../families/jvm/numbers';
import { isNarrow, repeatable } from '../families/jvm/operands';
import { invoke } from '../families/jvm/syntax';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { found, syntax } from './literals';
import { mayHaveKnownClass, noteCast, sureClass } from './smart-casts';
import { itemName, operandName, typeName } from './types';

/** It binds tightly, but a sign after its type could be read as a part of that. */
export const cast = (operand: Doc, type: string): Expression =>
  ranked(RANK.choice, code`${operand} as ${source(type)}`);

export const elvis = (first: Expression, second: Expression): Expression =>
  ranked(RANK.choice, code`${enclosed(first, RANK.sum)} ?: ${enclosed(second, RANK.choice)}`);

/** The value with no type that the compiler could hold against a test or a cast. */
export function asAny(value: Value, context: Context): Doc {
  const isLiteralItem = isOperator(value, 'at') && resolved(value.operands[0]!).kind === 'array';
  const isTyped = isLiteralItem || isNarrow(value, context) || mayHaveKnownClass(value, context);
  const operand = context.operand(value, RANK.prefix);
  return isTyped ? code`(${operand} as Any?)` : operand;
}

function castTo(value: Value, type: string, context: Context): Expression {
  if (sureClass(value, context) === type) return context.expression(value);
  const operand = asAny(value, context);
  noteCast(value, type, context);
  return cast(operand, type);
}

export function narrow(value: Value, type: OperandType, context: Context): Doc {
  if (type === 'number' && isStoredNumber(value)) return context.value(value);
  return enclosed(castTo(value, operandName(type), context), 0);
}

export function documentOrNull(value: Value, context: Context): Doc {
  if (sureClass(value, context) === 'Document') return context.value(value);
  const operand = asAny(value, context);
  noteCast(value, 'Document', context, false);
  return enclosed(cast(operand, 'Document?'), 0);
}

function asLong(written: Value, context: Context): Expression {
  const value = repeatable(written, 'value', context);
  const object = asAny(value, context);
  noteCast(value, 'Comparable', context, false);
  return elvis(code`(${object} as? Int)?.toLong()`, ranked(RANK.sum, code`${object} as Long`));
}

export function as({ operands, type }: Computed, context: Context): Expression {
  const value = unguardedItem(operands[0]!) ?? operands[0]!;
  const from = heldType(value);
  if (from === type || (type === 'array' && isListType(from))) return context.expression(value);
  if (from === 'optionalDocument') return found(value, context);
  if (type === 'string' && isOperator(value, 'environment'))
    return invoke(syntax, 'checkNotNull', [context.operand(value)]);
  if (type === 'int64') return asLong(value, context);
  if (type === 'int32') return invoke(syntax, 'Math.toIntExact', [enclosed(asLong(value, context), 0)]);
  if (type === 'double') return code`${enclosed(castTo(value, 'Number', context), RANK.atom)}.toDouble()`;
  if (!isListType(type)) return castTo(value, typeName(type), context);
  const list = isListType(from) ? context.expression(value) : castTo(value, 'List<*>', context);
  if (type === 'array') return list;
  // A cast to a list of one class would be unchecked.
  const item = isListType(from) ? 'item: Any? -> item' : 'it';
  return code`${enclosed(list, RANK.atom)}.map { ${item} as ${source(itemName(type))} }`;
}
