import type { HeldType, TestedType } from '../../ir/operators';
import { isNumberType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { guard } from '../conventions/fields';
import { enclosed, once } from '../expressions';
import { keepsFloats, signed, wholeDigits } from '../families/scripting/numbers';
import { baseFor } from '../families/scripting/temporaries';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { fromBson } from './imports';

export const PATTERNS: Record<TestedType, Doc> = {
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

/** A value for a variable, a parameter or a result of that type. A literal of unknown type keeps its BSON type. */
export function typed(value: Value, type: VariableType, context: Context): Expression {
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
function matched(value: Value, pattern: Doc, context: Context): Expression {
  if (context.isConditional || (value.kind === 'variable' && context.isInlined(value.variable)))
    return code`${receiver(value, context)}.tap { |value| value => ${pattern} }`;
  const source = value.kind === 'field' ? value : once(value, baseFor(value, 'value'), context);
  const subject = context.operand(source);
  const check = code`${subject} => ${pattern}`;
  const isFixed = 'variable' in source && !source.variable.isAssigned && !source.variable.isChanged;
  if (isFixed && typeof check === 'string') guard(check, check, context);
  else context.setUp(check);
  return context.expression(source);
}

/** An `any` that has to be a number, whichever kind it is. */
export const anyNumber = (value: Value, context: Context): Expression =>
  matched(value, PATTERNS.number, context);

const CONVERSIONS: Partial<Record<HeldType, string>> = {
  string: '.to_str',
  document: '.to_hash',
  array: '.to_ary',
  documents: '.to_ary.map(&:to_hash)',
  strings: '.to_ary.map(&:to_str)',
};

export function as({ operands, type }: Computed, context: Context): Expression {
  const [value] = operands as [Value];
  const conversion = CONVERSIONS[type];
  if (conversion) {
    const isList = /^(array|documents|strings)$/.test(heldType(value));
    const rest = isList ? conversion.replace('.to_ary', '') : conversion;
    return rest ? code`${receiver(value, context)}${rest}` : context.expression(value);
  }
  if (type === 'int32' || type === 'int64') return matched(value, 'Integer', context);
  if (!isNumberType(type)) {
    const pattern = PATTERNS[type as TestedType] as Doc | undefined;
    return matched(value, pattern ?? 'Hash | nil', context);
  }
  const number = anyNumber(value, context);
  return type === 'double' && keepsFloats(context) ? code`${enclosed(number, RANK.atom)}.to_f` : number;
}
