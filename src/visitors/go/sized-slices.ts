// `make([]T, len(items))` and the loop that sets each of its items, as an empty slice that the loop appends to.
import * as build from '../../ir/build';
import { nodesIn } from '../../syntax/search';
import type { Expression, Statement } from '../../syntax/tree';
import { appendTo } from './assignments';
import { partsOf } from './expressions';

function pathOf(node: Statement | undefined): string | undefined {
  if (node?.kind === 'name') return node.name;
  const owner = node?.kind === 'member' && pathOf(node.first);
  return owner ? `${owner}.${node.name}` : undefined;
}

/** The slice whose length the expression is. */
const measured = (node: Expression | undefined): string | undefined =>
  node?.kind === 'call' && pathOf(node.first) === 'len' ? pathOf(node.arguments[0] as Expression) : undefined;

function appending(made: Statement, loop: Statement | undefined): Statement[] | undefined {
  if (made.kind !== 'declaration' || made.pattern.kind !== 'name' || made.value?.kind !== 'call')
    return undefined;
  const [list, whole] = [made.pattern.name, measured(partsOf(made.value, '(make)')?.[0])];
  if (!whole || loop?.kind !== 'for' || loop.body.kind !== 'block' || loop.subject.kind !== 'call')
    return undefined;
  const [subject, hasKeys] = partsOf(loop.subject, '(range)')!;
  const [place, item] = (loop.item.kind === 'elements' ? loop.item.elements : [loop.item]) as Expression[];
  const { statements } = loop.body;
  const last = statements.at(-1);
  if (pathOf(subject) !== whole || hasKeys?.kind !== 'boolean' || !hasKeys.value) return undefined;
  if (last?.kind !== 'change' || last.operator || last.target.kind !== 'index') return undefined;
  const { first: target, key } = last.target;
  if (pathOf(target) !== list || pathOf(key) !== pathOf(place)) return undefined;
  const rest = [...nodesIn([...statements.slice(0, -1), last.value])];
  const skipsOrLooks = (node: Statement): boolean =>
    /^(break|continue)$/.test(node.kind) ||
    pathOf(node) === list ||
    (node.kind === 'assignment' && pathOf(node.target as Expression) === pathOf(place)) ||
    (node.kind === 'declaration' && pathOf(node.pattern as Expression) === pathOf(place));
  if (rest.some(skipsOrLooks)) return undefined;
  const needsPlace = !item || rest.some((node) => pathOf(node) === pathOf(place));
  const wants = [build.boolean(false, loop), build.boolean(true, loop)];
  return [
    { ...made, value: { ...made.value, arguments: [build.int32(0, made.value)] } },
    {
      ...loop,
      ...(!needsPlace && {
        item: item as typeof loop.item,
        subject: { ...loop.subject, arguments: [subject!, ...wants] },
      }),
      body: { ...loop.body, statements: statements.with(-1, appendTo(target, [last.value], last)) },
    },
  ];
}

export function withAppends(statements: readonly Statement[]): Statement[] {
  const all = [...statements];
  for (let place = 0; place < all.length; place++) {
    const changed = appending(all[place]!, all[place + 1]);
    if (changed) all.splice(place, 2, ...changed);
  }
  return all;
}
