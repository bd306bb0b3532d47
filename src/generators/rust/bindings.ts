// `let`, with `mut` only where it is needed, and with no value that rustc would warn of as never read.
import { allStatements, changedBy } from '../../ir/blocks';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Block } from '../../ir/flow';
import type { HeldType } from '../../ir/operators';
import type { Statement, StatementOf } from '../../ir/statements';
import { countUses } from '../../ir/uses';
import { someValue } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, lines, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { refuseUnknownType } from '../expressions';
import { assigned, constantList, isUsedAsList, owned, plainType, typeName } from './held';
import { isAssignedTwice, isReadLater, ownUses } from './liveness';
import { declared, outermostScript, scopesOf } from './scopes';
import { standalone } from './types';
import { references, isCopied, isStaticText } from './variables';

const isStream = ({ type }: Variable): boolean => type === 'cursor' || type === 'changeStream';

/** The code around a snippet goes on to use what its outermost statements declare. */
const isLeftForApplication = (variable: Variable, context: Context): boolean =>
  !context.program && !context.routine && !scopesOf(context).depths.get(variable);

export const ignoringDeadValue = (doc: Doc, variable: Variable, context: Context): Doc =>
  isLeftForApplication(variable, context) || isReadLater(variable, context, true)
    ? doc
    : lines([doc, `let _ = &${context.name(variable)};`]);

/** A cursor changes as it is read, but not as it is returned. */
const isRead = (cursor: Variable, { routine }: Context): boolean =>
  !routine || allStatements(routine.body).some((each) => each.kind !== 'return' && ownUses(each, cursor) > 0);

const usedByScript = new WeakMap<Block, ReadonlyMap<Variable, number> | undefined>();

/** A function has the script's variables as its parameters, so its uses of them do not count for the script. */
function isEverUsed(variable: Variable, context: Context): boolean {
  if (!context.usesOf(variable)) return false;
  if (context.routine || variable.origin === 'generated') return true;
  const script = outermostScript(context);
  if (!usedByScript.has(script)) {
    const own = script.filter(({ kind }) => kind !== 'function');
    usedByScript.set(script, own.length < script.length ? countUses(own) : undefined);
  }
  return usedByScript.get(script)?.has(variable) ?? true;
}

export function binding(variable: Variable, value: Doc, context: Context, annotation: Doc = ''): Doc {
  const name = context.name(variable);
  const isUsed = isEverUsed(variable, context);
  const isMutable =
    variable.isAssigned || variable.isChanged || (isUsed && isStream(variable) && isRead(variable, context));
  declared(variable, context);
  const isUnread = !isUsed && !isLeftForApplication(variable, context);
  // The value's set-up may have declared the variable already.
  if (value === name) return isUnread ? `let _ = ${name};` : '';
  const pattern = isUnread && !variable.isAssigned ? `_${name}` : `${isMutable ? 'mut ' : ''}${name}`;
  const declaration = code`let ${pattern}${annotation} = ${value};`;
  return variable.isAssigned ? ignoringDeadValue(declaration, variable, context) : declaration;
}

const annotationOf = ({ type }: Variable, context: Context): Doc => pair(': ', typeName(type, context));

/** The one value that a block gives the variable, where it does nothing else. */
function assignedBy(block: Block, variable: Variable): Value | undefined {
  const [only, second] = block;
  if (!only || second || only.comments) return undefined;
  if (only.kind === 'assign') return only.variable === variable ? only.value : undefined;
  if (only.kind !== 'if') return undefined;
  const [first, other] = [only.whenTrue, only.whenFalse].map((each) => assignedBy(each, variable));
  return (
    first && other && build.computed('choose', [only.test, first, other], variable.type as HeldType, only)
  );
}

/** For an `if` that only gives a variable its one value: the declaration before it, which then takes its place. */
const choices = new WeakMap<Statement, { variable: Variable; value: Value }>();

function isChosenNext(variable: Variable, context: Context): boolean {
  const { next, script } = context;
  const isPlain = /^(any|boolean|string|int32|int64|double|objectId|date|document)$/.test(variable.type);
  const value = isPlain && next?.kind === 'if' && assignedBy([{ ...next, comments: undefined }], variable);
  if (!value || !context.usesOf(variable)) return false;
  if (allStatements(script.filter((each) => each !== next)).some((each) => changedBy(each) === variable))
    return false;
  choices.set(next, { variable, value });
  return true;
}

export function chosenBinding(statement: Statement, context: Context): Doc | undefined {
  const chosen = choices.get(statement);
  if (!chosen) return undefined;
  const { variable, value } = chosen;
  return code`let ${context.name(variable)} = ${owned(value, variable.type, context)};`;
}

/** A closure can capture only a variable that has a value. */
export function declareStatement(
  statement: Pick<StatementOf<'declare'>, 'variable' | 'start' | 'end' | 'comments'>,
  context: Context,
): Doc {
  const { variable } = statement;
  const { type } = variable;
  if (type === 'number') refuseUnknownType({ ...statement, kind: 'variable' }, context);
  declared(variable, context);
  if (!statement.comments && isChosenNext(variable, context)) return '';
  if (!isReadLater(variable, context)) {
    const isMutable = variable.isChanged || isStream(variable) || isAssignedTwice(variable, context);
    return code`let ${isMutable ? 'mut ' : ''}${context.name(variable)}${annotationOf(variable, context)};`;
  }
  if (isStream(variable))
    refuse('application-logic', 'Rust needs this cursor to be declared where it is opened', statement);
  const start = type === 'date' ? code`${typeName(type)}::MIN` : 'Default::default()';
  return binding(variable, start, context, annotationOf(variable, context));
}

export function valueStatement(statement: StatementOf<'value'>, context: Context): Doc {
  const { variable, value } = statement;
  const type = plainType(variable.type);
  if (type === 'number') refuseUnknownType(value, context);
  if (variable.value) {
    const isList = value.kind === 'array' && type !== 'documents' && isUsedAsList(value, context);
    const held = isList
      ? constantList(value, type, context)
      : isStaticText(value)
        ? context.operand(value)
        : standalone(value, variable.type, context);
    return binding(variable, held, context);
  }
  if (type === 'string' && !variable.isAssigned && isStaticText(value)) {
    references.add(variable);
    return binding(variable, context.operand(value), context);
  }
  declared(variable, context);
  const isConstant =
    !someValue(value, (each) => each.kind === 'computed' || 'variable' in each) && value.kind !== 'variable';
  if (variable.isAssigned && isConstant && !isReadLater(variable, context))
    return declareStatement(statement, context);
  const isVague =
    value.kind === 'null'
      ? type !== 'any'
      : type === 'writes' || (isCopied(type) && /^(int64|double)$/.test(value.kind));
  return isVague
    ? binding(variable, assigned(value, type, context), context, annotationOf(variable, context))
    : binding(variable, owned(value, type, context), context);
}
