import { isListType } from '../../ir/operators';
import type { HeldType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed, once } from '../expressions';
import { KINDS } from '../families/scripting/choices';
import { isKnown, note, placeOf } from '../families/scripting/facts';
import type { Kind } from '../families/scripting/facts';
import { keepsFloats, signed, wholeDigits } from '../families/scripting/numbers';
import { baseFor } from '../families/scripting/temporaries';
import { isRanked, RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { COMPOUND } from './blocks';
import { fromBson } from './imports';

export const PATTERNS: Record<Kind, Doc> = {
  integer: 'Integer',
  string: 'String',
  number: 'Integer | Float',
  boolean: 'true | false',
  array: 'Array',
  document: 'Hash',
  date: 'Time',
  objectId: fromBson('ObjectId'),
};

export function operand(value: Value, context: Context): Expression | undefined {
  const digits = wholeDigits(value, context);
  if (digits !== undefined) return signed(digits);
  if (value.kind === 'double' && (value.value < 0 || Object.is(value.value, -0)))
    return ranked(RANK.prefix, context.value(value));
  const isShifted = (value.kind === 'now' || value.kind === 'dateFrom') && value.offset !== 0;
  return isShifted ? ranked(RANK.sum, context.value(value)) : undefined;
}

const STANDING_ALONE = new WeakSet<Value>();

/** An `if` or a `case` reads badly inside other code, so there it gets a name before the statement. */
export function namedIfCompound(node: Computed, expression: Expression, context: Context): Expression {
  const isCompound = isRanked(expression) && expression.rank === COMPOUND;
  if (!isCompound || context.isConditional || STANDING_ALONE.has(node)) return expression;
  const name = context.fresh(baseFor(node, 'value'));
  context.setUp(code`${name} = ${expression.code}`);
  return name;
}

/** A value for a variable, a parameter or a result of that type. A literal of unknown type keeps its BSON type. */
export function typed(value: Value, type: VariableType, context: Context): Expression {
  STANDING_ALONE.add(value);
  return type === 'any' && /^(int64|double)$/.test(value.kind)
    ? context.value(value)
    : context.expression(value);
}

export const receiver = (value: Value, context: Context): Doc => context.operand(value, RANK.atom);

/** For an operator that fails by itself where its operand has another type. */
export const unchecked = (value: Value): Value => (isOperator(value, 'as') ? value.operands[0]! : value);

const isPlain = (value: Value, context: Context): boolean =>
  value.kind === 'variable' ? !context.isInlined(value.variable) : 'value' in value;

/** Code that uses a value more than once. Where no statement can name it first, a block does. */
export function repeating(
  value: Value,
  base: string,
  context: Context,
  write: (name: Doc) => Expression,
): Expression {
  if (isPlain(value, context)) return write(receiver(value, context));
  if (!context.isConditional && value.kind !== 'variable')
    return write(receiver(once(value, baseFor(value, base), context), context));
  const subject = receiver(value, context);
  return context.binding(
    [{ name: baseFor(value, base), type: 'any', origin: 'generated' }],
    (name) => code`${subject}.then { |${name}| ${enclosed(write(name), 0)} }`,
  );
}

/** The value, after a pattern has raised an error for any other. */
export function matched(value: Value, kind: Kind, context: Context): Expression {
  const place = placeOf(value, context);
  if (isKnown(place, kind, context)) return context.expression(value);
  if (context.isConditional || (value.kind === 'variable' && context.isInlined(value.variable)))
    return code`${receiver(value, context)}.tap { |value| value => ${PATTERNS[kind]} }`;
  const source = value.kind === 'field' ? value : once(value, baseFor(value, 'value'), context);
  context.setUp(code`${context.operand(source)} => ${PATTERNS[kind]}`);
  note(place, kind, context);
  return context.expression(source);
}

const CONVERSIONS: Partial<Record<HeldType, string>> = {
  string: '.to_str',
  document: '.to_hash',
  array: '.to_ary',
  documents: '.to_ary.map(&:to_hash)',
  strings: '.to_ary.map(&:to_str)',
};

export function as({ operands, type }: Computed, context: Context): Expression {
  const [value] = operands as [Value];
  const kind = KINDS[type];
  if (!kind) return context.expression(value);
  if (isOperator(value, 'environment') && type === 'string')
    return code`ENV.fetch(${context.operand(value.operands[0]!)})`;
  const conversion = CONVERSIONS[type];
  if (conversion) {
    const fact = heldType(value) === 'optionalDocument' ? 'filled' : kind;
    const isSettled = isListType(heldType(value)) || isKnown(placeOf(value, context), fact, context);
    const rest = isSettled ? conversion.replace(/^\.\w+/, '') : conversion;
    return rest ? code`${receiver(value, context)}${rest}` : context.expression(value);
  }
  const checked = matched(value, kind, context);
  return type === 'double' && keepsFloats(context) ? code`${enclosed(checked, RANK.atom)}.to_f` : checked;
}
