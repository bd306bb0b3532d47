import { reaches } from '../../../../ir/blocks';
import { writesOutput } from '../../../../ir/calls';
import type { Block } from '../../../../ir/flow';
import type { StatementOf } from '../../../../ir/statements';
import { heldType } from '../../../../ir/variables';
import { code, list, pair } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { waitsWhere } from '../../../conventions/streams';
import { enclosed } from '../../../expressions';
import type { Expression } from '../../../flow-generator';
import { wholeScript } from '../../dynamic/outermost';
import { call, PARAMETERS } from '../breaking';
import type { Conditions } from './conditions';
import type { Host } from './host';
import { awaited, braced, linesOf } from './syntax';
import { isForeign } from './types';
import { heldValue } from './variables';

const waits = waitsWhere(writesOutput);

const isAsync = (body: Block, { awaits }: Host): boolean => Boolean(awaits) && reaches(body, waits);

export function functionName(name: string): string {
  const isSnakeCase = /^_*[a-z][a-z\d]*(_[a-z\d]+)+$/.test(name);
  return isSnakeCase
    ? name.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter: string) => letter.toUpperCase())
    : name;
}

export function emitFunction(statement: StatementOf<'function'>, host: Host, context: Context): Doc {
  const { routine } = statement;
  const { typing } = host;
  const awaits = isAsync(routine.body, host);
  const head = `${awaits ? 'async ' : ''}function ${context.name(routine.variable)}`;
  wholeScript(context);
  const definition = context.inFunction(routine, () => {
    const parameters = routine.parameters.map((parameter) => {
      const { variable, fallback } = parameter;
      const name = pair(context.name(variable), typing?.parameter(parameter, context) ?? '');
      return fallback ? code`${name} = ${heldValue(fallback, variable.type, context)}` : name;
    });
    const result = typing?.result(routine, awaits, context) ?? '';
    return braced(code`${head}${list(PARAMETERS, parameters)}${result}`, linesOf(routine.body, context));
  });
  return host.place(statement, definition, context);
}

export function invocation(
  { routine, arguments: given }: StatementOf<'invoke'>,
  host: Host,
  conditions: Conditions,
  context: Context,
): Expression {
  const args = given.map((value, index) => {
    const { variable, fallback } = routine.parameters[index]!;
    if (variable.type === 'client') return host.client(context);
    // A missing field is undefined, for which the function would take its default.
    const mayBeMissing =
      fallback && fallback.kind !== 'null' && isForeign(context) && heldType(value) === 'any';
    return mayBeMissing
      ? enclosed(conditions.orNull(value, context), 0)
      : heldValue(value, variable.type, context);
  });
  const sent = call(context.name(routine.variable), args);
  return isAsync(routine.body, host) ? awaited(sent) : sent;
}
