// Declaring and assigning local variables.
import { allStatements } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound, isOperator } from '../conventions/conditions';
import { source } from '../families/jvm/classes';
import { isInspected } from '../families/jvm/inspection';
import { unwidened } from '../families/jvm/numbers';
import { asStep } from '../families/jvm/operators';
import { isSurelyAssigned, mentions } from '../families/jvm/reachability';
import { fitted, holdsList, refuseUnknownNumber, withGrowableLists } from '../families/jvm/slots';
import { perEmit } from '../families/jvm/survey';
import { growableCopy } from './containers';
import type { Driver, Kotlin } from './driver';
import { syntax } from './literals';
import { mayBeKnownNotNull } from './smart-casts';
import { itemName, typeName } from './types';

const ZEROS: Record<string, string> = { Int: '0', Long: '0L', Double: '0.0', Boolean: 'false' };

export const heldAs = (type: VariableType, { streams }: Driver, isChanged = false): Doc =>
  type === 'cursor' || type === 'changeStream' ? streams[type] : source(typeName(type, isChanged));

export function declare(variable: Variable, value: Doc, kotlin: Kotlin, namesType = false): Doc {
  const isWider = variable.isAssigned && /^(cursor|array|values)$/.test(variable.type) && !variable.isChanged;
  const type = namesType || isWider ? code`: ${heldAs(variable.type, kotlin, variable.isChanged)}` : '';
  return code`${variable.isAssigned ? 'var' : 'val'} ${kotlin.context.name(variable)}${type} = ${value}`;
}

/** A list that a call gives, as its variable holds it. */
export function asHeldBy({ type, isChanged }: Variable, result: Doc): Doc {
  if (!isChanged || !holdsList(type)) return result;
  return code`${result}.toMutableList${itemName(type) === 'Any?' ? '<Any?>' : ''}()`;
}

/** Whether the compiler would infer another type from the value than the variable is to have. */
export function needsType(variable: Variable, value: Value, context: Context): boolean {
  const { type } = variable;
  if (holdsList(type)) return isEmpty(value) && !variable.isChanged;
  if (type === 'optionalDocument')
    return (
      value.kind !== 'variable' ||
      heldType(value) !== type ||
      (Boolean(variable.isAssigned) && mayBeKnownNotNull(value, context))
    );
  if (type !== 'any' || value.kind === 'field' || isOperator(value, 'get')) return false;
  if (value.kind === 'insertedId' && variable.value) return isInspected(value.variable, context);
  return value.kind !== 'variable' || !variable.value;
}

/** A value for a variable that is declared with it, or assigned it. */
export function valueFor(variable: Variable, value: Value, context: Context): Doc {
  const { type } = variable;
  const jvm = { ...syntax, context };
  if (!variable.isChanged || !holdsList(type))
    return fitted(withGrowableLists(value, variable, jvm), type, jvm);
  const isCopy = isOperator(value, 'concatLists') && value.operands.length === 1;
  return growableCopy(isCopy ? value.operands[0]! : value, type, context);
}

/** The assignments that end each way through the block, if every way ends in one. */
function lastAssignments(block: Block, variable: Variable): Statement[] | undefined {
  const last = block.at(-1);
  if (last?.kind !== 'if') return last?.kind === 'assign' && last.variable === variable ? [last] : undefined;
  const [first, second] = [last.whenTrue, last.whenFalse].map((each) => lastAssignments(each, variable));
  return first && second && [...first, ...second];
}

/** The one `if` that gives the variable the only value that it ever has. */
function choiceOf(statement: StatementOf<'declare'>, context: Context): Statement | undefined {
  const { variable } = statement;
  const index = context.script.indexOf(statement);
  const rest = context.script.slice(index + 1);
  const first = rest.find((each) => mentions([each], variable));
  const lasts = index >= 0 && first?.kind === 'if' && lastAssignments([first], variable);
  if (!lasts || !isSurelyAssigned(statement, context)) return undefined;
  const isOnly = allStatements(rest).every(
    (each) => each.kind !== 'assign' || each.variable !== variable || lasts.includes(each),
  );
  return isOnly ? first : undefined;
}

/** The start of each declaration whose value is an `if`, by its variable and by that statement. */
export const chosen = perEmit(() => new Map<Variable | Statement, Doc>());

export function declareEmpty(statement: StatementOf<'declare'>, kotlin: Kotlin): Doc {
  const { context } = kotlin;
  const { variable } = statement;
  refuseUnknownNumber(variable.type, statement, context);
  const type = heldAs(variable.type, kotlin, variable.isChanged);
  const typed = code`${context.name(variable)}: ${type}`;
  const choice = choiceOf(statement, context);
  if (choice && statement.comments) return code`val ${typed}`;
  if (choice) {
    const isInferred = /^(string|int32|int64|double|boolean|document|date|objectId)$/.test(variable.type);
    const start = code`val ${isInferred ? context.name(variable) : typed} = `;
    chosen(context).set(variable, start).set(choice, start);
    return '';
  }
  const declaration = code`var ${typed}`;
  if (isSurelyAssigned(statement, context)) return declaration;
  const name = typeName(variable.type);
  const first = name.endsWith('?') && !(variable.type in kotlin.streams) ? 'null' : ZEROS[name];
  return first ? code`${declaration} = ${first}` : code`lateinit ${declaration}`;
}

export function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  if (chosen(context).has(variable)) return valueFor(variable, value, context);
  const name = context.name(variable);
  const compound = variable.type === 'any' ? undefined : asCompound(statement);
  if (!compound) return code`${name} = ${valueFor(variable, value, context)}`;
  const step = asStep(compound);
  return step ? name + step : code`${name} ${compound[0]}= ${context.operand(unwidened(compound[1]))}`;
}
