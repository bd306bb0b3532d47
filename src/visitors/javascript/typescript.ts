import { Refusal } from '../../ir/diagnostics';
import type {
  EnumDeclarationContext,
  NamespaceDeclarationContext,
} from '../../parsers/generated/JavaScriptParser';
import { TypeScriptTokens } from '../../parsers/typescript-tokens';
import { namesIn } from '../../syntax/locals';
import type { Body, Statement, SyntaxTree } from '../../syntax/tree';
import { visitEnum } from './enums';
import { visitNamespace } from './namespaces';
import { startsWithAField, treeOf, VisitingParser } from './parser';

class FileParser extends VisitingParser {
  override readonly isFile = true;

  override enumDeclaration(): EnumDeclarationContext {
    const node = super.enumDeclaration();
    node.built = [visitEnum(node)];
    return node;
  }

  override namespaceDeclaration(): NamespaceDeclarationContext {
    const node = super.namespaceDeclaration();
    node.built = visitNamespace(node);
    return node;
  }
}

/** In `export { User }`, a name that no statement declares is a type's. */
function withoutExportedTypes(body: Body): Body {
  const declared = new Set(body.locals);
  for (const each of body.statements) {
    if (each.kind === 'declaration') for (const name of namesIn(each.pattern)) declared.add(name);
    else if (each.kind === 'import' && each.name) declared.add(each.name.name);
  }
  const isType = (each: Statement): boolean =>
    each.kind === 'export' &&
    Boolean(each.isLive) &&
    each.value.kind === 'name' &&
    !declared.has(each.value.name);
  return { ...body, statements: body.statements.filter((each) => !isType(each)) };
}

/** Any source file of JavaScript or TypeScript, with or without JSX. */
export function visitTypeScript(text: string): SyntaxTree {
  try {
    if (startsWithAField(text)) return treeOf(text, TypeScriptTokens, FileParser, true);
  } catch (error) {
    // The name was a label after all.
    if (!(error instanceof Refusal) || error.code !== 'syntax') throw error;
  }
  const tree = treeOf(text, TypeScriptTokens, FileParser, false);
  return { ...tree, body: withoutExportedTypes(tree.body) };
}
