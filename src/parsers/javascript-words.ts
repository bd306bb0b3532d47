// The words that are keywords in some places and names in others.
import T from './generated/JavaScriptParser';
import { isWord } from './javascript-frames';
import type { Lookahead } from './javascript-lookahead';
import { EOF } from './token-stream';
import type { Token } from './token-stream';

const STARTS_A_KEY = new Set([T.STRING, T.NUMBER, T.OPEN_BRACKET, T.STAR, T.PRIVATE_NAME]);
const STARTS_NO_VALUE = new Set([
  EOF,
  T.CLOSE_BRACE,
  T.CLOSE_BRACKET,
  T.CLOSE_PAREN,
  T.COMMA,
  T.COLON,
  T.SEMICOLON,
  T.DOT,
  T.QUESTION,
  T.ARROW,
  T.ASSIGN,
  T.RELATION,
]);

/** Whether a word such as `get` or `static` says something of the member after it, and is not that member's name. */
export function modifies(word: string, next: Lookahead): boolean {
  if (next.isOnNewLine && !/^(get|set|static)$/.test(word)) return false;
  return (
    isWord(next.type) || STARTS_A_KEY.has(next.type) || (word === 'static' && next.type === T.OPEN_BRACE)
  );
}

/** Whether a keyword is better read as a name, given the token after it. The visitor knows those that no variable has. */
export function isName(token: Token, ahead: Lookahead): boolean {
  switch (token.type) {
    case T.ASYNC: {
      const { type, text, isOnNewLine } = ahead.from(token.end);
      if (isOnNewLine) return true;
      if (type === T.NAME) return /^(of|as)$/.test(text) && ahead.next().type !== T.ARROW;
      return type !== T.FUNCTION && type !== T.OPEN_PAREN && type !== T.ASYNC && text !== '<';
    }
    case T.YIELD:
      return STARTS_NO_VALUE.has(ahead.from(token.end).type) || ahead.isOnNewLine;
    case T.DECLARE:
      return token.text === 'let' && STARTS_NO_VALUE.has(ahead.from(token.end).type);
    case T.IMPORT:
      return ahead.from(token.end).type === T.OPEN_PAREN || ahead.type === T.DOT;
    case T.NEW:
      return ahead.from(token.end).type === T.DOT;
    default:
      return token.type === T.KEYWORD && token.text === 'debugger';
  }
}

/** A script may have a variable named `await`. */
export const isAwaitAName = (token: Token, ahead: Lookahead): boolean =>
  STARTS_NO_VALUE.has(ahead.from(token.end).type);

/** Where `using` or `await using` ends, if the token starts such a declaration. */
export function endOfUsing(token: Token, ahead: Lookahead): number | undefined {
  const word = token.type === T.AWAIT ? ahead.from(token.end) : token;
  if (word.end - word.start !== 5 || word.text !== 'using') return undefined;
  const { end } = word;
  return ahead.from(end).continuesWith(T.NAME) && /^([=:]|of)$/.test(ahead.next().text) ? end : undefined;
}
