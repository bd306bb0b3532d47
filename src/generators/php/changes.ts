// Declaring variables and changing them. Raw BSON cannot be changed, so a found document is first copied to an array.
import { isListType } from '../../ir/operators';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound, isOperator } from '../conventions/conditions';
import { isAssignedInClosure } from '../families/scripting/declarations';
import { unwidened } from '../families/scripting/numbers';
import type { FlowEmitters } from '../flow-generator';
import { model } from './calls';
import { noteChange } from '../families/scripting/facts';
import { asArray, bsonDocument, nested, typed, whole } from './operands';
import { copyKey, declareShape, isArray, shapeOf } from './shapes';
import type { Shape } from './shapes';
import { interpolated, piecesOf } from './strings';

type Change = StatementOf<'set' | 'unset' | 'append'>;

function held(variable: Variable, value: Value, shape: Shape, context: Context): Doc {
  return variable.isChanged && variable.type === 'document' && !isArray(value, context)
    ? asArray(value, context)
    : whole(typed(value, variable.type, context, shape.isOnlySent));
}

export function initialValue({ variable, value }: StatementOf<'value'>, context: Context): Doc {
  const shape = declareShape(variable, value, context);
  const isWrapped = value.kind === 'int64' || value.kind === 'double';
  return variable.value && (shape.isOnlySent || isWrapped)
    ? context.standalone(value)
    : held(variable, value, shape, context);
}

function assignment(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const name = context.name(variable);
  const [sign, amount] = (variable.type !== 'any' && asCompound(statement)) || [];
  if (amount) {
    const operand = context.operand(unwidened(amount));
    return operand === '1' && sign !== '*' ? `${name}${sign}${sign};` : code`${name} ${sign!}= ${operand};`;
  }
  const [first, ...rest] = isOperator(value, 'concat') ? value.operands : [];
  if (first?.kind === 'variable' && first.variable === variable && rest.length)
    return code`${name} .= ${whole(interpolated(piecesOf(rest, (part) => context.expression(part), context)))};`;
  return code`${name} = ${held(variable, value, shapeOf(variable, context), context)};`;
}

const mayBeSame = (first: Value, second: Value): boolean =>
  first.kind !== 'string' || second.kind !== 'string' || first.value === second.value;

/** Whether all that a value holds at the end of a path is written out in the code. */
function isLiteralAt(value: Value, [key, ...rest]: readonly Value[]): boolean {
  if (value.kind !== 'document') return value.kind === 'array';
  return (
    !key ||
    value.entries.every(
      (entry) => (key.kind === 'string' && key.value !== entry.key) || isLiteralAt(entry.value, rest),
    )
  );
}

function isOwnAt({ initial, changes }: Shape, path: readonly Value[]): boolean {
  if (!changes || (initial && !isLiteralAt(initial, path))) return false;
  return changes.every((change) => {
    if (change.kind === 'assign') return isLiteralAt(change.value, path);
    if (change.kind !== 'set' || change.path.length > path.length) return true;
    const isOnTheWay = change.path.every((key, index) => mayBeSame(key, path[index]!));
    return !isOnTheWay || isLiteralAt(change.value, path.slice(change.path.length));
  });
}

/** The code for the place that a statement changes, after all on the way to it has been made changeable. */
function placeOf({ kind, variable, path }: Change, context: Context): Doc {
  const shape = shapeOf(variable, context);
  const name = context.name(variable);
  const keys = path.map((key) => code`[${context.operand(key)}]`);
  const copy = (): string => {
    context.setUp(`${name} = iterator_to_array(${name});`);
    return name;
  };
  if (!shape.isArray && !isListType(variable.type)) {
    if (variable.isAssigned) copy();
    else context.handle(copyKey(variable, context), copy);
  }
  const depth = kind === 'append' ? path.length : path.length - 1;
  for (let length = 1; length <= depth; length++) {
    const holder = sequence([name, ...keys.slice(0, length)]);
    const isLast = length === depth && kind !== 'append';
    const array = code`iterator_to_array(${holder})`;
    const isOwn = isOwnAt(shape, path.slice(0, length));
    // An array that ends up empty, or with only the key 0, would be sent as a list.
    const key = path.at(-1)!;
    const mayTurnList =
      isLast && (kind === 'unset' || (!isOwn && (key.kind !== 'string' || key.value === '0')));
    if (mayTurnList || !isOwn) context.setUp(code`${holder} = ${mayTurnList ? bsonDocument(array) : array};`);
  }
  return sequence([name, ...keys]);
}

function change(statement: Change, context: Context): Doc {
  const { variable } = statement;
  const isOnlySent = Boolean(shapeOf(variable, context).isOnlySent);
  const value = statement.kind === 'unset' ? undefined : nested(statement.value, isOnlySent, context);
  const place = placeOf(statement, context);
  noteChange(statement, context);
  return value
    ? code`${place}${statement.kind === 'append' ? '[]' : ''} = ${value};`
    : code`unset(${place});`;
}

export const changeStatements = {
  declare: ({ variable }, context) => {
    declareShape(variable, undefined, context);
    const isCaptured = isAssignedInClosure(variable, ({ kind }) => kind === 'transaction', context);
    return isCaptured ? `${context.name(variable)} = null;` : '';
  },
  assign: (statement, context) => {
    const doc = assignment(statement, context);
    noteChange(statement, context);
    return doc;
  },
  set: change,
  unset: change,
  append: change,
  addWrite: ({ variable, request }, context) =>
    code`${context.name(variable)}[] = ${model(request, context)};`,
} satisfies Partial<FlowEmitters>;
