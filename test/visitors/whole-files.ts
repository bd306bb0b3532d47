// What a search for queries needs of a tree: every call, and every name that is bound out of sight.
import { nodesIn } from '../../src/syntax/search';
import type { SyntaxTree } from '../../src/syntax/tree';

export function searchTestsOf(visit: (text: string) => SyntaxTree) {
  const nodesOf = (text: string) => [...nodesIn(visit(text).body.statements)];
  return {
    /** Each text is valid, and its calls of a method `q` are all in its tree. */
    keepsCalls: (texts: string[]) =>
      test.each(texts)('%j keeps its calls', (text) => {
        const nodes = nodesOf(text);
        const held = nodes.flatMap((node) =>
          node.kind === 'call' && node.first.kind === 'member' && node.first.name === 'q'
            ? node.first.end
            : [],
        );
        expect(nodes.filter((node) => node.kind === 'opaque' && node.code === 'syntax')).toEqual([]);
        expect(new Set(held)).toEqual(new Set([...text.matchAll(/\.q\(/g)].map(({ index }) => index + 2)));
      }),
    listsNames: (cases: string[][]) =>
      test.each(cases)('%j binds %s', (text, names) => {
        const bound = nodesOf(text).flatMap((node) => (node.kind === 'opaque' && node.names) || []);
        expect([...new Set(bound.map(({ name }) => name))].sort().join(' ')).toBe(names);
      }),
  };
}
