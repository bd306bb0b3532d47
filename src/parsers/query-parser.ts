import { Parser } from 'antlr4';
import type { ParserRuleContext, Token as AntlrToken, TokenStream as AntlrStream } from 'antlr4';
import { excerpt, Refusal, refuse } from '../ir/diagnostics';
import { checkDepth } from '../ir/limits';
import type { Span } from '../ir/node';
import type { Token, TokenStream } from './token-stream';

/** Brackets are counted by the token stream. This bounds what nests without them, such as `a ? b : c ? d : …`. */
const MAX_RULE_DEPTH = 4400;

/** What one statement may hold outside its brackets, such as a million operands. More would exhaust a 1 GiB heap. */
const MAX_HELD = 2_500_000;

export function spanOf(node: ParserRuleContext): Span {
  return { start: node.start.start, end: (node.stop as unknown as Token).end };
}

/** The base of the generated parsers. A rule's context holds only what the grammar labels. */
export class QueryParser extends Parser {
  protected readonly tokens: TokenStream;
  private ruleDepth = 0;
  /** How many contexts the tree holds, and how many it held when each open rule began. */
  private held = 0;
  private readonly heldBefore: number[] = [];

  constructor(tokens: TokenStream) {
    super(tokens as unknown as AntlrStream);
    this.tokens = tokens;
    tokens.consume();
  }

  /** ANTLR's constructor rewinds the input through this, and ours is never read twice. */
  setTokenStream(tokens: AntlrStream): void {
    this._input = tokens;
  }

  setInputStream(tokens: AntlrStream): void {
    this._input = tokens;
  }

  /** Runs the reading that this parser leads, and notes on any refusal how far it had come. */
  leading<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (error instanceof Refusal) error.reached = this.tokens.current.start;
      throw error;
    }
  }

  match(type: number): AntlrToken {
    if (this.tokens.current.type !== type) this.fail();
    return this.consume();
  }

  consume(): AntlrToken {
    const token = this.tokens.current;
    this.tokens.consume();
    return token as unknown as AntlrToken;
  }

  enterRule(node: ParserRuleContext): void {
    if (++this.ruleDepth > MAX_RULE_DEPTH) checkDepth(this.ruleDepth, this.tokens.current);
    this.heldBefore[this.ruleDepth - 1] = this.held;
    if (++this.held > MAX_HELD)
      refuse(
        'limit-exceeded',
        'this statement has more operands or arguments than the limit of about a million',
        this.tokens.current,
      );
    node.start = this.tokens.current as unknown as AntlrToken;
    this._ctx = node;
  }

  exitRule(): void {
    this.ruleDepth--;
    this._ctx.stop = this.tokens.previous as unknown as AntlrToken;
    this._ctx = this._ctx.parentCtx!;
  }

  /** For the rule that has just ended and been visited, which the grammar gives no label and so nothing holds. */
  protected letGo<Node>(node: Node): Node {
    this.held = this.heldBefore[this.ruleDepth]!;
    return node;
  }

  /**
   * Says what is wrong at the current token, from what stands around it; a language adds its own cases first.
   * The first error ends the parse, as recovery could only guess.
   */
  fail(): never {
    const { current, previous } = this.tokens;
    const found = current.text;
    if (!found) return refuse('syntax', `something is missing after ${excerpt(previous.text)}`, previous);
    if (found === ',' && /^[,[{(]$/.test(previous.text))
      return refuse('syntax', 'there is nothing before this comma', current);
    if (/^[,:;\]})]$/.test(found) && /^[^\w"'`\]})]+$/.test(previous.text)) {
      return refuse(
        'syntax',
        `expected a value after ${excerpt(previous.text)}, but found ${excerpt(found)}`,
        current,
      );
    }
    const isBetweenValues =
      /^[\w\x80-\uffff$"'`{[]/.test(found) && /[\w\x80-\uffff$"'`}\])/]$/.test(previous.text);
    if (isBetweenValues && this.tokens.depth > (/^[{[]/.test(found) ? 1 : 0)) {
      return refuse('syntax', `a comma or a colon is missing before ${excerpt(found)}`, current);
    }
    return refuse(
      'syntax',
      `${excerpt(found)} cannot ${previous.text ? `follow ${excerpt(previous.text)}` : 'start a query'}`,
      current,
    );
  }
}
