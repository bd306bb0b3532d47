// The compiler remembers what a test or a cast has shown of a variable, and warns of a second one that it can settle.
import { outerVariables } from '../../ir/blocks';
import type { TestedType } from '../../ir/operators';
import type { Statement } from '../../ir/statements';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { isFound } from '../families/jvm/checks';
import { everyStatement, perEmit } from '../families/jvm/survey';
import { needsStatements } from './laziness';

export const NOT_NULL = 'Any';

export const CLASSES: Record<TestedType, string> = {
  string: 'String',
  number: 'Number',
  boolean: 'Boolean',
  array: 'List<*>',
  document: 'Document',
  date: 'Date',
  objectId: 'ObjectId',
};

interface Shown {
  readonly type: string;
  /** Whether the compiler is sure to know it where the code being written stands. */
  isSure(): boolean;
}

type Knowledge = Map<Variable, Shown>;

const state = perEmit((): { known: Knowledge } => ({ known: new Map() }));

/** The variable that the value is, if the compiler follows it. The application's may be a property, which it does not. */
function followed(value: Value, context: Context): Variable | undefined {
  if (value.kind !== 'variable' || context.isInlined(value.variable)) return undefined;
  const { variable } = value;
  return variable.isAssigned || (variable.origin === 'free' && !context.program) ? undefined : variable;
}

function shownOf(value: Value, context: Context): Shown | undefined {
  return value.kind === 'variable' ? state(context).known.get(value.variable) : undefined;
}

/** The class that the value needs no cast to, or `NOT_NULL`. */
export function sureClass(value: Value, context: Context): string | undefined {
  const shown = shownOf(value, context);
  return shown?.isSure() ? shown.type : undefined;
}

/** The variables that a lambda uses which is not inlined. A test shows the compiler nothing of a `var` among them. */
const captured = perEmit((context) => {
  const lambdas = everyStatement(context).flatMap((statement) =>
    statement.kind === 'transaction' ||
    (statement.kind === 'forEach' && /^(cursor|changeStream)$/.test(heldType(statement.subject)))
      ? [statement.body]
      : [],
  );
  return new Set(lambdas.flatMap((body) => outerVariables(body).all));
});

/** Whether the compiler knows that the `var` which this node or change starts from holds a document. */
export const isTestedVar = (variable: Variable, use: Value | Statement, context: Context): boolean =>
  Boolean(variable.isAssigned) && isFound(use, context) && !captured(context).has(variable);

export const mayBeKnownNotNull = (value: Value, context: Context): boolean =>
  shownOf(value, context) !== undefined;

export function mayHaveKnownClass(value: Value, context: Context): boolean {
  if (value.kind === 'variable' && value.variable.isAssigned) return heldType(value) === 'any';
  return (shownOf(value, context)?.type ?? NOT_NULL) !== NOT_NULL;
}

/** Notes a cast. The rest of its statement may be worked out before it, so only later statements can rely on it. */
export function noteCast(value: Value, type: string, context: Context, isReliable = true): void {
  const variable = followed(value, context);
  if (!variable || mayHaveKnownClass(value, context)) return;
  if (type === NOT_NULL && mayBeKnownNotNull(value, context)) return;
  const { script, next, isConditional } = context;
  const isSure = (): boolean =>
    isReliable && !isConditional && (context.script !== script || context.next !== next);
  state(context).known.set(variable, { type, isSure });
}

/** Notes what a test that has been written shows where it came out as `outcome`. */
export function noteTest(test: Value, outcome: boolean, context: Context): void {
  if (test.kind !== 'computed' || needsStatements(test)) return;
  const [first] = test.operands as [Value];
  if (test.operator === 'not') return noteTest(first, !outcome, context);
  if (test.operator === (outcome ? 'and' : 'or'))
    return test.operands.forEach((operand) => noteTest(operand, outcome, context));
  const variable = first && followed(first, context);
  if (!variable) return;
  const isPresence = isOperator(test, 'isTruthy', 'isFilled') && heldType(first) === 'optionalDocument';
  const { operator, tested } = test as Computed;
  const show = (type: string): unknown => state(context).known.set(variable, { type, isSure: () => true });
  if (operator === 'is' && outcome && heldType(first) === 'any' && !mayHaveKnownClass(first, context))
    show(CLASSES[tested!]);
  if ((outcome ? isPresence : operator === 'isNull') && !mayBeKnownNotNull(first, context)) show(NOT_NULL);
}

/** What `write` shows is forgotten after it. A function starts with nothing known. */
export function inScope<T>(context: Context, write: () => T, isFunction = false): T {
  const current = state(context);
  const outer = current.known;
  current.known = new Map(isFunction ? [] : outer);
  const result = write();
  current.known = outer;
  return result;
}

/** Writes an operand that is worked out only where the test came out as `outcome`. */
export function where<T>(test: Value, outcome: boolean, context: Context, write: () => T): T {
  const { known } = state(context);
  return inScope(context, () => {
    noteTest(test, outcome, context);
    const before = new Map(state(context).known);
    const result = context.conditionally(write);
    // The compiler may carry a cast in the operand over into a branch that the whole test leads to.
    for (const [variable, shown] of state(context).known)
      if (before.get(variable) !== shown) known.set(variable, shown);
    return result;
  });
}
