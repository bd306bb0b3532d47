import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';

/** How a language gives a value a name. */
export type Declare = (variable: Variable, value: Doc, context: Context) => Doc;

interface Sources {
  /** What a variable is declared with. By default, the value as it stands alone. */
  value?(statement: StatementOf<'value'>, context: Context): Doc;
  /** What is left of the named cursor, as a list. */
  collected(name: string, cursor: Variable, context: Context): Doc;
  /** What a program's environment holds for the variable. */
  parameter(variable: Variable, context: Context): Doc;
}

/** The environment variable that a program reads a free variable from. */
export const settingOf = ({ name }: Variable): string => `PARAM_${name}`;

/** The statements that only declare a variable, for a language in which each is one expression. */
export function declarations(
  declare: Declare,
  sources: Sources,
): Pick<StatementEmitters, 'value' | 'target' | 'collect' | 'parameter'> {
  return {
    value: (statement, context) => {
      const { variable, value } = statement;
      return declare(
        variable,
        sources.value?.(statement, context) ?? context.standalone(value, variable.type),
        context,
      );
    },
    target: ({ variable, target }, context) => declare(variable, context.target(target), context),
    collect: ({ variable, cursor }, context) =>
      declare(variable, sources.collected(context.name(cursor), cursor, context), context),
    parameter: ({ variable }, context) => declare(variable, sources.parameter(variable, context), context),
  };
}
