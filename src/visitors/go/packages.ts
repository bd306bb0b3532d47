// What stands outside any function. Types and functions exist from the start, and a package's variables get their
// values in the order in which they need each other.
import { namesIn } from '../../syntax/locals';
import { nodesIn } from '../../syntax/search';
import type { ClassMember, ExpressionOf, Statement } from '../../syntax/tree';
import { ownName } from './types';

/** One class holds the types and the functions. A method belongs to the class of its receiver's type. */
export function packageOf(
  types: ReadonlyMap<string, ExpressionOf<'class'>>,
  functions: readonly ClassMember[],
  end: number,
): Statement[] {
  if (!types.size && !functions.length) return [];
  const at = { start: 0, end };
  const methods = new Map<string, ClassMember[]>([...types.keys()].map((type) => [type, []]));
  for (const method of functions.filter(({ isStatic }) => !isStatic)) {
    const type = ownName((method.value as ExpressionOf<'function'>).parameters[0]!.annotation!);
    if (!methods.get(type)?.push(method)) methods.set(type, [method]);
  }
  const classes = [...methods].map(([name, own]): ClassMember => {
    const { start, end } = types.get(name) ?? own[0]!;
    const type = types.get(name) ?? { kind: 'class', members: [], bases: [], start, end };
    return { name, value: { ...type, members: [...type.members, ...own] }, isStatic: true, start, end };
  });
  return [
    {
      kind: 'class',
      members: [...classes, ...functions.filter(({ isStatic }) => isStatic)],
      bases: [],
      ...at,
    },
  ];
}

function* neededBy(statement: Statement, byName: ReadonlyMap<string, Statement>): Generator<Statement> {
  for (const node of nodesIn([statement]))
    if (node.kind === 'name' && byName.has(node.name)) yield byName.get(node.name)!;
}

export function inOrderOfNeed(
  statements: readonly Statement[],
  functions: readonly ClassMember[],
): Statement[] {
  const byName = new Map<string, Statement>(functions.map(({ name, value }) => [name, value!]));
  for (const statement of statements)
    for (const node of statement.kind === 'checked' ? (statement.action ?? []) : [statement])
      if (node.kind === 'declaration') for (const name of namesIn(node.pattern)) byName.set(name, statement);
  const seen = new Set<Statement>();
  const ordered: Statement[] = [];
  // A chain of functions that call each other may be of any length, so it is followed without recursion.
  const open: [Statement | undefined, Iterator<Statement>][] = [[undefined, statements.values()]];
  while (open.length) {
    const [statement, needs] = open.at(-1)!;
    const { done, value: next } = needs.next();
    if (done) {
      open.pop();
      if (statement && statement.kind !== 'function') ordered.push(statement);
    } else if (!seen.has(next)) {
      seen.add(next);
      open.push([next, neededBy(next, byName)]);
    }
  }
  return ordered;
}
