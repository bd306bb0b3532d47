// A value is lent where something else keeps it alive, and owned by a variable that changes or by a function's caller.
import type { StatementOf } from '../../ir/statements';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import type { Expression } from '../flow-generator';
import { compound, unwidened } from '../families/c/arithmetic';
import { readsAssigned } from '../families/c/control';
import { assumeFound, mayBeAbsent } from '../families/c/facts';
import { aside } from '../families/c/frames';
import type { Aside } from '../families/c/frames';
import { ternary } from '../families/c/logic';
import { bsonOf, construct, enter, holderOf, iteratorAt, textOf } from './bcon';
import { concatenation } from './formats';
import { lookUpTested } from './readers';
import { DOCUMENT, lasting, lastingReply, pointee, scopeOf, temporary } from './scope';
import {
  addressOf,
  isBson,
  isIterated,
  isObject,
  isReply,
  isText,
  lentType,
  ownedType,
  resourceOf,
  SCALARS,
} from './types';

export const increment = (name: string, sign: string): string => name + sign;

/** The value as an argument. */
export function lent(value: Value, type: VariableType, context: Context): Doc {
  if (isIterated(type)) return iteratorAt(value, context);
  if (isBson(type)) return bsonOf(value, type === 'document' ? type : 'list', context);
  if (isText(type) && value.kind !== 'computed') return textOf(value, context);
  if (type === 'names' && value.kind === 'variable') return context.name(value.variable);
  return context.operand(unwidened(value));
}

function refuseCopy(value: Value, context: Context): never {
  return context.refuseType(
    "a second owner of a cursor, of the driver's other objects or of a list of names",
    value,
  );
}

/** An expression whose result the code must free, where the type has a resource. For an `any` it is a holder. */
export function owned(value: Value, type: VariableType, context: Context): Doc {
  if (isOperator(value, 'choose')) return enclosed(choice(value, type, true, context), 0);
  if (isIterated(type)) return holderOf(value, context);
  if (isObject(type) || type === 'names') {
    if (type === 'database' || type === 'collection')
      return code`mongoc_${type}_copy(${context.operand(value)})`;
    return refuseCopy(value, context);
  }
  if (isText(type))
    return isOperator(value, 'concat')
      ? concatenation(value, context)
      : code`bson_strdup(${lent(value, type, context)})`;
  if (isBson(type)) {
    if (value.kind === 'document' || value.kind === 'array') return construct(value, context);
    const source = bsonOf(value, 'source', context);
    const mayBeNull =
      value.kind === 'variable'
        ? mayBeAbsent(value.variable, context)
        : heldType(value) === 'optionalDocument';
    return source === 'NULL'
      ? source
      : `${mayBeNull ? `${source} ? ` : ''}bson_copy(${source})${mayBeNull ? ' : NULL' : ''}`;
  }
  const scalar = lent(value, type, context);
  return SCALARS[type]!.addressed
    ? typeof scalar === 'string'
      ? pointee(scalar)
      : code`*${scalar}`
    : scalar;
}

/** The same, but a variable that nothing needs afterwards gives up what it holds. `take` writes the assignment. */
export function moved(value: Value, type: VariableType, take: (source: Doc) => void, context: Context): void {
  const name = value.kind === 'variable' && !isIterated(type) ? context.name(value.variable) : '';
  const isSame =
    value.kind === 'variable' && resourceOf(value.variable.type)?.destroy === resourceOf(type)?.destroy;
  if (!isSame || !scopeOf(context).owned.has(name)) return take(owned(value, type, context));
  take(name);
  context.setUp(`${name} = NULL;`);
}

/** A `choose` as an expression, or else as statements that leave its value in a variable. */
export function choice(node: Computed, type: VariableType, isOwned: boolean, context: Context): Expression {
  const [test, first, second] = node.operands as [Value, Value, Value];
  const notePassed = lookUpTested(test, context);
  const condition = context.expression(test);
  const branch = (value: Value, outcome: boolean): Aside<Doc> =>
    aside(() => {
      assumeFound(test, outcome, context);
      if (outcome) notePassed();
      return isOwned ? owned(value, type, context) : context.operand(value);
    }, context);
  const [yes, no] = [branch(first, true), branch(second, false)];
  if (!yes.setUps.length && !no.setUps.length) return ternary(condition, yes.result, no.result);
  const name = context.fresh('chosen');
  const taking = ({ result, setUps, cleanUps }: Aside<Doc>): Doc[] => [
    ...setUps,
    code`${name} = ${result};`,
    ...cleanUps,
  ];
  context.setUp(
    code`${ownedType(type)}${name};`,
    lines([block(code`if (${enclosed(condition, 0)}) {`, taking(yes)), block('} else {', taking(no), '}')]),
  );
  return name;
}

