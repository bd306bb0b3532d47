import { isNumberType } from '../../ir/operators';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { call } from './literals';
import { printer, printResult, readParameter } from './program';

export const assign: Declare = (variable, value, context) => code`${context.name(variable)} = ${value}`;

/** A value for a variable of this type. Only a number that is held as one loses its BSON type. */
export const heldValue = (value: Value, type: VariableType, context: Context): Doc =>
  isNumberType(type) ? context.operand(value) : context.value(value);

const collected = (cursor: Doc): Doc => code`list(${cursor})`;

export const statements: StatementEmitters = {
  ...declarations(assign, {
    value: ({ variable, value }, context) =>
      variable.value ? context.value(value) : heldValue(value, variable.type, context),
    collected,
    parameter: readParameter,
  }),
  call: ({ call: node, variable, collect }, context) => {
    const result = emitCall(node, context);
    const value = collect ? collected(result) : result;
    return variable ? assign(variable, value, context) : value;
  },
  printValue: ({ value }, context) => call(printer(context), [context.value(value)]),
  printResult,
};
