import { PromptTokens } from '../../parsers/javascript-prompt-tokens';
import type { SyntaxTree } from '../../syntax/tree';
import { startsWithAField, treeOf, VisitingParser } from './parser';

/** The syntax that mongosh and Node share. */
export const visitJavaScript = (text: string): SyntaxTree =>
  treeOf(text, PromptTokens, VisitingParser, startsWithAField(text));
