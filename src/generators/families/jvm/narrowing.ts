// A builder declares the types of some operands, where a document takes anything.
import { isKnownAs, untypedOperands } from '../../../idioms';
import type { Fits, OperandType } from '../../../idioms';
import { eachVariableIn } from '../../../ir/statements';
import { childrenOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { everyStatement, operandsOf, perEmit } from './survey';
import type { Jvm } from './syntax';

const untyped = perEmit((context) =>
  context.builders ? untypedOperands(everyStatement(context), (variable) => context.roleOf(variable)) : [],
);

/** The variables that do more than stand in a literal, and whose other uses rely on their being of any type. */
const handled = perEmit((context) => {
  const found = new Set<Variable>();
  const visit = (value: Value, isInside: boolean): void => {
    if (value.kind === 'document' || value.kind === 'array')
      childrenOf(value).forEach((child) => visit(child, true));
    else if (!isInside || value.kind !== 'variable') eachVariableIn(value, (variable) => found.add(variable));
  };
  for (const statement of everyStatement(context)) {
    operandsOf(statement).forEach((value) => visit(value, false));
    if (statement.kind !== 'function') continue;
    for (const { variable, fallback } of statement.routine.parameters) if (fallback) found.add(variable);
  }
  return found;
});

/** Whether the application supplies the variable, and may be asked for one of a narrower type. */
const isOpen = (variable: Variable, context: Context): boolean =>
  (variable.origin === 'free' || Boolean(variable.isSupplied)) &&
  !variable.isAssigned &&
  !handled(context).has(variable);

const declared = perEmit((context) => {
  const wanted = new Map<Variable, Set<OperandType>>();
  for (const [value, type] of untyped(context)) {
    if (value.kind === 'variable' && isOpen(value.variable, context))
      wanted.set(value.variable, (wanted.get(value.variable) ?? new Set<OperandType>()).add(type));
  }
  const types = new Map<Variable, OperandType | undefined>();
  for (const [variable, all] of wanted) {
    if (all.has('int32')) all.delete('number');
    types.set(variable, all.size === 1 ? [...all][0] : undefined);
  }
  return types;
});

/** The type that builders ask of a parameter or a free variable, which is then declared with it. */
export const narrowedType = (variable: Variable, context: Context): OperandType | undefined =>
  context.builders ? declared(context).get(variable) : undefined;

/** A snippet's free variable is trusted to have the type, also in a value that stands in no statement. */
function isDeclaredAs(value: Value, context: Context): boolean {
  if (value.kind !== 'variable') return false;
  const isAlone = value.variable.origin === 'free' && !everyStatement(context).length;
  return isAlone || narrowedType(value.variable, context) !== undefined;
}

/** The server refuses anything else in these places, so a cast stops nothing that would have run. */
const isCastTo = (type: OperandType): boolean => type === 'list' || type === 'number';

/** The operands that are cast, and so must hold the language's own values. */
export const castOperands = (context: Context): Value[] =>
  untyped(context).flatMap(([value, type]) =>
    isCastTo(type) && !isDeclaredAs(value, context) ? [value] : [],
  );

export const fitsOn =
  ({ narrow, context }: Jvm): Fits =>
  (value, type) => {
    if (isKnownAs(value, type) || (type === 'list' && heldType(value) === 'strings')) return true;
    if (!narrow || heldType(value) !== 'any' || resolved(value).kind === 'insertedId') return false;
    return isCastTo(type) || isDeclaredAs(value, context);
  };

/** An operand that `fitsOn` has accepted as that type. */
export function narrowed(value: Value, type: OperandType, { narrow, context }: Jvm): Doc {
  const isAsItIs = !narrow || heldType(value) !== 'any' || isDeclaredAs(value, context);
  return isAsItIs ? context.value(value) : narrow(value, type, context);
}

/** The builders of `$in`, `$nin` and `$all` also take single values, so the compiler accepts a list that is declared as anything. */
export function warnOfUndeclaredList(value: Value, { context }: Jvm): void {
  if (context.program || value.kind !== 'variable' || value.variable.origin !== 'free') return;
  if (heldType(value) !== 'any' || !isDeclaredAs(value, context)) return;
  const message = `declare ${context.name(value.variable)} as a List or a Set, or the builder may send it as one item`;
  context.warn('assumed-type', message, value);
}
