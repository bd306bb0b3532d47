// Declaring and assigning. Documents and lists are immutable, so one that the input changes is in a `var`.
import type { Block } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound } from '../conventions/conditions';
import { unwidened } from '../families/jvm/numbers';
import { inRole } from '../families/jvm/roles';
import { refuseUnknownNumber } from '../families/jvm/slots';
import { everyStatement, perEmit } from '../families/jvm/survey';
import { isFixed } from '../families/typed/paths';
import { RANK } from '../flow-generator';
import { jvmAt } from './calls';
import { choosing } from './chosen';
import { source } from './classes';
import { held, NULL, sequenceOf } from './conversions';
import { ascribed } from './literals';
import { ANY, contentOf, isNumeric, itemOf, noteShape, shapeFor, shapeOf, shapeOfVariable } from './shapes';

/** The shapes that no value's code has a narrower type than. */
const EXACT = /^(String|Boolean|Int|Long|Double|Date|ObjectId|Document|\w+Result)$/;

/** The blocks that stand inside a `for`, where a definition has no keyword. */
export const ENUMERATORS = new WeakSet<Block>();

const keyword = (word: string, context: Context): string =>
  ENUMERATORS.has(context.script) ? '' : `${word} `;

export function declare(variable: Variable, value: Doc, context: Context, namesType = false): Doc {
  const shape = shapeOfVariable(variable, context);
  const name = context.name(variable);
  const isTyped = namesType || (!isFixed(variable) && !EXACT.test(shape));
  const start = keyword(isFixed(variable) ? 'val' : 'var', context);
  return code`${start}${isTyped ? ascribed(name, source(shape)) : name} = ${value}`;
}

/** A list that grows is a `Vector`, as a `List` is copied by each append. */
function valueFor(variable: Variable, value: Value, context: Context): Doc {
  const shape = shapeOfVariable(variable, context);
  const item = variable.isChanged && itemOf(shape);
  if (!item || value.kind !== 'array') return held(value, shape, context);
  return value.elements.length ? sequenceOf(value, item, context, 'Vector') : 'Vector.empty';
}

export function value(statement: StatementOf<'value'>, context: Context): Doc {
  const { variable, value } = statement;
  const { type } = variable;
  refuseUnknownNumber(type, statement, context);
  const role = context.roleOf(variable);
  if (role) {
    noteShape(variable, shapeFor(value.kind === 'array' ? 'pipeline' : 'document'), context);
    return declare(variable, inRole(value, role, 'document', jvmAt(context)), context);
  }
  const isEmptyList = value.kind === 'array' && !value.elements.length;
  const keepsOwnShape = isFixed(variable) && (type === 'any' || (type === 'array' && !isEmptyList));
  const shape = keepsOwnShape ? shapeOf(value, context) : shapeFor(type);
  noteShape(variable, shape, context);
  const namesType = contentOf(shape) !== undefined && shapeOf(value, context) !== shape;
  return declare(variable, valueFor(variable, value, context), context, namesType);
}

function placeholder(shape: string): Doc {
  if (shape === ANY) return NULL;
  if (isNumeric(shape)) return '0';
  if (itemOf(shape)) return 'Vector.empty';
  if (contentOf(shape)) return 'None';
  return { String: '""', Boolean: 'false', Document: 'Document()' }[shape] ?? 'null';
}

/** Each `if` that is the value of a variable, and each assignment that ends one of its branches. */
const chosen = perEmit(() => new Map<Statement, Variable>());

export const chosenBy = (statement: Statement, context: Context): Variable | undefined =>
  chosen(context).get(statement);

/** The code of an `if`, with the declaration that it is the value of. */
export function asChosen(statement: Statement, doc: Doc, context: Context): Doc {
  const variable = chosenBy(statement, context);
  if (!variable) return doc;
  const [name, shape] = [context.name(variable), shapeFor(variable.type)];
  return code`${keyword('val', context)}${EXACT.test(shape) ? name : ascribed(name, source(shape))} = ${doc}`;
}

export function declareEmpty(statement: StatementOf<'declare'>, context: Context): Doc {
  const { variable } = statement;
  refuseUnknownNumber(variable.type, statement, context);
  const assignments = choosing(statement, context.next, everyStatement(context));
  if (assignments) {
    for (const each of [context.next!, ...assignments]) chosen(context).set(each, variable);
    return '';
  }
  const shape = shapeFor(variable.type);
  return code`var ${ascribed(context.name(variable), source(shape))} = ${placeholder(shape)}`;
}

export function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  if (chosen(context).has(statement)) return valueFor(variable, value, context);
  const name = context.name(variable);
  const compound = variable.type === 'any' ? undefined : asCompound(statement);
  if (!compound) return code`${name} = ${valueFor(variable, value, context)}`;
  return code`${name} ${compound[0]}= ${context.operand(unwidened(compound[1]), RANK.or)}`;
}
