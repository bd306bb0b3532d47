import { neverEnds } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf, isOperator } from '../conventions/conditions';
import { chosenBinding } from './bindings';
import { testOf } from './conditions';
import { foundFromHere, soughtBy, usageInBlock, whereFound } from './found';
import { currentStatement } from './liveness';
import { braced } from './rustfmt';
import { inScope, isTail } from './scopes';

type If = StatementOf<'if'>;

const branch = (body: Block, context: Context): Doc[] =>
  inScope({ kind: 'branch', isTail: isTail(context) }, context, () => context.block(body));

function withElse(first: Doc, statement: If, context: Context): Doc {
  if (!statement.whenFalse.length) return first;
  const next = elseIf(statement);
  if (!next) return braced(pair(first, ' else'), branch(statement.whenFalse, context));
  const { result, setUps } = context.apart(() => ifStatement(next, context));
  return setUps.length ? braced(pair(first, ' else'), [...setUps, result]) : code`${first} else ${result}`;
}

/** The first operand of a run of `&&`, and the run without it. */
function splitFirst(test: Value): [first: Value, rest?: Value] {
  if (!isOperator(test, 'and')) return [test];
  const [left, right] = test.operands as [Value, Value];
  const [first, rest] = splitFirst(left);
  return [first, rest ? { ...test, operands: [rest, right] } : right];
}

/** An `if let` or a `let … else`, where the test is for a document that the code then reads. */
function byPattern(statement: If, context: Context): Doc | undefined {
  const { whenTrue, whenFalse } = statement;
  const [first, rest] = splitFirst(statement.test);
  const sought = soughtBy(first, context);
  if (!sought || (rest && (!sought.isFound || whenFalse.length))) return undefined;
  const { variable, isFound } = sought;
  if (!isFound && !whenFalse.length) {
    if (!neverEnds(whenTrue) || statement !== currentStatement(context)) return undefined;
    return foundFromHere(variable, context, (pattern) =>
      pair(braced(`${pattern} else`, branch(whenTrue, context)), ';'),
    );
  }
  const found = rest ? [{ ...statement, test: rest, comments: undefined }] : isFound ? whenTrue : whenFalse;
  const usage = usageInBlock(found, variable);
  if (!usage.reads) return undefined;
  const start = whereFound(variable, usage, context, (pattern) =>
    braced(`if ${pattern}`, branch(found, context)),
  );
  return withElse(start, { ...statement, whenFalse: isFound ? whenFalse : whenTrue }, context);
}

export function ifStatement(statement: If, context: Context): Doc {
  const matched = chosenBinding(statement, context) ?? byPattern(statement, context);
  if (matched) return matched;
  const heading = pair('if ', testOf(statement.test, context));
  return withElse(braced(heading, branch(statement.whenTrue, context)), statement, context);
}
