import { refuse } from '../../../../ir/diagnostics';
import { isNumberType } from '../../../../ir/operators';
import type { StatementOf } from '../../../../ir/statements';
import type { Value } from '../../../../ir/values';
import type { Variable, VariableType } from '../../../../ir/variables';
import { code, sequence } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { asCompound } from '../../../conventions/conditions';
import { stringOf } from '../../../conventions/options';
import type { FlowEmitters } from '../../../flow-generator';
import { writeModel } from '../calls';
import { call, isArrayIndex } from '../literals';
import { plainObject } from '../options';
import type { Initial, Typing } from '../typing';
import { keyOf } from './containers';
import { assignment } from './syntax';
import { isForeign } from './types';

/** A value for a variable of this type, whose fields or whose number the code may use. */
export function heldValue(value: Value, type: VariableType, context: Context): Doc {
  return isNumberType(type)
    ? context.operand(value)
    : plainObject(value, 'a variable that is set at run time', context);
}

export const initialValue = ({ variable, value }: StatementOf<'value'>, context: Context): Doc =>
  variable.value && value.kind !== 'computed'
    ? context.value(value)
    : heldValue(value, variable.type, context);

export const keywordFor = ({ isAssigned }: Variable): string => (isAssigned ? 'let' : 'const');

/** Gives a variable its name and its first value. */
export function declaration(
  variable: Variable,
  initial: Initial,
  typing: Typing | undefined,
  context: Context,
): Doc {
  const [annotation, value] = typing?.declared(variable, initial, context) ?? ['', initial.code];
  return assignment(code`${keywordFor(variable)} ${context.name(variable)}${annotation} =`, value);
}

function place(variable: Variable, path: readonly Value[], context: Context): Doc {
  const odd = path.find((key) => /^(__proto__|_bsontype)$/.test(stringOf(key)));
  if (odd) refuse('unsupported-type', `${context.title} cannot change a key of this name`, odd);
  return sequence([context.name(variable), ...path.map((key) => keyOf(key, context))]);
}

export const variableStatements = {
  assign: (statement, context) => {
    const { variable, value } = statement;
    const [sign, amount] =
      (variable.type !== 'any' || !isForeign(context) ? asCompound(statement) : undefined) ?? [];
    const name = context.name(variable);
    return amount
      ? assignment(`${name} ${sign!}=`, context.operand(amount))
      : assignment(`${name} =`, heldValue(value, variable.type, context));
  },
  set: ({ variable, path, value }, context) => {
    const key = path.at(-1)!;
    if (isForeign(context) && isArrayIndex(stringOf(key)))
      context.warn('lossy-output', 'an object has the keys that are integers first', key);
    return assignment(code`${place(variable, path, context)} =`, context.value(value));
  },
  unset: ({ variable, path }, context) => code`delete ${place(variable, path, context)};`,
  append: ({ variable, path, value }, context) =>
    code`${call(code`${place(variable, path, context)}.push`, [context.value(value)])};`,
  addWrite: ({ variable, request }, context) =>
    code`${call(`${context.name(variable)}.push`, [writeModel(request, context)])};`,
} satisfies Partial<FlowEmitters>;
