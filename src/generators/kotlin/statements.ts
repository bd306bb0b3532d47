import type { StatementOf } from '../../ir/statements';
import { isEmpty } from '../../ir/values';
import { lines, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import { writesToCollection } from '../conventions/results';
import { emitCall } from '../families/jvm/calls';
import { isInspected } from '../families/jvm/inspection';
import { held } from '../families/jvm/roles';
import { refuseUnknownNumber } from '../families/jvm/slots';
import { decoded } from '../families/jvm/unwrapping';
import type { StatementEmitters } from '../generator';
import { syntax } from './literals';
import { printResult, printValue, readParameter } from './program';
import { asHeldBy, declare, needsType, valueFor } from './variables';

const NO_DOCUMENTS = needs('Document', 'emptyList<Document>()');

function value(statement: StatementOf<'value'>, context: Context): Doc {
  const { variable, value } = statement;
  const { type } = variable;
  refuseUnknownNumber(type, statement, context);
  if (!variable.value || value.kind === 'computed')
    return declare(
      variable,
      valueFor(variable, value, context),
      context,
      needsType(variable, value, context),
    );
  if (isEmpty(value) && (type === 'documents' || type === 'pipeline'))
    return declare(variable, NO_DOCUMENTS, context);
  const doc = held(value, type, context.roleOf(variable), { ...syntax, context });
  return declare(variable, doc, context, type === 'any' && needsType(variable, value, context));
}

function call({ call, variable, collect = false }: StatementOf<'call'>, context: Context): Doc {
  const result = emitCall(call, collect, { ...syntax, context });
  if (!variable) return result;
  if (writesToCollection(call)) return lines([result, declare(variable, NO_DOCUMENTS, context)]);
  if (variable.type !== 'values' || !isInspected(variable, context))
    return declare(variable, asHeldBy(variable, result), context);
  const wrapped = { name: 'distinct', type: 'values', origin: 'generated' } as const;
  return lines([
    declare(wrapped, result, context),
    declare(variable, decoded(context.name(wrapped), syntax, true), context, true),
  ]);
}

export const statements: StatementEmitters = {
  ...declarations(declare, { collected: (cursor) => `${cursor}.toList()`, parameter: readParameter }),
  collect: ({ variable, cursor }, context) =>
    declare(variable, asHeldBy(variable, `${context.name(cursor)}.toList()`), context),
  value,
  call,
  printValue,
  printResult,
};
