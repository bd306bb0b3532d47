// Declaring variables and changing them.
import type { Statement, StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { isAssignedInClosure } from '../families/scripting/declarations';
import { noteChange } from '../families/scripting/facts';
import { RANK } from '../flow-generator';
import type { FlowEmitters } from '../flow-generator';
import { model } from './calls';
import { rightOperand } from './numbers';
import { typed } from './operands';

/** The statements whose blocks are Ruby's, in which a first assignment would end with the block. */
const takesBlock = ({ kind }: Statement): boolean => /^(forEach|count|while|session|transaction)$/.test(kind);

/** What was known of a variable ends when it is changed. */
function changing<S extends StatementOf<'assign' | 'set' | 'unset' | 'append'>>(
  write: (statement: S, context: Context) => Doc,
): (statement: S, context: Context) => Doc {
  return (statement, context) => {
    const doc = write(statement, context);
    noteChange(statement, context);
    return doc;
  };
}

function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const name = context.name(variable);
  const compound = asCompound(statement);
  return compound
    ? code`${name} ${compound[0]}= ${enclosed(rightOperand(compound[1], context), 0)}`
    : code`${name} = ${enclosed(typed(value, variable.type, context), 0)}`;
}

const place = (variable: Variable, path: readonly Value[], context: Context): Doc =>
  sequence([context.name(variable), ...path.map((key) => code`[${context.operand(key)}]`)]);

export const changeStatements: Pick<
  FlowEmitters,
  'declare' | 'assign' | 'set' | 'unset' | 'append' | 'addWrite'
> = {
  declare: ({ variable }, context) =>
    isAssignedInClosure(variable, takesBlock, context) ? `${context.name(variable)} = nil` : '',
  assign: changing(assign),
  set: changing(
    ({ variable, path, value }, context) => code`${place(variable, path, context)} = ${context.value(value)}`,
  ),
  unset: changing(
    ({ variable, path }, context) =>
      code`${place(variable, path.slice(0, -1), context)}.delete(${context.operand(path.at(-1)!)})`,
  ),
  append: changing(({ variable, path, value }, context) => {
    const isLoose = value.kind === 'computed' && value.operator !== 'convert';
    const item = isLoose ? context.operand(value, RANK.sum) : context.value(value);
    return code`${place(variable, path, context)} << ${item}`;
  }),
  addWrite: ({ variable, request }, context) => code`${context.name(variable)} << ${model(request, context)}`,
};
