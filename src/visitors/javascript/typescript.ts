import { Refusal } from '../../ir/diagnostics';
import type {
  EnumDeclarationContext,
  NamespaceDeclarationContext,
} from '../../parsers/generated/JavaScriptParser';
import { TypeScriptTokens } from '../../parsers/typescript-tokens';
import type { SyntaxTree } from '../../syntax/tree';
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

/** Any source file of JavaScript or TypeScript, with or without JSX. */
export function visitTypeScript(text: string): SyntaxTree {
  try {
    if (startsWithAField(text)) return treeOf(text, TypeScriptTokens, FileParser, true);
  } catch (error) {
    // The name was a label after all.
    if (!(error instanceof Refusal) || error.code !== 'syntax') throw error;
  }
  return treeOf(text, TypeScriptTokens, FileParser, false);
}
