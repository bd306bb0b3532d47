// What the browser's and the command's builds have in place of the antlr4 package, 29 KB gzipped that no bundler can shake.
// Our parsers are LL(1) and QueryParser does their matching, so they need only these base classes.

export class Parser {
  _ctx: ParserRuleContext | null = null;

  constructor(public _input: unknown) {}
}

export class ParserRuleContext {
  constructor(readonly parentCtx?: ParserRuleContext) {}
}
