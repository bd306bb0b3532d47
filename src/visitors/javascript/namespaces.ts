// A namespace is a function that runs at once, and gives what it exports.
import type { NamespaceDeclarationContext } from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { localsOf } from '../../syntax/locals';
import { lambda, name, opaque } from '../../syntax/nodes';
import type { Declaration, Expression, Statement, StatementOf } from '../../syntax/tree';

const isVariable = (statement: Statement): boolean =>
  statement.kind === 'declaration' &&
  (statement.reach === 'function' || (statement.reach === 'block' && statement.value?.kind !== 'class'));

/** One that holds only types declares nothing. */
export function visitNamespace(node: NamespaceDeclarationContext): Declaration[] {
  const at = spanOf(node);
  const all = (node._body.built as StatementOf<'block'>).statements;
  if (!all.length) return [];
  const [own, ...inner] = node._head.text.match(/[^\s.]+/g)!.slice(1);
  const entries = all.flatMap((each) =>
    each.kind === 'export' ? { ...at, key: each.name, value: each.value } : [],
  );
  const result = inner.reduceRight(
    (value: Expression, key): Expression => ({ kind: 'object', entries: [{ key, value, ...at }], ...at }),
    { kind: 'object', entries, ...at },
  );
  const statements = all.filter(({ kind }) => kind !== 'export');
  const body = {
    statements: [...statements, { kind: 'return' as const, value: result, ...at }],
    locals: localsOf(statements),
  };
  const call: Expression = { kind: 'call', first: lambda([], body, at), arguments: [], ...at };
  // An exported variable is the namespace's member itself, which a copy would not follow.
  const sharesVariable = all.some(
    (each, position) => isVariable(each) && all[position + 1]?.kind === 'export',
  );
  const value = sharesVariable ? opaque('a namespace that exports a variable', at, [call]) : call;
  return [{ kind: 'declaration', pattern: name(own!, node._head), value, reach: 'constant', ...at }];
}
