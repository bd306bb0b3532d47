// Tests of a value's type. JavaScript's operators take anything, so another language's meaning needs a check before them.
import type { HeldType } from '../../../../ir/operators';
import type { Computed, Value } from '../../../../ir/values';
import { heldType } from '../../../../ir/variables';
import { code } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { enclosed } from '../../../expressions';
import { RANK } from '../../../flow-generator';
import type { Expression } from '../../../flow-generator';
import { check, repeatable } from '../../dynamic/checks';
import { described, first, isImplied, isInteger, TYPE_WORDS } from '../../dynamic/conversions';
import { isKnownAs, noteType } from '../../dynamic/narrowing';
import { call, callWithArrow } from '../breaking';
import type { Host } from './host';
import { compared, not, stopIf } from './syntax';

/** Whether the source is another language, whose operators are stricter. */
export const isForeign = ({ dialect }: Context): boolean => dialect !== 'javascript';

/** The shell's documents come from another realm than its `Object`, and a document may have the key `constructor`. */
export const classNameOf = (value: Expression): Doc =>
  code`Object.getPrototypeOf(${enclosed(value, RANK.comparison)} ?? "").constructor.name`;

export function isOfType(value: Expression, type: HeldType, isNegated: boolean, host: Host): Expression {
  const sign = isNegated ? '!==' : '===';
  const negatable = (test: Expression): Expression => (isNegated ? not(test) : test);
  switch (type) {
    case 'document':
      return compared(classNameOf(value), sign, '"Object"');
    case 'date':
    case 'objectId':
      return negatable(compared(value, 'instanceof', type === 'date' ? 'Date' : host.bsonClass('ObjectId')));
    case 'int32':
    case 'int64':
      return negatable(code`Number.isInteger(${enclosed(value, 0)})`);
    case 'array':
    case 'documents':
    case 'strings':
      return negatable(code`Array.isArray(${enclosed(value, 0)})`);
    default:
      return compared(
        code`typeof ${enclosed(value, RANK.prefix)}`,
        sign,
        type === 'double' ? '"number"' : `"${type}"`,
      );
  }
}

export function asType(node: Computed, host: Host, context: Context): Expression {
  if (isForeign(context)) return checkedType(node, host, context);
  const isCalled = !isImplied(node) && (isInteger(node) || node.type === 'double');
  return isCalled ? code`Number(${context.operand(first(node))})` : context.expression(first(node));
}

/** A document that may be null, after a check that stops the code where it is. */
export function presentDocument(value: Value, context: Context): Expression {
  if (isKnownAs(value, 'document', context)) return context.expression(value);
  const named = repeatable(value, context);
  const name = context.expression(named);
  check(named, stopIf(not(name), 'TypeError', `${described(value)} is not a document`), context);
  noteType(value, 'document', context);
  return name;
}

function checkedType(node: Computed, host: Host, context: Context): Expression {
  const { type } = node;
  const value = first(node);
  const from = heldType(value);
  if (((type === 'array' || type === 'double') && from !== 'any') || isKnownAs(value, type, context))
    return context.expression(value);
  if (from === 'optionalDocument') return presentDocument(value, context);
  const named = repeatable(value, context);
  const name = context.expression(named);
  const stop = (test: Expression): void =>
    check(named, stopIf(test, 'TypeError', `${described(value)} is not ${TYPE_WORDS[type]}`), context);
  if (from !== 'array') stop(isOfType(name, type, true, host));
  noteType(value, type === 'double' ? 'number' : type, context);
  if (type === 'documents' || type === 'strings') {
    const isOther = isOfType('item', type === 'strings' ? 'string' : 'document', true, host);
    stop(callWithArrow(code`${enclosed(name, RANK.atom)}.some`, 'item', enclosed(isOther, 0)));
  }
  return name;
}

/** Two values of unknown type, for an operator that Python has only for two of a kind. */
export function twoOfAKind(operands: readonly Value[], kinds: RegExp, context: Context): Expression[] {
  const named = operands.map((each) => repeatable(each, context));
  const [left, right] = named.map((each) => context.expression(each)) as [Expression, Expression];
  const pair = code`\`\${${enclosed(left, RANK.atom)}?.constructor.name} \${${enclosed(right, RANK.atom)}?.constructor.name}\``;
  const message = `${described(operands[0]!)} and ${described(operands[1]!)} are not of one type that this works on`;
  context.setUp(stopIf(call(`!/^(${kinds.source}) \\1$/.test`, [pair]), 'TypeError', message));
  return [left, right];
}
