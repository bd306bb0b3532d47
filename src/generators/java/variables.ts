// Declaring and assigning local variables.
import { isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound, isOperator } from '../conventions/conditions';
import { source } from '../families/jvm/classes';
import { unwidened } from '../families/jvm/numbers';
import { asStep } from '../families/jvm/operators';
import { isSurelyAssigned } from '../families/jvm/reachability';
import { fitted, holdsList, withGrowableLists } from '../families/jvm/slots';
import { perEmit } from '../families/jvm/survey';
import { invoke } from '../families/jvm/syntax';
import { needsHolder, returnedBy } from './captures';
import { syntax } from './literals';
import { boxed, variableType } from './types';

const ATOMICS: Record<string, string> = {
  int: 'AtomicInteger',
  long: 'AtomicLong',
  boolean: 'AtomicBoolean',
};
const ZEROS: Record<string, string> = { int: '0', long: '0', double: '0', boolean: 'false' };

/** The name of each variable's holder. The variable's own name is what reads it from there. */
const holders = perEmit(() => new Map<Variable, string>());

function declareHolder(variable: Variable, value: Doc, type: string, context: Context): Doc {
  const name = context.name(variable);
  // There is no atomic double, and a boxed one would be compared by identity.
  if (type === 'double') {
    context.alias(variable, `${name}[0]`);
    return code`double[] ${name} = {${value}};`;
  }
  holders(context).set(variable, name);
  context.alias(variable, `${name}.get()`);
  const atomic = ATOMICS[type];
  const start = invoke(syntax, `new ${atomic ?? 'AtomicReference<>'}`, [value]);
  return code`${source(atomic ?? `AtomicReference<${boxed(type)}>`)} ${name} = ${start};`;
}

export function declare(
  variable: Variable,
  value: Doc,
  context: Context,
  type = variableType(variable, context),
): Doc {
  if (needsHolder(variable, context)) return declareHolder(variable, value, type, context);
  return code`${source(type)} ${context.name(variable)} = ${value};`;
}

export function declareEmpty(statement: StatementOf<'declare'>, context: Context): Doc {
  const { variable } = statement;
  const type = variableType(variable, context);
  const isAssigned =
    !needsHolder(variable, context) &&
    isSurelyAssigned(
      statement,
      context,
      (each) => each.kind === 'transaction' && returnedBy(each, context)?.variable === variable,
    );
  return isAssigned
    ? code`${source(type)} ${context.name(variable)};`
    : declare(variable, ZEROS[type] ?? 'null', context);
}

export const growableCopy = (list?: Doc): Doc =>
  invoke(syntax, syntax.constructorOf('ArrayList', 'implied'), list ? [list] : []);

/** A list that a call gives, as its variable holds it. */
export const asHeldBy = (variable: Variable, result: Doc): Doc =>
  variable.isChanged && holdsList(variable.type) ? growableCopy(result) : result;

/** A value for a variable that is declared with it, or assigned it. */
export function valueFor(variable: Variable, value: Value, context: Context): Doc {
  const { type } = variable;
  const jvm = { ...syntax, context };
  if (type === 'int64' || type === 'double') return context.operand(unwidened(value));
  if (!variable.isChanged || !holdsList(type))
    return fitted(withGrowableLists(value, variable, jvm), type, jvm);
  if (isEmpty(value)) return growableCopy();
  const isCopy = isOperator(value, 'concatLists') && value.operands.length === 1;
  return growableCopy(fitted(isCopy ? value.operands[0]! : value, type, jvm));
}

export function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const compound = asCompound(statement);
  const step = compound && asStep(compound);
  const holder = holders(context).get(variable);
  if (holder) {
    if (step) return `${holder}.${step === '++' ? 'increment' : 'decrement'}AndGet();`;
    if (compound?.[0] === '+') return code`${holder}.addAndGet(${context.operand(unwidened(compound[1]))});`;
    return code`${invoke(syntax, `${holder}.set`, [valueFor(variable, value, context)])};`;
  }
  const name = context.name(variable);
  if (step) return `${name}${step};`;
  if (compound && variable.type !== 'any' && variable.type !== 'number')
    return code`${name} ${compound[0]}= ${context.operand(unwidened(compound[1]))};`;
  return code`${name} = ${valueFor(variable, value, context)};`;
}
