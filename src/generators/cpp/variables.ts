import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { compound } from '../families/c/arithmetic';
import { readsAssigned } from '../families/c/control';
import { framesOf } from '../families/c/frames';
import { including } from '../families/c/includes';
import { declareDocuments, declarePipeline } from './conversions';
import { declareKeys } from './lists';
import { ANY, bsonType, DOCUMENT, duration, MAKE_ARRAY, MAKE_DOCUMENT, makeValue, STRING } from './names';
import { givesView, owned } from './ownership';
import { isView, scopeOf } from './scope';
import { ARRAY, hasView, isAny, ownedType } from './types';

export const increment = (name: string, sign: string): string => sign + name;

/** What follows the name of a variable that has no value yet. */
export function emptyOf(type: VariableType): Doc {
  const owner = ownedType(type);
  if (owner === ANY) return code`{${bsonType('null')}}`;
  if (owner === DOCUMENT || owner === ARRAY)
    return code` = ${owner === ARRAY ? MAKE_ARRAY : MAKE_DOCUMENT}()`;
  if (type === 'date') return code`{${duration('milliseconds', '0')}}`;
  return /^(int|count|double)/.test(type) ? ' = 0' : type === 'boolean' ? ' = false' : '';
}

/** Whether the code after a snippet may use the variable. */
const isSeenAfter = (context: Context): boolean =>
  !context.program && !framesOf(context).length && !scopeOf(context).isCallee;

/** Any other variable that nothing reads would get a compiler's warning. */
export function attributeOf(variable: Variable, context: Context): string {
  return (isSeenAfter(context) && !variable.isAssigned) || context.usesOf(variable)
    ? ''
    : '[[maybe_unused]] ';
}

/** Whether the value is a view that stays right for as long as the variable lives, so that it needs no copy. */
const isLasting = (variable: Variable, value: Value, context: Context): boolean =>
  !variable.isAssigned &&
  ownedType(typeOf(value)) === ownedType(variable.type) &&
  givesView(value, context) &&
  !readsAssigned(value);

/** The driver's types for these only point at their parts, which would not outlive the statement. */
const pointsAtTemporary = (value: Value): boolean =>
  (value.kind === 'code' && Boolean(value.scope)) || (value.kind === 'symbol' && value.value.includes('\0'));

function declaration({ variable, value }: StatementOf<'value'>, context: Context): Doc {
  const name = context.name(variable);
  const { type } = variable;
  const source = value.kind === 'variable' && !context.isInlined(value.variable) ? value.variable : undefined;
  if (source?.type === type && !source.isAssigned && !variable.isAssigned) {
    if (isView(source, context)) scopeOf(context).views.add(variable);
    return `auto& ${name} = ${context.name(source)};`;
  }
  if (value.kind === 'array' && (type === 'pipeline' || type === 'documents')) {
    (type === 'pipeline' ? declarePipeline : declareDocuments)(name, value, context);
    return '';
  }
  if (isOperator(value, 'keys') && type === 'strings') {
    declareKeys(name, value, context);
    return '';
  }
  const mustOwn = isSeenAfter(context) && variable.origin !== 'generated';
  if (!mustOwn && isLasting(variable, value, context)) {
    const view = context.operand(value);
    scopeOf(context).views.add(variable);
    return code`auto ${name} = ${view};`;
  }
  if (
    variable.isAssigned ||
    source ||
    value.kind === 'computed' ||
    (typeOf(value) !== type && type !== 'array')
  ) {
    const isSpelled = hasView(type) || (value.kind === 'array' && !isAny(type));
    return code`${isSpelled ? 'auto' : ownedType(type)} ${name} = ${owned(value, type, context)};`;
  }
  const initial = context.value(value);
  if (type === 'any' || pointsAtTemporary(value)) return code`auto ${name} = ${makeValue(initial)};`;
  return code`${type === 'string' ? STRING : 'auto'} ${name} = ${initial};`;
}

export function declare(statement: StatementOf<'value'>, context: Context): Doc {
  const doc = declaration(statement, context);
  return doc === '' ? doc : code`${attributeOf(statement.variable, context)}${doc}`;
}

/** The value for a variable or a result. What cannot be copied is moved. */
export function taken(value: Value, type: VariableType, context: Context): Doc {
  const source = owned(value, type, context);
  const isMoved =
    /^(cursor|changeStream|pipeline)$/.test(type) &&
    value.kind === 'variable' &&
    !context.isInlined(value.variable);
  return isMoved || (type === 'pipeline' && value.kind !== 'variable')
    ? including('utility', code`std::move(${source})`)
    : source;
}

export function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  if (value.kind === 'variable' && value.variable === variable) return '';
  return (
    compound(statement, increment, context) ??
    code`${context.name(variable)} = ${taken(value, variable.type, context)};`
  );
}
