import { neverEnds, withBlocks } from '../../ir/blocks';
import { refuse } from '../../ir/diagnostics';
import type { Block, Routine, RoutineParameter } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { refuseUnknownType } from '../expressions';
import { blockOf } from '../families/typed/knowledge';
import type { Expression } from '../flow-generator';
import { apiOf } from './api';
import type { Api } from './api';
import { assigned, held, typeName } from './held';
import { braced, call } from './literals';
import { takesAnyValue, toBsonValue } from './supplied';

const withoutExits = (block: Block): Block =>
  block.filter(({ kind }) => kind !== 'exit').map((statement) => withBlocks(statement, withoutExits));

/** Whether the compiler sees a way to the block's end. It does not know that Environment.Exit never returns. */
export const seemsToEnd = (block: Block): boolean => !neverEnds(withoutExits(block));

/** Where the body is to find such a parameter as a BsonValue: in place if it is only sent once, and else in a variable. */
function converted(variable: Variable, context: Context): Doc[] {
  const value = toBsonValue(context.name(variable), context);
  if (context.usesOf(variable) === 1) {
    context.alias(variable, value);
    return [];
  }
  const name = context.fresh(`${context.name(variable)}Value`);
  context.alias(variable, name);
  return [`var ${name} = ${value};`];
}

/** A default must be a constant of C#'s own. Any other is given by the function's first lines. */
function parameter(
  { variable, fallback }: RoutineParameter,
  isObject: boolean,
  context: Context,
): [declared: Doc, first?: Doc] {
  const { type } = variable;
  const name = context.name(variable);
  const declared = code`${isObject ? 'object' : typeName(type)} ${name}`;
  if (!fallback) return [declared];
  const value = isObject && fallback.kind === 'null' ? 'null' : assigned(fallback, type, context);
  if (/^(string|boolean|int32|int64|double)$/.test(type) || value === 'null')
    return [code`${declared} = ${value}`];
  if (type === 'optionalDocument')
    refuse('application-logic', 'C# cannot tell a null document from one that is left out', fallback);
  return type === 'date' || type === 'objectId'
    ? [code`${declared} = default`, code`if (${name} == default) ${name} = ${value};`]
    : [code`${declared} = null`, code`${name} ??= ${value};`];
}

export function functionName(written: string, routine: Routine, api: Api): string {
  const { suffix } = apiOf(routine, api);
  // The compiler takes a function named Main for the entry point.
  const name = written === 'main' ? 'RunMain' : written.split(/_+/).map(pascalCase).join('') || written;
  return name.replace(/(?<=.)Async$/, '') + suffix;
}

/** Among statements it is a local function, which takes no `public`. */
export function functionStatement(statement: StatementOf<'function'>, style: Api, context: Context): Doc {
  const { routine } = statement;
  const api = apiOf(routine, style);
  const { variable, returns, body } = routine;
  if ([returns, ...routine.parameters.map((each) => each.variable.type)].includes('number'))
    refuseUnknownType({ kind: 'variable', variable, start: statement.start, end: statement.end }, context);
  const isMember = !context.program && context.script.every(({ kind }) => kind === 'function');
  const name = context.name(variable);
  const doc = context.inFunction(routine, () => {
    const objects = routine.parameters.filter((each) => takesAnyValue(each.variable, routine, context));
    const parameters = routine.parameters.map((each) => parameter(each, objects.includes(each), context));
    const type = api.returning(returns === 'none' ? undefined : typeName(returns));
    const head = code`${isMember && routine.isPublic ? 'public ' : ''}static ${api.modifier}${type} ${name}`;
    return braced(call(head, [...parameters.map(([declared]) => declared), ...api.parameters]), [
      ...parameters.flatMap(([, first]) => first ?? []),
      ...objects.flatMap((each) => converted(each.variable, context)),
      ...blockOf(body, context),
      ...(returns !== 'none' && seemsToEnd(body) ? ['return default;'] : []),
    ]);
  });
  if (!context.program) return doc;
  context.define(name, context.withOwnComments(statement, doc));
  return '';
}

export function invocation(
  { routine, arguments: args }: StatementOf<'invoke'>,
  style: Api,
  context: Context,
): Expression {
  const api = apiOf(routine, style);
  const given = args.map((value, index) => {
    const { type } = routine.parameters[index]!.variable;
    return value.kind === 'variable' ? held(value, type, context) : assigned(value, type, context);
  });
  const last = api.lastArguments(context, args.length < routine.parameters.length);
  return api.result(call(context.name(routine.variable), [...given, ...last]));
}
