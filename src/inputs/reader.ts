import { evaluate } from '../evaluator';
import type { LanguageRules } from '../evaluator/vocabulary';
import type { InputReader } from '../ir/meaning';
import type { SyntaxTree } from '../syntax/tree';

/** An input language is a syntax and a set of rules. They meet only in the evaluator. */
export function readerOf(visit: (text: string) => SyntaxTree, rules: LanguageRules): InputReader {
  return (text, warn, options) => evaluate(() => visit(text), rules, warn, options);
}
