import type { BindingsContext, ImportDeclarationContext } from '../../parsers/generated/JavaScriptParser';
import { namesIn } from '../../syntax/locals';
import { name, opaque } from '../../syntax/nodes';
import type { Declaration, Expression, Name, Statement } from '../../syntax/tree';
import { nameIn, stringIn } from './literals';

const exported = (as: string, value: Expression, isLive = false): Statement => ({
  kind: 'export',
  isLive,
  name: as,
  value,
  start: value.start,
  end: value.end,
});

function pairsIn({ _names: names }: BindingsContext): [original: Name, renamed: Name][] {
  return names.map(({ _name: original, _alias: alias = original }) => [
    name(nameIn(original), original),
    name(nameIn(alias), alias),
  ]);
}

export function visitImport(node: ImportDeclarationContext): Statement[] {
  const module = stringIn(node._specifier);
  const imported = (path: string[], local: Name): Statement => ({
    kind: 'import',
    path,
    name: local,
    start: local.start,
    end: local.end,
  });
  return node._clauses.flatMap(({ _pattern: pattern, _name: whole }) =>
    pattern
      ? pairsIn(pattern).map(([original, local]) => imported([module, original.name], local))
      : imported([module], name(nameIn(whole), whole)),
  );
}

export const exportedNames = (node: BindingsContext): Statement[] =>
  pairsIn(node).map(([local, as]) => exported(as.name, local, true));

export const exportedDeclarations = (declarations: readonly Declaration[]): Statement[] =>
  declarations.flatMap((declaration) => [
    declaration,
    ...namesIn(declaration.pattern).map((each) => exported(each, name(each, declaration), true)),
  ]);

/** What a module gives as a whole. The members of an object are its exports, as `{ up, down }` are a migration's. */
export function exportedWhole(value: Expression): Statement[] {
  if (value.kind !== 'object') return [exported('default', value)];
  return value.entries.map((entry) =>
    'key' in entry && typeof entry.key === 'string'
      ? exported(entry.key, entry.value)
      : opaque('an export without a plain name', entry),
  );
}

const isName = (node: Expression, text: string): boolean => node.kind === 'name' && node.name === text;
const isModuleExports = (node: Expression): boolean =>
  node.kind === 'member' && node.name === 'exports' && isName(node.first, 'module');

/** Undefined where the assignment is not to `module.exports` or one of its members. */
export function commonJsExport(target: Expression, value: () => Expression): Statement[] | undefined {
  if (isModuleExports(target)) return exportedWhole(value());
  const isMember =
    target.kind === 'member' && (isModuleExports(target.first) || isName(target.first, 'exports'));
  return isMember ? [exported(target.name, value())] : undefined;
}
