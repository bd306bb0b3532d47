// A document is a PHP array where the code made it, and an object of the driver's where the server sent it.
import { allStatements, changedBy } from '../../ir/blocks';
import type { Statement } from '../../ir/statements';
import type { DocumentValue, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { isReadBack } from './read-back';

export interface Shape {
  readonly isArray?: boolean;
  /** Whether it came from the server, with all that is inside it. */
  readonly isFound?: boolean;
  /** Whether it may be an array that the driver would send as a list. */
  readonly mayBeList?: boolean;
  /** Whether nothing looks into it. */
  readonly isOnlySent?: boolean;
  /** For a variable that changes, its first value and the statements that change it. */
  readonly initial?: Value;
  readonly changes?: readonly Statement[];
}

// A function that repeats a constant shares its variable with the script, and each has its own count of uses.
const SHAPES = new WeakMap<object, Map<Variable, Shape>>();

function shapesOf(context: Context): Map<Variable, Shape> {
  const owner = context.routine ?? context;
  if (!SHAPES.has(owner)) SHAPES.set(owner, new Map());
  return SHAPES.get(owner)!;
}

export const noteShape = (variable: Variable, shape: Shape, context: Context): void =>
  void shapesOf(context).set(variable, shape);

export function shapeOf(variable: Variable, context: Context): Shape {
  const noted = shapesOf(context).get(variable);
  if (noted) return noted;
  const isParameter = context.routine?.parameters.some((parameter) => parameter.variable === variable);
  if (isParameter || variable.isChanged || variable.isAssigned)
    return { mayBeList: variable.origin !== 'free' };
  return { isFound: variable.type !== 'values' && context.callOf(variable) !== undefined };
}

/** An array that is empty, or whose keys count from 0, would be sent as a BSON array. */
export const isListLike = ({ entries }: DocumentValue): boolean =>
  entries.every(({ key }, index) => key === `${index}`);

export function isFound(value: Value, context: Context): boolean {
  if (value.kind === 'variable' || value.kind === 'field')
    return Boolean(shapeOf(value.variable, context).isFound);
  if (value.kind !== 'computed') return false;
  if (value.operator === 'orElse' || value.operator === 'choose') {
    const results = value.operands
      .slice(-2)
      .filter(({ kind }) => !/^(null|boolean|string|int32|double|date)$/.test(kind));
    return results.length > 0 && results.every((result) => isFound(result, context));
  }
  return isOperator(value, 'as', 'get', 'require', 'at') && isFound(value.operands[0]!, context);
}

/** The handle that says that a variable has been copied to an array, earlier in this block or one around it. */
export const copyKey = (variable: Variable, context: Context): string => `array ${context.name(variable)}`;

export function isArray(value: Value, context: Context): boolean {
  if (value.kind === 'variable') {
    const { variable } = value;
    if (shapeOf(variable, context).isArray) return true;
    return Boolean(variable.isChanged) && context.recalled(copyKey(variable, context)) !== undefined;
  }
  return value.kind === 'document' || value.kind === 'array' || isOperator(value, 'merge');
}

const hasNamedKey = (value: Value): boolean =>
  value.kind === 'document' && value.entries.some(({ key }) => !/^\d+$/.test(key));

export function mayBeList(value: Value, context: Context): boolean {
  if (heldType(value) !== 'document') return false;
  if (value.kind === 'document') return isListLike(value);
  if (value.kind === 'variable') return Boolean(shapeOf(value.variable, context).mayBeList);
  if (value.kind !== 'computed') return false;
  const [first] = value.operands as [Value];
  if (value.operator === 'merge') return !value.operands.some(hasNamedKey);
  if (value.operator !== 'as') return value.operands.some((operand) => mayBeList(operand, context));
  const isChanged = first.kind === 'variable' && Boolean(first.variable.isChanged);
  return isChanged || (heldType(first) === 'any' && !isFound(first, context));
}

function changingShape(variable: Variable, initial: Value | undefined, context: Context): Shape {
  const changes = allStatements(context.script).filter((statement) => changedBy(statement) === variable);
  const assigned = changes.flatMap((change) => (change.kind === 'assign' ? change.value : []));
  const sources = initial ? [initial, ...assigned] : assigned;
  const losesKeys = changes.some((change) => change.kind === 'unset' && change.path.length === 1);
  const startsNamed = (source: Value): boolean =>
    hasNamedKey(source) || (isOperator(source, 'merge') && source.operands.some(hasNamedKey));
  return {
    isArray:
      variable.type === 'document' &&
      (variable.isChanged || sources.every(({ kind }) => kind === 'document')),
    mayBeList: losesKeys || !sources.every(startsNamed),
    isOnlySent: changes.length > 0 && !isReadBack(variable, context.script),
    initial,
    changes,
  };
}

/** Works out the shape of a variable that the current block declares. */
export function declareShape(variable: Variable, initial: Value | undefined, context: Context): Shape {
  if (!initial || variable.isAssigned || variable.isChanged) {
    noteShape(variable, changingShape(variable, initial, context), context);
  } else {
    const isLiteral = initial.kind !== 'computed' && initial.kind !== 'field' && variable.value !== undefined;
    if (isLiteral && !(context.usesOf(variable) && isReadBack(variable, context.script)))
      return { isOnlySent: true };
    const isDocument = variable.type === 'document';
    const shape = {
      isArray: isDocument && isArray(initial, context),
      isFound: isFound(initial, context),
      mayBeList: isDocument && mayBeList(initial, context),
    };
    noteShape(variable, shape, context);
  }
  return shapeOf(variable, context);
}
