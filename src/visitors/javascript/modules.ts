import { excerpt, refuse } from '../../ir/diagnostics';
import type {
  BindingsContext,
  ExportDeclarationContext,
  ImportDeclarationContext,
} from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { namesIn } from '../../syntax/locals';
import { name, opaque } from '../../syntax/nodes';
import type { Declaration, Expression, Name, Statement } from '../../syntax/tree';
import { isInFile, unsupported } from './dialects';
import { nameIn, stringIn, textIn } from './literals';

const exported = (as: string, value: Expression, isLive = false): Statement => ({
  kind: 'export',
  isLive,
  name: as,
  value,
  start: value.start,
  end: value.end,
});

/** Those that TypeScript marks with `type` are left out. */
function pairsIn({ _names: names }: BindingsContext): [original: Name, renamed: Name][] {
  return names.flatMap((node) => {
    const { _words: words } = node;
    const isType = words.length % 2 === 0 && words[0]!.text === 'type' && isInFile(node);
    const [original, as, alias = original, stray] = isType ? words.slice(1) : words;
    const wrong = stray ?? (as && (as.text !== 'as' || alias === original) ? as : undefined);
    if (wrong) refuse('syntax', `a comma is missing before ${excerpt(wrong.text)}`, wrong);
    return isType ? [] : [[name(textIn(original!), original!), name(textIn(alias!), alias!)]];
  });
}

export function visitImport(node: ImportDeclarationContext): Statement[] {
  const module = stringIn(node._source._specifier);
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

export function reexported(node: ExportDeclarationContext): Statement {
  if (node._all && !/^(["']).*\1$/.test(node._whole.stop!.text))
    refuse('syntax', 'export * needs "from" and the name of a module', spanOf(node));
  return unsupported("another module's exports cannot be translated", spanOf(node));
}

export const exportedNames = (node: BindingsContext): Statement[] =>
  pairsIn(node).map(([local, as]) => exported(as.name, local, true));

export const exportedDeclarations = (declarations: readonly Declaration[]): Statement[] =>
  declarations.flatMap((declaration) => [
    declaration,
    ...namesIn(declaration.pattern).map((each) => exported(each, name(each, declaration), true)),
  ]);

const WHOLE = 'module.exports';

/**
 * What a module gives as a whole. The members of an object are its exports, as `{ up, down }` are a migration's.
 * Methods that use `this` need the object itself, so it is then declared, under a name that no script can have.
 */
export function exportedWhole(value: Expression, usesThis: boolean): Statement[] {
  if (value.kind !== 'object') return [exported('default', value)];
  const exports = value.entries.map((entry) => {
    if (!('key' in entry) || typeof entry.key !== 'string')
      return opaque('an export without a plain name', entry);
    if (!usesThis) return exported(entry.key, entry.value);
    const { key, start, end } = entry;
    return exported(key, { kind: 'member', first: name(WHOLE, entry), name: key, start, end }, true);
  });
  if (!usesThis) return exports;
  const { start, end } = value;
  return [
    { kind: 'declaration', pattern: name(WHOLE, value), value, reach: 'constant', start, end },
    ...exports,
  ];
}

const isName = (node: Expression, text: string): boolean => node.kind === 'name' && node.name === text;
const isModuleExports = (node: Expression): boolean =>
  node.kind === 'member' && node.name === 'exports' && isName(node.first, 'module');

/** `exports = x` alone exports nothing, but often stands beside `module.exports =`. */
function withoutAlias(node: Expression): Expression {
  return node.kind === 'assignment' && node.target.name === 'exports' ? node.value : node;
}

/** Undefined where the statement is no assignment to `module.exports` or one of its members. */
export function commonJsExport(statement: Expression, usesThis: boolean): Statement[] | undefined {
  const node = withoutAlias(statement);
  if (node.kind !== 'change' || node.operator) return undefined;
  const { target, value } = node;
  if (isModuleExports(target)) return exportedWhole(withoutAlias(value), usesThis);
  const isMember =
    target.kind === 'member' && (isModuleExports(target.first) || isName(target.first, 'exports'));
  return isMember ? [exported(target.name, value)] : undefined;
}
