// An `if` that only leaves, which Kotlin writes on one line, or after a `?:`.
import type { Statement, StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { block, code, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { continued } from '../families/jvm/forms';
import type { Clause } from '../families/jvm/forms';
import { mentions } from '../families/jvm/reachability';
import { perEmit } from '../families/jvm/survey';
import { scope } from './blocks';
import { noteTest } from './smart-casts';

/** What is left of the page for a guard, at the depth of a program's statements. */
const WIDE_GUARD = 88;

const isGuard = ({ whenTrue: [first, second], whenFalse }: StatementOf<'if'>): boolean =>
  !second && !whenFalse.length && /^(break|continue|return|throw|rethrow)$/.test(first?.kind ?? '');

const fitsLine = (doc: Doc, context: Context): boolean =>
  widthOf(doc) <= WIDE_GUARD - 4 * context.enclosingDeferred.length;

export function onOneLine(
  statement: StatementOf<'if'>,
  [head, [jump]]: Clause,
  context: Context,
): Doc | undefined {
  const line = isGuard(statement) && code`${head} ${jump!}`;
  return line && fitsLine(line, context) ? line : undefined;
}

function testsAbsence(test: Value, variable: Variable): boolean {
  const inner = isOperator(test, 'not') ? test.operands[0]! : test;
  const [value] = isOperator(inner, inner === test ? 'isNull' : 'isTruthy') ? inner.operands : [];
  return value?.kind === 'variable' && value.variable === variable;
}

/** The guards that the declaration before them has taken in. */
export const absorbed = perEmit(() => new Set<Statement>());

/** What a call finds for a variable, with what the next statement does where it finds nothing. */
export function withGuard(variable: Variable, found: Doc, context: Context): Doc {
  const { next } = context;
  if (variable.type !== 'optionalDocument' || variable.isAssigned || next?.kind !== 'if') return found;
  if (
    next.comments ||
    !isGuard(next) ||
    !testsAbsence(next.test, variable) ||
    mentions(next.whenTrue, variable)
  )
    return found;
  absorbed(context).add(next);
  const [jump] = scope(next.whenTrue, context) as [Doc];
  noteTest(next.test, false, context);
  return fitsLine(jump, context)
    ? continued(found, code`?: ${jump}`)
    : code`${found} ?: ${block('run {', [jump], '}')}`;
}
