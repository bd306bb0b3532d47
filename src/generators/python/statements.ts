import { code } from '../../layout';
import type { Doc } from '../../layout';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { call } from './literals';
import { printer, printResult, readParameter } from './program';

export const assign: Declare = (variable, value, context) => code`${context.name(variable)} = ${value}`;

const collected = (cursor: Doc): Doc => code`list(${cursor})`;

export const statements: StatementEmitters = {
  ...declarations(assign, { collected, parameter: readParameter }),
  call: ({ call: node, variable, collect }, context) => {
    const result = emitCall(node, context);
    const value = collect ? collected(result) : result;
    return variable ? assign(variable, value, context) : value;
  },
  printValue: ({ value }, context) => call(printer(context), [context.value(value)]),
  printResult,
};