/** Text that stays where it is for as long as the variables that it is made from. */
function isSteadyText(value: Value): boolean {
  if (value.kind !== 'computed') return value.kind === 'string' || value.kind === 'variable';
  const [first, ...rest] = value.operands;
  if (value.operator === 'as') return first!.kind === 'field' || first!.kind === 'variable';
  if (value.operator === 'choose') return rest.every(({ kind }) => kind === 'string' || kind === 'variable');
  return /^(environmentOr|databaseName)/.test(value.operator) && rest.every(({ kind }) => kind === 'string');
}

/** A `choose` as an operand. What is not a plain scalar lasts for the statement. */
export function chosen(node: Computed, context: Context): Expression {
  const { type } = node;
  const resource = resourceOf(type);
  if (isText(type) && isSteadyText(node)) return choice(node, type, false, context);
  if (!resource && type !== 'objectId') return choice(node, type, false, context);
  const value = owned(node, type, context);
  const name = context.fresh(isText(type) ? 'text' : 'value');
  if (isIterated(type))
    return `&${enter(temporary(DOCUMENT, context.fresh(`${name}Bson`), value, context), name, context)}`;
  if (resource) return temporary(resource, name, value, context);
  context.setUp(code`${ownedType(type)}${name} = ${value};`);
  return `&${name}`;
}

export function needsOwning(variable: Variable, value: Value): boolean {
  if (variable.isAssigned || value.kind === 'computed' || readsAssigned(value)) return true;
  return value.kind === 'variable'
    ? value.variable.type !== variable.type
    : variable.type === 'optionalDocument';
}

/** Declares a variable that frees what it holds. With no value, it starts empty. */
export function declareOwned(variable: Variable, value: Value | undefined, context: Context): void {
  const name = context.name(variable);
  const { type } = variable;
  const resource = resourceOf(type);
  if (isReply(type)) {
    const address = lastingReply(name, context);
    if (value) context.setUp(`bson_concat(${address}, ${bsonOf(value, 'source', context)});`);
  } else if (isIterated(type)) {
    const construction = value ? owned(value, type, context) : 'NULL';
    const holder = lasting(DOCUMENT, context.fresh(`${name}Bson`), construction, context);
    scopeOf(context).holders.set(variable, holder);
    if (value) enter(holder, name, context);
    else context.setUp(`bson_iter_t ${name};`);
  } else if (value && isText(type) && !variable.isAssigned && isSteadyText(value) && !readsAssigned(value)) {
    context.setUp(code`${lentType(type)}${name} = ${lent(value, type, context)};`);
  } else if (resource) {
    lasting(resource, name, value ? owned(value, type, context) : 'NULL', context);
  } else {
    const empty = SCALARS[type]!.addressed ? '{0}' : type === 'boolean' ? 'false' : '0';
    context.setUp(code`${ownedType(type)}${name} = ${value ? owned(value, type, context) : empty};`);
  }
}

/** Whether the value is a result that we named for this one use. */
const isSpent = (value: Value, context: Context): boolean =>
  value.kind === 'variable' && value.variable.origin === 'generated' && context.usesOf(value.variable) === 1;

export function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const { type } = variable;
  const resource = resourceOf(type);
  if (value.kind === 'variable' && value.variable === variable) return '';
  if (isReply(type)) {
    const address = addressOf(variable, context);
    return lines([
      `bson_reinit(${address});`,
      `bson_concat(${address}, ${bsonOf(value, 'source', context)});`,
    ]);
  }
  if (!resource) {
    const place = SCALARS[type]!.addressed ? pointee(addressOf(variable, context)) : context.name(variable);
    return compound(statement, increment, context) ?? code`${place} = ${owned(value, type, context)};`;
  }
  const name = scopeOf(context).holders.get(variable) ?? context.name(variable);
  const take = (source: Doc): void => {
    let next = source;
    // The new value may be made from the old one.
    if (readsAssigned(value)) {
      next = context.fresh('next');
      context.setUp(code`${resource.type}${next} = ${source};`);
    }
    context.setUp(`${resource.destroy}(${name});`, code`${name} = ${next};`);
  };
  if (isSpent(value, context)) moved(value, type, take, context);
  else take(owned(value, type, context));
  return isIterated(type) ? `bson_iter_init_find(${addressOf(variable, context)}, ${name}, "v");` : '';
}
