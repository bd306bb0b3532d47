// Where a source file is read otherwise than a text at a prompt.
import type { ParserRuleContext } from 'antlr4';
import { Refusal } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { TypeMarks } from '../../parsers/typescript-erasure';
import { opaque, unparsed } from '../../syntax/nodes';
import type { Opaque, Statement } from '../../syntax/tree';

export const isInFile = (node: ParserRuleContext): boolean =>
  (node.parser as unknown as { isFile: boolean }).isFile;

/** What TypeScript's types have left on a token. */
export const marksOf = (token: Span | undefined): TypeMarks => token as TypeMarks;

/** Valid JavaScript that at a prompt is far more likely a mistake, which `advice` then names. */
export function oddity(
  node: ParserRuleContext,
  what: string,
  advice: string,
  at: Span,
  parts?: readonly Statement[],
): Opaque {
  const found = opaque(what, at, parts);
  return isInFile(node) ? found : { ...found, code: 'syntax', message: advice };
}

/** A file may hold a string that BSON cannot, such as half of a surrogate pair, so long as no query does. */
export function withinBson<T>(node: ParserRuleContext, read: () => T): T | Opaque {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal) || !isInFile(node) || error.message.includes('escape')) throw error;
    return { ...unparsed(error), code: error.code === 'syntax' ? 'unsupported-syntax' : error.code };
  }
}

export const unsupported = (message: string, { start, end }: Span): Opaque => ({
  kind: 'opaque',
  code: 'unsupported-syntax',
  message,
  start,
  end,
});
