import { allStatements, breaksOut } from '../../../ir/blocks';
import { reference } from '../../../ir/build';
import type { Block } from '../../../ir/flow';
import type { Statement, StatementOf } from '../../../ir/statements';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { isWrittenOutput } from '../../conventions/results';
import { not } from './operands';

export function subjectKind(
  { subject }: StatementOf<'forEach'>,
  context: Context,
): 'list' | 'cursor' | 'changeStream' {
  const type = heldType(subject);
  if (subject.kind === 'variable' && isWrittenOutput(subject.variable, context)) return 'list';
  return type === 'cursor' || type === 'changeStream' ? type : 'list';
}

/** Whether the body may end its loop before the last item. */
export const leavesEarly = (body: Block): boolean =>
  breaksOut(body) || allStatements(body).some(({ kind }) => kind === 'return' || kind === 'throw');

/** The same loop with its item declared in the body, where it can be a variable of any kind. */
export function withDeclaredItem(loop: StatementOf<'forEach'>): StatementOf<'forEach'> {
  const { item: variable, start, end } = loop;
  const item: Variable = { name: 'item', type: variable.type, origin: 'generated' };
  const declaration: Statement = { kind: 'value', variable, value: reference(item, loop), start, end };
  return { ...loop, item, body: [declaration, ...loop.body] };
}

/** The body of a `while (true)` that does what this loop does, for a test that needs statements. */
export function withTestInside({ test, body, start, end }: StatementOf<'while'>): Block {
  const whenTrue: Block = [{ kind: 'break', start, end }];
  return [{ kind: 'if', test: not(test), whenTrue, whenFalse: [], start, end }, ...body];
}
