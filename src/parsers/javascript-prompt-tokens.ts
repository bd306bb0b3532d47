import { MODES } from './generated/JavaScriptLexer';
import T from './generated/JavaScriptParser';
import { JavaScriptTokens } from './javascript-tokens';
import type { Token } from './token-stream';

const AFTER_BRACE = String.raw`\{(?:\s*(?://.*[\r\n]|/\*[^*]*\*+(?:[^/*][^*]*\*+)*/)){0,1000}\s*`;
const STATEMENT = String.raw`(?:(?:const|let|var|await|function)\s+[\w$[{]|(?:if|for|while)\s*\(|try\s*\{|db\.[\w.]+\()`;
/** The end of the braces, or a key, a spread or a method. */
const ENTRY = String.raw`(?:[}["']|\.\.\.|[\w$\x80-\uffff.-]+\s*(?:[:,}]|\([^()]{0,200}\)\s*\{))`;
const HOLDS_A_STATEMENT = new RegExp(AFTER_BRACE + STATEMENT, 'y');
const HOLDS_AN_ENTRY = new RegExp(AFTER_BRACE + ENTRY, 'y');
/** Before anything else, a name and a colon are a field that has lost its braces. */
const LABEL = new RegExp(
  String.raw`[\w$]+\s*:(?=\s*(?:(?:for|while|switch|if)\s*\(|(?:do|try)\s*\{|${AFTER_BRACE}${STATEMENT}))`,
  'y',
);

/** JavaScript as it is typed or pasted at a prompt, among documents and mongosh's commands. */
export class PromptTokens extends JavaScriptTokens {
  /** Whether the outermost statement started with a document. */
  private isInPastedValue = false;

  private startsWith(pattern: RegExp, { start }: Token): boolean {
    pattern.lastIndex = start;
    return pattern.test(this.text);
  }

  protected statementFrom(name: Token): Token | undefined {
    if (this.startsWith(LABEL, name)) return this.stretched(T.LABEL, name, LABEL.lastIndex);
    if (!this.scanner.scan(this.text, name.start, this.limit, MODES.WHERE_A_STATEMENT_STARTS))
      return undefined;
    return this.stretched(T.SHELL_COMMAND, name, this.scanner.end);
  }

  /** Outside any block, braces that start a statement may be a pasted document, and at the very start most likely are. */
  protected isBareBlock(brace: Token, before: number): boolean {
    if (this.open.length > 0 || this.startsWith(HOLDS_A_STATEMENT, brace)) return true;
    if (before !== 0 && !this.startsWith(HOLDS_AN_ENTRY, brace)) return true;
    this.isInPastedValue = true;
    return false;
  }

  protected override endsStatement(token: Token, before: number): boolean {
    // Braces on the line after a call are its printed result, or the body of another language's method.
    if (before === T.CLOSE_PAREN && token.type === T.OPEN_BRACE) return false;
    // A pasted array may stand on the line after a document.
    const isArrayAlone =
      token.type === T.OPEN_BRACKET && before === T.CLOSE_BRACE && this.afterLineBreak && !this.open.length;
    const ends = (isArrayAlone && this.isInPastedValue) || super.endsStatement(token, before);
    if ((ends || token.type === T.SEMICOLON) && !this.open.length) this.isInPastedValue = false;
    return ends;
  }
}
