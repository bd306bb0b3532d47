// A LINQ query is one token, which knows where the expressions between its keywords are.
import type { Span } from '../ir/node';
import T from './generated/CSharpParser';
import { Token } from './token-stream';

const KEYWORD = /^(from|let|where|join|in|on|equals|into|orderby|ascending|descending|select|group|by)$/;
const AHEAD = /\s*([;)\]},:]|$)/y;

export class QueryToken extends Token {
  constructor(
    { start, end }: Span,
    text: string,
    readonly clauses: readonly Span[],
    /** The variables that it declares. */
    readonly names: readonly Token[],
  ) {
    super(T.QUERY, start, end, text);
  }
}

/** Takes the tokens of a query that stand outside its brackets. */
export class Query {
  private readonly clauses: Span[] = [];
  private readonly names: Token[] = [];
  private keyword: Token;
  private last: Token;
  private openTypes = 0;
  private openChoices = 0;

  constructor(
    private readonly text: string,
    private readonly first: Token,
  ) {
    this.keyword = this.last = first;
  }

  /** A comma ends it only in its last clause, as `orderby` has commas of its own. */
  endsAt(offset: number): boolean {
    AHEAD.lastIndex = offset;
    const next = AHEAD.exec(this.text)?.[1];
    if (next === ',') return !this.openTypes && /^(select|by)$/.test(this.keyword.text);
    return next === ':' ? !this.openChoices : next !== undefined;
  }

  add(token: Token, opensTypes: boolean): void {
    const { type } = token;
    const { last, keyword } = this;
    if (opensTypes) this.openTypes++;
    else if (type === T.GREATER && this.openTypes) this.openTypes--;
    else if (type === T.QUESTION) this.openChoices++;
    else if (type === T.COLON) this.openChoices--;
    const isMember = last.type === T.DOT || last.type === T.OPTIONAL_DOT;
    const isNamed = last === keyword && /^(let|into)$/.test(last.text);
    if (isNamed) this.names.push(token);
    else if (type === T.IN) this.names.push(last);
    // What follows `let a =` is a clause too.
    const isLet = type === T.ASSIGN && keyword.text === 'let';
    if (isLet || (type === T.COMMA && !this.openTypes) || (!isMember && KEYWORD.test(token.text))) {
      this.close(token.start);
      this.keyword = token;
    }
    this.last = token;
  }

  private close(end: number): void {
    const { keyword, last } = this;
    if (last !== keyword && !/^(from|join|let|into)$/.test(keyword.text))
      this.clauses.push({ start: keyword.end, end });
  }

  ended(end: number): QueryToken {
    this.close(end);
    return new QueryToken({ start: this.first.start, end }, this.text, this.clauses, this.names);
  }
}
