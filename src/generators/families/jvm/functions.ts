import { refuse } from '../../../ir/diagnostics';
import type { Routine } from '../../../ir/flow';
import type { StatementOf } from '../../../ir/statements';
import type { Value } from '../../../ir/values';
import type { VariableType } from '../../../ir/variables';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isWrittenOutput, writesToCollection } from '../../conventions/results';
import type { Producer } from '../../inlining';
import { emitCall } from './calls';
import { isInspected } from './inspection';
import { narrowed, narrowedType } from './narrowing';
import { fitted } from './slots';
import { invoke } from './syntax';
import type { Jvm } from './syntax';

/** A function's name in camelCase, and not one of those that are `taken`. */
export function methodName(name: string, taken: ReadonlySet<string>): string {
  const cased = name.replace(/(?<=[a-z\d])_+([a-z\d])/g, (_, next: string) => next.toUpperCase());
  if (cased === 'main') return 'runMain';
  return taken.has(cased) ? `${cased}_` : cased;
}

/** Whether other code may call the function. */
export const isOffered = (routine: Routine, context: Context): boolean =>
  routine.isPublic && !context.program;

/** An argument or a result. A pipeline that writes leaves an empty list where its cursor would be. */
export function passed(value: Value, type: VariableType, jvm: Jvm): Doc {
  if (type === 'cursor' && value.kind === 'variable' && isWrittenOutput(value.variable, jvm.context)) {
    const message = `in ${jvm.context.title} a pipeline that ends in $out or $merge has no cursor to hand on`;
    refuse('unsupported-operation', message, value);
  }
  return fitted(value, type, jvm);
}

export function invocation({ routine, arguments: args }: StatementOf<'invoke'>, jvm: Jvm): Doc {
  const docs = args.map((value, index) => {
    const { variable } = routine.parameters[index]!;
    const type = narrowedType(variable, jvm.context);
    return type && jvm.narrow ? narrowed(value, type, jvm) : passed(value, variable.type, jvm);
  });
  return invoke(jvm, jvm.context.name(routine.variable), docs);
}

export function needsName({ call, variable }: StatementOf<'call'>, context: Context): boolean {
  const isDecoded = variable!.type === 'values' && isInspected(variable!, context);
  return writesToCollection(call) || isDecoded || variable!.type === 'changeStream';
}

/** What the statement gives its variable, where that is one expression. */
export function expressionOf(statement: Producer, jvm: Jvm): Doc | undefined {
  if (statement.kind === 'invoke') return invocation(statement, jvm);
  if (statement.kind === 'collect') return undefined;
  const { call, collect = false } = statement;
  return needsName(statement, jvm.context) ? undefined : emitCall(call, collect, jvm);
}
