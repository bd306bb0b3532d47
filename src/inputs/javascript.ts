import { Evaluation } from '../evaluator/evaluation';
import type { LanguageRules } from '../evaluator/vocabulary';
import type { Warn } from '../ir/diagnostics';
import type { InputReader } from '../ir/meaning';
import { NODE } from '../symbols/javascript';
import { StatementVisitor } from '../visitors/javascript/statements';

export function readerOf(rules: LanguageRules): InputReader {
  return (text: string, warn: Warn) => new StatementVisitor(text, new Evaluation(rules, warn)).read();
}

export const javascript = readerOf(NODE);
