import T from './generated/JavaScriptParser';

export const isWord = (type: number): boolean => type >= T.ASYNC && type <= T.NAME;

export const ENDS_A_VALUE = new Set([
  T.NAME,
  T.KEY,
  T.STRING,
  T.NUMBER,
  T.REGEX,
  T.TEMPLATE,
  T.TEMPLATE_TAIL,
  T.MARKUP,
  T.MARKUP_TAIL,
  T.CLOSE_BRACE,
  T.CLOSE_BLOCK,
  T.CLOSE_BRACKET,
  T.CLOSE_PAREN,
  T.SHELL_COMMAND,
  T.POSTFIX,
]);

/**
 * What a pair of brackets holds. `bindings` are the names of an import or an export, a `loop` is the head of a `for`, and a
 * `group` is parentheses that start a value, which an arrow may yet show to be parameters.
 */
export type Holding =
  | 'statements'
  | 'class'
  | 'object'
  | 'bindings'
  | 'parameters'
  | 'loop'
  | 'group'
  | 'decorator'
  | 'markup'
  | 'values';

/** What the token stream knows of one open bracket, or of the text outside all of them. */
export class Frame {
  /** What a keyword has announced that the next bracket holds, and whether that bracket will be a head. */
  awaited: Holding | undefined = undefined;
  awaitsHead = false;
  /** How many `?` still lack their colon. */
  choices = 0;
  /** How many classes still lack their opening brace. */
  classHeads = 0;
  isClassDeclared = false;
  isInCase = false;
  isDeclaring = false;
  isInModuleClause = false;
  /** Whether the member, parameter or variable that is being read is past its name. */
  isInValue = false;
  isArrowBody = false;
  /** Whether it held a type that only a parameter can have. */
  isTyped = false;

  constructor(
    public holds: Holding,
    /** A head ends no value, as `if (…)` and its block do not. A statement or a member may start after it. */
    readonly isHead: boolean,
    readonly outer?: Frame,
  ) {}

  get isAtKey(): boolean {
    return !this.isInValue && (this.holds === 'object' || this.holds === 'class');
  }

  awaits(holding: Holding | undefined, isHead = false): void {
    this.awaited = holding;
    this.awaitsHead = isHead;
  }

  endStatement(): void {
    this.isDeclaring = this.isInModuleClause = this.isInValue = false;
  }
}
