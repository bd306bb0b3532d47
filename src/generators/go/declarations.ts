import type { StatementOf } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { code, lines, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { refuseUnknownType } from '../expressions';
import { isNumberLiteral } from '../families/typed/numbers';
import { isFixed } from '../families/typed/paths';
import { held, isInterface, listTypeOf } from './conversions';
import { elements } from './documents';
import { bson } from './imports';
import { ELEMENTS } from './literals';
import { noteOrigin, originAsAny, originOf } from './origins';
import { parser, parsing } from './parsing';
import { scopeOf } from './scope';
import { goTypeOf, heldTypeName, MAP, usualType } from './types';
import { usageOf } from './usage';

/** The code around a snippet goes on to use what its outermost statements declare. */
const isLeftForApplication = (context: Context): boolean =>
  !context.program && !context.routine && !context.enclosingDeferred.length;

/** The line that Go needs after a variable that nothing uses. */
export function markUsed(variable: Variable, context: Context): Doc[] {
  const { script } = context;
  // What only a function uses is declared again there, and what no statement of the block declares is our own.
  const isUsed = context.usesOf(variable)
    ? usageOf(script).used.has(variable) || !usageOf(script).declared.has(variable)
    : variable.origin === 'generated' && isFixed(variable);
  return isUsed || isLeftForApplication(context) ? [] : [`_ = ${context.name(variable)}`];
}

/** A call's variable, unless nothing will use it. A cursor is needed to close it. */
export function keptResult({ variable }: { variable?: Variable }, context: Context): Variable | undefined {
  const isDropped =
    variable &&
    isFixed(variable) &&
    !context.usesOf(variable) &&
    !/^(cursor|changeStream)$/.test(variable.type);
  return isDropped && !isLeftForApplication(context) ? undefined : variable;
}

/** What `write` gives, while `name` is offered to whatever set-up would declare a variable for the value. */
function offering(name: string, value: Value, context: Context, write: () => Doc): Doc {
  const scope = scopeOf(context);
  scope.destination = { value, name };
  const doc = write();
  scope.destination = undefined;
  return doc;
}

/** Declares `name` with the usual Go type of `type`. It is the empty string where the set-up has done so. */
export function declaration(name: string, type: VariableType, value: Value, context: Context): Doc {
  if (type === 'number') refuseUnknownType(value, context);
  if (value.kind === 'null' || type === 'writes') return code`var ${name} ${heldTypeName(type)}`;
  if (type === 'any' && !isInterface(value, context))
    return code`var ${name} any = ${held(value, type, context)}`;
  if (isNumberLiteral(value) && /^(int64|count|double)$/.test(type)) {
    const literal = { ...value, kind: type === 'double' ? type : 'int64' } as Value;
    return code`${name} := ${context.value(literal)}`;
  }
  const write = (): Doc => held(value, type, context);
  const goType = goTypeOf(value, context);
  // A conversion declares the variable of one that changes its type, and the value's own set-up that of any other.
  const isOffered = goType === usualType(type) || value.kind === 'variable';
  const doc = isOffered ? offering(name, value, context, write) : write();
  return doc === name ? '' : code`${name} := ${doc}`;
}

/** A value in which every document is a `bson.D` and every list a `bson.A`, as a change inside it takes them to be. */
export function changeable(value: Value, context: Context): Doc {
  const inner = (each: Value): Doc => changeable(each, context);
  if (value.kind === 'document') return bson(pair('D', elements(value, context, inner)));
  if (value.kind === 'array') return bson(pair('A', list(ELEMENTS, context.elements(value, inner))));
  const type = heldType(value);
  return held(value, listTypeOf(usualType(type)) ? 'array' : type === 'document' ? type : 'any', context);
}

/** The Go type that a variable which never changes can keep from its value, if that is not the usual one. */
function keptType({ variable, value }: StatementOf<'value'>, context: Context): string | undefined {
  const goType = goTypeOf(value, context);
  const isHandedOn = (): boolean => usageOf(context.script).handedOn.has(variable);
  if (value.kind === 'array') return variable.type === 'documents' && !isHandedOn() ? '[]any' : undefined;
  return goType.endsWith(MAP) || (value.kind === 'variable' && variable.value) ? goType : undefined;
}

function declared(statement: StatementOf<'value'>, context: Context): Doc {
  const { variable, value } = statement;
  const name = context.name(variable);
  noteOrigin(variable, (variable.type === 'any' ? originAsAny : originOf)(value, context), context);
  const parse = variable.type !== 'any' && parser(value, context);
  if (parse) return parsing(name, value, parse, context);
  if (variable.isChanged && value.kind === 'document' && usageOf(context.script).changedInside.has(variable))
    return code`${name} := ${changeable(value, context)}`;
  const kept = isFixed(variable) && keptType(statement, context);
  if (!kept) return declaration(name, variable.type, value, context);
  const doc = offering(name, value, context, () => context.standalone(value, variable.type));
  scopeOf(context).goTypes.set(variable, kept);
  return doc === name ? '' : code`${name} := ${doc}`;
}

const holdsVariable = (value: Value): boolean => 'variable' in value || partsOf(value).some(holdsVariable);

export function valueStatement(statement: StatementOf<'value'>, context: Context): Doc {
  const { variable, value, comments } = statement;
  const marks = markUsed(variable, context);
  if (marks.length && variable.value && !comments && !context.usesOf(variable) && !holdsVariable(value))
    return '';
  const docs = [declared(statement, context), ...marks].filter(Boolean);
  return docs.length ? lines(docs) : '';
}

export function declare(statement: StatementOf<'declare'>, context: Context): Doc {
  const { variable } = statement;
  const value: Value = { ...statement, kind: 'null' };
  return lines([
    declaration(context.name(variable), variable.type, value, context),
    ...markUsed(variable, context),
  ]);
}
