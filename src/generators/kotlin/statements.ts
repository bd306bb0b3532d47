import { isEmpty } from '../../ir/values';
import { code, lines, needs } from '../../layout';
import { declarations } from '../conventions/declarations';
import type { Declare } from '../conventions/declarations';
import { writesToCollection } from '../conventions/results';
import { emitCall } from '../families/jvm/calls';
import { held } from '../families/jvm/roles';
import type { StatementEmitters } from '../generator';
import { syntax } from './literals';
import { printResult, printValue, readParameter } from './program';

const NO_DOCUMENTS = needs('Document', 'emptyList<Document>()');

const declare: Declare = (variable, value, context) => code`val ${context.name(variable)} = ${value}`;

export const statements: StatementEmitters = {
  ...declarations(declare, {
    value: ({ variable, value }, context) => {
      const { type } = variable;
      if (isEmpty(value) && (type === 'documents' || type === 'pipeline')) return NO_DOCUMENTS;
      return held(value, type, context.roleOf(variable), { ...syntax, context });
    },
    collected: (cursor) => `${cursor}.toList()`,
    parameter: readParameter,
  }),
  call: ({ call, variable, collect = false }, context) => {
    const result = emitCall(call, collect, { ...syntax, context });
    if (!variable) return result;
    return writesToCollection(call)
      ? lines([result, declare(variable, NO_DOCUMENTS, context)])
      : declare(variable, result, context);
  },
  printValue,
  printResult,
};
