// The two loops in which a cursor is read batch by batch are one loop over its documents.
import type { Span } from '../../ir/node';
import { name } from '../../syntax/nodes';
import type { Expression, ExpressionOf, Statement } from '../../syntax/tree';

const unblocked = (body: Statement): readonly Statement[] =>
  body.kind === 'block'
    ? body.statements.length === 1
      ? unblocked(body.statements[0]!)
      : body.statements
    : [body];

/** The name of the variable whose member this is. */
const ownerOf = (node: Expression | undefined, member: RegExp): string | undefined =>
  node?.kind === 'member' && member.test(node.name) && node.first.kind === 'name'
    ? node.first.name
    : undefined;

const mentions = (node: unknown, isIt: (node: Statement) => boolean): boolean =>
  typeof node === 'object' &&
  node !== null &&
  (isIt(node as Statement) || Object.values(node).some((part) => mentions(part, isIt)));

/** `while (cursor.MoveNext()) foreach (var item in cursor.Current) …`. Undefined for any other loop. */
export function overBatches(test: Expression, body: Statement, at: Span): Statement | undefined {
  const asked = test.kind === 'await' ? test.first : test;
  const cursor = asked.kind === 'call' ? ownerOf(asked.first, /^MoveNext(Async)?$/) : undefined;
  if (!cursor) return undefined;
  const statements = unblocked(body);
  const [first, loop] = [statements[0], statements.at(-1)];
  if (loop?.kind !== 'for' || statements.length > 2) return undefined;
  const [subject] = (loop.subject as ExpressionOf<'call'>).arguments as [Expression];
  const batch =
    first?.kind === 'declaration' && first.pattern.kind === 'name' ? first.pattern.name : undefined;
  const isBatch = (node: Statement): boolean => node.kind === 'name' && node.name === batch;
  const current =
    first === loop ? subject : first?.kind === 'declaration' && isBatch(subject) ? first.value : undefined;
  // A `break` would leave only one batch.
  if (
    ownerOf(current, /^Current$/) !== cursor ||
    mentions(loop.body, (node) => node.kind === 'break' || isBatch(node))
  )
    return undefined;
  return { ...loop, subject: name(cursor, current!), ...at };
}
