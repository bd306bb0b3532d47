import { CFamilyTokens } from './c-family-tokens';
import { AUTOMATON, MODES } from './generated/GoLexer';
import T from './generated/GoParser';
import { Scanner } from './scanner';
import { EOF } from './token-stream';
import type { Findings, Token } from './token-stream';

const ENDS_AN_OPERAND = new Set([
  T.NAME,
  T.INTEGER,
  T.FLOAT,
  T.RARE_NUMBER,
  T.STRING,
  T.RUNE,
  T.CLOSE_PAREN,
  T.CLOSE_BRACKET,
  T.CLOSE_BRACE,
]);
const ENDS_A_LINE = new Set([...ENDS_AN_OPERAND, T.INCREMENT, T.JUMP, T.FALLTHROUGH, T.RETURN]);
const HAS_A_BLOCK = new Set([T.IF, T.FOR, T.SWITCH, T.SELECT, T.FUNC]);
const WITHIN_A_TYPE = new Set([
  T.NAME,
  T.DOT,
  T.STAR,
  T.OPEN_BRACKET,
  T.DIMENSION,
  T.INTERFACE,
  T.CHAN,
  T.FUNC,
]);
const BEFORE_A_TYPE = new Set([T.DIMENSION, T.CLOSE_BRACKET, T.CLOSE_PAREN, T.CHAN]);
const AFTER_A_FUNCTION_TYPE = new Set([T.SEMICOLON, T.COMMA, T.ASSIGN, T.COLON]);

const DECLARED_FUNCTION = /func\s*(?:\([^()]*\)\s*(?!func\b))?[\w\x80-\uffff]+\s*(?<!\bmap\s*)[([]/y;
const LAST_COMMA = /,\s*$/y;

/** A keyword whose block is yet to come. */
interface Head {
  readonly isFunction: boolean;
  readonly depth: number;
  /** Whether the last tokens are a type such as `[]string`, after which a brace starts a literal even here. */
  isInType?: boolean;
}

let scanner: Scanner | undefined;

/** Ends statements at the ends of lines, and tells a block from a composite literal. */
export class GoTokens extends CFamilyTokens {
  private readonly heads: Head[] = [];
  /** The braces that start blocks. */
  private readonly blocks = new WeakSet<Token>();
  /** The token that follows an implied semicolon, with the depth before it. */
  private waiting: [Token, number] | undefined;

  constructor(text: string, findings: Findings) {
    super(text, { start: 0, end: text.length }, findings, {
      scanner: (scanner ??= new Scanner(AUTOMATON)),
      mode: MODES.DEFAULT_MODE,
      types: T,
    });
  }

  /** A bracket that waits has not been reached yet. */
  override get depth(): number {
    return this.waiting?.[1] ?? super.depth;
  }

  protected override next(): Token {
    const { waiting, last, depth } = this;
    this.waiting = undefined;
    if (waiting) return this.placed(...waiting);
    const around = this.open.at(-1);
    const token = super.next();
    if (!ENDS_A_LINE.has(last.type) || token.type === EOF || !this.startsALine(token))
      return this.placed(token, depth);
    // Go wants a comma where a list's bracket closes on the next line, which examples often leave out.
    const closesList = this.depth < depth && !this.blocks.has(around!);
    if (closesList) return this.placed(token, depth);
    this.waiting = [token, depth];
    return this.placed(this.implied(T.SEMICOLON), depth);
  }

  private startsALine({ start }: Token): boolean {
    for (let offset = this.last.end; offset < start; offset++) if (this.text[offset] === '\n') return true;
    return false;
  }

  /** `depth` is that of the brackets around the token. */
  private placed(token: Token, depth: number): Token {
    const { heads } = this;
    const { type } = token;
    const isOver = (head: Head): boolean =>
      head.depth > depth || (head.depth === depth && head.isFunction && AFTER_A_FUNCTION_TYPE.has(type));
    while (heads.length && isOver(heads.at(-1)!)) heads.pop();
    const head = heads.at(-1)?.depth === depth ? heads.at(-1) : undefined;
    if (type === T.OPEN_BRACE) return this.brace(token, head, depth);
    if (head) head.isInType = this.startsAType(type) || (head.isInType && this.continuesAType(type));
    // Values that are pasted without their brackets may end in a comma.
    if (type === T.COMMA && !depth && this.startsWith(LAST_COMMA, token)) token.type = T.SEMICOLON;
    const isOnlyAType = type === T.FUNC && (head?.isFunction || BEFORE_A_TYPE.has(this.last.type));
    if (HAS_A_BLOCK.has(type) && !isOnlyAType) heads.push({ isFunction: type === T.FUNC, depth });
    if (
      type === T.FUNC &&
      !depth &&
      this.startsAStatement(depth) &&
      this.startsWith(DECLARED_FUNCTION, token)
    )
      token.type = T.DECLARE_FUNC;
    return token;
  }

  private continuesAType(type: number): boolean {
    return (
      WITHIN_A_TYPE.has(type) ||
      (type === T.OPEN_PAREN && (this.last.type === T.FUNC || this.last.type === T.CLOSE_PAREN))
    );
  }

  private startsAType(type: number): boolean {
    const isArray = type === T.OPEN_BRACKET && !ENDS_AN_OPERAND.has(this.last.type);
    return isArray || type === T.DIMENSION || type === T.MAP || type === T.STRUCT;
  }

  private startsAStatement(depth: number): boolean {
    const { type } = this.last;
    if (type === T.COLON) return !depth || this.blocks.has(this.open[depth - 1]!);
    return !type || type === T.SEMICOLON || type === T.OPEN_BLOCK || type === T.OPEN_BODY || type === T.ELSE;
  }

  private brace(token: Token, head: Head | undefined, depth: number): Token {
    if (this.last.type === T.STRUCT || this.last.type === T.INTERFACE) return token;
    if (head?.isInType && !head.isFunction) {
      head.isInType = false;
      return token;
    }
    if (head) this.heads.pop();
    else if (!this.startsAStatement(depth)) return token;
    this.blocks.add(token);
    return this.retyped(token, head?.isFunction ? T.OPEN_BODY : T.OPEN_BLOCK);
  }
}
