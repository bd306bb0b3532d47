import { neverEnds, withBlocks } from '../../ir/blocks';
import { refuse } from '../../ir/diagnostics';
import type { Block, RoutineParameter } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { refuseUnknownType } from '../expressions';
import { blockOf } from '../families/typed/knowledge';
import { assigned, held, typeName } from './held';
import { braced, call } from './literals';

const withoutExits = (block: Block): Block =>
  block.filter(({ kind }) => kind !== 'exit').map((statement) => withBlocks(statement, withoutExits));

/** Whether the compiler sees a way to the block's end. It does not know that Environment.Exit never returns. */
export const seemsToEnd = (block: Block): boolean => !neverEnds(withoutExits(block));

/** A default must be a constant of C#'s own. Any other is given by the function's first lines. */
function parameter({ variable, fallback }: RoutineParameter, context: Context): [declared: Doc, first?: Doc] {
  const { type } = variable;
  const name = context.name(variable);
  const declared = code`${typeName(type)} ${name}`;
  if (!fallback) return [declared];
  const value = assigned(fallback, type, context);
  if (/^(string|boolean|int32|int64|double)$/.test(type) || value === 'null')
    return [code`${declared} = ${value}`];
  if (type === 'optionalDocument')
    refuse('application-logic', 'C# cannot tell a null document from one that is left out', fallback);
  return type === 'date' || type === 'objectId'
    ? [code`${declared} = default`, code`if (${name} == default) ${name} = ${value};`]
    : [code`${declared} = null`, code`${name} ??= ${value};`];
}

/** Among statements it is a local function, which takes no `public`. */
export function functionStatement(statement: StatementOf<'function'>, context: Context): Doc {
  const { routine } = statement;
  const { variable, returns, body } = routine;
  if ([returns, ...routine.parameters.map((each) => each.variable.type)].includes('number'))
    refuseUnknownType({ kind: 'variable', variable, start: statement.start, end: statement.end }, context);
  const isMember = !context.program && context.script.every(({ kind }) => kind === 'function');
  const name = context.name(variable);
  const doc = context.inFunction(routine, () => {
    const parameters = routine.parameters.map((each) => parameter(each, context));
    const head = code`${isMember && routine.isPublic ? 'public ' : ''}static ${typeName(returns)} ${name}`;
    return braced(
      call(
        head,
        parameters.map(([declared]) => declared),
      ),
      [
        ...parameters.flatMap(([, first]) => first ?? []),
        ...blockOf(body, context),
        ...(returns !== 'none' && seemsToEnd(body) ? ['return default;'] : []),
      ],
    );
  });
  if (!context.program) return doc;
  context.define(name, context.withOwnComments(statement, doc));
  return '';
}

export function invocation({ routine, arguments: args }: StatementOf<'invoke'>, context: Context): Doc {
  return call(
    context.name(routine.variable),
    args.map((value, index) => {
      const { type } = routine.parameters[index]!.variable;
      return value.kind === 'variable' ? held(value, type, context) : assigned(value, type, context);
    }),
  );
}
