import { BailErrorStrategy, Parser, PredictionMode } from 'antlr4';
import type {
  ParserRuleContext,
  RecognitionException,
  Token as AntlrToken,
  TokenStream as AntlrStream,
} from 'antlr4';
import { excerpt, Refusal, refuse } from '../ir/diagnostics';
import { checkDepth, refuseTooManyNames } from '../ir/limits';
import type { Span } from '../ir/node';
import type { TokenStream } from './token-stream';

/** Brackets are counted by the token stream. This bounds what nests without them, such as `a ? b : c ? d : …`. */
const MAX_RULE_DEPTH = 4400;

/** What one statement may hold outside its brackets, such as a million operands. More would exhaust a 1 GiB heap. */
const MAX_HELD = 2_500_000;

/** The same for the syntax tree of the whole input, counted in the rules that its nodes came from, and two for each item. */
const MAX_KEPT = 12_000_000;

declare module 'antlr4' {
  interface Token {
    /** Our tokens are spans, whose end is exclusive. */
    readonly end: number;
  }
}

export function spanOf(node: ParserRuleContext): Span {
  return { start: node.start.start, end: node.stop!.end };
}

/** The first error ends the parse, as recovery could only guess. */
class FirstError extends BailErrorStrategy {
  override reportMatch(): void {}

  override reportError(parser: Parser, error: RecognitionException): never {
    // A prediction that fails has gone back to where it began, and the fault is where it ended.
    const tokens = parser.getTokenStream() as unknown as TokenStream;
    const { offendingToken } = error as unknown as { offendingToken?: Span };
    while (offendingToken && tokens.current.start < offendingToken.start) tokens.consume();
    return (parser as QueryParser).fail();
  }

  override recoverInline(parser: Parser): never {
    return (parser as QueryParser).fail();
  }
}

const FIRST_ERROR = new FirstError();

/** The base of the generated parsers. A rule's context holds only what the grammar labels. */
export class QueryParser extends Parser {
  protected readonly tokens: TokenStream;
  private ruleDepth = 0;
  /** How many contexts the tree holds, and how many it held when each open rule began. */
  private held = 0;
  private readonly heldBefore: number[] = [];
  private kept = 0;

  constructor(tokens: AntlrStream) {
    super(tokens);
    this.tokens = tokens as unknown as TokenStream;
    this.buildParseTrees = false;
    this._errHandler = FIRST_ERROR;
  }

  /** Runs the rule that reads the whole input, and notes on any refusal how far it had come. */
  parse<T>(rule: () => T): T {
    this._interp.predictionMode = PredictionMode.SLL;
    try {
      this.tokens.consume();
      return rule();
    } catch (error) {
      if (error instanceof Refusal) error.reached = this.tokens.current.start;
      throw error;
    }
  }

  override match(type: number): AntlrToken {
    if (this.tokens.current.type !== type) this.fail();
    return this.consume();
  }

  override consume(): AntlrToken {
    const token = this.tokens.current;
    this.tokens.consume();
    return token as unknown as AntlrToken;
  }

  override enterRule(node: ParserRuleContext): void {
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

  override enterOuterAlt(): void {}

  override exitRule(): void {
    this.ruleDepth--;
    this._ctx.stop = this.tokens.previous as unknown as AntlrToken;
    this._ctx = this._ctx.parentCtx!;
  }

  /**
   * For the rule that has just ended and been visited, which the grammar gives no label and so nothing holds.
   * `isKept` says that it left syntax nodes behind, and not only a value.
   */
  protected letGo<Node extends ParserRuleContext>(node: Node, isKept = false): Node {
    const before = this.heldBefore[this.ruleDepth]!;
    if (isKept && (this.kept += this.held - before + 2) > MAX_KEPT) refuseTooManyNames(spanOf(node));
    this.held = before;
    return node;
  }

  /** Runs a rule, and gives the refusal where it fails in a way that the rest of the text can be read past. */
  protected tolerating<T>(rule: () => T): T | Refusal {
    try {
      return rule();
    } catch (error) {
      if (error instanceof Refusal && error.code !== 'limit-exceeded' && !this.tokens.isBroken) return error;
      throw error;
    }
  }

  /** The same for a rule that starts with a bracket. After a failure it goes on past the bracket's end. */
  protected passingOver<T>(rule: () => T): T | Refusal {
    const { tokens } = this;
    const { depth } = tokens;
    const node = this.tolerating(rule);
    if (!(node instanceof Refusal)) return node;
    try {
      while (tokens.depth >= depth) tokens.consume();
      tokens.consume();
    } catch (error) {
      if (error instanceof Refusal) error.cause ??= node;
      throw error;
    }
    return node;
  }

  /** For a context that stands in for a rule which was passed over. */
  protected endedHere<Node extends ParserRuleContext>(node: Node): Node {
    node.stop = this.tokens.previous as unknown as AntlrToken;
    return node;
  }

  /** Says what is wrong at the current token, from what stands around it; a language adds its own cases first. */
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
