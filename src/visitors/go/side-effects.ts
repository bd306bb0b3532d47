// The calls that may do more than make an error, and that can so not be left out with it.
import { someNode } from '../../syntax/search';
import type { Expression, ExpressionOf } from '../../syntax/tree';

const OPERATION = /^(Find(One\w*)?|Aggregate|RunCommand|BulkWrite|ReplaceOne|Abort(Transaction)?)$/;
const WRITES =
  /^(insert|update|upsert|delete|remove|drop|create(?!\w*error$)|save|commit|roll_?back|undo|revert|restore|clean_?up|retry)/i;
const OF_ERRORS = /^(err|log)|Err|[wW]rap|(err|errs|errors|logger|trace)$|^(fmt|status|slog)$/;
const HANDLE = /^(c|sc)$|(ctx|context|coll|collection|db|database|client|session)$/i;
const DECLARATION = /\bfunc\b\s*(?:\([^()]*\)\s*)?(?!func\b)(\w+)\s*[([]|\b(\w+)\s*:?=\s*(?=func\b)/g;
/** A brace, with the end of its statement, or a string or a comment that may hold one. */
const TOKEN = /\{|\}[;\r\n]?|"(?:[^"\\\n]|\\.)*"|'[{}"]'|`[^`]*`|\/\/.*/g;
/** Braces that never close would otherwise be searched again for each function. */
const MAX_LENGTH = 20_000;

const nameOf = (node: { readonly kind: string; readonly name?: unknown }): string =>
  node.kind === 'name' || node.kind === 'member' ? (node.name as string) : '';

/** The text up to the brace that closes a function's body. */
function firstFunctionIn(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '{') depth++;
    else if (token[0] === '}' && !--depth && token.length > 1) return text.slice(0, index);
  }
  return text;
}

export class SideEffects {
  private own: Map<string, string> | undefined;

  constructor(private readonly text: string) {}

  /** The text of the functions of that name. One may be declared after its use, which is visited before the rest is parsed. */
  private sourceOf(name: string): string {
    if (!this.own) {
      this.own = new Map();
      for (const { 1: declared, 2: assigned, index } of this.text.matchAll(DECLARATION)) {
        const own = declared ?? assigned!;
        this.own.set(own, this.sourceOf(own) + firstFunctionIn(this.text.slice(index, index + MAX_LENGTH)));
      }
    }
    return this.own.get(name) ?? '';
  }

  private sends(name: string): boolean {
    const reached = new Set([name]);
    for (const each of reached) {
      if (OPERATION.test(each) || WRITES.test(each)) return true;
      for (const [, called] of this.sourceOf(each).matchAll(/\b(\w+)\(/g)) reached.add(called!);
    }
    return false;
  }

  private mayAct({ first: callee, arguments: args }: ExpressionOf<'call'>): boolean {
    if (callee.kind === 'intrinsic') return false;
    const name = nameOf(callee);
    const owner = callee.kind === 'member' ? nameOf(callee.first) : '';
    if (!name || this.sends(name)) return true;
    return !OF_ERRORS.test(name) && !OF_ERRORS.test(owner) && args.some((each) => HANDLE.test(nameOf(each)));
  }

  /** Whether it calls a function of the text's that may give nil for an error. */
  mayForgive(node: Expression): boolean {
    return node.kind === 'call' && /\breturn\s+nil\b/.test(this.sourceOf(nameOf(node.first)));
  }

  areIn(node: Expression): boolean {
    return someNode([node], (each) => each.kind === 'call' && this.mayAct(each));
  }
}
