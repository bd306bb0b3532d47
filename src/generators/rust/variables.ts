// Who owns what a variable holds, and so whether a use lends it, clones it or takes it.
import { blocksIn } from '../../ir/blocks';
import { eachOwnUse } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable, VariableType } from '../../ir/variables';
import { chain } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf, noField, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { quote } from './literals';
import { currentStatement, isReadLater, ownUses } from './liveness';
import { fails, foundOf, scopesOf, scopesSince, tried } from './scopes';

const COPY_TYPES: readonly VariableType[] = [
  'int32',
  'int64',
  'double',
  'count',
  'boolean',
  'decimal128',
  'date',
  'objectId',
  'timestamp',
];

export const isCopied = (type: VariableType): boolean => COPY_TYPES.includes(type);

/** The items of the loops and maps that borrow their lists, and the other variables that hold references. */
export const references = new WeakSet<Variable>();
/** The sessions that the code itself starts. */
export const startedSessions = new WeakSet<Variable>();

export const isParameter = (variable: Variable, { routine }: Context): boolean =>
  Boolean(routine?.parameters.some((parameter) => parameter.variable === variable));

/** Whether the value is a `&str` that lives as long as the program. */
export function isStaticText(value: Value): boolean {
  const source = resolved(value);
  if (isOperator(source, 'choose'))
    return source.type === 'string' && source.operands.slice(1).every(isStaticText);
  return source.kind === 'string';
}

/** Whether the variable is a reference, or for an `optionalDocument` an `Option` of one. */
export function isReference(variable: Variable, context: Context): boolean {
  if (isCopied(variable.type)) return false;
  const isSlice = variable.value !== undefined && isStaticText(variable.value);
  return isSlice || references.has(variable) || isParameter(variable, context);
}

/** Whether the call before the statement is written inside it. */
export function holdsCall(statement: Statement, context: Context): boolean {
  let holds = false;
  eachOwnUse(statement, (used) => (holds ||= context.isInlined(used)));
  return holds;
}

/** Whether this is the last use, on every way that the code can go. */
function isLastUse(variable: Variable, context: Context): boolean {
  const statement = currentStatement(context);
  if (!statement || blocksIn(statement).length || ownUses(statement, variable) !== 1) return false;
  // A call that is written inside this statement may still borrow the variable.
  if (holdsCall(statement, context) || scopesSince(variable, context).some(({ kind }) => kind === 'closure'))
    return false;
  return (statement.kind === 'assign' && statement.variable === variable) || !isReadLater(variable, context);
}

/** Whether a use may take the value itself. The application keeps its own variables. */
export function mayTake(variable: Variable, context: Context): boolean {
  if (isCopied(variable.type)) return true;
  if (isReference(variable, context) || (variable.origin === 'free' && !context.program)) return false;
  if (context.usesOf(variable) === 1 && !variable.isAssigned)
    if (scopesSince(variable, context).every(({ kind }) => kind === 'branch')) return true;
  const isInFlow =
    variable.isAssigned || variable.isChanged || context.routine || scopesOf(context).open.length;
  return Boolean(isInFlow) && isLastUse(variable, context);
}

/** Where a reference will do, as inside `doc!`. */
export function lent(variable: Variable, context: Context): string {
  return (isReference(variable, context) || mayTake(variable, context) ? '' : '&') + context.name(variable);
}

/** The session for one call. A reference is borrowed anew, as the call would otherwise consume it. */
export function lentSession(session: Variable, context: Context): string {
  const isGiven =
    isParameter(session, context) || scopesOf(context).open.some((each) => each.session === session);
  return `&mut ${startedSessions.has(session) && !isGiven ? '' : '*'}${context.name(session)}`;
}

export const orNoDocument = (variable: Variable, context: Context): string =>
  `.ok_or("${context.name(variable)} holds no document")`;

/** The document of an Option. */
export function unwrapped(variable: Variable, context: Context, toChange = false): string {
  const found = foundOf(variable, context);
  if (found) return found.name;
  fails('any', context);
  const lending = toChange ? '.as_mut()' : isReference(variable, context) ? '' : '.as_ref()';
  return `${context.name(variable)}${lending}${orNoDocument(variable, context)}?`;
}

/** The document that holds the field. */
export function holderOf(node: Field, context: Context): string {
  const { variable } = node;
  const parents = parentsOf(node).map((key) => `.get_document(${quote(key)})?`);
  if (parents.length) fails('any', context);
  return (
    (variable.type === 'optionalDocument' ? unwrapped(variable, context) : context.name(variable)) +
    parents.join('')
  );
}

/** A `&Bson` or, where a missing field is sent as null, an `Option` of one. */
export function field(node: Field, context: Context): Doc {
  const [holder, lookup] = [holderOf(node, context), `.get(${quote(lastKeyOf(node))})`];
  if (node.ifMissing === 'null') return holder + lookup;
  return tried(chain(holder, [lookup, `.ok_or(${quote(noField(node))})`]), context);
}
