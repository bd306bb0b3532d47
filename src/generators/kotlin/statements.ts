import type { StatementOf } from '../../ir/statements';
import { isEmpty } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, lines, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { declarations } from '../conventions/declarations';
import { isWrittenOutput, writesToCollection } from '../conventions/results';
import { emitCall } from '../families/jvm/calls';
import { definesConstant } from '../families/jvm/constants';
import { isInspected } from '../families/jvm/inspection';
import { held } from '../families/jvm/roles';
import { refuseUnknownNumber } from '../families/jvm/slots';
import { decoded } from '../families/jvm/unwrapping';
import type { StatementEmitters } from '../generator';
import type { Driver, Kotlin } from './driver';
import { withGuard } from './guards';
import { printResult, printValue, readParameter } from './program';
import { asHeldBy, declare, needsType, valueFor } from './variables';

const NO_DOCUMENTS = needs('Document', 'emptyList<Document>()');

const constant = (name: string, { value }: StatementOf<'value'>, context: Context): Doc =>
  code`private const val ${name} = ${context.value(value)}`;

function value(statement: StatementOf<'value'>, kotlin: Kotlin): Doc {
  const { context } = kotlin;
  const { variable, value } = statement;
  const { type } = variable;
  refuseUnknownNumber(type, statement, context);
  if (definesConstant(statement, constant, context)) return '';
  if (!variable.value || value.kind === 'computed')
    return declare(variable, valueFor(variable, value, context), kotlin, needsType(variable, value, context));
  if (isEmpty(value) && (type === 'documents' || type === 'pipeline'))
    return declare(variable, NO_DOCUMENTS, kotlin);
  const doc = held(value, type, context.roleOf(variable), kotlin);
  return declare(variable, doc, kotlin, type === 'any' && needsType(variable, value, context));
}

function call({ call, variable, collect = false }: StatementOf<'call'>, kotlin: Kotlin): Doc {
  const { context } = kotlin;
  const result = emitCall(call, collect, kotlin);
  if (!variable) return result;
  if (writesToCollection(call)) return lines([result, declare(variable, NO_DOCUMENTS, kotlin)]);
  if (variable.type !== 'values' || !isInspected(variable, context))
    return declare(variable, withGuard(variable, asHeldBy(variable, result), context), kotlin);
  const wrapped = { name: 'distinct', type: 'values', origin: 'generated' } as const;
  return lines([
    declare(wrapped, result, kotlin),
    declare(variable, decoded(context.name(wrapped), kotlin, true), kotlin, true),
  ]);
}

export function statementsOf(driver: Driver): StatementEmitters {
  const at = (context: Context): Kotlin => ({ ...driver, context });
  const collected = (name: string, cursor: Variable, context: Context): Doc =>
    isWrittenOutput(cursor, context) ? name : pair(name, driver.toList);
  return {
    ...declarations((variable, doc, context) => declare(variable, doc, at(context)), {
      collected,
      parameter: readParameter,
    }),
    collect: ({ variable, cursor }, context) =>
      declare(variable, asHeldBy(variable, collected(context.name(cursor), cursor, context)), at(context)),
    value: (statement, context) => value(statement, at(context)),
    call: (statement, context) => call(statement, at(context)),
    printValue,
    printResult: (statement, context) => printResult(statement, at(context)),
  };
}
