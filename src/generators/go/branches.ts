import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf, isOperator } from '../conventions/conditions';
import { assuming, blockOf, inBranch, noteIf } from '../families/typed/knowledge';
import { guardsOrder } from '../families/typed/tests';
import { headOf, mustWait } from './conditions';
import { absorbed } from './decoding';
import { braced } from './loops';

type If = StatementOf<'if'>;

/** Without an `else`, the second half of an `and` that can fail is best an `if` of its own. */
function nested(statement: If, context: Context): If {
  const { test, whenFalse } = statement;
  if (whenFalse.length || !isOperator(test, 'and') || guardsOrder(test)) return statement;
  const [first, second] = test.operands as [Value, Value];
  if (!assuming(first, true, context, () => mustWait(second, context))) return statement;
  const inner = { ...statement, test: second, comments: undefined };
  return nested({ ...statement, test: first, whenTrue: [inner] }, context);
}

/** The set-up of an `else if` goes above the whole chain, unless it can fail. Then the `if` stands inside an `else`. */
function otherwise(statement: If, context: Context): Doc {
  const inner = elseIf(statement);
  if (inner && !mustWait(inner.test, context)) return code`} else ${branches(inner, context)}`;
  return braced('} else', blockOf(statement.whenFalse, context));
}

function branches(statement: If, context: Context): Doc {
  const { test, whenTrue, whenFalse } = statement;
  const outcome = whenTrue.length > 0 || !whenFalse.length;
  const head = code`if ${headOf(test, outcome, context)}`;
  const first = inBranch(context, () =>
    assuming(test, outcome, context, () => blockOf(outcome ? whenTrue : whenFalse, context)),
  );
  if (!outcome || !whenFalse.length) return braced(head, first);
  const rest = assuming(test, false, context, () => otherwise(statement, context));
  return lines([first.length ? block(code`${head} {`, first) : code`${head} {`, rest]);
}

export function ifStatement(statement: If, context: Context): Doc {
  if (absorbed.delete(statement)) return '';
  const doc = inBranch(context, () => branches(nested(statement, context), context));
  noteIf(statement, context);
  return doc;
}
