import { allStatements, breaksOut } from '../../../ir/blocks';
import { reference } from '../../../ir/build';
import type { Block } from '../../../ir/flow';
import type { Statement, StatementOf } from '../../../ir/statements';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import { widthOf } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { stringOf } from '../../conventions/options';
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

/** Past this width, a query may break inside the head of its loop, and would run into the body. */
const WIDE_QUERY = 64;

/** The code of what a loop reads. A long query is declared first, named after the loop's item or its collection. */
export function subjectOf(
  { item, subject }: StatementOf<'forEach'>,
  items: Doc,
  declare: (variable: Variable, query: Variable) => Doc,
  context: Context,
): Doc {
  const room = WIDE_QUERY - 4 * context.enclosingDeferred.length;
  if (subject.kind !== 'variable' || !context.isInlined(subject.variable) || widthOf(items) <= room)
    return items;
  const query = subject.variable;
  const variable: Variable = { ...query };
  context.alias(variable, context.fresh(pluralOf(item.name) ?? collectionOf(query, context), 'Found'));
  context.setUp(declare(variable, query));
  return context.name(variable);
}

export function collectionOf(query: Variable, context: Context): string {
  const target = context.callOf(query)?.target;
  const name = target?.kind === 'collection' ? stringOf(target.name) : '';
  return /^[a-z]\w{2,19}$/.test(name) ? name : 'results';
}

function pluralOf(name: string): string | undefined {
  if (!/^[a-z]\w\w+$/.test(name)) return undefined;
  if (/[^aeiou]y$/.test(name)) return `${name.slice(0, -1)}ies`;
  return /(s|x|ch|sh|ata)$/i.test(name) ? `${name}Results` : `${name}s`;
}

/** The open cursor of a query, which may itself be named `cursor`. */
export function cursorFor(subject: Value, context: Context): Variable {
  const isTaken =
    subject.kind === 'variable' && subject.variable.name === 'cursor' && !context.isInlined(subject.variable);
  return { name: isTaken ? 'iterator' : 'cursor', type: 'cursor', origin: 'generated' };
}
