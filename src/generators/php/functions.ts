import type { Routine } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { block, brokenList, code, lines, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { ARGUMENTS } from '../conventions/lists';
import { noteArguments } from '../families/scripting/ranges';
import type { FlowEmitters } from '../flow-generator';
import { withoutFacts } from '../families/scripting/facts';
import { braced } from './guards';
import { call, WIDTH } from './literals';
import { typed, whole } from './operands';
import { isFound, mayBeList, noteShape } from './shapes';
import type { Shape } from './shapes';
import { variableName } from './targets';
import { typeName } from './types';

/** What holds of every value that a function returns. Each is written before the code that calls it. */
const RETURNED = new WeakMap<Routine, Shape>();

const nameOf = ({ variable }: Routine, context: Context): string => context.name(variable).slice(1);

function definition(routine: Routine, name: string, context: Context): Doc {
  const parameters = routine.parameters.map(({ variable, fallback }) => {
    const declared = code`${typeName(variable.type, context)} ${variableName(variable, context)}`;
    return fallback ? code`${declared} = ${whole(typed(fallback, variable.type, context))}` : declared;
  });
  const returns = typeName(routine.returns, context);
  const head = code`${call(`function ${name}`, parameters)}: ${returns}`;
  const body = withoutFacts(context, () => context.block(routine.body));
  if (widthOf(head) <= WIDTH || !parameters.length)
    return lines([head, body.length ? block('{', body) : '{', '}']);
  // PSR-12 puts the brace beside the parenthesis where the parameters take a line each.
  return braced([code`function ${name}${brokenList(ARGUMENTS, parameters)}: ${returns}`, body]);
}

export function returnedShape({ routine }: StatementOf<'invoke'>): Shape {
  return RETURNED.get(routine) ?? { mayBeList: true };
}

export function invocation(statement: StatementOf<'invoke'>, context: Context): Doc {
  const { routine, arguments: args, variable } = statement;
  if (variable && !variable.isChanged && !variable.isAssigned)
    noteShape(variable, returnedShape(statement), context);
  return call(
    nameOf(routine, context),
    args.map((value, index) => whole(typed(value, routine.parameters[index]!.variable.type, context))),
  );
}

export const functionStatements = {
  function: (statement, context) => {
    const { routine } = statement;
    const name = nameOf(routine, context);
    noteArguments(context.script);
    const doc = context.inFunction(routine, () => definition(routine, name, context));
    if (!context.program) return doc;
    context.define(name, context.withOwnComments(statement, doc));
    return '';
  },
  invoke: (statement, context) => {
    const { variable } = statement;
    return code`${variable ? `${context.name(variable)} = ` : ''}${invocation(statement, context)};`;
  },
  return: ({ value }, context) => {
    if (!value) return 'return;';
    const routine = context.routine!;
    const before = RETURNED.get(routine) ?? { isFound: true };
    RETURNED.set(routine, {
      isFound: before.isFound && (value.kind === 'null' || isFound(value, context)),
      mayBeList: before.mayBeList || mayBeList(value, context),
    });
    return code`return ${whole(typed(value, routine.returns, context))};`;
  },
} satisfies Partial<FlowEmitters>;
